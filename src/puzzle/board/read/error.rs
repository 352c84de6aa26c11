use std::{fmt, io};

use super::line::Excerpt;
use crate::puzzle::board::BoardError;
use crate::puzzle::board::limits::{MAX_LINE_BYTES, MAX_SKIPPED_BYTES};

/// What is wrong with the text of a board.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what its fields are")]
pub enum ReadErrorKind {
    #[error("cannot read the input: {0}")]
    Io(io::Error),
    #[error("the input has no header line `N M D`")]
    NoBoard,
    #[error("this looks like a row, but the header `N M D` must come first")]
    RowBeforeHeader,
    #[error("the header must be `N M D`: three whole numbers, each at least 1")]
    BadHeader,
    #[error("{}", BoardError::TooLarge)]
    TooLarge,
    #[error("{archers} archers do not fit on a wall of {columns} columns")]
    #[non_exhaustive]
    TooFewColumns { archers: usize, columns: usize },
    #[error("a cell must be 0 or 1")]
    BadCell,
    #[error("the row has {found} cells, but the header says {expected}")]
    #[non_exhaustive]
    RowLength { expected: usize, found: usize },
    #[error("the board ends after {found} rows, but the header says {expected}")]
    #[non_exhaustive]
    MissingRows { expected: usize, found: usize },
    #[error("a row too many: the header says {expected}")]
    #[non_exhaustive]
    ExtraRow { expected: usize },
    #[error("the header is followed on its line by {found} cells, but the board has {expected}")]
    #[non_exhaustive]
    OneLineLength { expected: usize, found: usize },
    #[error("N and M look swapped: the board has {rows} rows of {columns} cells")]
    #[non_exhaustive]
    Swapped { rows: usize, columns: usize },
    #[error("a second board starts here, but only one was expected")]
    SecondBoard,
    #[error("this is a count of boards, but a single board was expected")]
    LeadingCount,
    #[error("the count says {expected} boards, but there are {found}")]
    #[non_exhaustive]
    WrongCount { expected: usize, found: usize },
    #[error("the lines or the columns look numbered, and such numbers cannot be told from the board's")]
    Numbered,
    #[error("the input is not plain text{}", format.map(|format| format!(", but {format}")).unwrap_or_default())]
    #[non_exhaustive]
    NotText { format: Option<&'static str> },
    #[error("a line is longer than {MAX_LINE_BYTES} bytes")]
    LineTooLong,
    #[error("over {MAX_SKIPPED_BYTES} bytes in a row are no part of a board")]
    TooMuchText,
}

/// Why text could not be read as a board, and where.
#[derive(Debug)]
pub struct ReadError {
    kind: ReadErrorKind,
    pub(crate) excerpt: Option<Excerpt>,
    pub(super) board: Option<usize>,
}

impl ReadError {
    pub(super) fn at(excerpt: Excerpt, kind: ReadErrorKind) -> Self {
        Self::at_some(Some(excerpt), kind)
    }

    pub(super) fn at_some(excerpt: Option<Excerpt>, kind: ReadErrorKind) -> Self {
        Self { kind, excerpt, board: None }
    }

    /// The cause.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// In a batch, the board at fault, counted from 1.
    pub fn board(&self) -> Option<usize> {
        self.board
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(kind: ReadErrorKind) -> Self {
        Self::at_some(None, kind)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        ReadErrorKind::Io(error).into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(board) = self.board {
            write!(out, "board {board}: ")?;
        }
        if let Some(line) = self.line() {
            write!(out, "line {line}: ")?;
        }
        self.kind.fmt(out)
    }
}

impl std::error::Error for ReadError {}
