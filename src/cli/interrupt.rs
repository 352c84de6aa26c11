//! Ctrl-C, for commands that have something to report or to clean up.
//!
//! Ctrl-\, a request to terminate and a hang-up count as Ctrl-C, but for a hang-up under `nohup`.

use std::sync::Once;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

/// What shells report for a process that Ctrl-C ended.
pub const EXIT_CODE: u8 = 130;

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

/// Writes `bytes` with `write`, which may block for ever, as on a pipe that nobody reads.
/// A deferred Ctrl-C abandons it, with [`io::ErrorKind::Interrupted`].
pub fn interruptible_write(
    bytes: &[u8],
    write: impl FnOnce(&[u8]) -> io::Result<()> + Send + 'static,
) -> io::Result<()> {
    /// Long enough for what is printed after Ctrl-C to get through.
    const POLL_INTERVAL: Duration = Duration::from_millis(400);
    if DEFERRALS.load(SeqCst) == 0 {
        return write(bytes);
    }
    let (bytes, (sender, receiver)) = (bytes.to_vec(), mpsc::channel());
    thread::Builder::new().spawn(move || sender.send(write(&bytes)))?;
    loop {
        match receiver.recv_timeout(POLL_INTERVAL) {
            Ok(written) => return written,
            Err(RecvTimeoutError::Timeout) if !REQUESTED.load(SeqCst) => {}
            Err(_) => return Err(io::ErrorKind::Interrupted.into()),
        }
    }
}

/// Makes Ctrl-C end the process with [`EXIT_CODE`] whenever it is not deferred. The first call
/// starts a thread, so short runs do without it.
pub fn install() {
    static INSTALL: Once = Once::new();
    // Without a handler the signal still ends the process, only less tidily.
    INSTALL.call_once(|| drop(listen()));
    crate::source::stop_parsing_on(flag());
}

fn on_signal() {
    match DEFERRALS.load(SeqCst) {
        0 => std::process::exit(EXIT_CODE.into()),
        _ => REQUESTED.store(true, SeqCst),
    }
}

#[cfg(windows)]
fn listen() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(on_signal)
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // The thread comes first: a signal that is caught with nobody to act on it is lost.
    let mut signals = signal_hook::iterator::Signals::new([0; 0])?;
    let handle = signals.handle();
    thread::Builder::new().spawn(move || signals.forever().for_each(|_| on_signal()))?;
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up).try_for_each(|signal| handle.add_signal(signal))
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe crate tells how a signal is handled")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
    }
}

#[must_use]
pub struct Deferral(());

impl Drop for Deferral {
    fn drop(&mut self) {
        DEFERRALS.fetch_sub(1, SeqCst);
    }
}
