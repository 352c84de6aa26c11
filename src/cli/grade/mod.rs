//! `castle grade`.

mod arguments;
mod out;

use std::collections::{BTreeSet, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};

pub use arguments::Arguments;
use out::Out;

use super::exit::{CommandResult, Exit, Failure};
use super::judge::Bar;
use super::{console, files, interrupt, locale};
use crate::execute::{self, LocalExecutor, Settings, map_in_order};
use crate::grade::{self, Grader, Record, Roster, Row, Status, Student, name};
use crate::judge::Options;
use crate::view::game::Wording;
use crate::view::grade::{marks, roster_warnings, student, terminal};
use crate::view::safe;

/// Room for a hundred thousand students.
const MOST_ROSTER_BYTES: u64 = 16 << 20;

pub fn run(arguments: &Arguments) -> CommandResult {
    let Arguments { folder, reveal, fix_seconds, .. } = arguments;
    let options =
        Options { reveal: *reveal, fix_time: *fix_seconds, scores: true, ..arguments.run.options() };
    if options.runs == Some(0) {
        return Err(Failure::new(locale().no_boards_to_grade_on()));
    }
    let wording = Wording::new(locale(), arguments.zero_based);
    let roster = arguments.roster.as_deref().map(read_roster).transpose()?;
    let mut students = read_class(arguments)?;
    if students.is_empty() && roster.is_none() && !grade::Store::is_in(&arguments.out) {
        return Err(Failure::new(locale().no_students(&safe::path(folder))));
    }
    let mut out = Out::open(&arguments.out, folder, &students)?;
    if let Some((roster, file)) = roster.zip(arguments.roster.as_deref()) {
        out.remember(roster, file)?;
    }
    let is_roster = |entry: &PathBuf| name::from_os(entry.as_os_str()) == out.store.ledger.roster_file;
    students.retain(|student| !student.entries.iter().all(is_roster));

    let present: HashSet<&str> = students.iter().map(|student| &*student.name).collect();
    let gone: Vec<String> =
        out.store.records.keys().filter(|name| !present.contains(&***name)).cloned().collect();
    if arguments.prune {
        out.forget(&gone)?;
    } else {
        students.extend(gone.into_iter().map(|name| Student { name, entries: Vec::new() }));
    }

    let records = grade_all(arguments, &options, wording, &students, &out)?;
    let rows = grade::rows(records, out.store.ledger.roster.as_ref());
    let class = name::from_os(folder.canonicalize().unwrap_or_default().file_name().unwrap_or_default());
    let notices = out.publish(&class, &rows, wording)?;
    present_results(arguments, &rows, &notices, &out)
}

fn read_roster(path: &Path) -> Result<Roster, Failure> {
    let mut bytes = Vec::new();
    let read =
        std::fs::File::open(path).and_then(|file| file.take(MOST_ROSTER_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| files::cannot_read(path, &error))? as u64 > MOST_ROSTER_BYTES {
        return Err(files::cannot_read(path, &std::io::ErrorKind::FileTooLarge.into()));
    }
    Roster::read(&bytes)
        .map_err(|error| Failure::new(locale().cannot_read(&safe::path(path), locale().roster_error(error))))
}

fn read_class(Arguments { folder, roster, out, .. }: &Arguments) -> Result<Vec<Student>, Failure> {
    if folder.is_file() {
        return Err(Failure::new(locale().class_is_not_a_folder(&safe::path(folder))));
    }
    // An empty folder on the way to the results was made for them.
    let waiting =
        out.ancestors().filter(|path| path.read_dir().is_ok_and(|mut entries| entries.next().is_none()));
    let others: Vec<&Path> = roster.iter().chain([out]).map(|path| &**path).chain(waiting).collect();
    grade::students(folder, &others).map_err(|error| files::cannot_read(folder, &error))
}

/// A record for each student. Each is saved as soon as it is made, so Ctrl-C loses little.
fn grade_all(
    arguments: &Arguments,
    options: &Options,
    wording: Wording,
    students: &[Student],
    out: &Out,
) -> Result<Vec<(Record, Status)>, Failure> {
    if let Some(notice) = locale().confinement_notice(execute::confinement()) {
        console::note(notice);
    }
    let toolchain = arguments.run.toolchain.clone();
    let settings =
        grade::settings_digest(options, &format!("{:?}", (&toolchain, locale(), arguments.zero_based)));
    let hidden = [&arguments.folder, &arguments.out].into_iter().chain(&arguments.roster).cloned();
    let interrupted = interrupt::watch();
    let executor = LocalExecutor::new(Settings { toolchain, confine: Some(hidden.collect()) }, interrupted);
    let describe = &|judged: &_| student::feedback(judged, wording);
    let grader = Grader { executor: &executor, options, settings, rejudges: arguments.rejudge, describe };

    let bar = Bar::new(students.len(), None);
    let results = map_in_order(students, executor.cores(), interrupted, |student| {
        let stored = out.store.records.get(&student.name);
        let (record, status) = grader.grade(student, stored).map_err(|_| Failure::Interrupted)?;
        // A search that Ctrl-C cut short still gives a report, but a poorer one than it should.
        if interrupted.load(std::sync::atomic::Ordering::SeqCst) {
            return Err(Failure::Interrupted);
        }
        if stored != Some(&record) {
            out.save(&record)?;
        }
        bar.judged_one();
        Ok((record, status))
    });
    drop(bar);
    let done = results.iter().filter(|result| result.is_ok()).count();
    match results.into_iter().collect() {
        Err(failure @ Failure::Message(_)) => Err(failure),
        records if done == students.len() => records,
        _ => {
            console::note(locale().grading_interrupted(done, students.len()));
            Err(Failure::Interrupted)
        }
    }
}

fn present_results(arguments: &Arguments, rows: &[Row], notices: &[String], out: &Out) -> CommandResult {
    console::print(&if arguments.json {
        marks::json_lines(rows, locale()).map_err(Failure::new)?
    } else {
        terminal::class(rows, locale())
    })?;
    let records = || rows.iter().filter_map(|row| row.record.as_ref());
    // One missing toolchain fails many students in the same words.
    records().filter_map(Record::error).collect::<BTreeSet<_>>().into_iter().for_each(console::error);
    roster_warnings(rows, locale()).iter().chain(notices).for_each(console::note);
    let reused = rows.iter().filter(|row| row.status.is_reused).count();
    console::note(locale().graded(records().count() - reused, reused, &safe::path(&out.index())));
    Ok(Exit::Done)
}
