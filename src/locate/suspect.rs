//! What is found about a line.

use crate::source::code::Code;
use crate::source::{Evidence, Location};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuspectLine {
    pub location: Location,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    CompileError,
    Crash(CrashKind),
    /// The end of a function whose `None` may have caused a crash.
    ReturnsNone,
    /// A checked copy stopped here, though the program itself may run on.
    Undefined(CrashKind),
    /// The output depends on what a variable that is declared here holds before it is set.
    Uninitialised,
    /// A loop that was still going, long after any solution's would have ended.
    Endless(Rounds),
    /// One search took more from its queue than a search that marks its cells can.
    Requeues(Rounds),
    /// Where that search adds to its queue.
    Enqueues,
    /// A loop that went round far more often than the input needs, without starting afresh.
    LongLoop(Rounds),
    /// A function that called itself far more often than the input needs, within one outer call.
    LongRecursion(Rounds),
    /// A loop or a recursion that had run so often in a row when the copy was stopped.
    StillRunning(u64),
    /// Nothing is out of proportion, but this loop went round most often.
    Busiest(u64),
    /// It ran on these of the inputs that were tried.
    Covered {
        failing: Share,
        passing: Share,
    },
    /// It printed the first wrong character.
    PrintsWrong,
    /// It is one `of` the statements without whose output every output is right.
    Stray {
        of: usize,
    },
    OpensFile,
    ReadsCaseCount,
    /// It prints, and does not seem to print the answer.
    PrintsMore,
    /// It prints a prompt as it reads.
    Prompts,
    /// It seems to print the answer, which did not come out as one whole number.
    PrintsAnswer,
    NeverFlushed,
    ExitCode,
}

/// A count from a copy that was stopped early, so a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounds {
    pub count: u64,
    /// The size of the input, from its `Workload`.
    pub cells: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub some: usize,
    pub all: usize,
}

/// What went wrong on a line, as far as the message says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashKind {
    OutOfBounds,
    /// `null` or `None`.
    NoValue,
    EmptyCollection,
    ChangedWhileLooping,
    FreedMemory,
    DeepRecursion,
    Overflow,
    DivisionByZero,
    MissingReturn,
    BadInput,
    Other,
}

impl Cause {
    pub fn evidence(self) -> Evidence {
        match self {
            Self::CompileError => Evidence::Compiler,
            Self::Crash(_) | Self::ReturnsNone => Evidence::Crash,
            Self::Undefined(_) | Self::Uninitialised => Evidence::Sanitizer,
            Self::Endless(_)
            | Self::Requeues(_)
            | Self::Enqueues
            | Self::LongLoop(_)
            | Self::LongRecursion(_)
            | Self::StillRunning(_)
            | Self::Busiest(_) => Evidence::HotLoop,
            Self::Covered { .. } | Self::PrintsWrong | Self::Stray { .. } => Evidence::Coverage,
            Self::OpensFile
            | Self::ReadsCaseCount
            | Self::PrintsMore
            | Self::Prompts
            | Self::PrintsAnswer
            | Self::NeverFlushed
            | Self::ExitCode => Evidence::Io,
        }
    }
}

impl SuspectLine {
    pub(super) fn at(code: Code<'_>, cause: Cause) -> Self {
        Self::new(code.file_name, code.lines(), cause)
    }

    pub(super) fn new(file: &str, (line, end_line): (usize, usize), cause: Cause) -> Self {
        Self { location: Location::new(file, line, end_line, cause.evidence()), cause }
    }
}
