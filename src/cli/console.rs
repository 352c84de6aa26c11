//! The two output streams: results on one, notes and errors on the other.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use super::{interrupt, locale};
use crate::view::style::{BAD, NOTE, paint};

pub fn choose_color(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => anstream::ColorChoice::Auto,
        clap::ColorChoice::Always => anstream::ColorChoice::Always,
        clap::ColorChoice::Never => anstream::ColorChoice::Never,
    }
    .write_global();
}

/// Writes a result, with its colour stripped where that is unwanted. It adds no newline.
pub fn print(text: &str) -> io::Result<()> {
    let write = |bytes: &[u8]| {
        let mut stdout = anstream::stdout().lock();
        stdout.write_all(bytes)?;
        stdout.flush()
    };
    // A terminal always takes its output, where a pipe's reader may have stalled.
    if io::stdout().is_terminal() {
        write(text.as_bytes())
    } else {
        interrupt::interruptible_write(text.as_bytes(), write)
    }
}

/// Prints a verdict. A reader that has left is no error here, since the exit code must still tell it.
pub fn print_verdict(text: &str) -> io::Result<()> {
    print(text).or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(text: impl Display) {
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

pub fn note(text: impl Display) {
    tell(format_args!("{}: {text}", paint(NOTE, locale().note_label())));
}

/// Reports an error that does not stop the command.
pub fn error(text: impl Display) {
    tell(as_error(text));
}

pub fn as_error(text: impl Display) -> String {
    format!("{}: {text}", paint(BAD, locale().error_label()))
}
