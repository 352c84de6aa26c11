//! Brings one student's record up to date, judging only if something has changed.

use super::choose::choose;
use super::digest::digest;
use super::entries::Student;
use super::hand_in::HandIn;
use super::record::{Feedback, Grade, KeptFile, Record};
use super::rows::Status;
use crate::judge::{Judged, Options};
use crate::program::{Executor, Halt};

pub struct Grader<'a> {
    pub executor: &'a dyn Executor,
    pub options: &'a Options,
    /// From [`settings_digest`].
    pub settings: String,
    /// Whether no earlier result stands.
    pub rejudges: bool,
    pub describe: &'a (dyn Fn(&Judged) -> Feedback + Sync),
}

/// A digest of all that shapes a result besides the hand-in: `options`, whatever else the caller
/// lets vary, and this build of `castle`.
pub fn settings_digest(options: &Options, others: &str) -> String {
    let Options { time_limit, memory_megabytes, runs, seed, cases, reveal, fix_time, scores } = options;
    let cases: Vec<String> = cases.iter().map(|case| case.case.text.to_string()).collect();
    let options = (time_limit, memory_megabytes, runs, seed, cases, reveal, fix_time, scores);
    // Builds between two releases share a version, and hashing the executable would take too long.
    let executable = std::env::current_exe().and_then(std::fs::metadata).ok();
    let build = executable.map(|file| (file.len(), file.modified().ok()));
    digest([env!("CARGO_PKG_VERSION"), &format!("{build:?} {options:?}"), others])
}

impl Grader<'_> {
    /// The record of a `student` who has the `stored` one. With no entries, theirs is the program in
    /// that record. Only an interruption is an error.
    pub fn grade(&self, student: &Student, stored: Option<&Record>) -> Result<(Record, Status), Halt> {
        let kept = stored.filter(|_| student.entries.is_empty());
        let hand_in = kept.map_or_else(|| HandIn::read(&student.entries), restore);
        let digest = kept.map_or_else(|| hand_in.digest(), |kept| kept.hand_in.clone());
        let unchanged = stored.filter(|stored| stored.hand_in == digest);
        let status = |is_reused| Status { is_reused, has_left: kept.is_some() };

        let stands = |stored: &&Record| stored.settings == self.settings && !stored.is_provisional();
        if let Some(stored) = unchanged.filter(stands).filter(|_| !self.rejudges) {
            return Ok((Record { unread: hand_in.skipped, ..stored.clone() }, status(true)));
        }
        let choice = choose(self.executor, &hand_in.sources, self.options)?;
        let earlier = stored.and_then(|stored| {
            stored.grade.as_ref().filter(|_| unchanged.is_none()).or(stored.earlier.as_ref()).cloned()
        });
        let record = Record {
            student: student.name.clone(),
            hand_in: digest,
            settings: self.settings.clone(),
            files: choice.files.iter().map(KeptFile::new).collect(),
            unused: kept.map_or(choice.skipped, |kept| kept.unused.clone()),
            unread: hand_in.skipped,
            grade: choice.judged.as_ref().and_then(|judged| judged.result.as_ref().ok()).map(Grade::new),
            may_be_another_problem: choice.may_be_another_problem,
            earlier,
            feedback: choice.judged.as_ref().map(self.describe),
        };
        Ok((record, status(false)))
    }
}

fn restore(record: &Record) -> HandIn {
    HandIn {
        sources: record.files.iter().filter_map(KeptFile::restore).collect(),
        skipped: record.unread.clone(),
    }
}
