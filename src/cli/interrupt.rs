//! Ctrl-C, for commands that have something to report or to clean up.
//!
//! A hang-up and a request to terminate count as Ctrl-C.

use std::sync::Once;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::exit::Exit;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);

/// From now on Ctrl-C sets the returned flag instead of ending the process.
pub fn watch() -> &'static AtomicBool {
    std::mem::forget(defer());
    flag()
}

/// Like [`watch`], but only until the result is dropped.
pub fn defer() -> Deferral {
    DEFERRALS.fetch_add(1, SeqCst);
    install();
    Deferral(())
}

/// Whether Ctrl-C was pressed while it was deferred.
pub fn flag() -> &'static AtomicBool {
    &REQUESTED
}

/// Runs `work`, which may block for ever, on a thread of its own. Ctrl-C abandons it, and gives `None`.
pub fn unless_interrupted<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    const PATIENCE: Duration = Duration::from_millis(100);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    loop {
        match receiver.recv_timeout(PATIENCE) {
            Err(RecvTimeoutError::Timeout) if !REQUESTED.load(SeqCst) => {}
            result => return result.ok(),
        }
    }
}

/// Makes Ctrl-C end the process with [`Exit::Interrupted`] whenever it is not deferred. The first call
/// starts a thread, so short runs do without it.
pub fn install() {
    static INSTALL: Once = Once::new();
    let handle = || match DEFERRALS.load(SeqCst) {
        0 => std::process::exit(Exit::Interrupted as i32),
        _ => REQUESTED.store(true, SeqCst),
    };
    // Without a handler the signal still ends the process, only less tidily.
    INSTALL.call_once(|| drop(ctrlc::set_handler(handle)));
}

#[must_use]
pub struct Deferral(());

impl Drop for Deferral {
    fn drop(&mut self) {
        DEFERRALS.fetch_sub(1, SeqCst);
    }
}
