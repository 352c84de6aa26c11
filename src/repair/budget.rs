//! The search's allowance of work.
//!
//! Builds, tests and steps have fixed prices, in the time that they take on two idle cores. So the
//! search ends at the same edit on any machine, however slow or busy.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant};

use crate::program::{Halt, Profile};
use crate::source::syntax::Grammar;

/// A machine may be this many times slower than the prices before the clock ends the search.
const PATIENCE: u32 = 10;
/// Longer than anyone waits, and short enough to count in nanoseconds.
const MOST_TIME: Duration = Duration::from_secs(1 << 24);

/// Why the search ends before it has tried everything.
#[derive(Debug)]
pub enum Stop {
    /// It has what it was looking for.
    Settled,
    Budget,
    Clock,
    Halt(Halt),
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

pub struct Budget {
    nanoseconds_left: AtomicU64,
    deadline: Instant,
}

impl Budget {
    pub fn new(time: Duration) -> Self {
        let time = time.min(MOST_TIME);
        Self { nanoseconds_left: nanoseconds(time).into(), deadline: Instant::now() + time * PATIENCE }
    }

    pub fn spend(&self, price: Duration) {
        let _ = self
            .nanoseconds_left
            .fetch_update(SeqCst, SeqCst, |left| Some(left.saturating_sub(nanoseconds(price))));
    }

    pub fn shorten_to(&self, time: Duration) {
        self.nanoseconds_left.fetch_min(nanoseconds(time), SeqCst);
    }

    /// Whether new work may begin.
    pub fn check(&self) -> Result<(), Stop> {
        if self.nanoseconds_left.load(SeqCst) == 0 { Err(Stop::Budget) } else { self.check_clock() }
    }

    pub fn check_clock(&self) -> Result<(), Stop> {
        if Instant::now() < self.deadline { Ok(()) } else { Err(Stop::Clock) }
    }
}

fn nanoseconds(time: Duration) -> u64 {
    time.min(MOST_TIME).as_nanos() as u64
}

#[derive(Clone, Copy)]
pub struct Prices {
    pub build: Duration,
    /// Of starting a driver on a job.
    pub job: Duration,
    /// Of switching to a mutant, which Python must compile.
    pub task: Duration,
    test: Duration,
    step_nanoseconds: u64,
}

impl Prices {
    /// Of asking a checker.
    pub const CHECK: Duration = Duration::from_millis(3);

    pub fn of(grammar: Grammar, profile: Profile) -> Self {
        // In microseconds, but for the step.
        let [build, job, task, test, step] = match (grammar, profile) {
            (Grammar::Python, _) => [100_000, 10_000, 300, 40, 150],
            (Grammar::Java, _) => [700_000, 50_000, 0, 100, 70],
            (Grammar::C, Profile::Sanitized) => [1_000_000, 20_000, 0, 2_000, 40],
            (Grammar::C, _) => [400_000, 5_000, 0, 400, 10],
            (Grammar::Cpp, Profile::Sanitized) => [3_000_000, 20_000, 0, 2_000, 150],
            (Grammar::Cpp, _) => [1_200_000, 5_000, 0, 500, 30],
        };
        let [build, job, task, test] = [build, job, task, test].map(Duration::from_micros);
        Self { build, job, task, test, step_nanoseconds: step }
    }

    pub fn of_test(&self, steps: u64) -> Duration {
        self.test + Duration::from_nanos(steps.saturating_mul(self.step_nanoseconds))
    }

    /// How many steps `time` buys.
    pub fn steps_in(&self, time: Duration) -> u64 {
        nanoseconds(time) / self.step_nanoseconds
    }
}
