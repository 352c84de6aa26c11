//! The best placement of the archers.
//!
//! [`solve`] answers the original problem. A [`Solver`] also takes the number of archers, an
//! [`Engine`], threads, a time limit, progress and cancellation, and lists every placement's kills.

mod auto;
mod bfs;
mod conclusion;
mod engine;
mod monitor;
mod outcome;
mod queue;
mod scores;
mod settings;
mod solver;

pub use engine::Engine;
pub use outcome::{Progress, Solution, SolveError};
pub use scores::Scores;
pub use solver::Solver;

use crate::puzzle::board::Board;

/// Finds the most kills that three archers can make, and the first placement that makes them.
///
/// A board within the official limits takes microseconds. There is no time limit, so give boards
/// of unknown size to a [`Solver`] that has one.
///
/// # Errors
/// If the board has fewer than three columns.
///
/// ```
/// use castle_defense::board::Board;
///
/// let board = Board::from_fn(4, 5, 1, |cell| cell.column % 2 == 0)?;
/// let solution = castle_defense::solve::solve(&board)?;
/// assert_eq!(solution.kills(), 12);
/// assert_eq!(solution.placement().columns(), [0, 2, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(board: &Board) -> Result<Solution, SolveError> {
    Solver::new().solve(board)
}
