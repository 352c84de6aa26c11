//! What judging a program comes to. Every output format is made from these types.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::language::Language;
use super::process::{Ending, Finished, Limits, Usage};
use crate::board::Board;
use crate::diagnose::{Outcome, Pattern};
use crate::mistakes::{Contrast, Mistake};
use crate::suite::Purpose;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn of_failure(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Answer(_) | Outcome::Silent | Outcome::Garbled => Self::WrongAnswer,
            Outcome::Crashed => Self::RuntimeError,
            Outcome::OutOfTime => Self::TimeLimit,
            Outcome::OutOfMemory => Self::MemoryLimit,
            Outcome::Flooded => Self::OutputLimit,
        }
    }
}

/// Something worth knowing that does not change the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    JavaClassName,
    JavaPackageLine,
    MissingReturn,
    IgnoresInput,
    Nondeterministic,
    RightWhenFinished,
    TryPypy,
    ShrinkingStoppedEarly,
    OutsideOfficialLimits,
}

impl Note {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// What a program did on one board. Its texts are clipped, but otherwise as it wrote them.
#[derive(Clone, Debug)]
pub struct Run {
    pub outcome: Outcome,
    pub ending: Ending,
    pub output: String,
    pub error_text: String,
}

/// What all the runs of a program took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub runs: usize,
    /// The most that any run used.
    pub peak: Usage,
    pub longest_elapsed: Duration,
}

impl Effort {
    pub fn add(&mut self, run: &Finished) {
        self.runs += 1;
        self.longest_elapsed = self.longest_elapsed.max(run.elapsed);
        self.peak = self.peak.max(run.usage);
    }
}

/// Where the first failing board came from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// Its number counts from 1.
    Fixed {
        number: usize,
        purpose: Purpose,
    },
    Case(PathBuf),
    Random {
        seed: u64,
    },
}

pub struct Counterexample {
    pub board: Board,
    pub expected: usize,
    pub run: Run,
    pub origin: Origin,
    /// Set if a model explains the output.
    pub contrast: Option<Contrast>,
}

pub struct Report {
    /// `None` for a command.
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub verdict: Verdict,
    /// The verdict with help, if it needed any.
    pub logic: Option<Verdict>,
    /// The boards that the last search got right.
    pub passed: usize,
    /// How many of the boards to try were the user's own.
    pub own_cases: usize,
    pub effort: Effort,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Vec<Mistake>,
    pub patterns: Vec<Pattern>,
    pub notes: Vec<Note>,
    /// Why it did not compile, or a warning that may explain its failure.
    pub compiler_text: Option<String>,
}

impl Report {
    /// The report of a program against which nothing is known yet.
    pub(super) fn accepted(language: Option<&'static Language>, limits: Limits) -> Self {
        Self {
            language,
            limits,
            verdict: Verdict::Accepted,
            logic: None,
            passed: 0,
            own_cases: 0,
            effort: Effort::default(),
            counterexample: None,
            diagnosis: Vec::new(),
            patterns: Vec::new(),
            notes: Vec::new(),
            compiler_text: None,
        }
    }
}

/// Why a program got no verdict.
#[derive(Debug)]
pub enum Trouble {
    Unreadable(io::Error),
    NotAFile,
    NoSources,
    UnknownLanguage,
    NoToolchain {
        language: &'static Language,
        chosen: Option<PathBuf>,
    },
    BrokenToolchain {
        language: &'static Language,
        tool: PathBuf,
        message: String,
    },
    CommandNotFound {
        message: String,
    },
    /// A scratch file or a process could not be made.
    System(io::Error),
}

/// What ends the judging of a program early.
#[derive(Debug)]
pub enum Halt {
    Interrupted,
    Trouble(Trouble),
}

impl From<Trouble> for Halt {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::Interrupted {
            Self::Interrupted
        } else {
            Trouble::System(error).into()
        }
    }
}

/// One row of the results.
pub struct Judged {
    /// The path as given or found, or the command's text.
    pub program: String,
    pub result: Result<Report, Trouble>,
}
