//! Reads boards as people paste and save them, and refuses whatever could be misread.
//!
//! ```text
//!   # case 3     titles, and at most one lone integer: the count
//!   2 3 1        the header: the first other line of numbers
//!   0 1 0        exactly N rows
//!   1 1 0
//!   3            text and lone numbers, up to the next header
//! ```

mod clean;
mod error;
mod fields;
mod header;
mod lines;
mod rows;
#[cfg(feature = "cli")]
pub(crate) mod strict;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

pub(crate) use error::Excerpt;
pub use error::{ReadError, ReadErrorKind};
use fields::{Fields, LineKind};
use header::{OneLine, read_header};
use lines::Lines;

use super::Board;

/// Reads one board, or as an [`Iterator`] a batch of them, in constant memory between boards.
///
/// It takes UTF-8, UTF-16 and CP949, any line ending, titles, blank lines, pasted answers, and cells
/// split by blanks, by commas or not at all. A batch may start with its count, and ends at its first
/// error.
///
/// ```
/// use castle_defense::board::Reader;
///
/// let text = "2\r\n# first\r\n1 3 1\r\n0,1,0\r\n# second\r\n1 3 2\r\n111";
/// let boards = Reader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(boards[1].enemy_count(), 3);
/// # Ok::<(), castle_defense::board::ReadError>(())
/// ```
pub struct Reader<'a> {
    lines: Lines<'a>,
    archers: usize,
    count: Option<(usize, Excerpt)>,
    boards_read: usize,
    /// The rows and columns of the last board read.
    last_size: Option<(usize, usize)>,
    /// What is left of a line that held whole boards.
    pending: VecDeque<Result<Board, ReadError>>,
    /// The line that held the last header.
    header: Option<Excerpt>,
    ignored_line: Option<usize>,
    finished: bool,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffering of its own.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            lines: Lines::new(source),
            archers: 1,
            count: None,
            boards_read: 0,
            last_size: None,
            pending: VecDeque::new(),
            header: None,
            ignored_line: None,
            finished: false,
        }
    }

    /// Refuses, at its header, a board with fewer columns than `archers`.
    #[must_use]
    pub fn for_archers(self, archers: usize) -> Self {
        Self { archers, ..self }
    }

    /// Reads to the end of an input that holds exactly one board.
    ///
    /// # Errors
    /// If the board is malformed, or comes with a count or a second board.
    pub fn only_board(&mut self) -> Result<Board, ReadError> {
        let board = self.first_board()?;
        if !self.skip_to_header(true)? {
            return Ok(board);
        }
        let excerpt = self.lines.peek()?.as_ref().map(Excerpt::whole);
        Err(ReadError::at_some(excerpt, ReadErrorKind::SecondBoard))
    }

    /// Reads a board and returns as soon as its last row is in, as someone typing it expects.
    pub(crate) fn first_board(&mut self) -> Result<Board, ReadError> {
        let board = self.next_board()?.ok_or(ReadErrorKind::NoBoard)?;
        if let Some((_, excerpt)) = self.count.take() {
            return Err(ReadError::at(excerpt, ReadErrorKind::LeadingCount));
        }
        match self.pending.pop_front() {
            Some(next) => {
                next.and_then(|_| Err(ReadError::at_some(self.header.take(), ReadErrorKind::SecondBoard)))
            }
            None => Ok(board),
        }
    }

    /// The first line after a board whose text or lone number was passed over, counted from 1.
    pub fn ignored_line(&self) -> Option<usize> {
        self.ignored_line
    }

    /// Like [`Iterator::next`], but gives `None` unless it is sure not to wait for input.
    #[cfg(feature = "cli")]
    pub(crate) fn next_at_hand(&mut self) -> Option<Result<Board, ReadError>> {
        if !self.finished && self.pending.is_empty() && !self.read_clean_board() {
            return None;
        }
        self.next()
    }

    /// Reads a board into `pending`, if all of it has arrived and is cleanly written.
    fn read_clean_board(&mut self) -> bool {
        let Some((board, rest)) = clean::board(self.lines.buffered(), self.archers) else { return false };
        self.lines.skip(1 + board.rows(), rest.len());
        self.pending.push_back(Ok(board));
        true
    }

    fn next_board(&mut self) -> Result<Option<Board>, ReadError> {
        if self.pending.is_empty() && self.skip_to_header(true)? && !self.read_clean_board() {
            self.read_from_header()?;
        }
        let board = self.pending.pop_front().transpose()?;
        if let Some(board) = &board {
            self.boards_read += 1;
            self.last_size = Some((board.rows(), board.columns()));
        }
        Ok(board)
    }

    /// Reads the board, or the boards, that the next line starts, into `pending`.
    fn read_from_header(&mut self) -> Result<(), ReadError> {
        let Some(line) = self.lines.peek()? else { return Ok(()) };
        let header = self.header.insert(Excerpt::whole(&line));
        if Fields::new(&line.text).nth(3).is_some() {
            let found = OneLine::read(&line, self.archers);
            self.count = self.count.take().or(found.count.map(|count| (count, header.clone())));
            self.ignored_line = self.ignored_line.or(found.has_pasted_answer.then_some(line.number));
            self.pending.extend(found.boards.into_iter().map(Ok).chain(found.error.map(Err)));
            self.lines.consume();
        } else {
            let mut board = read_header(&line, &mut Fields::new(&line.text), self.archers)?;
            self.lines.consume();
            rows::read_rows(&mut self.lines, &mut board, header)?;
            self.pending.push_back(Ok(board));
        }
        Ok(())
    }

    /// Passes over what surrounds boards, and tells whether a header comes next.
    /// Unless it may `wait`, it stops where the input that has already arrived does.
    fn skip_to_header(&mut self, wait: bool) -> Result<bool, ReadError> {
        while clean::header(self.lines.buffered()).is_none() {
            if !wait && !self.lines.is_ready() {
                return Ok(false);
            }
            let Some(line) = self.lines.peek()? else { return Ok(false) };
            match (LineKind::of(&line.text), self.last_size) {
                (LineKind::Blank, _) | (LineKind::Text, None) => {}
                (LineKind::LoneInteger(count), None) if self.count.is_none() => {
                    self.count = Some((count, Excerpt::whole(&line)));
                }
                (_, None) => return Ok(true),
                (kind, Some((rows, columns))) => {
                    if rows::is_extra_row(&line.text, columns) {
                        let kind = ReadErrorKind::ExtraRow { expected: rows };
                        return Err(ReadError::at(Excerpt::whole(&line), kind));
                    }
                    if kind == LineKind::Numbers && Fields::new(&line.text).lone().is_none() {
                        return Ok(true);
                    }
                    self.ignored_line.get_or_insert(line.number);
                }
            }
            self.lines.consume();
        }
        Ok(true)
    }

    fn next_in_batch(&mut self) -> Result<Option<Board>, ReadError> {
        let board = self.next_board().and_then(|board| {
            // Looking ahead keeps a board with a row too many from being answered.
            if self.pending.is_empty() {
                self.skip_to_header(false)?;
            }
            Ok(board)
        });
        let found = self.boards_read;
        match (board, &self.count) {
            (Err(mut error), _) => {
                let is_about_last = matches!(error.kind(), ReadErrorKind::ExtraRow { .. });
                error.board = Some(found + usize::from(!is_about_last));
                Err(error)
            }
            (Ok(None), &Some((expected, ref excerpt))) if expected != found => {
                Err(ReadError::at(excerpt.clone(), ReadErrorKind::WrongCount { expected, found }))
            }
            (Ok(None), None) if found == 0 => Err(ReadErrorKind::NoBoard.into()),
            (board, _) => board,
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = if self.finished { None } else { self.next_in_batch().transpose() };
        self.finished = !matches!(item, Some(Ok(_)));
        item
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads exactly one board, as [`Reader::only_board`] does.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).only_board()
    }
}
