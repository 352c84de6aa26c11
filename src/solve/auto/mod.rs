//! The fast engine.

use super::watch::Watch;
use super::{Solution, SolveError, Solver, queue};
use crate::board::Board;

pub(super) fn solve(solver: &Solver, board: &Board) -> Result<Solution, SolveError> {
    let watch = Watch::new(solver, board);
    watch.conclude(queue::search(board, solver.archers, &watch))
}
