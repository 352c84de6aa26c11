//! Work that runs programs. Each job has a thread and a stop flag, and the page polls it.
//!
//! A job that nobody polls has lost its tab, and is stopped.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;

use super::attempts::KeptResult;
use crate::view::Locale;

pub const MOST_RUNNING: usize = 3;
/// A hidden tab still polls once a second.
const ABANDONED_AFTER: Duration = Duration::from_secs(10);
/// As much as the main thread has, on which the command line does the same work.
const STACK_BYTES: usize = 8 << 20;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    phase: &'static str,
    done: usize,
    total: Option<usize>,
    /// How many results there have been. Each replaces the one before.
    results: usize,
    result: Option<Value>,
    is_over: bool,
    /// It ran to its end.
    is_complete: bool,
    was_stopped: bool,
}

/// What a task knows of its job.
pub struct Job {
    pub locale: Locale,
    pub stop: AtomicBool,
    status: Mutex<Status>,
    kept: Mutex<Option<KeptResult>>,
}

impl Job {
    pub fn begin(&self, phase: &'static str, total: Option<usize>) {
        let mut status = lock(&self.status);
        (status.phase, status.done, status.total) = (phase, 0, total);
    }

    pub fn advance(&self, steps: usize) {
        lock(&self.status).done += steps;
    }

    pub fn publish(&self, result: Value) {
        let mut status = lock(&self.status);
        status.results += 1;
        status.result = Some(result);
    }

    /// Publishes a result that the page may ask to have kept with an attempt.
    pub fn publish_to_keep(&self, result: KeptResult) {
        let shown = result.shown_in(self.locale).clone();
        *lock(&self.kept) = Some(result);
        self.publish(shown);
    }
}

struct Entry {
    job: Arc<Job>,
    thread: JoinHandle<()>,
    last_polled: Instant,
}

pub enum StartError {
    Busy,
    NoThread(io::Error),
}

#[derive(Default)]
pub struct Jobs {
    entries: Mutex<HashMap<u64, Entry>>,
    started: AtomicU64,
}

impl Jobs {
    /// Gives the job's number. `task` gives whether it ran to its end.
    pub fn start(
        &self,
        locale: Locale,
        task: impl FnOnce(&Job) -> bool + Send + 'static,
    ) -> Result<u64, StartError> {
        let mut entries = lock(&self.entries);
        // One that is stopping is about to end, and must not keep out the job that replaces it.
        let is_running = |entry: &&Entry| !entry.thread.is_finished() && !entry.job.stop.load(SeqCst);
        if entries.values().filter(is_running).count() >= MOST_RUNNING {
            return Err(StartError::Busy);
        }
        let job = Arc::new(Job {
            locale,
            stop: AtomicBool::new(false),
            status: Mutex::default(),
            kept: Mutex::default(),
        });
        let own = job.clone();
        let run = move || {
            let is_complete = task(&own);
            lock(&own.status).is_complete = is_complete;
        };
        let thread =
            thread::Builder::new().stack_size(STACK_BYTES).spawn(run).map_err(StartError::NoThread)?;
        let number = self.started.fetch_add(1, SeqCst) + 1;
        entries.insert(number, Entry { job, thread, last_polled: Instant::now() });
        Ok(number)
    }

    /// The result is left out unless there have been more than `seen`.
    pub fn status(&self, number: u64, seen: usize) -> Status {
        let mut entries = lock(&self.entries);
        let Some(entry) = entries.get_mut(&number) else {
            return Status { is_over: true, was_stopped: true, ..Status::default() };
        };
        entry.last_polled = Instant::now();
        // Asked first, so that a job that is over comes with its last result.
        let is_over = entry.thread.is_finished();
        let status = lock(&entry.job.status);
        let result = status.result.as_ref().filter(|_| status.results > seen).cloned();
        Status { result, is_over, was_stopped: entry.job.stop.load(SeqCst), ..*status }
    }

    pub fn result_to_keep(&self, number: u64) -> Option<KeptResult> {
        lock(&lock(&self.entries).get(&number)?.job.kept).clone()
    }

    pub fn stop(&self, number: u64) {
        if let Some(entry) = lock(&self.entries).get(&number) {
            entry.job.stop.store(true, SeqCst);
        }
    }

    /// Stops the jobs that are abandoned, and forgets them once they have ended.
    pub fn sweep(&self) {
        lock(&self.entries).retain(|_, entry| {
            let is_abandoned = entry.last_polled.elapsed() > ABANDONED_AFTER;
            entry.job.stop.fetch_or(is_abandoned, SeqCst);
            !(is_abandoned && entry.thread.is_finished())
        });
    }

    /// Stops every job, and waits until its processes and files are gone.
    pub fn end_all(&self) {
        let entries = std::mem::take(&mut *lock(&self.entries));
        entries.values().for_each(|entry| entry.job.stop.store(true, SeqCst));
        // A panic has been reported already, by the thread itself.
        entries.into_values().for_each(|entry| drop(entry.thread.join()));
    }
}

/// A task that panics leaves nothing here half done.
pub fn lock<Data>(mutex: &Mutex<Data>) -> MutexGuard<'_, Data> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait_for_stop(job: &Job) -> bool {
        while !job.stop.load(SeqCst) {
            thread::sleep(Duration::from_millis(1));
        }
        false
    }

    #[test]
    fn only_so_many_run_at_once_and_an_abandoned_one_makes_room() {
        let jobs = Jobs::default();
        let start = || jobs.start(Locale::En, wait_for_stop).ok();
        let numbers: Vec<u64> = std::iter::from_fn(start).take(MOST_RUNNING + 1).collect();
        assert_eq!(numbers.len(), MOST_RUNNING);

        lock(&jobs.entries).get_mut(&numbers[0]).unwrap().last_polled -= 2 * ABANDONED_AFTER;
        jobs.sweep();
        let stopped: Vec<bool> = numbers.iter().map(|&number| jobs.status(number, 0).was_stopped).collect();
        assert_eq!(stopped, [true, false, false]);
        assert!(start().is_some());
        jobs.end_all();
    }
}
