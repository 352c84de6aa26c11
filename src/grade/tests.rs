//! Choosing, reusing and storing, with programs whose text says how they behave.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::*;
use crate::examine::Solved;
use crate::judge::{Exercise, Judged, Options, Rubric, TestGroup, Verdict};
use crate::problem::largest::{Largest, case, numbers};
use crate::program::fake::{Call, FakeExecutor, ending, printing};
use crate::program::{Ending, Limit, Run};

const RIGHT: &str = "print(input())  # right";
const NEARLY: &str = "print(input())  # wrong on one number";
const OTHER: &str = "print(input())  # the sum";
const HANGS: &str = "print(input())  # hangs on an even count";
const FAILS_IN_PRIVATE: &str = "print(input())  # wrong above 1000";

fn behave(call: &Call<'_>) -> Run {
    assert!(!call.text.contains("panics"), "a bug in the judge");
    let numbers = numbers(&call.input.stdin);
    let largest = numbers.iter().copied().max().unwrap_or(0);
    match call.text {
        OTHER => printing(numbers.iter().sum::<i64>() + 1000),
        NEARLY if numbers.len() == 1 => printing(largest + 1),
        HANGS if numbers.len().is_multiple_of(2) => ending(Ending::Exceeded(Limit::Time)),
        FAILS_IN_PRIVATE => printing(largest.min(1000)),
        _ => printing(largest),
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

    /// Grades the only student, or else the one in `stored`, on so many inputs.
    fn grade(&self, stored: Option<&Record>, runs: usize) -> (Record, Status) {
        self.grade_with(stored, Some(runs), Vec::new())
    }

    fn grade_with(
        &self,
        stored: Option<&Record>,
        runs: Option<usize>,
        private: Vec<TestGroup>,
    ) -> (Record, Status) {
        let hand_ins = &hand_ins(self.0.path(), &[]).unwrap();
        let records = &stored.iter().map(|&record| (record.student.clone(), record.clone())).collect();
        let [person] = &super::Class { hand_ins, records, ledger: &Ledger::default() }.people()[..] else {
            panic!("the class is not one person")
        };
        let (problem, options) = (&Largest::default(), Options { runs, ..Options::default() });
        let options =
            &Options { rubric: Some(Arc::new(Rubric::new(problem, &options, private).unwrap())), ..options };
        let describe = &|judged: &Judged| {
            let example = judged.result.as_ref().ok().and_then(|report| report.counterexample());
            Feedback {
                html: example.map(|it| it.trial.case.text.to_string()).unwrap_or_default(),
                ..Feedback::default()
            }
        };
        let (executor, exercise, settings) =
            (&FakeExecutor(behave), Exercise::plain(problem), settings_digest(options, ""));
        let grader = Grader { executor, exercise, options, settings, rejudges: false, describe };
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
        ("kim/largest.py", OTHER),
        ("kim/first.py", NEARLY),
        ("kim/second.py", RIGHT),
        ("kim/tools.py", "def unused():\n    return 1\n"),
        ("kim/unfinished.py", "print(input())  # error:"),
    ]);
    assert_eq!(record.program(), Some("kim/second.py"));
    let skipped = [
        ("kim/first.py", Reason::NotTheBest),
        ("kim/largest.py", Reason::OtherProblem),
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
    assert_eq!((grade.verdict(), grade.score, grade.out_of), (Some(Verdict::WrongAnswer), 3, 4));
    assert_eq!((grade.mark(), other.grade.unwrap().mark()), (Some(50), Some(0)));
}

fn private(tests: impl IntoIterator<Item = Vec<i64>>) -> Vec<TestGroup> {
    let solved = |numbers: Vec<i64>| Solved {
        case: case(&numbers),
        answer: numbers.iter().max().unwrap().to_string().into(),
    };
    vec![TestGroup { id: PRIVATE.into(), is_private: true, tests: tests.into_iter().map(solved).collect() }]
}

#[test]
fn a_private_test_fails_a_program_without_reaching_its_report() {
    let tests = private([vec![1, 2000], vec![1, 999], vec![5, 998]]);
    let record = Class::new(&[("kim.py", FAILS_IN_PRIVATE)]).grade_with(None, None, tests).0;
    let grade = record.grade.unwrap();
    assert_eq!((grade.verdict(), grade.has_right_logic), (Some(Verdict::WrongAnswer), false));
    assert_eq!((grade.mark(), &*record.feedback.unwrap().html), (Some(66), ""));
}

#[test]
fn timeouts_on_some_tests_cost_no_other() {
    let tests = private((0..40).map(|at| vec![100 + at; 1 + at as usize % 2]).chain([vec![7; 999]]));
    let grade = Class::new(&[("kim.py", HANGS)]).grade_with(None, None, tests).0.grade.unwrap();
    assert_eq!((grade.verdict(), grade.score), (Some(Verdict::Exceeded(Limit::Time)), 3));
    // One timeout had the whole limit, and so decides the group.
    assert_eq!(grade.groups.last(), Some(&Group { id: PRIVATE.into(), passed: 21, out_of: 41, skipped: 19 }));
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
    let again = empty.grade(Some(&record), 3).0;
    assert_eq!(reasons(&again), reasons(&record));
    assert_eq!(again.grade.unwrap().score, 3);
}

#[test]
fn a_failure_of_the_judge_costs_one_row_and_is_tried_again() {
    let class = Class::new(&[("kim.py", "print(input())  # panics")]);
    let (record, _) = class.grade(None, 10);
    assert_eq!((record.program(), &record.grade), (Some("kim.py"), &None));
    assert!(!class.grade(Some(&record), 10).1.is_reused);
    assert!(record.would_lose(&Record { grade: graded(&[("kim.py", RIGHT)]).grade, ..record.clone() }));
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
    for damaged in [&text.replace("\"score\":4", "\"score\":19"), &text[..text.len() / 2], "", "[1]\n{}"] {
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
