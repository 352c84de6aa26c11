//! A compiler or interpreter, and the environment that it runs in.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs};

use regex_lite::Regex;

use super::places;
use super::process::TOOL_LIMITS;
use super::template::Values;
use crate::program::Limits;
use crate::source::{Dialects, Tool};

pub struct Toolchain {
    pub entry: &'static Tool,
    pub tool: PathBuf,
    /// The tool that the runtime stands beside: this one, or another language's.
    supplier: PathBuf,
    pub runtime: Option<PathBuf>,
    /// What the probe printed, without the paths.
    description: String,
    /// The paths that the probe printed.
    printed_paths: Vec<PathBuf>,
    dialect: Vec<&'static str>,
    /// Set once it has built and run the language's own tiny program, in this command.
    pub has_run_hello: OnceLock<()>,
    /// Whether it can use [`Tool::speedups`]. It is set when it is proved.
    pub has_speedups: AtomicBool,
}

impl Toolchain {
    pub fn new(entry: &'static Tool, tool: PathBuf, supplier: Option<PathBuf>) -> Self {
        let supplier = supplier.unwrap_or_else(|| tool.clone());
        let runtime = entry.runtime.as_ref().map(|runtime| beside(&supplier, runtime.command));
        let (description, printed_paths, dialect, has_run_hello, has_speedups) = Default::default();
        Self {
            entry,
            tool,
            supplier,
            runtime,
            description,
            printed_paths,
            dialect,
            has_run_hello,
            has_speedups,
        }
    }

    /// Takes in what the probe printed.
    pub fn learn(&mut self, printed: &str) {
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
        let subcommand = self.entry.subcommand.iter().map(OsStr::new);
        Values::default()
            .with_list("{tool}", [self.tool.as_os_str()].into_iter().chain(subcommand))
            .with("{supplier}", &self.supplier)
            .with_list("{runtime}", &self.runtime)
            .with_list("{dialect}", &self.dialect)
            .with_list(
                "{speedups}",
                self.entry.speedups.iter().filter(|_| self.has_speedups.load(Ordering::SeqCst)),
            )
    }

    /// A tool that builds its own libraries takes far more of everything, on all cores at once.
    pub fn build_limits(&self) -> Limits {
        match self.entry.costly_cache_variable {
            Some(_) => Limits { time: Duration::from_mins(30), memory_bytes: 16 << 30, ..TOOL_LIMITS },
            None => TOOL_LIMITS,
        }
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
        // A compiler's messages are parsed, so they must not be translated. The other would override our options.
        command.env("LANGUAGE", "en").env_remove("_JAVA_OPTIONS");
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
