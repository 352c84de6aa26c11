//! Runs one process under limits, and leaves nothing of it running.
//!
//! `unix.rs` and `windows.rs` each give a `Child` with the same four methods.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use capture::Capture;
pub use os::{is_command_not_found, shell};

use crate::program::{Crash, Ending, Limit, Limits, Run, Usage};

/// How often a running process is measured.
const TICK: Duration = Duration::from_millis(20);
/// How often a busy machine looks for processes that have escaped their run.
const SWEEP_INTERVAL: Duration = Duration::from_millis(500);
/// How long past its time limit a process may go without using the processor.
const STALL_ALLOWANCE: Duration = Duration::from_secs(2);

pub struct Finished {
    pub ending: Ending,
    pub stdout: Capture,
    pub stderr: Capture,
    pub usage: Usage,
    pub elapsed: Duration,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::SUCCESS
    }

    pub fn into_run(self) -> Run {
        let Self { ending, stdout, stderr, usage, elapsed } = self;
        let (output, error_text) = (stdout.text(), stderr.text());
        Run { ending, output, error_text, usage, elapsed, is_warm: false, log: Vec::new() }
    }
}

/// Starts processes, no more at a time than there are cores.
pub struct Machine<'a> {
    interrupted: &'a AtomicBool,
    pub cores: usize,
    load: Mutex<Load>,
    has_room: Condvar,
}

struct Load {
    running: usize,
    swept: Instant,
}

impl Load {
    /// A class can keep every core busy to its end, so strays cannot wait for an idle moment.
    fn sweep_if_due(&mut self) {
        if self.running == 0 || self.swept.elapsed() > SWEEP_INTERVAL {
            #[cfg(target_os = "linux")]
            linux::kill_strays(self.running == 0);
            self.swept = Instant::now();
        }
    }
}

impl<'a> Machine<'a> {
    /// This changes the limits that all children of this process inherit.
    pub fn new(interrupted: &'a AtomicBool) -> Self {
        // Each run may take a gigabyte before it is stopped.
        const MOST_AT_ONCE: usize = 8;
        os::prepare();
        let cores = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE);
        let load = Mutex::new(Load { running: 0, swept: Instant::now() });
        Self { interrupted, cores, load, has_room: Condvar::new() }
    }

    /// Runs `command` with `input` on its standard input. Ctrl-C gives [`io::ErrorKind::Interrupted`].
    pub fn run(&self, command: Command, input: &[u8], limits: Limits) -> io::Result<Finished> {
        let load = self.load.lock().unwrap_or_else(PoisonError::into_inner);
        self.has_room
            .wait_while(load, |load| load.running >= self.cores)
            .unwrap_or_else(PoisonError::into_inner)
            .running += 1;

        let finished = self.check_interrupt().and_then(|()| self.supervise(command, input, limits));

        let mut load = self.load.lock().unwrap_or_else(PoisonError::into_inner);
        load.running -= 1;
        load.sweep_if_due();
        self.has_room.notify_one();
        self.check_interrupt().and(finished)
    }

    pub fn check_interrupt(&self) -> io::Result<()> {
        if self.interrupted.load(Ordering::SeqCst) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }

    fn supervise(&self, command: Command, input: &[u8], limits: Limits) -> io::Result<Finished> {
        let mut streams = [Capture::default(), Capture::default()];
        let mut child = os::Child::spawn(command, input, limits)?;
        let mut watch = Watch::new(limits);
        let stopped = loop {
            match self.check_interrupt().and_then(|()| child.pump(&mut streams, TICK)) {
                Ok(false) => {}
                done => break done.map(|_| None),
            }
            if streams[0].total() > limits.output_bytes {
                break Ok(Some(Ending::Exceeded(Limit::Output)));
            }
            if let Some(ending) = watch.check(&child) {
                break Ok(Some(ending));
            }
            self.load.lock().unwrap_or_else(PoisonError::into_inner).sweep_if_due();
        };
        let elapsed = watch.started.elapsed();
        let (status, last) = child.finish(&mut streams)?;
        // The system's final figures miss children that were killed, and samples miss short peaks.
        let usage = watch.peak.max(last);
        let [stdout, stderr] = streams;
        let ending = match stopped? {
            _ if !usage.memory_is_bound && usage.memory_bytes > limits.memory_bytes => {
                Ending::Exceeded(Limit::Memory)
            }
            _ if stdout.total() > limits.output_bytes => Ending::Exceeded(Limit::Output),
            Some(ending) => ending,
            None if usage.cpu > limits.time => Ending::Exceeded(Limit::Time),
            None => os::ending_of(status),
        };
        Ok(Finished { ending, stdout, stderr, usage, elapsed })
    }
}

/// Follows a running process's use of time and memory.
struct Watch {
    limits: Limits,
    started: Instant,
    sampled: Instant,
    peak: Usage,
    /// When it last used a noticeable amount of processor time, and its total then.
    progress: (Instant, Duration),
}

impl Watch {
    fn new(limits: Limits) -> Self {
        let started = Instant::now();
        Self {
            limits,
            started,
            sampled: started,
            peak: Usage::default(),
            progress: (started, Duration::ZERO),
        }
    }

    fn check(&mut self, child: &os::Child) -> Option<Ending> {
        if self.sampled.elapsed() < TICK {
            return None;
        }
        self.peak = self.peak.max(child.sample());
        self.sampled = Instant::now();
        if self.peak.cpu >= self.progress.1 + TICK {
            self.progress = (self.sampled, self.peak.cpu);
        }

        // A starved process still gets some processor time, so it is given far longer than a sleeping one.
        let (elapsed, limit) = (self.started.elapsed(), self.limits.time);
        let patience = limit.saturating_add(STALL_ALLOWANCE);
        let has_stalled = elapsed > patience && self.progress.0.elapsed() > STALL_ALLOWANCE;
        if self.peak.memory_bytes > self.limits.memory_bytes {
            Some(Ending::Exceeded(Limit::Memory))
        } else {
            (self.peak.cpu > limit || has_stalled || elapsed > patience.saturating_mul(5))
                .then_some(Ending::Exceeded(Limit::Time))
        }
    }
}
