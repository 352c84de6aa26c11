//! Ctrl-C, for commands that have something to report or to clean up.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, a hang-up or a request to terminate sets the returned flag instead of ending
/// the process. The first call starts a thread, so short runs do without it.
pub fn watch() -> &'static AtomicBool {
    static INSTALL: Once = Once::new();
    // Without a handler the signal still ends the process, only less tidily.
    INSTALL.call_once(|| drop(ctrlc::set_handler(|| REQUESTED.store(true, Ordering::SeqCst))));
    &REQUESTED
}
