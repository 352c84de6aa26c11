//! Choosing, reusing and storing, with programs whose text says how they behave.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::judge::{Judged, Options, Verdict};
use crate::program::Run;
use crate::program::fake::{Call, FakeExecutor, printing};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;

const RIGHT: &str = "print(input())  # right";
const NEARLY: &str = "print(input())  # wrong on an empty board";
const OTHER: &str = "print(input())  # counts the ones";

fn behave(call: &Call<'_>) -> Run {
    assert!(!call.text.contains("panics"), "a bug in the judge");
    let Ok(board) = call.input.stdin.parse::<Board>() else { return printing("") };
    match call.text {
        OTHER => printing(board.enemy_count() + board.rows()),
        NEARLY if board.enemy_count() == 0 => printing(-1),
        _ => printing(true_answer(&board)),
    }
}

struct Class(tempfile::TempDir);

impl Class {
    fn new(files: &[(&str, &str)]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| class.write(name, text));
        class
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Grades the only student, or else the one in `stored`, on so many boards.
    fn grade(&self, stored: Option<&Record>, runs: usize) -> (Record, Status) {
        let hand_ins = &hand_ins(self.0.path(), &[]).unwrap();
        let records = &stored.iter().map(|&record| (record.student.clone(), record.clone())).collect();
        let [person] = &super::Class { hand_ins, records, ledger: &Ledger::default() }.people()[..] else {
            panic!("the class is not one person")
        };
        let options = &Options { runs: Some(runs), scores: true, ..Options::default() };
        let describe = &|_: &Judged| Feedback::default();
        let settings = settings_digest(options, "");
        let grader = Grader { executor: &FakeExecutor(behave), options, settings, rejudges: false, describe };
        grader.grade(person).unwrap()
    }
}

fn graded(files: &[(&str, &str)]) -> Record {
    Class::new(files).grade(None, 10).0
}

fn reasons(record: &Record) -> Vec<(&str, Reason)> {
    record.skipped().map(|each| (&*each.file, each.reason)).collect()
}

#[test]
fn the_latest_version_counts_under_the_first_name_and_an_attachment_replaces_nothing() {
    let class = Class::new(&[("kim.py", NEARLY)]);
    let first = class.grade(None, 10).0;
    class.write("kim (1).py", RIGHT);
    let second = class.grade(Some(&first), 10).0;
    assert_eq!((&*second.student, second.program()), ("kim", Some("kim (1).py")));
    assert_eq!(
        (second.trend(), reasons(&second)),
        (Some(Trend::Improved), vec![("kim.py", Reason::Superseded)])
    );
    let (third, status) = Class::new(&[("kim.pdf", "")]).grade(Some(&second), 10);
    assert!(status.has_left && third == second);
}

#[test]
fn behaviour_outweighs_names_and_the_best_solution_stands() {
    let record = graded(&[
        ("kim/castle_17135.py", OTHER),
        ("kim/first.py", NEARLY),
        ("kim/second.py", RIGHT),
        ("kim/tools.py", "def unused():\n    return 1\n"),
        ("kim/unfinished.py", "print(input())  # error:"),
    ]);
    assert_eq!(record.program(), Some("kim/second.py"));
    let skipped = [
        ("kim/castle_17135.py", Reason::OtherProblem),
        ("kim/first.py", Reason::NotTheBest),
        ("kim/tools.py", Reason::NoEntryPoint),
        ("kim/unfinished.py", Reason::DoesNotBuild),
    ];
    assert_eq!(reasons(&record), skipped);
}

#[test]
fn a_solution_that_does_not_compile_is_preferred_to_another_problems_program() {
    let record = graded(&[("kim/a.py", OTHER), ("kim/b.py", "print(input())  # error:")]);
    assert_eq!(record.program(), Some("kim/b.py"));
    assert_eq!(record.grade.unwrap().verdict(), Some(Verdict::CompileError));
}

#[test]
fn a_lone_program_is_judged_and_doubted_if_nothing_in_it_fits() {
    let [other, nearly] = [OTHER, NEARLY].map(|text| graded(&[("kim.py", text)]));
    assert!(other.may_be_another_problem && !nearly.may_be_another_problem);
    let grade = nearly.grade.unwrap();
    assert_eq!((grade.verdict(), grade.out_of), (Some(Verdict::WrongAnswer), 10));
    assert!((1..10).contains(&grade.score));
}

#[test]
fn a_result_stands_until_a_source_or_a_setting_changes() {
    let class = Class::new(&[("kim/main.py", NEARLY), ("kim/lib.py", "")]);
    let (first, status) = class.grade(None, 10);
    assert!(!status.is_reused && first.trend().is_none());
    class.write("kim/notes.txt", "");
    let (second, status) = class.grade(Some(&first), 10);
    assert!(status.is_reused && reasons(&second).contains(&("kim/notes.txt", Reason::NotSource)));

    let (other_settings, status) = class.grade(Some(&second), 11);
    assert!(!status.is_reused && other_settings.trend().is_none());
    class.write("kim/lib.py", "# changed");
    assert_eq!(class.grade(Some(&second), 10).0.trend(), Some(Trend::Same));
    class.write("kim/main.py", RIGHT);
    let improved = class.grade(Some(&second), 10).0;
    assert_eq!(improved.trend(), Some(Trend::Improved));
    assert_eq!(class.grade(Some(&improved), 11).0.trend(), Some(Trend::Improved));
    class.write("kim/main.py", NEARLY);
    assert_eq!(class.grade(Some(&improved), 10).0.trend(), Some(Trend::Worse));
}

#[test]
fn a_hand_in_that_has_left_is_judged_from_its_record() {
    let record = graded(&[("kim/main.py", RIGHT), ("kim/old.py", OTHER)]);
    let empty = Class::new(&[]);
    assert_eq!(empty.grade(Some(&record), 10), (record.clone(), Status { is_reused: true, has_left: true }));
    let again = empty.grade(Some(&record), 12).0;
    assert_eq!(reasons(&again), reasons(&record));
    assert_eq!(again.grade.unwrap().score, 12);
}

#[test]
fn a_failure_of_the_judge_costs_one_row_and_is_tried_again() {
    let class = Class::new(&[("kim.py", "print(input())  # panics")]);
    let (record, _) = class.grade(None, 10);
    assert_eq!((record.program(), &record.grade), (Some("kim.py"), &None));
    assert!(!class.grade(Some(&record), 10).1.is_reused);
}

/// A store that holds one record, and that record's file.
fn stored(out: &Path) -> PathBuf {
    let record = graded(&[("kim.py", RIGHT)]);
    Store::open(out).unwrap().save_record(&record).unwrap();
    assert_eq!(Store::open(out).unwrap().records["kim"], record);
    let files = out.join(Store::FOLDER).read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.into_iter().find(|path| path.extension().is_some()).unwrap()
}

#[test]
fn a_damaged_record_is_set_aside() {
    let out = tempfile::tempdir().unwrap();
    let file = stored(out.path());
    let text = fs::read_to_string(&file).unwrap();
    for damaged in [&text.replace("\"score\":10", "\"score\":19"), &text[..text.len() / 2], "", "[1]\n{}"] {
        fs::write(&file, damaged).unwrap();
        let store = Store::open(out.path()).unwrap();
        assert!(store.records.is_empty(), "{damaged}");
        assert_eq!(fs::read_to_string(&store.damaged[0]).unwrap(), damaged);
    }
}

#[test]
fn a_newer_store_is_refused_and_left_alone() {
    let out = tempfile::tempdir().unwrap();
    let file = stored(out.path());
    fs::write(&file, "{\"format\": 3, \"digest\": [7]}\nanything").unwrap();
    let unreadable = file.with_file_name("0.jsonl");
    fs::write(&unreadable, "").unwrap();
    assert!(matches!(Store::open(out.path()), Err(StoreError::Newer(3))));
    assert!(file.exists() && unreadable.exists());
}

#[test]
fn one_run_at_a_time_has_a_store() {
    let out = tempfile::tempdir().unwrap();
    let _first = Store::open(out.path()).unwrap();
    assert!(matches!(Store::open(out.path()), Err(StoreError::Busy)));
}
