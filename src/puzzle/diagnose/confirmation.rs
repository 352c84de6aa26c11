//! The boards that tell a program with just one model's mistakes from a near miss: one that also
//! goes wrong beyond some size.

use crate::puzzle::board::limits::{OFFICIAL_RANGE, OFFICIAL_SIDE};
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::mistakes::Model;
use crate::puzzle::suite::{self, is_costly, redraw, work};

/// A board at one of the official limits, as a program that stops just short of it would see it.
type Shortfall = fn(&Board) -> Option<Board>;

const SHORTFALLS: [Shortfall; 3] = [
    |board| {
        let shorter =
            || redraw(board.rows(), board.columns(), board.range() - 1, |cell| board.has_enemy(cell));
        (board.range() == *OFFICIAL_RANGE.end()).then(shorter)
    },
    |board| {
        (board.columns() == *OFFICIAL_SIDE.end())
            .then(|| without(board, |cell| cell.column + 1 == board.columns()))
    },
    |board| (board.rows() == *OFFICIAL_SIDE.end()).then(|| without(board, |cell| cell.row == 0)),
];

fn without(board: &Board, is_lost: impl Fn(Cell) -> bool) -> Board {
    redraw(board.rows(), board.columns(), board.range(), |cell| board.has_enemy(cell) && !is_lost(cell))
}

/// The suite's hardest boards, cheapest first. Those are hard for the true rules, so for each limit
/// there is also one on which this very model needs all of it.
pub fn hard_tests(model: &Model) -> Vec<Board> {
    let (hardest, others): (Vec<_>, Vec<_>) = suite::fixed().iter().partition(|fixed| fixed.confirms);
    let cheap = || hardest.iter().chain(&others).map(|fixed| &fixed.board).filter(|board| !is_costly(board));
    let at_limits = SHORTFALLS.iter().filter_map(|shortfall| {
        cheap().find(|board| shortfall(board).is_some_and(|seen| model.answer(&seen) != model.answer(board)))
    });
    let mut boards: Vec<Board> = hardest.iter().map(|fixed| &fixed.board).chain(at_limits).cloned().collect();
    boards.sort_by_key(work);
    boards
}
