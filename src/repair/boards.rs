//! The boards on which edits are tried: cheap ones, aimed at what a wrong edit gets wrong.

use crate::puzzle::board::{Board, Cell};
use crate::puzzle::suite::{self, Dice, Recipe, Shape};

/// A board this cheap takes Python a few milliseconds.
const MOST_CHEAP_SIZE: u64 = 6_000;

/// What the steps that a program takes on `board` are roughly proportional to.
pub fn size(board: &Board) -> u64 {
    let cells = suite::cell_count(board);
    let turns = suite::work(board) / cells;
    (turns * (cells + board.range().min(30).pow(2) / 2 + 8)) as u64
}

pub fn is_cheap(board: &Board) -> bool {
    size(board) <= MOST_CHEAP_SIZE
}

pub fn cheap_fixed() -> impl Iterator<Item = Board> {
    suite::fixed().iter().map(|fixed| fixed.board.clone()).filter(is_cheap)
}

/// Endless small boards. With few columns there are few placements, so a wrong score is seldom
/// hidden behind a better one. One in four is a near copy of a board that is known to be `hard`.
pub fn small(seed: u64, hard: Vec<Board>) -> impl Iterator<Item = Board> {
    use Shape::{BottomHeavy, Columns, Random, Rows, Sparse, TopHeavy};
    let mut dice = Dice::new(seed);
    std::iter::repeat_with(move || {
        if !hard.is_empty() && dice.chance(0.25) {
            return near(&hard[dice.roll(0..=hard.len() - 1)], &mut dice);
        }
        let (rows, columns) =
            dice.pick(&[(4, 4), (4, 5), (5, 5), (5, 5), (7, 4), (15, 3), (3, 7), (6, 6), (10, 4)]);
        let range = dice.pick(&[2, 3, 3, 4, 5, 10]);
        let shape = dice.pick(&[
            Random,
            Random,
            Random,
            Random,
            Random,
            Sparse,
            TopHeavy,
            BottomHeavy,
            Columns,
            Rows,
        ]);
        Recipe { shape, ..Recipe::sized(3..=rows, 3..=columns, 1..=range) }.draw(&mut dice)
    })
}

/// `board` with about two cells changed, and perhaps mirrored or with another range.
fn near(board: &Board, dice: &mut Dice) -> Board {
    let (is_mirrored, share) = (dice.chance(0.25), 2.0 / suite::cell_count(board) as f64);
    let range = (board.range() + dice.pick(&[0, 1, 1, 1, 2])).saturating_sub(1).clamp(1, 10);
    suite::redraw(board.rows(), board.columns(), range, |Cell { row, column }| {
        let column = if is_mirrored { board.columns() - 1 - column } else { column };
        board.has_enemy(Cell::new(row, column)) != dice.chance(share)
    })
}

/// Narrow, nearly empty boards of long range. A search that marks its cells takes a few thousand
/// steps on them, and one that does not takes millions.
pub fn long_searches() -> impl Iterator<Item = Board> {
    [(12, 3), (14, 3), (11, 4)]
        .into_iter()
        .map(|(rows, columns)| suite::redraw(rows, columns, 10, |cell| cell == Cell::new(0, 0)))
}
