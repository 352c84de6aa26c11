//! How large a board is, and what it costs a program.

use crate::puzzle::board::{Board, Cell};

pub fn cell_count(board: &Board) -> usize {
    board.rows() * board.columns()
}

/// The steps of a program that scans the whole board on every turn of every placement.
pub fn work(board: &Board) -> usize {
    let columns = board.columns();
    let placements = columns * columns.saturating_sub(1) * columns.saturating_sub(2) / 6;
    placements.saturating_mul(board.rows() * cell_count(board))
}

/// Whether a slow language needs a noticeable part of its time limit for `board`.
pub fn is_costly(board: &Board) -> bool {
    cell_count(board) > 120 || work(board) > 400_000
}

/// `board` with another size, range or cells. The size must be valid.
pub fn redraw(rows: usize, columns: usize, range: usize, has_enemy: impl FnMut(Cell) -> bool) -> Board {
    Board::from_fn(rows, columns, range, has_enemy).expect("the size comes from a valid board")
}
