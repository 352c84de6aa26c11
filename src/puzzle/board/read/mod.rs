//! Reads boards as people paste and save them, and refuses whatever could be misread.
//!
//! ```text
//!   # case 3     titles, and at most one lone integer: the count
//!   2 3 1        the header: the first other line of numbers
//!   0 1 0        exactly N rows
//!   1 1 0
//!   3            text and lone numbers, up to the next header
//! ```
//!
//! `lines` and `fields` split the text, `gap` finds where a board starts, and `header` and `rows` read
//! it. `wrapping` and `labelled` see through code, quotations and labels. `clean` is a shortcut for
//! text that needs none of this.

mod clean;
mod error;
mod fields;
mod gap;
mod header;
mod labelled;
mod line;
mod lines;
mod numbering;
mod rows;
#[cfg(feature = "cli")]
pub(crate) mod strict;
#[cfg(test)]
mod tests;
mod wrapping;

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

pub use error::{ReadError, ReadErrorKind};
use fields::Fields;
use gap::{Gap, Start};
use header::{OneLine, read_header};
pub(crate) use line::Excerpt;
use lines::Lines;
use rows::Rows;

use super::Board;

/// Reads one board, or as an [`Iterator`] a batch of them, in constant memory between boards.
///
/// It takes UTF-8, UTF-16 and CP949, any line ending, titles, blank lines, pasted answers, labelled
/// headers, rows as code or a table has them, and cells split by blanks, by commas or not at all. A
/// batch may start with its count, and ends at its first error.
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
    gap: Gap,
    boards_read: usize,
    /// What is left of a line that held whole boards.
    pending: VecDeque<Result<Board, ReadError>>,
    /// The line that held the last header.
    header: Option<Excerpt>,
    finished: bool,
}

impl<'a> Reader<'a> {
    /// Reads from `source`, which needs no buffering of its own.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            lines: Lines::new(source),
            gap: Gap::new(),
            boards_read: 0,
            pending: VecDeque::new(),
            header: None,
            finished: false,
        }
    }

    /// Refuses, at its header, a board with fewer columns than `archers`.
    #[must_use]
    pub fn for_archers(mut self, archers: usize) -> Self {
        self.gap.archers = archers;
        self
    }

    /// Reads to the end of an input that holds exactly one board.
    ///
    /// # Errors
    /// If the board is malformed, or comes with a count or a second board.
    pub fn only_board(&mut self) -> Result<Board, ReadError> {
        let board = self.single_board()?;
        if self.gap.skip(&mut self.lines, true)?.is_none() {
            return Ok(board);
        }
        let excerpt = self.lines.peek()?.as_ref().map(Excerpt::whole);
        Err(ReadError::at_some(excerpt, ReadErrorKind::SecondBoard))
    }

    /// Reads a board and returns as soon as its last row is in, as someone typing it expects.
    #[cfg(any(feature = "cli", test))]
    pub(crate) fn first_board(&mut self) -> Result<Board, ReadError> {
        // It cannot wait to see whether a board follows that is not commented out.
        self.gap.comments = wrapping::Comments::Read;
        self.single_board()
    }

    fn single_board(&mut self) -> Result<Board, ReadError> {
        let board = self.next_board()?.ok_or(ReadErrorKind::NoBoard)?;
        if let Some((_, excerpt)) = self.gap.count.take() {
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
        self.gap.ignored_line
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
        let Some((board, rest)) = clean::board(self.lines.buffered(), self.gap.archers) else { return false };
        self.lines.skip(1 + board.rows(), rest.len());
        self.pending.push_back(Ok(board));
        true
    }

    #[inline]
    fn next_board(&mut self) -> Result<Option<Board>, ReadError> {
        if self.pending.is_empty()
            && let Some(start) = self.gap.skip(&mut self.lines, true)?
        {
            self.read_boards(start)?;
        }
        let board = self.pending.pop_front().transpose()?;
        if let Some(board) = &board {
            self.boards_read += 1;
            self.gap.open_after(board.rows(), board.columns());
        }
        Ok(board)
    }

    /// Reads the board, or the boards, that the next line starts, into `pending`.
    #[inline(never)]
    fn read_boards(&mut self, start: Start) -> Result<(), ReadError> {
        match start {
            Start::Numbers if self.read_clean_board() => Ok(()),
            Start::Numbers => self.read_from_numbers(),
            Start::Boards(found) => self.take_line(found),
            Start::Rows(header, at) => {
                self.read_rows(header.empty_board(self.gap.archers)?, header.excerpt, at)
            }
        }
    }

    fn read_from_numbers(&mut self) -> Result<(), ReadError> {
        let Some(line) = self.lines.peek()? else { return Ok(()) };
        let (mut fields, excerpt) = (Fields::new(&line.text), Excerpt::whole(&line));
        let found = if fields.clone().nth(3).is_some() {
            OneLine::read(&line, self.gap.archers)
        } else {
            match read_header(&line, &mut fields, self.gap.archers) {
                Err(error) => OneLine::refused(error),
                Ok(board) => {
                    self.lines.consume();
                    return self.read_rows(board, excerpt, 0);
                }
            }
        };
        if !found.boards.is_empty() {
            return self.take_line(found);
        }
        let is_numbered =
            numbering::is_at_header(&mut self.lines, self.gap.count.as_ref().map(|count| count.0))?;
        match found.error {
            Some(error) if !is_numbered => Err(error),
            _ => Err(ReadError::at(excerpt, ReadErrorKind::Numbered)),
        }
    }

    fn read_rows(&mut self, board: Board, header: Excerpt, start: usize) -> Result<(), ReadError> {
        let board =
            Rows::new(board, self.header.insert(header), self.gap.comments).read(&mut self.lines, start)?;
        self.pending.push_back(Ok(board));
        Ok(())
    }

    /// Takes what was `found` on the next line, and moves past it.
    fn take_line(&mut self, found: OneLine) -> Result<(), ReadError> {
        let Some(line) = self.lines.peek()? else { return Ok(()) };
        let (header, gap) = (self.header.insert(Excerpt::whole(&line)), &mut self.gap);
        gap.count = gap.count.take().or(found.count.map(|count| (count, header.clone())));
        gap.ignored_line = gap.ignored_line.or(found.has_pasted_answer.then_some(line.number));
        self.pending.extend(found.boards.into_iter().map(Ok).chain(found.error.map(Err)));
        self.lines.consume();
        Ok(())
    }

    fn next_in_batch(&mut self) -> Result<Option<Board>, ReadError> {
        let board = self.next_board().and_then(|board| {
            // Looking ahead keeps a board with a row too many from being answered.
            if self.pending.is_empty() {
                self.gap.skip(&mut self.lines, false)?;
            }
            Ok(board)
        });
        let found = self.boards_read;
        match (board, &self.gap.count) {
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
