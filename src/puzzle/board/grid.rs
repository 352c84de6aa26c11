use std::fmt::{self, Write};

use super::limits::{MAX_CELLS, MAX_SIDE, OFFICIAL_RANGE, OFFICIAL_SIDE};

const WORD_BITS: usize = u64::BITS as usize;

/// A place on a board. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// Counts from 0, the row farthest from the wall.
    pub row: usize,
    /// Counts from 0, on the left.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// Why a board cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The rows, the columns or the range are 0.
    #[error("the rows, the columns and the range must each be at least 1")]
    Zero,
    /// The board exceeds [`MAX_SIDE`] or [`MAX_CELLS`].
    #[error("a board can have {MAX_SIDE} rows, {MAX_SIDE} columns and {MAX_CELLS} cells at most")]
    TooLarge,
}

/// A grid of enemies, with the archers' range. It takes one bit a cell.
///
/// [`Display`](fmt::Display) writes the problem's input format.
///
/// ```
/// use castle_defense::board::{Board, Cell};
///
/// let board = Board::from_fn(2, 3, 1, |cell| cell.row == cell.column)?;
/// assert!(board.has_enemy(Cell::new(1, 1)));
/// assert_eq!(board.to_string(), "2 3 1\n1 0 0\n0 1 0\n");
/// # Ok::<(), castle_defense::board::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    columns: usize,
    range: usize,
    /// Row after row, each starting on a new word. Bits past the last column are 0.
    words: Vec<u64>,
}

impl Board {
    /// A board with an enemy wherever `has_enemy` says so. Cells are asked in reading order.
    ///
    /// # Errors
    /// If a size is 0 or beyond the [`limits`](super::limits). Nothing is allocated then.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        range: usize,
        mut has_enemy: impl FnMut(Cell) -> bool,
    ) -> Result<Self, BoardError> {
        let mut board = Self::empty(rows, columns, range)?;
        for row in 0..rows {
            board.set_row(row, (0..columns).map(|column| has_enemy(Cell { row, column })));
        }
        Ok(board)
    }

    pub(crate) fn check_size(rows: usize, columns: usize, range: usize) -> Result<(), BoardError> {
        if rows == 0 || columns == 0 || range == 0 {
            return Err(BoardError::Zero);
        }
        if rows.max(columns) > MAX_SIDE || rows.saturating_mul(columns) > MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
        Ok(())
    }

    pub(crate) fn empty(rows: usize, columns: usize, range: usize) -> Result<Self, BoardError> {
        Self::check_size(rows, columns, range)?;
        let words = vec![0; rows * columns.div_ceil(WORD_BITS)];
        Ok(Self { rows, columns, range, words })
    }

    /// N, the number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// M, the number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// D, the greatest Manhattan distance at which an archer hits.
    pub fn range(&self) -> usize {
        self.range
    }

    /// The range, cut to the longest shot that this board allows, so that sums cannot overflow.
    pub(crate) fn reach(&self) -> usize {
        self.range.min(self.rows + self.columns - 1)
    }

    /// Whether `cell` holds an enemy. A cell outside the board holds none.
    pub fn has_enemy(&self, cell: Cell) -> bool {
        cell.row < self.rows
            && cell.column < self.columns
            && self.row_words(cell.row)[cell.column / WORD_BITS] >> (cell.column % WORD_BITS) & 1 == 1
    }

    /// The cells that hold an enemy, in reading order.
    pub fn enemies(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.rows)
            .flat_map(|row| (0..self.columns).map(move |column| Cell { row, column }))
            .filter(|&cell| self.has_enemy(cell))
    }

    /// The number of enemies.
    pub fn enemy_count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the original problem allows this board's size and range.
    pub fn is_official(&self) -> bool {
        OFFICIAL_SIDE.contains(&self.rows)
            && OFFICIAL_SIDE.contains(&self.columns)
            && OFFICIAL_RANGE.contains(&self.range)
    }

    /// One row as bits: column `c` is bit `c % 64` of word `c / 64`.
    pub(crate) fn row_words(&self, row: usize) -> &[u64] {
        let width = self.columns.div_ceil(WORD_BITS);
        &self.words[row * width..][..width]
    }

    pub(super) fn row_words_mut(&mut self, row: usize) -> &mut [u64] {
        let width = self.columns.div_ceil(WORD_BITS);
        &mut self.words[row * width..][..width]
    }

    /// Fills a row that is still empty, from exactly one value a column.
    pub(super) fn set_row(&mut self, row: usize, enemies: impl Iterator<Item = bool>) {
        let words = self.row_words_mut(row);
        for (column, enemy) in enemies.enumerate() {
            words[column / WORD_BITS] |= u64::from(enemy) << (column % WORD_BITS);
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {} {}", self.rows, self.columns, self.range)?;
        for row in 0..self.rows {
            for column in 0..self.columns {
                out.write_char(if self.has_enemy(Cell { row, column }) { '1' } else { '0' })?;
                out.write_char(if column + 1 == self.columns { '\n' } else { ' ' })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Board({:?})", self.to_string())
    }
}
