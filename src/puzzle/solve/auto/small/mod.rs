//! Boards up to 16 × 16, where a row fits in 16 bits and nothing is searched for long.
//!
//! First every archer plays alone, which often yields a [`witness`]: a placement that provably kills
//! the most. Otherwise the placements are played [`all_at_once`]; 15 columns have 455, which fit in
//! one vector. To find the first best placement, those up to the witness are played as well.
//!
//! Here a placement is a `u16`, with one bit for each column.

mod all_at_once;
mod diagonals;
mod groups;
mod witness;

use diagonals::{Diagonals, SIDE};

use super::kernel::simd::{Backend, Bits, dispatch};
use crate::puzzle::board::{Board, Placement};
use crate::puzzle::solve::outcome::Solution;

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
    let (kills, mut placement) = match witness {
        Some(witness) if !first_best => witness,
        _ => play_up_to(backend, board, &diagonals, archers, witness.map(|(_, placement)| placement)),
    };
    let mut columns = Vec::with_capacity(archers);
    while placement != 0 {
        columns.push(placement.trailing_zeros() as usize);
        placement &= placement - 1;
    }
    Solution { kills, placement: Placement::from_sorted(columns) }
}

/// The most kills and the first best placement, which is no later than `witness`.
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
        let lanes = witness.map_or(group.placements.len(), |placement| group.count_up_to(placement));
        if lanes == 0 {
            break;
        }
        let (kills, lane) = dispatch!(backend, |simd| all_at_once::best_lane(
            simd,
            board,
            diagonals,
            &group.lanes_at,
            Bits::below(lanes)
        ));
        if kills > best.0 {
            best = (kills, group.placements[lane]);
        }
    }
    best
}
