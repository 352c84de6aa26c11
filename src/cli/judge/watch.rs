//! `--watch`: judges again on every save, until Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use super::job::Job;
use super::target::{STDIN, Target};
use crate::app;
use crate::cli::exit::{CommandResult, Exit, Failure};
use crate::cli::{console, files, interrupt, locale};
use crate::view::safe;

/// How often Ctrl-C and the file are looked at.
const TICK: Duration = Duration::from_millis(30);

pub fn run(job: &Job<'_>) -> CommandResult {
    let path = match job.targets {
        [Target::Source(path)] if path != STDIN => path,
        _ => return Err(Failure::new(locale().watch_needs_a_file())),
    };
    let (interrupted, is_saved) = (interrupt::watch(), Arc::new(AtomicBool::new(false)));
    let on_save = Arc::clone(&is_saved);
    let _following = app::follow(path, move || on_save.store(true, SeqCst))
        .map_err(|error| files::cannot_read(path, &error))?;
    let has_news = || interrupted.load(SeqCst) || is_saved.load(SeqCst);

    while !interrupted.load(SeqCst) {
        is_saved.store(false, SeqCst);
        let stop = AtomicBool::new(false);
        let results = thread::scope(|scope| {
            let judging = scope.spawn(|| job.judge(&stop));
            while !judging.is_finished() {
                stop.store(has_news(), SeqCst);
                thread::sleep(TICK);
            }
            judging.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        // A report on text that has since changed would mislead.
        if is_saved.load(SeqCst) {
            continue;
        }
        if job.finish(results)? == Exit::Interrupted {
            break;
        }
        console::note(locale().watching(&safe::path(path)) + "\n");
        while !has_news() {
            thread::sleep(TICK);
        }
    }
    Ok(Exit::Interrupted)
}
