//! Warm runs: workers that serve input after input, for languages that are slow to start.
//!
//! ```text
//! judge                                     worker
//!                               <- "ready"
//! clears the folder, writes stdin
//!                               one byte ->  runs the program with a fresh state
//!                              <- "exit 0"
//! reads stdout, stderr and the log
//! ```
//!
//! The program's streams are files, so nothing that it prints or closes can disturb this exchange.
//! Whenever a worker cannot serve an input, the caller is told to use a new process instead.

mod kit;
mod worker;

use std::path::Path;
use std::sync::Mutex;

pub use worker::Launch;
use worker::Worker;

use super::process::lock;
use crate::program::{Ending, Halt, Input, Limits, Run};

/// A pool gives up once it has lost this many workers, if that is one for every other run.
const TOLERATED_LOSSES: usize = 3;

/// The workers of one program, or of one compiler.
#[derive(Default)]
pub struct Pool(Mutex<State>);

#[derive(Default)]
struct State {
    idle: Vec<Worker>,
    runs: usize,
    losses: usize,
}

impl Pool {
    pub fn idle_workers(&self) -> usize {
        lock(&self.0).idle.len()
    }

    /// Whether workers are lost so often that new processes are cheaper.
    pub fn has_given_up(&self) -> bool {
        let state = lock(&self.0);
        state.losses >= TOLERATED_LOSSES && 2 * state.losses >= state.runs
    }

    /// Runs `input` in an idle worker or a new one, and passes the run and its folder to `collect`.
    /// `None` means that it needs a new process.
    pub fn run<T>(
        &self,
        launch: &Launch<'_>,
        input: &Input,
        limits: Limits,
        collect: impl FnOnce(Run, &Path) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        if self.has_given_up() {
            return Ok(None);
        }
        let idle = lock(&self.0).idle.pop();
        let worker = match idle.and_then(|worker| worker.readied_for(input, limits)) {
            Some(worker) => Some(worker),
            None => Worker::start(launch, input, limits)?,
        };
        let Some(mut worker) = worker else {
            lock(&self.0).losses += TOLERATED_LOSSES;
            return Ok(None);
        };
        let run = worker.run(&launch.host.machine, input, limits)?;
        // Stopping a run costs a new process as much as it costs a worker.
        let was_stopped = run.as_ref().is_some_and(|run| matches!(run.ending, Ending::Exceeded(_)));
        let collected = run.map(|run| collect(run, worker.folder())).transpose();

        let mut state = lock(&self.0);
        state.runs += 1;
        if worker.is_fit() {
            state.idle.push(worker);
        } else {
            state.losses += usize::from(!was_stopped);
        }
        collected
    }
}
