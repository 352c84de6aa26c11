//! Finds a compiler or interpreter that really works.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs, io};

use super::process::{Finished, Machine};
use crate::program::{Halt, Limits, Trouble};
use crate::source::{JDK, Language, Tool};

/// For tools, which are not being judged: only a hung or runaway one is stopped.
pub const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_bytes: 4 << 30, output_bytes: 64 << 20 };

#[derive(Clone, Debug)]
pub struct Toolchain {
    pub tool: PathBuf,
    pub java: Option<PathBuf>,
}

impl Toolchain {
    /// A command to run in `folder`, in the environment that the toolchain needs.
    pub fn command(&self, program: &Path, folder: &Path) -> Command {
        // A tool found off the PATH still looks there for its helpers and libraries.
        let own =
            [Some(&self.tool), self.java.as_ref()].into_iter().flatten().filter_map(|tool| tool.parent());
        let inherited = env::var_os("PATH").unwrap_or_default();
        let mut command = Command::new(program);
        command.current_dir(folder);
        if let Ok(path) = env::join_paths(own.map(Path::to_owned).chain(env::split_paths(&inherited))) {
            command.env("PATH", path);
        }
        // A launcher's folder is no JDK: the one on macOS would start itself for ever.
        let home = self.java.as_ref().and_then(|java| java.parent()?.parent());
        if let Some(home) = home.filter(|home| home.join("release").is_file()) {
            command.env("JAVA_HOME", home);
        }
        if ["GOCACHE", "HOME", "LOCALAPPDATA"].into_iter().all(|name| env::var_os(name).is_none()) {
            command.env("GOCACHE", folder.join("go-cache"));
        }
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.envs([("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8"), ("PYTHONDONTWRITEBYTECODE", "1")]);
        if cfg!(target_os = "linux") {
            // Under an ASCII locale, the JVM can open no path that has Korean in it.
            command.env("LC_ALL", "C.UTF-8");
        }
        // So that the order of a set of strings, and with it the report, is the same on every run.
        command.env("PYTHONHASHSEED", "0");
        // These would colour a printed number.
        command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
        command
    }
}

/// A candidate, and the arguments with which it was tried.
type Probe = (PathBuf, &'static [&'static str]);

/// Remembers what it has tried, since a class's files mostly need the same few tools.
#[derive(Default)]
pub struct Finder {
    /// For each candidate, its toolchain or what it said when it failed.
    tried: Mutex<HashMap<Probe, Result<Toolchain, String>>>,
}

impl Finder {
    /// The `chosen` tool, or else the first that works. Candidates are tried in `scratch`.
    pub fn find(
        &self,
        machine: &Machine<'_>,
        language: &'static Language,
        source_folder: Option<&Path>,
        chosen: Option<&Path>,
        scratch: &Path,
    ) -> Result<Toolchain, Halt> {
        let needs_java = language.runs_with("{java}");
        // A JVM language other than Java borrows the JVM of whichever JDK there is.
        let java =
            match Language::named("java").filter(|_| needs_java && language.tool.commands != JDK.commands) {
                Some(java) => self.find(machine, java, source_folder, None, scratch)?.java,
                None => None,
            };
        let candidates = match chosen {
            Some(chosen) => chosen_candidates(&language.tool, chosen),
            None => candidates(&language.tool, source_folder),
        };
        let mut tried = self.tried.lock().unwrap_or_else(PoisonError::into_inner);
        let mut first_broken = None;
        for tool in candidates {
            let key = (tool.clone(), language.tool.probe);
            if !tried.contains_key(&key) {
                let java = java.clone().or_else(|| needs_java.then(|| java_beside(&tool)));
                tried.insert(
                    key.clone(),
                    Self::prove(machine, &language.tool, Toolchain { tool: tool.clone(), java }, scratch)?,
                );
            }
            match &tried[&key] {
                Ok(toolchain) => return Ok(toolchain.clone()),
                Err(message) => drop(first_broken.get_or_insert(Trouble::BrokenToolchain {
                    language,
                    tool: tool.display().to_string(),
                    message: message.clone(),
                })),
            }
        }
        Err(first_broken
            .unwrap_or(Trouble::NoToolchain {
                language,
                chosen: chosen.map(|path| path.display().to_string()),
            })
            .into())
    }

    fn prove(
        machine: &Machine<'_>,
        tool: &Tool,
        mut toolchain: Toolchain,
        scratch: &Path,
    ) -> Result<Result<Toolchain, String>, Halt> {
        let attempt = |program: &Path, arguments: &[&str]| -> Result<Result<Finished, String>, Halt> {
            let mut command = toolchain.command(program, scratch);
            command.args(arguments);
            match machine.run(command, &[], Limits { time: Duration::from_secs(30), ..TOOL_LIMITS }) {
                Ok(finished) if finished.succeeded() => Ok(Ok(finished)),
                Ok(finished) => Ok(Err(finished.stdout.text() + &finished.stderr.text())),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(Halt::Interrupted),
                Err(error) => Ok(Err(format!("{}: {error}", program.display()))),
            }
        };
        if let Some(java) = &toolchain.java
            && let Err(message) = attempt(java, &["-XX:-UsePerfData", "-version"])?
        {
            return Ok(Err(message));
        }
        Ok(attempt(&toolchain.tool, tool.probe)?.map(|finished| {
            let printed = PathBuf::from(finished.stdout.text().trim());
            if printed.is_absolute() && printed.is_file() {
                toolchain.tool = printed;
            }
            toolchain
        }))
    }
}

/// The JVM of the same JDK, since an older one on the PATH could not run what `javac` makes.
fn java_beside(javac: &Path) -> PathBuf {
    let is_link = fs::symlink_metadata(javac).is_ok_and(|metadata| metadata.is_symlink());
    let real = if is_link { fs::canonicalize(javac).ok() } else { None };
    real.as_deref().unwrap_or(javac).with_file_name(format!("java{}", env::consts::EXE_SUFFIX))
}

/// `--toolchain` may name the tool, by path or as on the PATH, or a folder that holds it.
fn chosen_candidates(tool: &Tool, chosen: &Path) -> Vec<PathBuf> {
    if chosen.is_dir() {
        return in_folders(tool, [chosen.to_owned(), chosen.join("bin"), chosen.join("Scripts")]);
    }
    let found = which::which(chosen).ok().or_else(|| chosen.is_file().then(|| chosen.to_owned()));
    found.and_then(|found| std::path::absolute(found).ok()).into_iter().collect()
}

fn candidates(tool: &Tool, source_folder: Option<&Path>) -> Vec<PathBuf> {
    let on_path = tool.commands.iter().flat_map(|name| which::which_all_global(name).into_iter().flatten());
    let on_path = on_path.filter_map(|found| std::path::absolute(found).ok());
    on_path
        .chain(in_folders(tool, tool.places.iter().flat_map(|place| expand(place, source_folder))))
        .collect()
}

fn in_folders(tool: &Tool, folders: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let folders = folders.into_iter().filter_map(|folder| std::path::absolute(folder).ok());
    folders
        .flat_map(|folder| tool.commands.iter().filter_map(move |name| which::which(folder.join(name)).ok()))
        .collect()
}

/// The folders that one of [`Tool::places`] stands for, the latest version first.
fn expand(place: &str, source_folder: Option<&Path>) -> Vec<PathBuf> {
    if let Some(relative) = place.strip_prefix('^') {
        return source_folder
            .into_iter()
            .flat_map(Path::ancestors)
            .map(|folder| folder.join(relative))
            .collect();
    }
    let (root, rest) = place.split_once('/').unwrap_or((place, ""));
    let root = match root.strip_prefix('$') {
        Some(variable) => env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from),
        None if root == "~" => env::home_dir(),
        None => Some(PathBuf::new()),
    };
    let Some(root) = root else { return Vec::new() };
    let matches = glob::glob(&format!("{}/{rest}", glob::Pattern::escape(&root.to_string_lossy())));
    let mut folders: Vec<PathBuf> = matches.into_iter().flatten().flatten().collect();
    folders.reverse();
    folders
}
