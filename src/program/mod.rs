//! The seam between judging and the machine. An [`Executor`] builds source text, and a [`Program`]
//! runs batches of inputs; both give back plain data. Tests use a fake.

mod defect;
#[cfg(test)]
pub mod fake;
mod halt;
mod io_style;
pub mod output;
mod overlap;
mod run;

pub use defect::{Defect, Doubt, Flaw, Role};
pub use halt::{Halt, Trouble};
pub use io_style::IoStyle;
pub use output::Outcome;
pub use overlap::both;
pub use run::{Crash, Ending, Input, LOG_FILE, Limit, Limits, Run, Usage};

use crate::source::{Lint, Source, SourceFile};

pub trait Executor: Sync {
    /// A program that does not compile is a [`Build`] too. A toolchain that is missing, or that
    /// cannot build even a trivial program, is a [`Trouble`].
    fn build(&self, source: &Source, profile: Profile) -> Result<Build<'_>, Halt>;

    /// As [`Self::build`], for code that nobody has read, such as an edited copy. Where the system
    /// offers a way, its compiler and its runs can change nothing outside their own folders.
    fn build_confined(&self, source: &Source, profile: Profile) -> Result<Build<'_>, Halt> {
        self.build(source, profile)
    }

    /// Builds one of a problem's own programs. It is confined, and built only once on a machine.
    fn build_helper(&self, source: &Source, _: &Helper<'_>) -> Result<Build<'_>, Halt> {
        self.build_confined(source, Profile::Judged)
    }

    /// What [`Self::remember`] was given for `key`, by this command or an earlier one, if it is still kept.
    fn recall(&self, _key: &str) -> Option<String> {
        None
    }

    fn remember(&self, _key: &str, _text: &str) {}

    /// A shell command, to run in the current folder.
    fn command(&self, text: &str) -> Box<dyn Program + '_>;

    /// Lets a long computation between runs heed Ctrl-C.
    fn check_interrupt(&self) -> Result<(), Halt>;
}

/// How a compiled language is built. The others treat all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// As an online judge would. Only this one decides a verdict.
    Judged,
    /// As fast as it can be built, for a copy that runs on tiny inputs.
    Quick,
    /// With line numbers, and with whatever checks for undefined behaviour the compiler has.
    Sanitized,
}

/// What a problem's own C and C++ programs are built with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Helper<'a> {
    /// Headers that they may include by name, such as `testlib.h`.
    pub headers: &'a [SourceFile],
    /// As 14 for C++14, or 99 for C99. The default is C11, and C++23 or the newest that the compiler has.
    pub standard: Option<u8>,
    /// Whether an overflow or an index out of bounds should crash it, wherever that can be noticed.
    pub is_checked: bool,
}

pub struct Build<'a> {
    /// `None` if it did not compile.
    pub program: Option<Box<dyn Program + 'a>>,
    /// Errors and warnings, under the user's own names.
    pub compiler_text: String,
    /// What building it showed.
    pub lints: Vec<Lint>,
}

/// Where a run takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Start {
    /// In a new process.
    Cold,
    /// In a worker that outlives the run, if the language has one. Such a run is quick, but its
    /// time and memory mean little, and it may end otherwise than a cold one would.
    Warm,
}

/// Something that runs. Its workers and files go when it is dropped.
pub trait Program: Send + Sync {
    /// Runs `inputs` on every core, and gives their runs in order. Timeouts are costly, so it may
    /// stop after one and give only the runs so far: always at least one.
    fn run(&self, inputs: &[Input], limits: Limits, start: Start) -> Result<Vec<Run>, Halt>;

    /// Halts if the `failed` run is the fault of the toolchain or the shell, not of the program.
    fn check_setup(&self, failed: &Run) -> Result<(), Halt>;

    fn run_one(&self, input: Input, limits: Limits, start: Start) -> Result<Run, Halt> {
        Ok(self.run(&[input], limits, start)?.swap_remove(0))
    }
}
