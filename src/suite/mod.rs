//! The boards on which programs are judged: a fixed suite, then seeded random ones.

mod maker;
mod purpose;
mod random;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use maker::make_suite;
pub use purpose::Purpose;
pub use random::{Dice, Recipe, Shape, random_boards};

use crate::board::{Board, Cell};

/// One of the fixed boards.
#[derive(Clone, Debug)]
pub struct Fixed {
    pub board: Board,
    pub purpose: Purpose,
    /// It is one of the few that together expose the most faults, which makes it a hard test of a
    /// diagnosis.
    pub confirms: bool,
}

impl Fixed {
    /// Reads a line of `fixed.txt`: the purpose, `*` if it confirms, then the board.
    fn from_line(line: &str) -> Option<Self> {
        let (label, board) = line.split_once(' ')?;
        let purpose = label.trim_end_matches('*').parse().ok()?;
        Some(Self { board: board.parse().ok()?, purpose, confirms: label.ends_with('*') })
    }

    fn to_line(&self) -> String {
        let text = self.board.to_string();
        let (header, rows) = text.split_once('\n').unwrap_or_default();
        let rows = rows.trim_end().replace(' ', "").replace('\n', " ");
        format!("{}{} {header} {rows}\n", self.purpose.id(), if self.confirms { "*" } else { "" })
    }
}

/// The fixed boards, in the order in which they are run. `cargo run --release --example make_suite`
/// writes their file.
pub fn fixed() -> &'static [Fixed] {
    static FIXED: LazyLock<Vec<Fixed>> = LazyLock::new(|| {
        let read = |line| Fixed::from_line(line).expect("a test reads every fixed board");
        include_str!("fixed.txt").lines().map(read).collect()
    });
    &FIXED
}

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
