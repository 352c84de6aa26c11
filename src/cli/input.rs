//! The FILE argument: a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::exit::Failure;
use super::{console, files, locale};
use crate::puzzle::board::{Board, ReadError, Reader};
use crate::view::{input_error, safe};

/// Where boards come from.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    /// `None` for standard input.
    pub path: Option<&'a Path>,
}

impl<'a> Input<'a> {
    pub fn new(argument: Option<&'a Path>) -> Self {
        Self { path: argument.filter(|path| path.as_os_str() != "-") }
    }

    /// What to call it, safe for a terminal.
    pub fn name(self) -> String {
        self.path.map_or_else(|| locale().standard_input().to_owned(), safe::path)
    }

    pub fn is_typed(self) -> bool {
        self.path.is_none() && io::stdin().is_terminal()
    }

    pub fn open(self) -> Result<Box<dyn Read + Send>, Failure> {
        match self.path {
            Some(path) => Ok(Box::new(File::open(path).map_err(|error| files::cannot_read(path, &error))?)),
            None => Ok(Box::new(io::stdin())),
        }
    }

    /// Reads the input's one board, which must have room for `archers`.
    pub fn read_board(self, archers: usize) -> Result<Board, Failure> {
        let mut reader = Reader::new(self.open()?).for_archers(archers);
        let board = if self.is_typed() {
            console::note(locale().type_a_board());
            reader.first_board()
        } else {
            reader.only_board()
        };
        let board = board.map_err(|error| self.failure(&error))?;
        self.note_ignored(reader.ignored_line());
        Ok(board)
    }

    /// Mentions the first line after a board that the reader passed over, if there was one.
    pub fn note_ignored(self, line: Option<usize>) {
        if let Some(line) = line {
            console::note(locale().ignored_line(&self.name(), line));
        }
    }

    pub fn failure(self, error: &ReadError) -> Failure {
        Failure::Message(input_error::render(locale(), &self.name(), error))
    }
}
