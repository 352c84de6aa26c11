//! Why a problem cannot be used, or one of its inputs cannot. None of it is the learner's fault.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Halt, Trouble};

#[derive(Debug)]
pub enum Defect {
    /// It is neither a problem's path nor an id in a library.
    NotFound {
        name: PathBuf,
        has_libraries: bool,
    },
    Ambiguous {
        name: PathBuf,
        candidates: Vec<String>,
    },
    EmptyLibrary(PathBuf),
    Unreadable {
        path: PathBuf,
        error: io::Error,
    },
    Unwritable {
        path: PathBuf,
        error: io::Error,
    },
    BadYaml {
        path: PathBuf,
        message: String,
    },
    BadValue {
        path: PathBuf,
        key: &'static str,
    },
    /// It has neither a reference nor a stored answer.
    NoAnswers(PathBuf),
    NoInputs(PathBuf),
    /// Every input was dropped, or was one on which the reference is too slow to blame a program.
    NothingJudged,
    NeedsChecker,
    Interactive,
    NoTestlib {
        file: String,
    },
    UnknownLanguage {
        file: String,
    },
    DoesNotBuild {
        role: Role,
        file: String,
        message: String,
    },
    SilentReference {
        file: String,
    },
    /// A flaw that is too grave or too common to be met by dropping an input.
    Flawed {
        input: String,
        flaw: Flaw,
    },
}

/// The job of one of a problem's own programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Reference,
    Generator,
    /// It prints one fixed input.
    SingleGenerator,
    Validator,
    Checker,
    Rejected,
}

/// What went wrong with one input.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Flaw {
    pub doubt: Doubt,
    /// The file at fault, or the two that differ.
    pub file: String,
    pub said: String,
    pub timed_out: bool,
}

/// Why an input has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    Illegal,
    NoAnswer,
    GeneratorFails,
    ValidatorFails,
    ReferenceFails,
    ReferenceSlow,
    ReferencesDiffer,
    CheckerFails,
    CheckerRefusesAnswer,
}

impl From<Defect> for Halt {
    fn from(defect: Defect) -> Self {
        Trouble::Problem(Box::new(defect)).into()
    }
}
