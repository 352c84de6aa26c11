//! The problem is to double a number from 1 to 100. A helper's text names how it behaves.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::*;
use crate::problem::at_path;
use crate::program::fake::{Call, FakeExecutor, ending, printing};
use crate::program::{Build, Crash, Ending, Executor, Limit, Profile, Program, Run, Trouble, Usage};
use crate::source::Source;

const SOUND: [(&str, &str); 5] = [
    ("correct.rs", "double"),
    ("generator.rs", "seed"),
    ("validator.rs", "to 100"),
    ("sample_1.in", "3\n"),
    ("sample_1.out", "6\n"),
];

fn behave(call: &Call<'_>) -> Run {
    let number = call.input.stdin.strip_suffix('\n').and_then(|line| line.parse::<i64>().ok()).unwrap_or(0);
    let seed = || call.input.arguments[0].parse::<i64>().unwrap();
    let file = |at: usize| call.input.files[at].1.trim().parse::<i64>().ok();
    let exit = |is_well: bool| ending(Ending::Exited(i32::from(!is_well)));
    match call.text {
        "seed" => printing(format!("{}\n", seed() % 20 + 1)),
        "seed, some illegal" => printing(format!("{}\n", if seed() % 3 == 0 { -seed() } else { seed() })),
        "illegal" => printing("0\n"),
        "to 100" => exit((1..=100).contains(&number)),
        "succeeds" => exit(true),
        "refuses" => exit(false),
        "either sign" => exit(file(1).map(i64::abs) == file(2)),
        "throws on words" if file(1).is_some() => exit(true),
        "throws on words" => Run { error_text: "Traceback (most recent call last):".into(), ..exit(false) },
        "crashes" => ending(Ending::Crashed(Crash::Abort)),
        "hangs" => ending(Ending::Exceeded(Limit::Time)),
        "crashes at 100" if number == 100 => ending(Ending::Crashed(Crash::BadMemoryAccess)),
        "wrong at 100" if number == 100 => printing(0),
        "wrong but at 3" if number != 3 => printing(0),
        "slow at 3" if number == 3 => {
            let usage = Usage { cpu: Duration::from_millis(1500), ..Usage::default() };
            Run { usage, elapsed: usage.cpu, ..printing(6) }
        }
        "triple" => printing(3 * number),
        _ => printing(2 * number),
    }
}

/// The sound problem, with these files added, changed, or removed if empty.
fn folder(changes: &[(&str, &str)]) -> Folder {
    let scratch = tempfile::tempdir().unwrap();
    for (name, text) in SOUND.iter().chain(changes) {
        let path = scratch.path().join(name);
        if text.is_empty() { fs::remove_file(path) } else { fs::write(path, text) }.unwrap();
    }
    at_path(scratch.path()).unwrap().unwrap()
}

fn texts(cases: Cases<'_>) -> Vec<String> {
    cases.map(|case| case.unwrap().text.to_string()).collect()
}

#[test]
fn a_broken_helper_is_a_defect_that_names_it() {
    for (file, text, doubt) in [
        ("generator.rs", "crashes", Doubt::GeneratorFails),
        ("generator.rs", "succeeds", Doubt::GeneratorFails),
        ("generator.rs", "illegal", Doubt::Illegal),
        ("correct.rs", "crashes", Doubt::ReferenceFails),
        ("correct.rs", "hangs", Doubt::ReferenceSlow),
        ("correct.rs", "triple", Doubt::ReferencesDiffer),
        ("correct_2.rs", "wrong but at 3", Doubt::ReferencesDiffer),
        ("validator.rs", "refuses", Doubt::Illegal),
        ("validator.rs", "hangs", Doubt::ValidatorFails),
        ("checker.rs", "refuses", Doubt::CheckerRefusesAnswer),
        ("checker.rs", "crashes", Doubt::CheckerFails),
    ] {
        let halt = Opened::new(&folder(&[(file, text)]), &FakeExecutor(behave)).err();
        let Some(Halt::Trouble(Trouble::Problem(defect))) = halt else { panic!("{file}: {text}") };
        let Defect::Flawed { input, flaw } = *defect else { panic!("{defect:?}") };
        assert_eq!(flaw.doubt, doubt, "{file}: {text}");
        assert!(flaw.file.contains(file) || input.contains(file), "{flaw:?} on {input}");
    }
}

#[test]
fn an_input_in_doubt_is_dropped_and_counted() {
    for (change, dropped) in [
        (("correct.rs", "double"), None),
        (("correct.rs", "crashes at 100"), Some(Doubt::ReferenceFails)),
        (("correct_2.rs", "wrong at 100"), Some(Doubt::ReferencesDiffer)),
    ] {
        let (folder, executor) = (folder(&[change]), FakeExecutor(behave));
        let problem = Opened::new(&folder, &executor).unwrap();
        let has_limit = texts(problem.generate(0, Family::Extreme)).contains(&"100\n".to_owned());
        assert_eq!(has_limit, dropped.is_none());
        assert_eq!(problem.basis().unwrap().dropped, Vec::from_iter(dropped.map(|doubt| (doubt, 1))));
    }
}

#[test]
fn an_illegal_input_has_no_answer_and_counts_only_if_it_is_the_problems_own() {
    let (folder, executor) = (folder(&[("generator.rs", "seed, some illegal")]), FakeExecutor(behave));
    let problem = Opened::new(&folder, &executor).unwrap();
    let answers = problem.answers(&["-3\n", "101\n", "50\n"].map(case_of_text)).unwrap();
    assert_eq!(answers, [None, None, Some("100".into())]);
    assert_eq!(problem.basis().unwrap().dropped, [(Doubt::Illegal, PROBES / 3)]);
}

#[test]
fn nothing_is_invented_without_a_validator_that_refuses_something() {
    for validator in ["", "succeeds"] {
        let (folder, executor) = (folder(&[("validator.rs", validator)]), FakeExecutor(behave));
        let problem = Opened::new(&folder, &executor).unwrap();
        assert!(texts(problem.generate(0, Family::Extreme)).is_empty());
        assert!(problem.reductions(&case_of_text("17\n"), Cut::Single).is_empty());
        let small = texts(problem.generate(0, Family::Small { near: vec![case_of_text("20\n")] }));
        assert_eq!(small, texts(problem.generate(0, Family::Usual)));
        assert_eq!(small.len(), 20);
    }
}

#[test]
fn tests_are_varied_where_there_is_no_generator() {
    let (folder, executor) = (folder(&[("generator.rs", "")]), FakeExecutor(behave));
    let problem = Opened::new(&folder, &executor).unwrap();
    assert!(texts(problem.generate(0, Family::Usual)).is_empty());
    assert!(texts(problem.generate(0, Family::Extreme)).contains(&"100\n".to_owned()));
    assert!(texts(problem.generate(0, Family::Small { near: Vec::new() })).contains(&"4\n".to_owned()));
}

#[test]
fn nobody_is_timed_where_the_reference_is_near_the_limit() {
    let (folder, executor) = (folder(&[("correct.rs", "slow at 3")]), FakeExecutor(behave));
    let problem = Opened::new(&folder, &executor).unwrap();
    assert_eq!(["3\n", "4\n"].map(|input| problem.is_timed(&case_of_text(input))), [false, true]);
}

#[test]
fn a_checker_decides_and_its_exception_is_no_verdict() {
    let verdict = |checker, output| {
        let (folder, executor) = (folder(&[("checker.rs", checker)]), FakeExecutor(behave));
        let problem = Opened::new(&folder, &executor).unwrap();
        problem.accepts(&case_of_text("3\n"), &"6".into(), output).ok()
    };
    assert_eq!([verdict("either sign", "-6"), verdict("either sign", "7")], [Some(true), Some(false)]);
    assert_eq!(verdict("throws on words", "six"), None);
}

#[test]
fn the_check_finds_what_opening_lets_pass() {
    let findings = |changes| check(&folder(changes), &FakeExecutor(behave)).unwrap().findings;
    assert!(findings(&[("rejected.rs", "wrong at 100")]).is_empty());
    assert!(matches!(findings(&[("rejected.rs", "double")])[..], [Finding::Passes { .. }]));
    assert!(matches!(findings(&[("generator.rs", "seed, some illegal")])[..], [Finding::Defect(_, 16)]));
}

/// Keeps what it is given, and counts its builds.
#[derive(Default)]
struct Remembering {
    kept: Mutex<HashMap<String, String>>,
    builds: AtomicUsize,
}

const FAKE: &FakeExecutor<fn(&Call<'_>) -> Run> = &FakeExecutor(behave);

impl Executor for Remembering {
    fn build(&self, source: &Source, profile: Profile) -> Result<Build<'_>, Halt> {
        self.builds.fetch_add(1, Ordering::SeqCst);
        FAKE.build(source, profile)
    }

    fn recall(&self, key: &str) -> Option<String> {
        lock(&self.kept).get(key).cloned()
    }

    fn remember(&self, key: &str, text: &str) {
        lock(&self.kept).insert(key.to_owned(), text.to_owned());
    }

    fn command(&self, text: &str) -> Box<dyn Program + '_> {
        FAKE.command(text)
    }

    fn check_interrupt(&self) -> Result<(), Halt> {
        Ok(())
    }
}

#[test]
fn what_is_remembered_needs_no_helper_and_is_not_believed_once_changed_or_damaged() {
    let executor = Remembering::default();
    let work = |folder: &Folder| {
        let problem = Opened::new(folder, &executor).ok()?;
        let cases = [Family::Usual, Family::Extreme].map(|family| problem.generate(0, family));
        let cases: Vec<Case> = cases.into_iter().flatten().map(Result::unwrap).collect();
        Some((problem.answers(&cases).unwrap(), executor.builds.swap(0, Ordering::SeqCst)))
    };
    let (answers, builds) = work(&folder(&[])).unwrap();
    assert_eq!((builds, work(&folder(&[]))), (3, Some((answers.clone(), 0))));
    lock(&executor.kept).values_mut().for_each(|text| *text = text.replace("\"40\"", "\"41\""));
    assert_eq!(work(&folder(&[])), Some((answers, 3)));
    assert_eq!(work(&folder(&[("sample_1.out", "7\n")])), None);
    assert_eq!(work(&folder(&[("correct.rs", "triple")])), None);
}
