//! What to change in a program, and where.

use crate::locate::Diagnostic;
use crate::source::code::Code;
use crate::source::syntax::Splice;
use crate::source::{Evidence, Lint, Location};

/// A [`Lint`], and where it applies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub lint: Lint,
    pub location: Option<Location>,
    /// The header, module, identifier or character that it is about, if any.
    pub name: String,
}

impl Advice {
    pub(super) fn at(code: Code<'_>, lint: Lint) -> Self {
        Self::on_lines(code.file_name, code.lines(), lint)
    }

    pub(super) fn on_lines(file: &str, (line, end_line): (usize, usize), lint: Lint) -> Self {
        Self { location: Some(Location::new(file, line, end_line, Evidence::Io)), ..lint.into() }
    }

    pub(super) fn for_error(error: &Diagnostic<'_>, lint: Lint) -> Self {
        Self {
            location: Some(Location::new(error.file, error.line, error.line, Evidence::Compiler)),
            ..lint.into()
        }
    }

    pub(super) fn about(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }
}

impl From<Lint> for Advice {
    fn from(lint: Lint) -> Self {
        Self { lint, location: None, name: String::new() }
    }
}

/// A piece of advice, and the change to one file that takes it. That is empty if none is safe.
pub(super) struct Step {
    pub advice: Advice,
    pub splices: Vec<Splice>,
}
