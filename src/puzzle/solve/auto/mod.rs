//! The fast engine. `docs/solver-method.md` has the method and the proofs.
//!
//! Each layer uses only those below it:
//!
//! ```text
//!   small/    boards up to 16 x 16: all placements at once
//!   search/   larger boards: branch and bound
//!   bounds/   upper bounds on the kills of placements that have not been played
//!   kernel/   playing games: one at a time, or 512 at once in vector registers
//! ```
//!
//! Three words are used throughout. A *lane* is one bit of a 512-bit vector, and stands for one game.
//! A *solo game* is played by one archer alone. A *prefix* is a placement's leftmost archers, and its
//! *completions* are the ways to add the others on their right.

mod bounds;
mod kernel;
mod search;
mod small;
mod tactics;
#[cfg(test)]
mod tests;
mod threads;

use kernel::batch::Batch;
use kernel::instance::Instance;
use kernel::scalar::ScalarGame;
use kernel::simd::Backend;
pub(super) use small::fits as is_small;
use tactics::Tactics;

use super::monitor::{Meter, Monitor, Stop};
use super::outcome::Solution;
use super::settings::Settings;
use crate::puzzle::board::Board;

/// Solves a board that [`is_small`]. That takes microseconds, so it cannot be stopped.
pub(super) fn solve_small(board: &Board, settings: &Settings) -> Solution {
    small::solve(Backend::detect(), board, settings.archers, settings.first_best, Tactics::TUNED.guess)
}

/// Searches a board of any size.
pub(super) fn search(board: &Board, archers: usize, monitor: &Monitor) -> Result<(), Stop> {
    search::run(&Instance::new(board, Backend::detect()), archers, &Tactics::TUNED, monitor)
}

/// The kills of one game, or those so far if `monitor` stops it.
pub(super) fn kills_until_stopped(board: &Board, archers: &[usize], monitor: &Monitor) -> usize {
    let instance = Instance::new(board, Backend::Plain);
    let mut game = ScalarGame::new(&instance);
    game.play(archers, &mut Meter::new(monitor)).unwrap_or_else(|_| game.kills())
}

/// Scores given placements on one board.
pub(super) struct BatchScorer<'a>(Instance<'a>);

impl<'a> BatchScorer<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self(Instance::new(board, Backend::detect()))
    }

    /// The most placements of `archers` archers that [`Self::play`] takes.
    pub fn capacity(archers: usize) -> usize {
        Batch::capacity(archers)
    }

    pub fn play<'p>(
        &self,
        placements: impl ExactSizeIterator<Item = &'p [usize]> + Clone,
        monitor: &Monitor,
    ) -> Result<Vec<usize>, Stop> {
        Batch::new(&self.0, &Tactics::TUNED).play(placements, &mut Meter::new(monitor))
    }
}
