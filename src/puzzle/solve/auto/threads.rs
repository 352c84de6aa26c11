//! Sharing work among threads.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, PoisonError};
use std::{panic, thread};

use crate::puzzle::solve::monitor::{Stop, lock};

/// Runs `work` on this thread and on up to `threads - 1` others, as many as the system grants.
pub fn on_threads(threads: usize, work: impl Fn() -> Result<(), Stop> + Sync) -> Result<(), Stop> {
    thread::scope(|scope| {
        let helpers: Vec<_> =
            (1..threads).map_while(|_| thread::Builder::new().spawn_scoped(scope, &work).ok()).collect();
        let own = work();
        let ends = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        ends.fold(own, Result::and)
    })
}

/// The next job from a list that several threads work through.
pub fn next<I: Iterator>(shared: &Mutex<I>) -> Option<I::Item> {
    lock(shared).next()
}

/// Work sharing: whenever a thread is idle, a busy one splits off a task and puts it here.
pub struct Pool<T> {
    state: Mutex<State<T>>,
    changed: Condvar,
    has_idle_thread: AtomicBool,
}

struct State<T> {
    waiting: Vec<T>,
    running: usize,
}

/// Held while a task runs. Dropping it, even in a panic, tells the other threads that this task will
/// split off no more.
pub struct Running<'a, T>(&'a Pool<T>);

impl<T> Pool<T> {
    pub fn new() -> Self {
        Self {
            state: Mutex::new(State { waiting: Vec::new(), running: 0 }),
            changed: Condvar::new(),
            has_idle_thread: false.into(),
        }
    }

    /// Registers a running task that was not taken from the pool.
    pub fn begin(&self) -> Running<'_, T> {
        lock(&self.state).running += 1;
        Running(self)
    }

    /// Waits for a task. Gives `None` once none is waiting or running.
    pub fn take(&self) -> Option<(T, Running<'_, T>)> {
        let mut state = lock(&self.state);
        loop {
            if let Some(task) = state.waiting.pop() {
                state.running += 1;
                return Some((task, Running(self)));
            }
            if state.running == 0 {
                return None;
            }
            self.has_idle_thread.store(true, Relaxed);
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
    }

    /// Whether some thread waits for a task.
    pub fn has_idle_thread(&self) -> bool {
        self.has_idle_thread.load(Relaxed)
    }

    pub fn give(&self, task: T) {
        let mut state = lock(&self.state);
        state.waiting.push(task);
        self.has_idle_thread.store(false, Relaxed);
        self.changed.notify_all();
    }
}

impl<T> Drop for Running<'_, T> {
    fn drop(&mut self) {
        let mut state = lock(&self.0.state);
        state.running -= 1;
        if state.running == 0 {
            self.0.changed.notify_all();
        }
    }
}
