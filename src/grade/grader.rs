//! Brings one student's record up to date, judging only if something has changed.

use std::path::Path;

use super::choose::choose;
use super::hand_in::HandIn;
use super::people::Person;
use super::record::{Feedback, Grade, KeptFile, Record};
use super::rows::Status;
use crate::judge::{Exercise, Judged, Options};
use crate::problem::digest;
use crate::program::{Executor, Halt};
use crate::source::SourceFile;

pub struct Grader<'a> {
    pub executor: &'a dyn Executor,
    pub exercise: Exercise<'a>,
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
    let Options { time_limit, memory_megabytes, runs, seed, cases, reveal, fix_time, rubric } = options;
    let names: Vec<_> = cases.iter().map(|case| &case.path).collect();
    let tests = digest(rubric.iter().flat_map(|rubric| rubric.texts()));
    let options = (time_limit, memory_megabytes, runs, seed, names, reveal, fix_time, tests);
    // Builds between two releases share a version, and hashing the executable would take too long.
    let executable = std::env::current_exe().and_then(std::fs::metadata).ok();
    let build = executable.map(|file| (file.len(), file.modified().ok()));
    digest([env!("CARGO_PKG_VERSION"), &format!("{build:?} {options:?}"), others])
}

impl Grader<'_> {
    /// The record of `person`. If their hand-in has left, theirs is the program in their stored record.
    /// Only an interruption is an error.
    pub fn grade(&self, person: &Person) -> Result<(Record, Status), Halt> {
        let (stored, hand_in) = (person.stored.as_ref(), HandIn::read(&person.entries));
        let kept = stored.filter(|stored| has_left(stored, person, &hand_in));
        let hand_in = kept.map_or(hand_in, restore);
        let digest = kept.map_or_else(|| hand_in.digest(), |kept| kept.hand_in.clone());
        let unchanged = stored.filter(|stored| stored.hand_in == digest);
        let status = |is_reused| Status { is_reused, has_left: kept.is_some() };
        let signed = kept.map(|kept| &kept.senders).filter(|senders| !senders.is_empty());
        let (senders, is_late) = (signed.unwrap_or(&person.senders).clone(), hand_in.is_late);

        let stands = |stored: &&Record| stored.settings == self.settings && !stored.is_provisional();
        if let Some(stored) = unchanged.filter(stands).filter(|_| !self.rejudges) {
            return Ok((
                Record { senders, is_late, unread: hand_in.skipped, ..stored.clone() },
                status(true),
            ));
        }
        let choice = choose(self.executor, self.exercise, &hand_in.sources, self.options)?;
        let earlier = stored.and_then(|stored| {
            let is_new = unchanged.is_none() && !is_regrouped(stored, person, &choice.files);
            stored.grade.as_ref().filter(|_| is_new).or(stored.earlier.as_ref()).cloned()
        });
        let record = Record {
            student: person.student.clone(),
            senders,
            is_late,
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

/// An attachment that comes by itself takes the place of no program, unless it has that program's name.
fn has_left(stored: &Record, person: &Person, hand_in: &HandIn) -> bool {
    let is_attachment = hand_in.sources.is_empty()
        && !hand_in.skipped.is_empty()
        && hand_in.skipped.iter().all(|each| !each.reason.may_hide_the_solution());
    let entry = stored.program().and_then(|program| Path::new(program.split('/').next()?).file_stem());
    let is_gone =
        |stem| person.entries.iter().all(|each| Path::new(&each.own_name).file_stem() != Some(stem));
    person.entries.is_empty() || is_attachment && entry.is_some_and(is_gone)
}

/// Whether the hand-in differs from the `stored` one only because its entries are now joined or
/// named otherwise, so that the program that is `judged` is no resubmission.
fn is_regrouped(stored: &Record, person: &Person, judged: &[SourceFile]) -> bool {
    let is_judged = |file: &SourceFile| judged.iter().any(|other| other.saved == file.saved);
    let is_restored =
        stored.senders.is_empty() && person.entries.iter().any(|each| each.own_name != each.name);
    (is_restored || !person.absorbed.is_empty()) && stored.sources().iter().all(is_judged)
}

fn restore(record: &Record) -> HandIn {
    HandIn { sources: record.sources(), skipped: record.unread.clone(), is_late: record.is_late }
}
