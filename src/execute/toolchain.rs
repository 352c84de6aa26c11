//! Finds a compiler or interpreter that really works.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use std::{env, fs};

use regex_lite::Regex;

use super::places;
use super::process::{Machine, TOOL_LIMITS, lock};
use super::scratch::Scratch;
use super::template::Values;
use crate::program::{Halt, Limits, Trouble};
use crate::source::{Dialects, Language, Tool};

const PROBE_LIMITS: Limits = Limits { time: Duration::from_secs(30), ..TOOL_LIMITS };

pub struct Toolchain {
    pub entry: &'static Tool,
    pub tool: PathBuf,
    /// The tool that the runtime stands beside: this one, or another language's.
    supplier: PathBuf,
    runtime: Option<PathBuf>,
    /// What the probe printed, without the paths.
    description: String,
    /// The paths that the probe printed.
    printed_paths: Vec<PathBuf>,
    dialect: Vec<&'static str>,
    /// Set once it has built and run the language's own tiny program.
    pub has_run_hello: OnceLock<()>,
}

impl Toolchain {
    fn new(entry: &'static Tool, tool: PathBuf, supplier: Option<PathBuf>) -> Self {
        let supplier = supplier.unwrap_or_else(|| tool.clone());
        let runtime = entry.runtime.as_ref().map(|runtime| beside(&supplier, runtime.command));
        let (description, printed_paths, dialect, has_run_hello) = Default::default();
        Self { entry, tool, supplier, runtime, description, printed_paths, dialect, has_run_hello }
    }

    /// Takes in what the probe printed.
    fn learn(&mut self, printed: &str) {
        let (paths, others): (Vec<_>, Vec<_>) =
            printed.lines().partition(|line| Path::new(line).is_absolute());
        self.description = others.join("\n");
        self.printed_paths = paths.into_iter().map(PathBuf::from).collect();
        let real = self.printed_paths.iter().find_map(|path| match path.is_file() {
            true => Some(path.clone()),
            false => places::in_folders(self.entry, [path.join("bin")]).into_iter().next(),
        });
        self.tool = real.unwrap_or_else(|| self.tool.clone());
        self.dialect = self.flags(self.entry.dialects);
    }

    /// Those of `dialects` that are for this version.
    pub fn flags(&self, dialects: Dialects) -> Vec<&'static str> {
        dialects
            .iter()
            .filter(|(pattern, _)| self.is(pattern))
            .flat_map(|(_, flags)| *flags)
            .copied()
            .collect()
    }

    /// Whether the probe printed something that matches `pattern`.
    pub fn is(&self, pattern: &str) -> bool {
        Regex::new(pattern).is_ok_and(|pattern| pattern.is_match(&self.description))
    }

    pub fn version(&self) -> Option<String> {
        Some(Regex::new(self.entry.version).ok()?.captures(&self.description)?.get(1)?.as_str().to_owned())
    }

    /// Text that changes when the tool is replaced or updated.
    pub fn identity(&self) -> String {
        let file = fs::metadata(&self.supplier).ok().map(|file| (file.len(), file.modified().ok()));
        format!("{:?} {file:?} {}", self.supplier, self.description)
    }

    pub fn values(&self) -> Values {
        Values::default()
            .with("{tool}", &self.tool)
            .with("{supplier}", &self.supplier)
            .with_list("{runtime}", &self.runtime)
            .with_list("{dialect}", &self.dialect)
    }

    /// The folders that it is installed in, each taken to be the one above a tool's `bin`.
    pub fn installations(&self) -> Vec<PathBuf> {
        let tools = [&self.tool].into_iter().chain(&self.runtime);
        let tools = tools.flat_map(|tool| [Some(tool.clone()), fs::canonicalize(tool).ok()]).flatten();
        let above = tools.filter_map(|tool| {
            let folder = tool.parent()?;
            Some(
                folder
                    .parent()
                    .filter(|_| folder.ends_with("bin") || folder.ends_with("shims"))
                    .unwrap_or(folder)
                    .to_owned(),
            )
        });
        above.chain(self.printed_paths.iter().cloned()).collect()
    }

    /// The command `words`, to run in `folder`, in the environment that the toolchain needs.
    pub fn command(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder);
        // A tool found off the PATH still looks there for its helpers and libraries.
        let own = [&self.tool].into_iter().chain(&self.runtime).filter_map(|tool| tool.parent());
        let inherited = env::var_os("PATH").unwrap_or_default();
        if let Ok(path) = env::join_paths(own.map(Path::to_owned).chain(env::split_paths(&inherited))) {
            command.env("PATH", path);
        }
        // A launcher, such as the java in /usr/bin on macOS, would start itself for ever.
        if let Some((variable, marker)) = self.entry.runtime.as_ref().map(|runtime| runtime.home)
            && let Some(home) = self.runtime.as_ref().and_then(|runtime| runtime.parent()?.parent())
            && home.join(marker).is_file()
        {
            command.env(variable, home);
        }
        let unique: String = folder.to_string_lossy().matches(char::is_alphanumeric).collect();
        command.envs(
            self.entry.environment.iter().map(|(name, value)| (name, value.replace("{unique}", &unique))),
        );
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        if cfg!(target_os = "linux") {
            // Under an ASCII locale, some tools can open no path that has Korean in it.
            command.env("LC_ALL", "C.UTF-8");
        }
        // These would colour a printed number.
        command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }
}

/// The program `name` in the folder that `tool` is really in.
fn beside(tool: &Path, name: &str) -> PathBuf {
    let real = if tool.is_symlink() { fs::canonicalize(tool).ok() } else { None };
    real.as_deref().unwrap_or(tool).with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// A candidate's toolchain, or what it said when it failed.
type Proof = Result<Arc<Toolchain>, String>;

/// Remembers what it has tried, since a class's files mostly need the same few tools.
#[derive(Default)]
pub struct Finder {
    tried: Mutex<HashMap<(&'static str, PathBuf), Proof>>,
}

impl Finder {
    /// The `chosen` tool, or else the first that works.
    pub fn find(
        &self,
        machine: &Machine<'_>,
        language: &'static Language,
        source_folder: Option<&Path>,
        chosen: Option<&Path>,
    ) -> Result<Arc<Toolchain>, Halt> {
        let entry = &language.tool;
        let supplier = match entry.runtime.as_ref().and_then(|runtime| Language::named(runtime.supplier?)) {
            Some(other) => Some(self.find(machine, other, source_folder, None)?.tool.clone()),
            None => None,
        };
        let candidates: Box<dyn Iterator<Item = PathBuf>> = match chosen {
            Some(chosen) => Box::new(places::chosen_candidates(entry, chosen).into_iter()),
            None => Box::new(places::candidates(entry, source_folder)),
        };
        let mut tried = lock(&self.tried);
        let mut first_broken = None;
        for tool in candidates {
            let key = (language.name(), tool.clone());
            if !tried.contains_key(&key) {
                tried.insert(
                    key.clone(),
                    prove(machine, Toolchain::new(entry, tool.clone(), supplier.clone()))?,
                );
            }
            match tried[&key].clone() {
                Ok(toolchain) => return Ok(toolchain),
                Err(message) => {
                    let tool = tool.display().to_string();
                    first_broken.get_or_insert(Trouble::BrokenToolchain { language, tool, message });
                }
            }
        }
        let chosen = chosen.map(|path| path.display().to_string());
        Err(first_broken.unwrap_or(Trouble::NoToolchain { language, chosen }).into())
    }
}

fn prove(machine: &Machine<'_>, mut toolchain: Toolchain) -> Result<Proof, Halt> {
    if let Some(runtime) = &toolchain.runtime
        && let Err(error) = fs::metadata(runtime)
    {
        return Ok(Err(format!("{}: {error}", runtime.display())));
    }
    let scratch = Scratch::new()?;
    let mut command = toolchain.command(&[toolchain.tool.clone().into()], scratch.path());
    command.args(toolchain.entry.probe);
    Ok(match machine.run_tool(command, PROBE_LIMITS) {
        Ok((true, printed)) => {
            toolchain.learn(&printed);
            Ok(Arc::new(toolchain))
        }
        Ok((false, printed)) => Err(printed),
        Err(Halt::Trouble(Trouble::System(error))) => Err(format!("{}: {error}", toolchain.tool.display())),
        Err(halt) => return Err(halt),
    })
}
