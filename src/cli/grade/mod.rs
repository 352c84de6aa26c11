//! `castle grade`.

mod arguments;
mod cases;
mod out;

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use arguments::Arguments;
use out::Out;

use super::exit::{CommandResult, Exit, Failure};
use super::judge::Bar;
use super::{console, files, interrupt, locale, problems};
use crate::execute::{self, LocalExecutor, Settings, map_in_order};
use crate::grade::{
    self, Class, Grader, Likeness, MatchError, Mismatch, Person, Record, Roster, Row, Sheet, Status, name,
};
use crate::judge::{Options, Rubric};
use crate::problem::Problem;
use crate::program::Executor;
use crate::puzzle;
use crate::puzzle::problem::{CastleDefense, Choice};
use crate::view::game::Wording;
use crate::view::grade::{Results, feedback, marks, roster_warnings, similar, terminal};
use crate::view::{Locale, safe};

/// Room for a hundred thousand students.
const MOST_ROSTER_BYTES: u64 = 16 << 20;

pub fn run(arguments: &Arguments) -> CommandResult {
    let folder = &arguments.folder;
    if arguments.run.runs == Some(0) {
        return Err(Failure::new(locale().no_boards_to_grade_on()));
    }
    let choice = arguments.problem.choose()?;
    let wording = Wording::new(locale(), arguments.zero_based);
    let roster = arguments.roster.as_deref().map(read_roster).transpose()?;
    let mut hand_ins = read_class(arguments, &choice)?;
    if hand_ins.is_empty() && roster.is_none() && !grade::Store::is_in(&arguments.out) {
        return Err(Failure::new(locale().no_students(&safe::path(folder))));
    }
    let hidden =
        [folder, &arguments.out].into_iter().chain(teachers_files(arguments, &choice)).cloned().collect();
    let settings = Settings { toolchain: arguments.run.toolchain.clone(), confine: Some(hidden) };
    let executor = LocalExecutor::new(settings, interrupt::watch());
    let problem = problems::open(&choice, &executor)?;
    let options = options(arguments, &choice, &*problem, &executor)?;

    let mut out = Out::open(&arguments.out, folder, &hand_ins)?;
    remember_problem(&mut out, arguments, &*problem)?;
    // A roster holds until another is given, so that a run without one loses no row.
    if let Some(((roster, sheet), file)) = roster.zip(arguments.roster.as_deref()) {
        let file = name::from_os(file.canonicalize().unwrap_or_default().as_os_str());
        out.update_ledger(|ledger| {
            (ledger.roster, ledger.sheet, ledger.roster_file) = (Some(roster), Some(sheet), file);
        })?;
    }
    hand_ins.retain(|path| name::from_os(path.as_os_str()) != out.store.ledger.roster_file);
    for (hand_in, student) in &arguments.matches {
        remember_match(&mut out, &hand_ins, hand_in, student)?;
    }
    let mut people = class(&hand_ins, &out).people();
    if arguments.prune {
        people.extract_if(.., |person| person.entries.is_empty()).try_for_each(|gone| out.forget(&gone))?;
    }

    let others =
        (&arguments.run.toolchain, locale(), arguments.zero_based, choice.folder().map(|it| it.digest()));
    let grader = Grader {
        executor: &executor,
        exercise: puzzle::exercise(&*problem),
        options: &options,
        settings: grade::settings_digest(&options, &format!("{others:?}")),
        rejudges: arguments.rejudge,
        describe: &|judged| feedback(judged, wording),
    };
    let records = grade_all(&grader, executor.cores(), &people, &out)?;
    let title =
        if problem.is_built_in() { locale().puzzle_title() } else { problem.title().unwrap_or(problem.id()) };
    let rows = grade::rows(people.into_iter().zip(records), &out.store.ledger);
    let results = Results {
        class: safe::line(&name::from_os(
            folder.canonicalize().unwrap_or_default().file_name().unwrap_or_default(),
        )),
        problem: safe::line(title),
        has_lesson: problem.is_built_in(),
        rows: &rows,
        likeness: Likeness::of(rows.iter().map(Row::files)),
        locale: locale(),
    };
    let notices = out.publish(&results, wording)?;
    present_results(arguments, &results, &notices, &out)
}

/// What is no hand-in even if it lies among them, and what no student's program may read.
fn teachers_files<'a>(arguments: &'a Arguments, choice: &'a Choice) -> impl Iterator<Item = &'a PathBuf> {
    arguments.roster.iter().chain(&arguments.cases).chain(choice.folder().map(|folder| &folder.path))
}

fn options(
    arguments: &Arguments,
    choice: &Choice,
    problem: &dyn Problem,
    executor: &dyn Executor,
) -> Result<Options, Failure> {
    let cases = arguments.cases.as_deref().map(|path| cases::read(path, choice, executor));
    let cases::Cases { samples, private } = cases.transpose()?.unwrap_or_default();
    let Arguments { reveal, fix_seconds: fix_time, .. } = *arguments;
    let options = Options { reveal, fix_time, cases: samples, ..arguments.run.options() };
    let rubric = problems::waiting(Locale::preparing_problem, || Rubric::new(problem, &options, private))?;
    Ok(Options { rubric: Some(Arc::new(rubric)), ..options })
}

/// A forgotten `--problem` must not fail the whole class.
fn remember_problem(out: &mut Out, arguments: &Arguments, problem: &dyn Problem) -> Result<(), Failure> {
    let earlier = out.store.ledger.problem.as_deref().unwrap_or(CastleDefense::ID);
    // A library's problem may be named by its id or by its folder.
    let is_same = earlier.rsplit('/').next() == problem.id().rsplit('/').next();
    if !is_same && !out.store.records.is_empty() && !arguments.rejudge {
        return Err(Failure::new(
            locale().graded_another_problem(&safe::path(&arguments.out), &safe::line(earlier)),
        ));
    }
    out.update_ledger(|ledger| ledger.problem = Some(problem.id().to_owned()))
}

fn class<'a>(hand_ins: &'a [PathBuf], out: &'a Out) -> Class<'a> {
    Class { hand_ins, records: &out.store.records, ledger: &out.store.ledger }
}

fn remember_match(out: &mut Out, hand_ins: &[PathBuf], hand_in: &str, student: &str) -> Result<(), Failure> {
    let (label, student) = class(hand_ins, out).match_of(hand_in, student).map_err(|error| {
        Failure::new(match error {
            MatchError::NoSuchHandIn => locale().no_such_hand_in(&safe::line(hand_in)),
            MatchError::Roster(Mismatch::Nobody) => locale().match_fits_nobody(&safe::line(student)),
            MatchError::Roster(_) => locale().match_fits_several(&safe::line(student)),
        })
    })?;
    out.update_ledger(|ledger| {
        ledger.matches.insert(label, student);
        ledger.matches.retain(|_, student| !student.is_empty());
    })
}

fn read_roster(path: &Path) -> Result<(Roster, Sheet), Failure> {
    let mut bytes = Vec::new();
    let read =
        std::fs::File::open(path).and_then(|file| file.take(MOST_ROSTER_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| files::cannot_read(path, &error))? as u64 > MOST_ROSTER_BYTES {
        return Err(files::cannot_read(path, &std::io::ErrorKind::FileTooLarge.into()));
    }
    Roster::read(&bytes)
        .map_err(|error| Failure::new(locale().cannot_read(&safe::path(path), locale().roster_error(error))))
}

fn read_class(arguments: &Arguments, choice: &Choice) -> Result<Vec<PathBuf>, Failure> {
    let Arguments { folder, out, .. } = arguments;
    if folder.is_file() {
        return Err(Failure::new(locale().class_is_not_a_folder(&safe::path(folder))));
    }
    // An empty folder on the way to the results was made for them.
    let waiting =
        out.ancestors().filter(|path| path.read_dir().is_ok_and(|mut entries| entries.next().is_none()));
    let others: Vec<&Path> =
        teachers_files(arguments, choice).chain([out]).map(|path| &**path).chain(waiting).collect();
    grade::hand_ins(folder, &others).map_err(|error| files::cannot_read(folder, &error))
}

/// A record for each student. Each is saved as soon as it is made, so Ctrl-C loses little.
fn grade_all(
    grader: &Grader<'_>,
    cores: usize,
    students: &[Person],
    out: &Out,
) -> Result<Vec<(Record, Status)>, Failure> {
    if let Some(notice) = locale().confinement_notice(execute::confinement()) {
        console::note(notice);
    }
    let interrupted = interrupt::flag();
    let bar = Bar::new(students.len(), None);
    let results = map_in_order(students, cores, interrupted, |student| {
        let (record, status) = grader.grade(student).map_err(|_| Failure::Interrupted)?;
        // A search that Ctrl-C cut short still gives a report, but a poorer one than it should.
        if interrupted.load(std::sync::atomic::Ordering::SeqCst) {
            return Err(Failure::Interrupted);
        }
        out.save(student, &record)?;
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

fn present_results(
    arguments: &Arguments,
    results: &Results<'_>,
    notices: &[String],
    out: &Out,
) -> CommandResult {
    let rows = results.rows;
    console::print(&if arguments.json {
        marks::json_lines(results).map_err(Failure::new)?
    } else {
        terminal::class(rows, locale())
    })?;
    let records = || rows.iter().filter_map(|row| row.record.as_ref());
    // One missing toolchain fails many students in the same words.
    records().filter_map(Record::error).collect::<BTreeSet<_>>().into_iter().for_each(console::error);
    roster_warnings(rows, locale()).iter().chain(notices).for_each(console::note);
    if let count @ 1.. = results.likeness.pairs.len() {
        console::note(locale().pairs_are_alike(count, &safe::path(&out.path(similar::FILE))));
    }
    let reused = rows.iter().filter(|row| row.status.is_reused).count();
    console::note(locale().graded(records().count() - reused, reused, &safe::path(&out.path(out::INDEX))));
    Ok(Exit::Done)
}
