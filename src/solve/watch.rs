//! What the threads of one search share: the clock, the best placement so far and the upper bound.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Progress, Solution, SolveError, Solver};
use crate::board::{Board, Placement};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// Why a search must end early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    TimedOut,
    Cancelled,
}

pub(super) struct Watch<'a> {
    solver: Solver<'a>,
    started: Instant,
    next_report: Mutex<Duration>,
    known: Mutex<Progress>,
}

impl<'a> Watch<'a> {
    pub fn new(solver: &Solver<'a>, board: &Board) -> Self {
        let known = Progress {
            kills: 0,
            placement: Placement::from_sorted((0..solver.archers).collect()),
            upper_bound: board.enemy_count().min(solver.archers.saturating_mul(board.rows())),
        };
        Self {
            solver: *solver,
            started: Instant::now(),
            next_report: Mutex::new(REPORT_INTERVAL),
            known: Mutex::new(known),
        }
    }

    pub fn known(&self) -> MutexGuard<'_, Progress> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps a placement if it kills more than the best so far, or as many and comes earlier.
    pub fn offer(&self, archers: &[usize], kills: usize) {
        let mut known = self.known();
        if kills > known.kills || (kills == known.kills && archers < known.placement.columns()) {
            known.kills = kills;
            known.placement = Placement::from_sorted(archers.to_vec());
        }
    }

    /// Fails if the search must end, and reports its progress when that is due.
    pub fn check(&self) -> Result<(), Stop> {
        if self.solver.cancel.is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Stop::Cancelled);
        }
        if self.solver.time_limit.is_none() && self.solver.on_progress.is_none() {
            return Ok(());
        }
        let elapsed = self.started.elapsed();
        if self.solver.time_limit.is_some_and(|limit| elapsed >= limit) {
            return Err(Stop::TimedOut);
        }
        if let Some(report) = self.solver.on_progress
            && let Ok(mut due) = self.next_report.try_lock()
            && elapsed >= *due
        {
            *due = elapsed + REPORT_INTERVAL;
            let known = self.known().clone();
            report(&known);
        }
        Ok(())
    }

    /// The result of a search that ended this way.
    pub fn conclude(&self, end: Result<(), Stop>) -> Result<Solution, SolveError> {
        end.map_err(|stop| self.explain(stop))?;
        let known = self.known();
        Ok(Solution { kills: known.kills, placement: known.placement.clone() })
    }

    pub fn explain(&self, stop: Stop) -> SolveError {
        let known = self.known().clone();
        match stop {
            Stop::TimedOut => SolveError::TimedOut(known),
            Stop::Cancelled => SolveError::Cancelled(known),
        }
    }
}
