//! The rows under a header. A row is one line: cells never flow into another row.

use super::clean;
use super::error::{Excerpt, ReadError, ReadErrorKind};
use super::fields::{Fields, LineKind, cells, is_whole_row};
use super::header::looks_like_header;
use super::lines::{Line, Lines};
use crate::board::Board;

/// Fills `board`, which is empty, from the lines after its `header`.
pub(super) fn read_rows(lines: &mut Lines<'_>, board: &mut Board, header: &Excerpt) -> Result<(), ReadError> {
    let (rows, columns) = (board.rows(), board.columns());
    let mut row = 0;
    while row < rows {
        // The shortcut needs the whole line, so it gets a second chance once that has arrived.
        if read_clean_row(lines, board, row) || lines.peek()?.is_some() && read_clean_row(lines, board, row) {
            row += 1;
            continue;
        }
        let missing = ReadErrorKind::MissingRows { expected: rows, found: row };
        let Some(line) = lines.peek()? else { return Err(ReadError::at(header.clone(), missing)) };
        if is_whole_row(&line.text, columns) {
            board.set_row(row, cells(&line.text).map(|cell| cell.as_cell() == Some(true)));
            row += 1;
        } else if LineKind::of(&line.text) != LineKind::Blank {
            let error = blame(&line, columns, missing);
            if row == 0 && has_rows(lines, columns, rows)? {
                let swapped = ReadErrorKind::Swapped { rows: columns, columns: rows };
                return Err(ReadError::at(header.clone(), swapped));
            }
            return Err(error);
        }
        lines.consume();
    }
    Ok(())
}

fn read_clean_row(lines: &mut Lines<'_>, board: &mut Board, row: usize) -> bool {
    let bytes_left = clean::row(lines.buffered(), board.columns(), board.row_words_mut(row)).map(<[u8]>::len);
    bytes_left.inspect(|&bytes_left| lines.skip(1, bytes_left)).is_some()
}

/// Says why `line` is not a row: a bad cell, a wrong length, or that the rows have ended.
fn blame(line: &Line<'_>, columns: usize, missing: ReadErrorKind) -> ReadError {
    let found = cells(&line.text).count();
    let Some(bad_cell) = cells(&line.text).find(|cell| cell.as_cell().is_none()) else {
        return ReadError::at(Excerpt::whole(line), ReadErrorKind::RowLength { expected: columns, found });
    };
    let good_cells = cells(&line.text).filter(|cell| cell.as_cell().is_some()).count();
    let is_next_header = found == 3 && looks_like_header(&line.text);
    if !is_next_header && (found == columns || 2 * good_cells > found) {
        ReadError::at(Excerpt::new(line, bad_cell.span()), ReadErrorKind::BadCell)
    } else {
        ReadError::at(Excerpt::whole(line), missing)
    }
}

/// Whether `rows` whole rows of `columns` cells come next. It consumes them.
fn has_rows(lines: &mut Lines<'_>, rows: usize, columns: usize) -> Result<bool, ReadError> {
    let mut found = 0;
    while found < rows {
        match lines.peek()? {
            Some(line) if is_whole_row(&line.text, columns) => found += 1,
            Some(line) if LineKind::of(&line.text) == LineKind::Blank => {}
            _ => return Ok(false),
        }
        lines.consume();
    }
    Ok(true)
}

/// Whether a line after a board's last row is one more row, even a partial one, and so no header.
pub(super) fn is_extra_row(line: &str, columns: usize) -> bool {
    let is_header_of_one_cell = Fields::new(line).map(|field| field.text).eq(["1"; 3]);
    let is_only_cells =
        Fields::new(line).nth(1).is_some() && Fields::new(line).all(|field| field.as_cell().is_some());
    is_whole_row(line, columns) || (is_only_cells && !is_header_of_one_cell)
}
