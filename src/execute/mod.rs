//! The [`Executor`] for this machine: toolchains, builds and processes.

mod build;
mod confine;
mod open;
mod parallel;
mod process;
mod scratch;
mod shell;
mod toolchain;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use build::Built;
pub use confine::{Confinement, confinement};
pub use open::read_source;
pub use parallel::map_in_order;
use process::Machine;
use scratch::Scratch;
use shell::ShellCommand;
use toolchain::Finder;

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
    machine: Machine<'a>,
    finder: Finder,
    settings: Settings,
}

impl<'a> LocalExecutor<'a> {
    /// Once `interrupted` is set, whatever is running is killed, and every call halts.
    pub fn new(settings: Settings, interrupted: &'a AtomicBool) -> Self {
        Self { machine: Machine::new(interrupted), finder: Finder::default(), settings }
    }

    /// The tool that would build a program in `language`.
    pub fn toolchain(&self, language: &'static Language) -> Result<Found, Halt> {
        let (chosen, scratch) = (self.settings.toolchain.as_deref(), Scratch::new()?);
        let toolchain = self.finder.find(&self.machine, language, None, chosen, scratch.path())?;
        Ok(Found { path: toolchain.tool.display().to_string(), version: None })
    }

    /// How many processes run at once.
    pub fn cores(&self) -> usize {
        self.machine.cores
    }
}

impl Executor for LocalExecutor<'_> {
    fn build(&self, source: &Source, _profile: Profile) -> Result<Build<'_>, Halt> {
        let (machine, language, folder) = (&self.machine, source.language, Scratch::new()?);
        let chosen = self.settings.toolchain.as_deref();
        let toolchain =
            self.finder.find(machine, language, source.folder.as_deref(), chosen, folder.path())?;
        let built = Built { machine, language, toolchain, copy: source.build_copy(), folder };
        let (has_built, compiler_text) = built.compile()?;
        if !has_built {
            built.check_toolchain()?;
        }
        Ok(Build { program: has_built.then(|| Box::new(built) as _), compiler_text })
    }

    fn command(&self, text: &str) -> Box<dyn Program + '_> {
        Box::new(ShellCommand { machine: &self.machine, text: text.to_owned() })
    }

    fn check_interrupt(&self) -> Result<(), Halt> {
        Ok(self.machine.check_interrupt()?)
    }
}
