//! The [`Executor`] for this machine: toolchains, builds, processes, warm runs and confinement.

mod build;
mod built;
mod cache;
mod confine;
mod faults;
mod finder;
mod headers;
mod helper;
mod host;
mod open;
mod parallel;
mod places;
mod process;
mod proof;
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

use build::{Compiled, Project, Servers};
use built::Built;
pub use confine::{Confinement, confinement};
use finder::{Finder, Search};
use host::Host;
pub use open::read_source;
pub use parallel::map_in_order;
use process::Machine;
pub use proof::watch_setup;
use shell::ShellCommand;
use toolchain::Toolchain;

use crate::program::{Build, Executor, Halt, Helper, Profile, Program};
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
    /// The same, but confining whatever the settings say.
    confining_host: Host<'a>,
    finder: Finder,
    chosen: Option<PathBuf>,
}

impl<'a> LocalExecutor<'a> {
    /// Once `interrupted` is set, whatever is running is killed, and every call halts.
    pub fn new(settings: Settings, interrupted: &'a AtomicBool) -> Self {
        let (machine, hidden) = (Arc::new(Machine::new(interrupted)), settings.confine);
        let host = Host { machine, cache: Arc::default(), hidden, workers: Arc::default() };
        let confining_host = Host { hidden: Some(host.hidden.clone().unwrap_or_default()), ..host.clone() };
        let (servers, finder) = Default::default();
        Self { servers, host, confining_host, finder, chosen: settings.toolchain }
    }

    /// The tool that would build a program in `language`, as far as a quick probe tells.
    pub fn toolchain(&self, language: &'static Language) -> Result<Found, Halt> {
        let (machine, chosen) = (&*self.host.machine, self.chosen.as_deref());
        let toolchain = self.finder.find(&Search {
            machine,
            language,
            source_folder: None,
            chosen,
            prove: &|_, _| Ok(()),
        })?;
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
        chosen: Option<&Path>,
    ) -> Result<Arc<Toolchain>, Halt> {
        let prove =
            &|language, toolchain: &_| proof::check_once(&self.host, &self.servers, language, toolchain);
        self.finder.find(&Search { machine: &self.host.machine, language, source_folder, chosen, prove })
    }

    fn build_on<'b>(
        &'b self,
        host: &'b Host<'_>,
        source: &Source,
        profile: Profile,
    ) -> Result<Build<'b>, Halt> {
        // A toolchain beside a student's program is that program's code, and a probe is not confined.
        let folder = source.folder.as_deref().filter(|_| self.host.hidden.is_none());
        let toolchain = self.find(source.language, folder, self.chosen.as_deref())?;
        let project = Project::new(host, &self.servers, toolchain, source)?;
        let compiled = project.compile(profile)?;
        finish(project, compiled)
    }
}

fn finish(project: Project<'_>, compiled: Compiled) -> Result<Build<'_>, Halt> {
    if !compiled.has_built {
        proof::check_again(&project)?;
    }
    let program = compiled.has_built.then(|| Box::new(Built::new(project, proof::check_again)) as _);
    Ok(Build { program, compiler_text: compiled.text, lints: compiled.lint.into_iter().collect() })
}

impl Executor for LocalExecutor<'_> {
    fn build(&self, source: &Source, profile: Profile) -> Result<Build<'_>, Halt> {
        self.build_on(&self.host, source, profile)
    }

    fn build_confined(&self, source: &Source, profile: Profile) -> Result<Build<'_>, Halt> {
        self.build_on(&self.confining_host, source, profile)
    }

    fn build_helper(&self, source: &Source, helper: &Helper<'_>) -> Result<Build<'_>, Halt> {
        let (host, source) = (&self.confining_host, &helper::without_headers(source, helper));
        let chosen = self.chosen.as_deref().filter(|chosen| places::is_chosen(&source.language.tool, chosen));
        let toolchain = self.find(source.language, None, chosen)?;
        let mut project = Project::new(host, &self.servers, toolchain, source)?;
        let compiled = helper::compile(&mut project, helper)?;
        finish(project, compiled)
    }

    fn recall(&self, key: &str) -> Option<String> {
        self.host.cache.read_text(key)
    }

    fn remember(&self, key: &str, text: &str) {
        self.host.cache.write_text(key, text);
    }

    fn command(&self, text: &str) -> Box<dyn Program + '_> {
        Box::new(ShellCommand { machine: &self.host.machine, text: text.to_owned() })
    }

    fn check_interrupt(&self) -> Result<(), Halt> {
        self.host.machine.check_interrupt()
    }
}
