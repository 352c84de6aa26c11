//! How a command ends.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use super::{console, interrupt, locale};
use crate::view::style::{NOTE, paint};

/// The exit codes. Scripts depend on their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Done = 0,
    /// A program was not accepted, or an input is not valid.
    Rejected = 1,
    /// Bad usage, unreadable input, a limit exceeded, or a missing toolchain.
    Trouble = 2,
    /// Time ran out before the best placement was proven.
    Unproven = 3,
    Interrupted = interrupt::EXIT_CODE as isize,
}

/// What stops a command early.
pub enum Failure {
    /// A whole message for standard error.
    Message(String),
    /// Standard output could not be written. Errors of other files are given their file's name.
    Output(io::Error),
    /// Ctrl-C was pressed.
    Interrupted,
}

impl Failure {
    /// An error in the user's language, with any text of theirs already made safe.
    pub fn new(message: impl Display) -> Self {
        Self::Message(console::as_error(message))
    }

    /// An error, and its remedy on a line of its own.
    pub fn with_hint(message: impl Display, hint: impl Display) -> Self {
        Self::new(format_args!("{message}\n{}: {hint}", paint(NOTE, locale().hint_label())))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::Interrupted { Self::Interrupted } else { Self::Output(error) }
    }
}

pub type CommandResult = Result<Exit, Failure>;

/// Reports a failure, if there was one, and gives the process's exit code.
pub fn finish(outcome: CommandResult) -> ExitCode {
    let exit = match outcome {
        Ok(exit) => exit,
        // Whoever reads the output has seen enough, as `head` has.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Done,
        Err(Failure::Output(error)) => {
            return finish(Err(Failure::new(locale().cannot_print(&locale().io_cause(&error)))));
        }
        Err(Failure::Interrupted) => Exit::Interrupted,
        Err(Failure::Message(message)) => {
            console::tell(message);
            Exit::Trouble
        }
    };
    ExitCode::from(exit as u8)
}
