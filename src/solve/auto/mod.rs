//! The fast engine. `docs/solver.md` has the proofs and the measurements.
//!
//! A [`small`] board has all its placements played at once. A [`large`] one is searched, with
//! three ways to play: [`single`] games, a [`volley`] of 512 chosen placements, and [`solo`] games
//! for 512 columns.

mod apart;
mod batch;
mod bounds;
mod climb;
mod field;
mod goal;
mod large;
mod leaves;
mod pairs;
mod plan;
mod pool;
mod prefix;
mod prune;
mod rivals;
mod search;
mod shells;
mod simd;
mod single;
mod small;
mod solo;
mod tally;
#[cfg(test)]
mod tests;
mod volley;

use std::time::Duration;

pub(super) use batch::Batch;
pub(super) use field::Field;
use plan::Tactics;
pub(super) use simd::Backend;
use single::Game;
pub(super) use small::fits as is_small;

use super::watch::{Meter, Stop, Watch};
use super::{Solution, SolveError, Solver};
use crate::board::Board;

pub(super) fn solve(solver: &Solver, board: &Board) -> Result<Solution, SolveError> {
    solve_with(solver, board, Backend::detect(), &Tactics::TUNED)
}

fn solve_with(
    solver: &Solver,
    board: &Board,
    backend: Backend,
    tactics: &Tactics,
) -> Result<Solution, SolveError> {
    if tactics.small_kernel && is_small(board) {
        return Ok(small::solve(backend, board, solver.archers, solver.first_best, tactics.guess));
    }
    let watch = Watch::new(solver, board);
    conclude(board, &watch, large::search(&Field::new(board, backend), solver.archers, tactics, &watch))
}

/// The result of a search by any engine.
pub(super) fn conclude(board: &Board, watch: &Watch, end: Result<(), Stop>) -> Result<Solution, SolveError> {
    match end {
        Err(stop) if watch.wants_first() || !watch.is_at_bound() => Err(stopped(board, watch, stop)),
        _ => {
            let known = watch.known().clone();
            Ok(Solution { kills: known.kills, placement: known.placement })
        }
    }
}

/// The error of a stopped search. One that has not finished a game has no kills to report, so its
/// first game is given a moment more.
pub(super) fn stopped(board: &Board, watch: &Watch, stop: Stop) -> SolveError {
    const GRACE: Duration = Duration::from_millis(500);
    let known = watch.known().clone();
    if known.kills == 0 {
        let field = Field::new(board, Backend::Plain);
        let grace = Watch::new(&Solver::new().time_limit(GRACE), board);
        let (mut game, archers) = (Game::new(&field), known.placement.columns());
        let kills = game.play(archers, &mut Meter::new(&grace)).unwrap_or_else(|_| game.kills());
        watch.offer(archers, kills);
    }
    watch.explain(stop)
}
