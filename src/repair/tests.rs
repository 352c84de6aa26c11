//! The search on a problem that is not the puzzle, against a fake Python whose programs are wrong as
//! far as their text says.

use std::fmt::Write;
use std::time::Duration;

use super::edit::{Fault, Kind};
use super::*;
use crate::examine::{Oracle, Trial};
use crate::problem::Problem;
use crate::problem::largest::{Largest, case, numbers};
use crate::program::fake::{self, Call, FakeExecutor};
use crate::program::{Ending, IoStyle, Limit, Outcome, Run};
use crate::source::{Language, Source, SourceFile};

const TEXT: &str = "count = int(input())\nbest = 0\nfor item in map(int, input().split()):\n    if item < best:\n        best = item\nprint(best + 1)\n";
const AMPLE: Duration = Duration::from_secs(600);

/// Whether the program with this text is right on these numbers.
type IsRight = fn(&str, &[i64]) -> bool;

/// Acts as the driver if it is given a job, and else as the program. It prints `prefix` before its answer.
fn act(call: &Call<'_>, is_right: IsRight, prefix: &str) -> Run {
    let output = |text, input| {
        let numbers = numbers(input);
        format!("{prefix}{}", numbers.iter().max().unwrap() + i64::from(!is_right(text, &numbers)))
    };
    let Some((_, job)) = call.input.files.first() else {
        return fake::printing(output(call.text, &call.input.stdin));
    };
    let fields: Vec<_> = job.split_terminator('\0').collect();
    let number = |field: &str| field.parse::<usize>().unwrap();
    let (tests, tasks) = fields[4..].split_at(4 * number(fields[3]));
    let mut log = String::new();
    for task in tasks.chunks(3) {
        // This edit hangs the driver.
        if task[2].contains("item <= best") {
            return Run { log: log.into(), ..fake::ending(Ending::Exceeded(Limit::Time)) };
        }
        let mut misses = 0;
        for test in tests.chunks(4).take(number(task[1])).skip(number(task[0])) {
            let printed = output(task[2], test[2]);
            write!(log, "90 ;{} {printed}\0", if printed == test[3] { '+' } else { '-' }).unwrap();
            misses += usize::from(printed != test[3]);
            if misses > number(fields[0]) {
                break;
            }
        }
        log += "\0";
    }
    Run { log: log.into(), ..fake::printing("") }
}

fn search_in(text: &str, is_right: IsRight, time: Duration, prefix: &str) -> Repair {
    let language = Language::named("python").unwrap();
    let (problem, source) =
        (Largest::default(), Source::new(language, SourceFile::new("a.py", text.as_bytes())));
    let failing =
        [&[1, 2][..], &[-1], &[7, 7, 7]].into_iter().find(|numbers| !is_right(text, numbers)).unwrap();
    let answer = failing.iter().max().unwrap().to_string().into();
    let request = Request {
        oracle: &Oracle::new(&problem),
        source: &source,
        saved: &source.main,
        style: &IoStyle { extra_output: !prefix.is_empty(), ..IoStyle::default() },
        limits: problem.limits(language),
        failures: &[Trial { case: case(failing), answer, outcome: Outcome::printed("99"), passed: false }],
        cases: &[],
        locations: &[],
        suspects: &[],
        rules: None,
        time,
        seed: 0,
    };
    search(&FakeExecutor(|call: &Call<'_>| act(call, is_right, prefix)), &request, &|_| {}).unwrap()
}

fn mend(is_right: IsRight) -> Repair {
    search_in(TEXT, is_right, AMPLE, "")
}

fn compares(text: &str, numbers: &[i64]) -> bool {
    text.contains("item > best") || numbers.len() != 2
}

fn prints(text: &str, numbers: &[i64]) -> bool {
    text.contains("print(best)") || numbers[0] >= 0
}

#[test]
fn one_fault_is_mended_and_located() {
    let repair = mend(compares);
    let fix = repair.fix.as_ref().unwrap();
    assert_eq!((&fix.patch.edited.text, fix.patch.kind()), (&TEXT.replace('<', ">"), Kind::Edit));
    assert!(repair.end == SearchEnd::Fixed && !fix.rests_on_little());
    assert_eq!(Vec::from_iter(repair.locations().iter().map(|at| (at.line, at.end_line))), [(4, 4)]);
}

#[test]
fn an_answer_among_other_output_is_judged_outside_the_driver() {
    assert_eq!(
        search_in(TEXT, compares, AMPLE, "#1 ").fix.unwrap().patch.edited.text,
        TEXT.replace('<', ">")
    );
}

#[test]
fn two_faults_are_mended_one_at_a_time() {
    let patch = mend(|text, numbers| compares(text, numbers) && prints(text, numbers)).fix.unwrap().patch;
    assert_eq!(
        (&*patch.original.text, patch.edited.text),
        (TEXT, TEXT.replace('<', ">").replace(" + 1", ""))
    );
    assert_eq!(
        Vec::from_iter(patch.edits.iter().map(|edit| edit.fault)),
        [Fault::Comparison, Fault::OffByOne]
    );
}

#[test]
fn without_a_whole_fix_the_edits_that_help_are_steps() {
    let repair = mend(|text, numbers| compares(text, numbers) && numbers.len() != 5);
    let [step] = &repair.steps[..] else { panic!("{repair:?}") };
    assert!(matches!(step.effect, Effect::Mends { mended, failing } if mended < failing));
    assert_eq!((repair.locations()[0].line, repair.end), (4, SearchEnd::Exhausted));
}

#[test]
fn an_edit_that_passes_only_in_the_driver_is_no_fix() {
    let repair = mend(|text, numbers| {
        numbers.len() != 2 || (text.contains("item > best") && text.contains("_castle"))
    });
    assert!(repair.fix.is_none() && repair.steps.is_empty(), "{repair:?}");
}

#[test]
fn the_budget_is_spent_by_work_and_not_by_time() {
    let budget = Budget::new(AMPLE);
    budget.spend(AMPLE / 2);
    assert!(budget.check().is_ok());
    budget.spend(AMPLE / 2);
    assert!(matches!(budget.check(), Err(Stop::Budget)) && budget.check_clock().is_ok());
}

#[test]
fn a_program_that_is_not_searched_is_told_why() {
    let end = |line: String| search_in(&(line + TEXT), compares, AMPLE, "").end;
    assert_eq!(
        end(format!("a = {}1{}\n", "(".repeat(500), ")".repeat(500))),
        SearchEnd::Unreadable(Obstacle::Size)
    );
    assert!(matches!(end("\nexec('')\n".into()), SearchEnd::Unsafe(hazard) if hazard.line == 2));
}

#[test]
fn every_copy_that_runs_is_disarmed_and_the_fix_is_not() {
    let text = format!("import os\nif 0: os.remove('a')\n{TEXT}");
    let is_right: IsRight = |text, numbers| {
        let is_original = text.starts_with("import os") && text.ends_with(TEXT);
        assert!(is_original || !text.contains(" os.remove"), "{text}");
        compares(text, numbers)
    };
    assert_eq!(search_in(&text, is_right, AMPLE, "").fix.unwrap().patch.edited.text, text.replace('<', ">"));
}
