//! Runs processes under limits, and leaves nothing of them running.
//!
//! `unix.rs` and `windows.rs` each give a `Child` with the same methods.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
#[cfg(target_os = "linux")]
mod strays;
mod watch;
#[cfg(unix)]
mod watchdog;

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use capture::Capture;
pub use os::{Child, ending_in_shell, is_command_not_found, shell};
pub use watch::Watch;

use crate::program::{Ending, Halt, Limit, Limits, Run};

/// For tools, which are not being judged: only a hung or runaway one is stopped.
pub const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_bytes: 4 << 30, output_bytes: 64 << 20 };

/// Starts processes, and keeps no more of them busy than there are cores.
pub struct Machine<'a> {
    interrupted: &'a AtomicBool,
    pub cores: usize,
    busy: Mutex<usize>,
    has_room: Condvar,
}

/// The use of one core, until it is dropped.
pub struct CorePermit<'a>(&'a Machine<'a>);

/// Why [`CorePermit::wait`] returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wakeup {
    Exited,
    ConditionMet,
    Exceeded(Limit),
}

impl<'a> Machine<'a> {
    /// This changes the limits that all children of this process inherit.
    pub fn new(interrupted: &'a AtomicBool) -> Self {
        // Each run may take a gigabyte before it is stopped.
        const MOST_AT_ONCE: usize = 8;
        os::prepare();
        let cores = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE);
        Self { interrupted, cores, busy: Mutex::new(0), has_room: Condvar::new() }
    }

    pub fn check_interrupt(&self) -> Result<(), Halt> {
        if self.interrupted.load(Ordering::SeqCst) { Err(Halt::Interrupted) } else { Ok(()) }
    }

    pub fn take_core(&self) -> Result<CorePermit<'_>, Halt> {
        let busy = self.has_room.wait_while(lock(&self.busy), |busy| *busy >= self.cores);
        *busy.unwrap_or_else(PoisonError::into_inner) += 1;
        let permit = CorePermit(self);
        self.check_interrupt().map(|()| permit)
    }

    /// Runs a compiler or the like, and gives whether it succeeded and all that it printed.
    pub fn run_tool(&self, command: Command, limits: Limits) -> Result<(bool, String), Halt> {
        let run = self.run(command, Stdio::null(), limits, 0)?;
        Ok((run.ending == Ending::SUCCESS, run.output + &run.error_text))
    }

    /// `room` is as in [`crate::program::Input::output_room`].
    pub fn run(&self, command: Command, stdin: Stdio, limits: Limits, room: u64) -> Result<Run, Halt> {
        let limits = Limits { output_bytes: limits.output_bytes.saturating_add(room), ..limits };
        let permit = self.take_core()?;
        let mut watch = Watch::of_new_process(limits);
        let mut child = Child::spawn(command, stdin, watch.stop_time())?;
        child.streams[0] = Capture::with_room(room);
        let wakeup = permit.wait(&mut child, &mut watch, |stdout| stdout.total() > limits.output_bytes);
        let elapsed = watch.elapsed();
        let (own_ending, last) = child.finish()?;
        // On Windows, Ctrl-C reaches the child too, which may end before the flag is seen.
        self.check_interrupt()?;
        let wakeup = wakeup?;
        // The system's final figures miss children that were killed, and samples miss short peaks.
        let usage = watch.peak.max(last);
        let [stdout, stderr] = &child.streams;
        let ending = match wakeup {
            _ if !usage.memory_is_bound && usage.memory_bytes > limits.memory_bytes => {
                Ending::Exceeded(Limit::Memory)
            }
            _ if stdout.total() > limits.output_bytes => Ending::Exceeded(Limit::Output),
            Wakeup::Exceeded(limit) => Ending::Exceeded(limit),
            _ if usage.cpu > limits.time => Ending::Exceeded(Limit::Time),
            _ => own_ending,
        };
        let (output, error_text, was_stopped) = (stdout.text(), stderr.text(), wakeup != Wakeup::Exited);
        Ok(Run { ending, output, error_text, usage, elapsed, was_stopped, is_warm: false, log: Vec::new() })
    }
}

impl CorePermit<'_> {
    /// Collects the output of `child` until it exits, must be stopped, or meets `condition`, which
    /// is given its standard output.
    pub fn wait(
        &self,
        child: &mut Child,
        watch: &mut Watch,
        mut condition: impl FnMut(&Capture) -> bool,
    ) -> Result<Wakeup, Halt> {
        loop {
            self.0.check_interrupt()?;
            if child.pump(watch::TICK)? {
                return Ok(Wakeup::Exited);
            }
            if condition(&child.streams[0]) {
                return Ok(Wakeup::ConditionMet);
            }
            if let Some(limit) = watch.check(child)? {
                return Ok(Wakeup::Exceeded(limit));
            }
        }
    }
}

impl Drop for CorePermit<'_> {
    fn drop(&mut self) {
        *lock(&self.0.busy) -= 1;
        self.0.has_room.notify_one();
    }
}

/// `text` in a file, in `folder` if it needs one. Online judges give a file too, and some fast readers map it or ask
/// for its size.
pub fn standard_input(text: &str, folder: &Path) -> io::Result<Stdio> {
    let mut file = os::nameless_file(folder)?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file.into())
}

/// What these locks guard stays valid if a thread panics.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
