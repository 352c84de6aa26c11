//! Seeded boards, and their answers by the plain game.

use std::cmp::Reverse;

use castle_defense::board::{Board, Placement};
use castle_defense::game;
use fastrand::Rng;

/// A board of any density, with at least three columns.
pub fn random(random: &mut Rng, max_side: usize, max_range: usize) -> Board {
    let (rows, columns, percent) =
        (random.usize(1..=max_side), random.usize(3..=max_side), random.u8(..=100));
    Board::from_fn(rows, columns, random.usize(1..=max_range), |_| random.u8(..100) < percent).unwrap()
}

/// With [`HARD_ARCHERS`], no engine proves this board's answer in any time that a test could wait.
pub fn hard() -> Board {
    let mut random = Rng::with_seed(1);
    Board::from_fn(40, 120, 6, |_| random.u8(..100) < 30).unwrap()
}

pub const HARD_ARCHERS: usize = 30;

pub fn kills(board: &Board, placement: &Placement) -> usize {
    game::play(board, placement).unwrap().kills()
}

pub fn scores(board: &Board, archers: usize) -> Vec<(Placement, usize)> {
    Placement::all(board.columns(), archers)
        .map(|placement| (placement.clone(), kills(board, &placement)))
        .collect()
}

/// The first best placement and its kills.
pub fn best(board: &Board, archers: usize) -> (Placement, usize) {
    scores(board, archers).into_iter().min_by_key(|&(_, kills)| Reverse(kills)).unwrap()
}
