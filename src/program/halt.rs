//! What ends the judging of a program without a verdict.

use std::io;

use super::Defect;
use crate::source::Language;

/// Why a program got no verdict.
#[derive(Debug)]
pub enum Trouble {
    Unreadable(io::Error),
    NotAFile,
    NoSources,
    UnknownLanguage,
    NoToolchain {
        language: &'static Language,
        /// What `--toolchain` named.
        chosen: Option<String>,
    },
    BrokenToolchain {
        language: &'static Language,
        tool: String,
        message: String,
    },
    CommandNotFound {
        message: String,
    },
    Problem(Box<Defect>),
    /// The machine is so busy that a run could not use its time.
    Starved,
    /// A scratch file or a process could not be made.
    System(io::Error),
}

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
