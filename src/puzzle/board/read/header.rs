//! The line `N M D`, and the boards of a header line that carries the cells too.

use super::error::{ReadError, ReadErrorKind};
use super::fields::{Field, Fields};
use super::labelled::resembles_board;
use super::line::{Excerpt, Line};
use crate::puzzle::board::{Board, BoardError};

/// Whether numbers are more likely a header than a row: they start with two sizes over 1.
pub(super) fn looks_like_header(fields: Fields<'_>) -> bool {
    let mut numbers = fields.map_while(Field::as_size);
    matches!([numbers.next(), numbers.next(), numbers.next()], [Some(2..), Some(2..), Some(_)])
}

/// N, M and D, and the line that gave them.
pub(super) struct Header {
    pub sizes: [usize; 3],
    pub excerpt: Excerpt,
}

impl Header {
    /// An empty board of this size, with room for `archers`.
    pub fn empty_board(&self, archers: usize) -> Result<Board, ReadError> {
        empty_board(self.sizes, archers).map_err(|kind| ReadError::at(self.excerpt.clone(), kind))
    }
}

fn empty_board([rows, columns, range]: [usize; 3], archers: usize) -> Result<Board, ReadErrorKind> {
    match Board::empty(rows, columns, range) {
        Err(BoardError::Zero) => Err(ReadErrorKind::BadHeader),
        Err(BoardError::TooLarge) => Err(ReadErrorKind::TooLarge),
        Ok(_) if columns < archers => Err(ReadErrorKind::TooFewColumns { archers, columns }),
        Ok(board) => Ok(board),
    }
}

/// Takes `N M D` from `fields`, and makes an empty board of that size.
pub(super) fn read_header(
    line: &Line<'_>,
    fields: &mut Fields<'_>,
    archers: usize,
) -> Result<Board, ReadError> {
    let mut number = || {
        let field = fields.next().ok_or_else(|| bad_header(line, None))?;
        field.as_size().filter(|&number| number > 0).ok_or_else(|| bad_header(line, Some(field)))
    };
    empty_board([number()?, number()?, number()?], archers).map_err(|kind| {
        ReadError::at(Excerpt::whole(line), if is_row(line) { ReadErrorKind::RowBeforeHeader } else { kind })
    })
}

fn is_row(line: &Line<'_>) -> bool {
    Fields::new(&line.text).is_all_cells()
}

fn bad_header(line: &Line<'_>, culprit: Option<Field<'_>>) -> ReadError {
    if is_row(line) {
        return ReadError::at(Excerpt::whole(line), ReadErrorKind::RowBeforeHeader);
    }
    let excerpt = culprit.map_or_else(|| Excerpt::whole(line), |field| Excerpt::new(line, field.span()));
    ReadError::at(excerpt, ReadErrorKind::BadHeader)
}

/// All that a line with more than a header holds.
#[derive(Default)]
pub(super) struct OneLine {
    pub count: Option<usize>,
    pub boards: Vec<Board>,
    pub has_pasted_answer: bool,
    /// What stopped the reading, after `boards`.
    pub error: Option<ReadError>,
}

impl OneLine {
    /// A leading count is assumed only if nothing else makes sense of the line, and it is right.
    pub fn read(line: &Line<'_>, archers: usize) -> Self {
        let mut fields = Fields::new(&line.text);
        let plain = Self::read_boards(line, fields.clone(), archers);
        if plain.error.is_none() {
            return plain;
        }
        let count = fields.next().and_then(Field::as_number);
        let counted = Self { count, ..Self::read_boards(line, fields, archers) };
        if counted.error.is_none() && count == Some(counted.boards.len()) { counted } else { plain }
    }

    /// Reads the `numbers` after a label. If it `is_numbered`, the first may be the label's own.
    pub fn read_labelled(
        line: &Line<'_>,
        mut numbers: Fields<'_>,
        is_numbered: bool,
        archers: usize,
    ) -> Self {
        let mut found = Self::read_boards(line, numbers.clone(), archers);
        if found.error.is_some() && is_numbered {
            numbers.next();
            let unnumbered = Self::read_boards(line, numbers.clone(), archers);
            found = if unnumbered.error.is_none() { unnumbered } else { found };
        }
        if found.error.is_none() && resembles_board(&line.text[numbers.end()..]) {
            found.error = Some(ReadError::at(Excerpt::whole(line), ReadErrorKind::SecondBoard));
        }
        found
    }

    /// A line that holds nothing but an `error`.
    pub fn refused(error: ReadError) -> Self {
        Self { error: Some(error), ..Self::default() }
    }

    fn read_boards(line: &Line<'_>, mut fields: Fields<'_>, archers: usize) -> Self {
        let mut found = Self::default();
        while fields.clone().next().is_some() {
            if !found.boards.is_empty() && fields.clone().lone().is_some() {
                found.has_pasted_answer = true;
                break;
            }
            match read_header(line, &mut fields, archers)
                .and_then(|board| read_cells(line, &mut fields, board))
            {
                Ok(board) => found.boards.push(board),
                Err(error) => return Self { error: Some(error), ..found },
            }
        }
        found
    }
}

fn read_cells(line: &Line<'_>, fields: &mut Fields<'_>, mut board: Board) -> Result<Board, ReadError> {
    let (rows, columns) = (board.rows(), board.columns());
    let expected = rows * columns;
    // The first field shows whether the line has a field for each cell, each row or the whole board.
    let width = match fields.clone().next().map(|field| field.text.len()) {
        Some(width) if width == columns || width == expected => width,
        _ => 1,
    };
    let holds_cells = |field: &Field<'_>| {
        field.text.len() == width && field.characters().all(|cell| cell.as_cell().is_some())
    };
    let found = fields.clone().take_while(holds_cells).count() * width;
    if found != expected {
        let mut rest = fields.clone().skip(found / width);
        return Err(match rest.next() {
            Some(field) if found < expected && rest.next().is_some() => {
                ReadError::at(Excerpt::new(line, field.span()), ReadErrorKind::BadCell)
            }
            _ if found == 0 || is_row(line) => bad_header(line, None),
            _ => ReadError::at(Excerpt::whole(line), ReadErrorKind::OneLineLength { expected, found }),
        });
    }
    let mut cells =
        fields.take(expected / width).flat_map(|field| field.text.bytes()).map(|cell| cell == b'1');
    for row in 0..rows {
        board.set_row(row, cells.by_ref().take(columns));
    }
    Ok(board)
}
