//! Turns the end of any engine's search into a solution or an error.

use std::time::Duration;

use super::auto;
use super::monitor::{Monitor, Stop};
use super::outcome::{Solution, SolveError};
use super::settings::Settings;
use crate::puzzle::board::Board;

/// The extra time in which a search that was stopped before its first kill may play one game, so
/// that it has something to report. It is short enough for Ctrl-C to take effect within a second.
const GRACE: Duration = Duration::from_millis(300);

/// A stopped search still has a solution if it has reached its upper bound and need not settle ties.
pub(super) fn conclude(
    board: &Board,
    monitor: &Monitor,
    end: Result<(), Stop>,
) -> Result<Solution, SolveError> {
    match end {
        Err(stop) if monitor.wants_first() || !monitor.is_at_bound() => Err(stopped(board, monitor, stop)),
        _ => {
            let known = monitor.known().clone();
            Ok(Solution { kills: known.kills, placement: known.placement })
        }
    }
}

/// The error of a stopped search, with what it knows.
pub(super) fn stopped(board: &Board, monitor: &Monitor, stop: Stop) -> SolveError {
    let known = monitor.known().clone();
    if known.kills == 0 {
        let grace = Monitor::new(&Settings { time_limit: Some(GRACE), ..Settings::DEFAULT }, board);
        let archers = known.placement.columns();
        monitor.offer(archers, auto::kills_until_stopped(board, archers, &grace));
    }
    monitor.explain(stop)
}
