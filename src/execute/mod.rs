//! The [`Executor`] for this machine: toolchains, builds, processes, warm runs and confinement.

mod build;
mod built;
mod cache;
mod confine;
mod headers;
mod host;
mod open;
mod parallel;
mod places;
mod process;
mod scratch;
mod shell;
mod template;
#[cfg(test)]
mod tests;
mod toolchain;
mod warm;
mod workspace;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use build::{Project, Servers};
use built::Built;
use cache::Cache;
pub use confine::{Confinement, confinement};
use host::Host;
pub use open::read_source;
pub use parallel::map_in_order;
use process::Machine;
use shell::ShellCommand;
use toolchain::{Finder, Toolchain};

use crate::program::{Build, Executor, Halt, Profile, Program};
use crate::source::{Language, Source};

#[derive(Clone, Default)]
pub struct Settings {
    /// The compiler or interpreter to use, or its folder.
    pub toolchain: Option<PathBuf>,
    /// Confines builds and runs, as far as [`confinement`] says, and hides these paths from them.
    pub confine: Option<Vec<PathBuf>>,
}

/// A compiler or interpreter that works.
#[derive(Clone, Debug)]
pub struct Found {
    pub path: String,
    pub version: Option<String>,
}

pub struct LocalExecutor<'a> {
    /// They come first, so that they are gone before a temporary cache is removed.
    servers: Servers,
    host: Host<'a>,
    finder: Finder,
    chosen: Option<PathBuf>,
}

impl<'a> LocalExecutor<'a> {
    /// Once `interrupted` is set, whatever is running is killed, and every call halts.
    pub fn new(settings: Settings, interrupted: &'a AtomicBool) -> Self {
        let (machine, hidden) = (Machine::new(interrupted), settings.confine);
        let host = Host { machine, cache: Cache::default(), hidden, workers: Arc::default() };
        Self { servers: Servers::default(), host, finder: Finder::default(), chosen: settings.toolchain }
    }

    /// The tool that would build a program in `language`.
    pub fn toolchain(&self, language: &'static Language) -> Result<Found, Halt> {
        let toolchain = self.find(language, None)?;
        Ok(Found { path: toolchain.tool.display().to_string(), version: toolchain.version() })
    }

    /// How many processes run at once.
    pub fn cores(&self) -> usize {
        self.host.machine.cores
    }

    fn find(
        &self,
        language: &'static Language,
        source_folder: Option<&Path>,
    ) -> Result<Arc<Toolchain>, Halt> {
        // A toolchain beside a confined program is that program's code, and a probe is not confined.
        let source_folder = source_folder.filter(|_| self.host.hidden.is_none());
        self.finder.find(&self.host.machine, language, source_folder, self.chosen.as_deref())
    }
}

impl Executor for LocalExecutor<'_> {
    fn build(&self, source: &Source, profile: Profile) -> Result<Build<'_>, Halt> {
        let toolchain = self.find(source.language, source.folder.as_deref())?;
        let project = Project::new(&self.host, &self.servers, toolchain, source)?;
        let compiled = project.compile(profile)?;
        if !compiled.has_built {
            built::check_toolchain(&project)?;
        }
        let program = compiled.has_built.then(|| Box::new(Built::new(project)) as _);
        Ok(Build { program, compiler_text: compiled.text, lints: compiled.lint.into_iter().collect() })
    }

    fn command(&self, text: &str) -> Box<dyn Program + '_> {
        Box::new(ShellCommand { machine: &self.host.machine, text: text.to_owned() })
    }

    fn check_interrupt(&self) -> Result<(), Halt> {
        self.host.machine.check_interrupt()
    }
}
