//! `--watch`: judges again on every save, until Ctrl-C.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::Duration;

use super::job::Job;
use super::target::{STDIN, Target};
use crate::app::FollowedFile;
use crate::cli::exit::{CommandResult, Exit, Failure};
use crate::cli::{console, files, interrupt, locale};
use crate::view::safe;

/// How often Ctrl-C and the file are looked at.
const TICK: Duration = Duration::from_millis(100);

pub fn run(job: &Job<'_>) -> CommandResult {
    let path = match job.targets {
        [Target::Source(path)] if path != STDIN => path,
        _ => return Err(Failure::new(locale().watch_needs_a_file())),
    };
    path.metadata().map_err(|error| files::cannot_read(path, &error))?;
    let (interrupted, file) = (interrupt::watch(), FollowedFile::new(path));

    while !interrupted.load(SeqCst) {
        let saves = file.saves();
        let has_news = || interrupted.load(SeqCst) || file.saves() != saves;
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
        if file.saves() != saves {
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
