//! Follows a running process's use of time and memory.
//!
//! A process that gets no processor time is either asleep, which is its own fault, or starved by a
//! busy machine, which is not. So sleep has a clock of its own. It stands still while the process
//! is waiting for a core, and while the judge itself is not running.

use std::time::{Duration, Instant};

use super::os::Child;
use crate::program::{Limit, Limits, Trouble, Usage};

/// How often a running process is measured.
pub const TICK: Duration = Duration::from_millis(20);
/// How much longer than its time limit a process may sleep.
const SLEEP_ALLOWANCE: Duration = Duration::from_secs(2);
/// The most that a cold run may go past its time limit, to show how long it really takes.
const MOST_OVERRUN: Duration = Duration::from_secs(1);
/// A run is given up as starved after this long, plus [`STARVED_FACTOR`] times its time limit.
const STARVED_AFTER: Duration = Duration::from_secs(30);
const STARVED_FACTOR: u32 = 20;

pub struct Watch {
    limits: Limits,
    overrun: Duration,
    started: Instant,
    sampled: Instant,
    /// The processor time that earlier runs in this process took. The first sample sets it.
    earlier_cpu: Option<Duration>,
    pub peak: Usage,
    /// How long it has been awake and asleep, by the wall's clock and by sleep's.
    awake: Duration,
    asleep: Duration,
    /// `asleep` and its processor time when it last used a noticeable amount of that.
    progress: (Duration, Duration),
}

impl Watch {
    pub fn of_new_process(limits: Limits) -> Self {
        let overrun = MOST_OVERRUN.min(limits.time / 5);
        Self { overrun, earlier_cpu: Some(Duration::ZERO), ..Self::of_worker(limits) }
    }

    /// A run that ends within a tick is never measured, and so costs nothing to watch.
    pub fn of_worker(limits: Limits) -> Self {
        let (started, zero) = (Instant::now(), Duration::ZERO);
        Self {
            limits,
            overrun: zero,
            started,
            sampled: started,
            earlier_cpu: None,
            peak: Usage::default(),
            awake: zero,
            asleep: zero,
            progress: (zero, zero),
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The processor time after which it is stopped.
    pub fn stop_time(&self) -> Duration {
        self.limits.time.saturating_add(self.overrun)
    }

    /// The limit for which `child` must now be stopped, if any.
    pub fn check(&mut self, child: &Child) -> Result<Option<Limit>, Trouble> {
        let interval = self.sampled.elapsed();
        if interval < TICK {
            return Ok(None);
        }
        self.sampled = Instant::now();
        self.record(interval, child.sample(), || child.wants_a_core());
        self.exceeded()
    }

    fn record(&mut self, interval: Duration, sample: Usage, wants_a_core: impl FnOnce() -> bool) {
        let cpu = sample.cpu.saturating_sub(*self.earlier_cpu.get_or_insert(sample.cpu));
        // A long interval means that the judge was starved or suspended, and saw nothing.
        if cpu > self.peak.cpu || wants_a_core() {
            self.awake += interval.min(SLEEP_ALLOWANCE);
        } else {
            self.asleep += interval.min(2 * TICK);
        }
        self.peak = self.peak.max(Usage { cpu, ..sample });
        if self.peak.cpu >= self.progress.1 + TICK {
            self.progress = (self.asleep, self.peak.cpu);
        }
    }

    fn exceeded(&self) -> Result<Option<Limit>, Trouble> {
        let limit = self.limits.time;
        let has_stalled = self.asleep - self.progress.0 > SLEEP_ALLOWANCE;
        let patience = limit.saturating_add(SLEEP_ALLOWANCE).saturating_mul(if has_stalled { 1 } else { 5 });
        let is_starved = self.awake > limit.saturating_mul(STARVED_FACTOR).saturating_add(STARVED_AFTER);
        let allowed_cpu = if is_starved { limit } else { self.stop_time() };
        if self.peak.memory_bytes > self.limits.memory_bytes {
            Ok(Some(Limit::Memory))
        } else if self.peak.cpu > allowed_cpu || self.asleep > patience {
            Ok(Some(Limit::Time))
        } else if is_starved {
            Err(Trouble::Starved)
        } else {
            Ok(None)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a process with a limit of 1 s is stopped, and after how many seconds, if it gets `share`
    /// of a core and is sampled every `interval`.
    fn fate(share: f64, wants_a_core: bool, interval: Duration) -> (Option<Limit>, u64) {
        let mut watch =
            Watch::of_new_process(Limits { time: Duration::from_secs(1), memory_bytes: 1, output_bytes: 1 });
        let mut elapsed = Duration::ZERO;
        loop {
            elapsed += interval;
            // The system counts in hundredths of a second.
            let cpu = Duration::from_millis((elapsed.as_secs_f64() * share * 100.0) as u64 * 10);
            watch.record(interval, Usage { cpu, ..Usage::default() }, || wants_a_core);
            match watch.exceeded() {
                Ok(None) => {}
                stopped => return (stopped.ok().flatten(), elapsed.as_secs()),
            }
        }
    }

    #[test]
    fn a_spinning_process_times_out_even_on_a_busy_machine() {
        assert_eq!(fate(1.0, true, TICK), (Some(Limit::Time), 1));
        assert_eq!(fate(0.05, true, TICK), (Some(Limit::Time), 24));
    }

    #[test]
    fn a_sleeping_process_times_out_even_if_it_often_wakes() {
        assert_eq!(fate(0.0, false, TICK), (Some(Limit::Time), 3));
        assert_eq!(fate(0.02, false, TICK), (Some(Limit::Time), 15));
    }

    #[test]
    fn a_starved_process_gets_no_verdict() {
        assert_eq!(fate(0.0, true, TICK), (None, 50));
        assert_eq!(fate(0.01, true, Duration::from_secs(1)), (None, 51));
    }

    #[test]
    fn time_in_which_the_judge_was_suspended_is_not_sleep() {
        assert_eq!(fate(0.0, false, Duration::from_secs(10)), (Some(Limit::Time), 760));
    }
}
