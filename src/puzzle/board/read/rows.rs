//! The rows under a header. A row is one line, or one pair of brackets: cells never flow into another row.

use super::error::{ReadError, ReadErrorKind};
use super::fields::{Field, Fields};
use super::header::looks_like_header;
use super::labelled::resembles_board;
use super::line::{Excerpt, Line};
use super::lines::Lines;
use super::wrapping::{Comments, Unwrapped};
use super::{clean, numbering};
use crate::puzzle::board::Board;

/// A board that is being filled.
pub(super) struct Rows<'a> {
    board: Board,
    header: &'a Excerpt,
    comments: Comments,
    filled: usize,
    /// What is wrong with a line that was taken for the columns' heading, should a row be missing.
    heading_fault: Option<ReadError>,
}

impl<'a> Rows<'a> {
    /// `board` is empty.
    pub fn new(board: Board, header: &'a Excerpt, comments: Comments) -> Self {
        Self { board, header, comments, filled: 0, heading_fault: None }
    }

    /// Reads the rows, of which the first may begin at byte `start` of the next line.
    pub fn read(mut self, lines: &mut Lines<'_>, mut start: usize) -> Result<Board, ReadError> {
        while self.filled < self.board.rows() {
            // The shortcut needs the whole line, so it gets a second chance once that has arrived.
            if self.read_clean_row(lines) || lines.peek()?.is_some() && self.read_clean_row(lines) {
                continue;
            }
            let Some(line) = lines.peek()? else { return Err(self.missing(self.header.clone())) };
            let before = self.filled;
            match self.read_line(&line, std::mem::take(&mut start)) {
                Ok(()) if self.filled == before => lines.pass_over(),
                Ok(()) => lines.consume(),
                Err(error) if self.filled == 0 => {
                    return Err(self.explain_first_row(lines)?.unwrap_or(error));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(self.board)
    }

    fn read_clean_row(&mut self, lines: &mut Lines<'_>) -> bool {
        let row = clean::row(lines.buffered(), self.board.columns(), self.board.row_words_mut(self.filled));
        let Some(bytes_left) = row.map(<[u8]>::len) else { return false };
        lines.skip(1, bytes_left);
        self.filled += 1;
        true
    }

    /// Reads the rows of one line, if it has any.
    fn read_line(&mut self, line: &Line<'_>, start: usize) -> Result<(), ReadError> {
        let plain = Fields::new(&line.text);
        if plain.is_row(self.board.columns()) {
            return self.read_row(line, &plain);
        }
        let unwrapped = Unwrapped::new(&line.text, self.comments);
        if unwrapped.is_comment {
            return Ok(());
        }
        let mut rows = unwrapped.rows_from(start).peekable();
        if rows.peek().is_none() {
            return self.pass_over(line, &unwrapped);
        }
        while let Some(row) = rows.next_if(|_| self.filled < self.board.rows()) {
            self.read_row(line, &row)?;
        }
        let fault = match rows.peek().and_then(|rest| Some((rest, rest.clone().next()?.span().start))) {
            Some((rest, _)) if is_extra_row(rest, self.board.columns()) => {
                ReadErrorKind::ExtraRow { expected: self.filled }
            }
            Some((_, at)) if resembles_board(&line.text[at..]) => ReadErrorKind::SecondBoard,
            _ => return Ok(()),
        };
        Err(ReadError::at(Excerpt::whole(line), fault))
    }

    fn read_row(&mut self, line: &Line<'_>, row: &Fields<'_>) -> Result<(), ReadError> {
        if !row.is_row(self.board.columns()) {
            return Err(self.blame(line, row));
        }
        self.board.set_row(self.filled, row.cells().map(|cell| cell.as_cell() == Some(true)));
        self.filled += 1;
        Ok(())
    }

    /// Allows words above the first row, such as `int[][] map = {`, and brackets and rules anywhere.
    fn pass_over(&mut self, line: &Line<'_>, unwrapped: &Unwrapped) -> Result<(), ReadError> {
        if unwrapped.is_empty() && !line.text.contains("```") {
            return Ok(());
        }
        let heading_fault = self.heading_fault.take();
        let fault = self.blame(line, &Fields::new(&line.text));
        let is_bad_cell = matches!(fault.kind(), ReadErrorKind::BadCell);
        if self.filled > 0 {
            return Err(heading_fault.filter(|_| !is_bad_cell).unwrap_or(fault));
        }
        self.heading_fault = heading_fault.or(is_bad_cell.then_some(fault));
        Ok(())
    }

    /// Says why `row` is not one: a bad cell, a wrong length, or that the rows have ended.
    fn blame(&mut self, line: &Line<'_>, row: &Fields<'_>) -> ReadError {
        let (expected, found) = (self.board.columns(), row.cells().count());
        let Some(bad_cell) = row.cells().find(|cell| cell.as_cell().is_none()) else {
            return ReadError::at(Excerpt::whole(line), ReadErrorKind::RowLength { expected, found });
        };
        let good_cells = row.cells().filter_map(Field::as_cell).count();
        let is_next_header = found == 3 && looks_like_header(row.clone());
        if !is_next_header && (found == expected || 2 * good_cells > found) {
            ReadError::at(Excerpt::new(line, bad_cell.span()), ReadErrorKind::BadCell)
        } else {
            self.missing(Excerpt::whole(line))
        }
    }

    fn missing(&mut self, excerpt: Excerpt) -> ReadError {
        let missing = ReadErrorKind::MissingRows { expected: self.board.rows(), found: self.filled };
        self.heading_fault.take().unwrap_or_else(|| ReadError::at(excerpt, missing))
    }

    /// A cause of a bad first row that only later lines show: N and M swapped, or numbered lines.
    fn explain_first_row(&self, lines: &mut Lines<'_>) -> Result<Option<ReadError>, ReadError> {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let Some(line) = lines.peek()? else { return Ok(None) };
        let numbered = ReadError::at(Excerpt::whole(&line), ReadErrorKind::Numbered);
        let unwrapped = Unwrapped::new(&line.text, self.comments);
        if unwrapped.rows_from(0).any(numbering::counts_columns) {
            return Ok(Some(numbered));
        }
        let numbers = line
            .text
            .split(|character: char| !character.is_ascii_digit())
            .filter(|digits| !digits.is_empty());
        let is_one_longer = [2, columns + 1].contains(&numbers.count());
        let first_number = numbering::leading_number(&line.text).filter(|_| is_one_longer);

        let found = self.skip_rows(lines, columns, rows)?;
        if found >= columns {
            return Ok(Some(ReadError::at(
                self.header.clone(),
                ReadErrorKind::Swapped { rows: columns, columns: rows },
            )));
        }
        let Some(first_number) = first_number else { return Ok(None) };
        if found == 0 {
            lines.pass_over();
        }
        Ok(numbering::continues(lines, first_number.saturating_add(found.max(1)))?.then_some(numbered))
    }

    /// Consumes lines of whole rows of `columns` cells, until `most` rows, and counts the rows.
    fn skip_rows(&self, lines: &mut Lines<'_>, most: usize, columns: usize) -> Result<usize, ReadError> {
        let mut found = 0;
        while found < most
            && let Some(line) = lines.peek()?
        {
            let unwrapped = Unwrapped::new(&line.text, self.comments);
            let count = unwrapped.rows_from(0).count();
            if (count == 0 && !unwrapped.is_empty()) || !unwrapped.rows_from(0).all(|row| row.is_row(columns))
            {
                break;
            }
            found += count;
            if count == 0 { lines.pass_over() } else { lines.consume() }
        }
        Ok(found)
    }
}

/// Whether a line after a board's last row is one more row, even a partial one, and so no header.
pub(super) fn is_extra_row(fields: &Fields<'_>, columns: usize) -> bool {
    let is_header_of_one_cell = fields.clone().map(|field| field.text).eq(["1"; 3]);
    let is_only_cells = fields.clone().nth(1).is_some() && fields.is_all_cells();
    fields.is_row(columns) || (is_only_cells && !is_header_of_one_cell)
}

/// Whether `fields` are a row, or a faulty one, and neither a header nor a pasted answer.
pub(super) fn is_meant_as_row(fields: &Fields<'_>, columns: usize) -> bool {
    const LEAST_CELLS: usize = 3;
    let (cells, good_cells) = (fields.cells().count(), fields.cells().filter_map(Field::as_cell).count());
    if fields.clone().lone().is_some() {
        return cells >= LEAST_CELLS && good_cells == cells;
    }
    let could_be_header = fields.clone().take(3).all(|field| field.as_size().is_some_and(|size| size > 0));
    is_extra_row(fields, columns) || (!could_be_header && 2 * good_cells > cells)
}
