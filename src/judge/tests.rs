//! The judge on a problem that it has no insight into, against a fake executor.

use super::*;
use crate::problem::largest::{Largest, numbers};
use crate::program::fake::{Call, FakeExecutor, ending, printing};
use crate::program::{Ending, Run};
use crate::source::SourceFile;

fn judge(text: &str, program: impl Fn(&Call<'_>) -> Run + Sync) -> Report {
    let source = Source::new(Language::named("python").unwrap(), SourceFile::new("a.py", text.as_bytes()));
    let problem = Largest::default();
    judge_source(&FakeExecutor(program), Exercise::plain(&problem), &source, &Options::default(), &())
        .unwrap()
}

fn largest(input: &str) -> i64 {
    numbers(input).into_iter().max().unwrap()
}

#[test]
fn an_acceptance_says_what_it_rests_on() {
    let report = judge("", |call| printing(largest(&call.input.stdin)));
    assert_eq!(report.verdict(), Verdict::Accepted);
    assert_eq!(report.passed(), Passed { tests: 4, generated: 80, own: 0, usual: None });
}

#[test]
fn a_program_that_is_slow_on_short_inputs_gets_fewer_random_ones() {
    let report = judge("", |call| {
        let mut run = printing(largest(&call.input.stdin));
        run.usage.cpu = std::time::Duration::from_millis(500);
        run
    });
    assert_eq!(report.verdict(), Verdict::Accepted);
    // Five time limits of 2 s.
    assert_eq!(report.passed().generated, 20);
}

#[test]
fn a_fault_that_the_tests_miss_is_found_and_shrunk_past_inputs_with_no_answer() {
    let report = judge("", |call| printing(largest(&call.input.stdin).max(0)));
    let example = report.counterexample().unwrap();
    assert_eq!((&*example.trial.case.text, &*example.trial.answer), ("1\n-1\n", "-1\n"));
    assert_eq!(example.origin, Origin::Generated);
    assert_eq!(report.examination().unwrap().samples, Some(Score { passed: 1, out_of: 1 }));
    assert_eq!((report.logic(), report.mistake_ids(), report.notes), (None, vec![], vec![]));
}

#[test]
fn a_habit_is_named_if_putting_it_aside_helps() {
    let noisy = judge("", |call| printing(format!("read 3\n{}", largest(&call.input.stdin))));
    assert_eq!((noisy.logic(), noisy.habits), (Some(Verdict::Accepted), vec![Habit::ExtraOutput]));

    let from_a_file = judge("open('input.txt')", |call| match call.input.files.first() {
        Some((_, text)) => printing(largest(text).max(0)),
        None => ending(Ending::Exited(1)),
    });
    assert_eq!(
        (from_a_file.verdict(), from_a_file.logic()),
        (Verdict::RuntimeError, Some(Verdict::WrongAnswer))
    );
    assert_eq!(from_a_file.habits, [Habit::ReadsFile]);
}

#[test]
fn no_habit_is_named_for_a_fault_that_only_looks_like_one() {
    let prints_twice_for_one_number = judge("", |call| match numbers(&call.input.stdin)[..] {
        [only] => printing(format!("{only}\n{only}")),
        _ => printing(largest(&call.input.stdin)),
    });
    let prints_many_wrong_lines =
        judge("", |call| printing(format!("0\n{}", largest(&call.input.stdin) + 1)));
    for report in [prints_twice_for_one_number, prints_many_wrong_lines] {
        assert_eq!((report.verdict(), report.logic(), report.habits), (Verdict::WrongAnswer, None, vec![]));
    }
}
