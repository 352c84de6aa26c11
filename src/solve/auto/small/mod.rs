//! Boards up to 16 × 16.
//!
//! First every archer plays alone, which often yields a [`witness`]: a placement that provably kills
//! the most. Whatever that leaves open, all placements at once then [`play`] out.

mod diagonals;
mod groups;
mod play;
mod witness;

use diagonals::Diagonals;

use super::simd::{Backend, Bits, dispatch};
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
    let (diagonals, witness) = dispatch!(backend, |_simd| {
        let diagonals = Diagonals::new(board);
        let witness = if guess { witness::find(board, &diagonals, archers) } else { None };
        (diagonals, witness)
    });
    let (kills, mut wall) = match witness {
        Some(witness) if !first_best => witness,
        _ => play_up_to(backend, board, &diagonals, archers, witness.map(|(_, wall)| wall)),
    };
    let mut columns = Vec::with_capacity(archers);
    while wall != 0 {
        columns.push(wall.trailing_zeros() as usize);
        wall &= wall - 1;
    }
    Solution { kills, placement: Placement::from_sorted(columns) }
}

/// The most kills and the first best placement, which is no later than `witness`. Placements have one
/// bit for each column.
// Not inlined, so that a board with a witness never touches this much stack.
#[inline(never)]
fn play_up_to(
    backend: Backend,
    board: &Board,
    diagonals: &Diagonals,
    archers: usize,
    witness: Option<u16>,
) -> (usize, u16) {
    let mut best = (0, u16::MAX >> (SIDE - archers));
    for group in groups::of(board.columns(), archers) {
        let lanes = witness.map_or(group.placements.len(), |wall| group.count_up_to(wall));
        if lanes == 0 {
            break;
        }
        let (kills, lane) = dispatch!(backend, |simd| play::best_lane(
            simd,
            board,
            diagonals,
            &group.manned,
            Bits::below(lanes)
        ));
        if kills > best.0 {
            best = (kills, group.placements[lane]);
        }
    }
    best
}
