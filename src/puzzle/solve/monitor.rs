//! What the threads of one search share: the clock, the best placement so far and the upper bound.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::outcome::{Progress, SolveError};
use super::settings::Settings;
use crate::puzzle::board::{Board, Placement};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// About 50 microseconds. Tests check far more often, so that they can stop a tiny search anywhere.
const WORK_BETWEEN_CHECKS: u64 = if cfg!(test) { 100 } else { 50_000 };

/// Why a search must end early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    TimedOut,
    Cancelled,
}

/// Keeps the best placement that an engine offers, and tells the engine when to stop.
pub(super) struct Monitor<'a> {
    settings: Settings<'a>,
    started: Instant,
    next_report: Mutex<Duration>,
    known: Mutex<Progress>,
    version: AtomicUsize,
    #[cfg(test)]
    checks_left: Option<AtomicUsize>,
}

impl<'a> Monitor<'a> {
    pub fn new(settings: &Settings<'a>, board: &Board) -> Self {
        let known = Progress {
            kills: 0,
            placement: Placement::from_sorted((0..settings.archers).collect()),
            upper_bound: board.enemy_count().min(settings.archers.saturating_mul(board.rows())),
        };
        Self {
            settings: *settings,
            started: Instant::now(),
            next_report: Mutex::new(REPORT_INTERVAL),
            known: Mutex::new(known),
            version: AtomicUsize::new(0),
            #[cfg(test)]
            checks_left: None,
        }
    }

    /// Stops a search at a chosen step, whatever the clock says.
    #[cfg(test)]
    pub fn cancelled_after(self, checks: usize) -> Self {
        Self { checks_left: Some(checks.into()), ..self }
    }

    pub fn known(&self) -> MutexGuard<'_, Progress> {
        lock(&self.known)
    }

    /// Changes whenever the best placement does.
    pub fn version(&self) -> usize {
        self.version.load(Relaxed)
    }

    pub fn wants_first(&self) -> bool {
        self.settings.first_best
    }

    pub fn threads(&self) -> usize {
        self.settings.thread_count()
    }

    /// Whether no placement kills more than the best so far.
    pub fn is_at_bound(&self) -> bool {
        let known = self.known();
        known.kills == known.upper_bound
    }

    /// Records that no placement kills more than `bound`.
    pub fn tighten(&self, bound: usize) {
        let mut known = self.known();
        known.upper_bound = known.upper_bound.min(bound);
    }

    /// Keeps a placement if it kills more than the best so far, or as many and comes earlier.
    pub fn offer(&self, archers: &[usize], kills: usize) {
        let mut known = self.known();
        if kills > known.kills || (kills == known.kills && archers < known.placement.columns()) {
            known.kills = kills;
            known.placement = Placement::from_sorted(archers.to_vec());
            self.version.fetch_add(1, Relaxed);
        }
    }

    /// Fails if the search must end, and reports its progress when that is due.
    pub fn check(&self) -> Result<(), Stop> {
        #[cfg(test)]
        if let Some(left) = &self.checks_left {
            left.try_update(Relaxed, Relaxed, |left| left.checked_sub(1)).map_err(|_| Stop::Cancelled)?;
        }
        if self.settings.cancel.is_some_and(|flag| flag.load(Relaxed)) {
            return Err(Stop::Cancelled);
        }
        if self.settings.time_limit.is_none() && self.settings.on_progress.is_none() {
            return Ok(());
        }
        let elapsed = self.started.elapsed();
        if self.settings.time_limit.is_some_and(|limit| elapsed >= limit) {
            return Err(Stop::TimedOut);
        }
        if let Some(report) = self.settings.on_progress
            && let Ok(mut due) = self.next_report.try_lock()
            && elapsed >= *due
        {
            *due = elapsed + REPORT_INTERVAL;
            let known = self.known().clone();
            report(&known);
        }
        Ok(())
    }

    pub fn explain(&self, stop: Stop) -> SolveError {
        let known = self.known().clone();
        match stop {
            Stop::TimedOut => SolveError::TimedOut(known),
            Stop::Cancelled => SolveError::Cancelled(known),
        }
    }
}

/// Counts one thread's work, in units of about a nanosecond, and checks the [`Monitor`] at intervals.
/// Counting is much cheaper than reading the clock, and the same on every run.
pub(super) struct Meter<'a> {
    monitor: &'a Monitor<'a>,
    spent: u64,
    next_check: u64,
}

impl<'a> Meter<'a> {
    pub fn new(monitor: &'a Monitor<'a>) -> Self {
        Self { monitor, spent: 0, next_check: 0 }
    }

    #[inline(always)]
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.spent += work as u64;
        if self.spent < self.next_check {
            return Ok(());
        }
        self.next_check = self.spent + WORK_BETWEEN_CHECKS;
        self.monitor.check()
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }
}

/// Locks `mutex`, even after a panic in a progress report: that panic reaches the caller by itself.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
