//! Boards up to 16 × 16.
//!
//! First every archer plays alone, which often yields a [`witness`]: a placement that provably kills
//! the most. Whatever that leaves open, all placements at once then [`play`] out.

mod diagonals;
mod groups;
mod play;
mod witness;

use diagonals::Diagonals;

use super::simd::{Backend, Bits, Simd, dispatch};
use crate::board::{Board, Placement};
use crate::solve::Solution;

const SIDE: usize = 16;
/// No enemy is farther from an archer than this.
const SHELLS: usize = 2 * SIDE;

pub fn fits(board: &Board) -> bool {
    board.rows() <= SIDE && board.columns() <= SIDE
}

/// The most kills and a placement that makes them: the first, if `first_best`.
pub fn solve(backend: Backend, board: &Board, archers: usize, first_best: bool, guess: bool) -> Solution {
    let (kills, mut wall) = dispatch!(backend, |simd| best(simd, board, archers, first_best, guess));
    let mut columns = Vec::with_capacity(archers);
    while wall != 0 {
        columns.push(wall.trailing_zeros() as usize);
        wall &= wall - 1;
    }
    Solution { kills, placement: Placement::from_sorted(columns) }
}

/// Gives the placement as one bit for each column.
#[inline(always)]
fn best<S: Simd>(simd: S, board: &Board, archers: usize, first_best: bool, guess: bool) -> (usize, u16) {
    let diagonals = Diagonals::new(board);
    let witness = if guess { witness::find(board, &diagonals, archers) } else { None };
    if let (Some(witness), false) = (witness, first_best) {
        return witness;
    }
    let mut best = (0, u16::MAX >> (SIDE - archers));
    for group in groups::of(board.columns(), archers) {
        // Nothing after a witness can be the first best placement.
        let lanes = witness.map_or(group.placements.len(), |(_, wall)| group.count_up_to(wall));
        if lanes == 0 {
            break;
        }
        let (kills, lane) = play::best_lane(simd, board, &diagonals, &group.manned, Bits::below(lanes));
        if kills > best.0 {
            best = (kills, group.placements[lane]);
        }
    }
    best
}
