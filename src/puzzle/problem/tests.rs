//! The judge on this puzzle, against a fake executor, whose programs are functions of the board.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use super::CastleDefense;
use crate::judge::{Habit, Note, Options, Report, Rubric, Score, Verdict, judge_source};
use crate::program::Start;
use crate::program::fake::{Call, FakeExecutor, ending, printing};
use crate::program::{Ending, Limit, Run, Usage};
use crate::puzzle::board::Board;
use crate::puzzle::diagnose::Diagnosis;
use crate::puzzle::mistakes::{Mistake, true_answer};
use crate::puzzle::suite;
use crate::puzzle::suite::{is_costly, redraw};
use crate::source::{Language, Source, SourceFile};

fn judge_with(options: &Options, text: &str, program: impl Fn(&Call<'_>) -> Run + Sync) -> Report {
    let source = Source::new(Language::named("python").unwrap(), SourceFile::new("a.py", text.as_bytes()));
    let executor = FakeExecutor(program);
    judge_source(&executor, crate::puzzle::exercise(&CastleDefense(&executor)), &source, options, &())
        .unwrap()
}

fn judge(program: impl Fn(&Call<'_>) -> Run + Sync) -> Report {
    judge_with(&Options::default(), "", program)
}

/// Judges on a few boards a program that has the right answer, and shows it as `show` does.
fn judge_printing(show: impl Fn(usize) -> Run + Sync) -> Report {
    judge_with(&Options { runs: Some(12), ..Options::default() }, "", |call| match call.input.stdin.parse() {
        Ok(board) => show(true_answer(&board)),
        Err(_) => ending(Ending::Exited(1)),
    })
}

fn board(call: &Call<'_>) -> Board {
    call.input.stdin.parse().unwrap()
}

fn right(call: &Call<'_>) -> Run {
    printing(true_answer(&board(call)))
}

/// It shoots one cell short, where D allows.
fn short_ranged(board: &Board) -> usize {
    let shorter = || redraw(board.rows(), board.columns(), board.range() - 1, |cell| board.has_enemy(cell));
    if board.range() == 1 { 0 } else { true_answer(&shorter()) }
}

fn taking(seconds: f64, run: Run) -> Run {
    Run { usage: Usage { cpu: Duration::from_secs_f64(seconds), ..Usage::default() }, ..run }
}

fn timeout() -> Run {
    taking(5.1, ending(Ending::Exceeded(Limit::Time)))
}

/// Counts a call if `counts`, and gives how many were counted before it.
fn count(counter: &AtomicUsize, counts: bool) -> usize {
    counter.fetch_add(usize::from(counts), SeqCst)
}

#[test]
fn a_right_program_is_screened_warm_and_measured_cold() {
    let cold = AtomicUsize::new(0);
    let report = judge(|call| {
        count(&cold, call.start == Start::Cold);
        taking(if call.start == Start::Cold { 0.1 } else { 0.2 }, right(call))
    });
    assert_eq!(
        (report.verdict(), report.passed().total(), report.effort.runs),
        (Verdict::Accepted, 230, 234)
    );
    assert_eq!((cold.into_inner(), report.effort.peak.cpu), (8, Duration::from_millis(100)));
}

#[test]
fn a_failure_that_a_cold_run_does_not_repeat_counts_for_nothing_and_ends_the_warm_runs() {
    let warm = AtomicUsize::new(0);
    let report = judge(|call| {
        count(&warm, call.start == Start::Warm);
        if call.start == Start::Warm { printing(-1) } else { right(call) }
    });
    assert_eq!((report.verdict(), report.notes.clone(), warm.into_inner()), (Verdict::Accepted, vec![], 2));
}

#[test]
fn a_program_that_passes_only_warm_is_caught_on_a_small_board() {
    for runs in [None, Some(10)] {
        let program = |call: &Call<'_>| if call.start == Start::Warm { right(call) } else { printing("") };
        let report = judge_with(&Options { runs, ..Options::default() }, "", program);
        assert_eq!((report.verdict(), report.habits.clone()), (Verdict::WrongAnswer, vec![Habit::NoOutput]));
        assert_eq!(super::board_of(&report.counterexample().unwrap().trial.case).rows(), 3);
    }
}

#[test]
fn the_counterexample_is_from_a_cold_run() {
    let report = judge(|call| printing(short_ranged(&board(call))));
    assert_eq!(Diagnosis::of(&report).mistakes, [Mistake::RangeShort]);
    assert!(!report.counterexample().unwrap().run.is_warm);
}

#[test]
fn one_timeout_is_forgiven_whether_warm_or_cold() {
    for start in [Start::Warm, Start::Cold] {
        let calls = AtomicUsize::new(0);
        let report = judge(|call| match call.start == start && count(&calls, true) == 0 {
            true => timeout(),
            false => right(call),
        });
        assert_eq!((report.verdict(), report.passed().total()), (Verdict::Accepted, 230));
    }
}

#[test]
fn a_program_that_is_too_slow_costs_two_timeouts_and_few_runs() {
    let timeouts = AtomicUsize::new(0);
    let report = judge(|call| {
        let is_slow = is_costly(&board(call)) && board(call).range() > 6;
        count(&timeouts, is_slow);
        if is_slow { timeout() } else { right(call) }
    });
    assert_eq!((report.verdict(), timeouts.into_inner()), (Verdict::Exceeded(Limit::Time), 2));
    assert!(report.effort.runs < 120, "{}", report.effort.runs);
    assert_eq!(report.notes.clone(), [Note::RightWhenFinished, Note::TryPypy, Note::ShrinkingStoppedEarly]);
}

#[test]
fn a_slow_program_gets_fewer_costly_boards_and_as_many_in_all() {
    let costly = AtomicUsize::new(0);
    let report = judge(|call| {
        count(&costly, is_costly(&board(call)));
        taking(if is_costly(&board(call)) { 1.0 } else { 0.0 }, right(call))
    });
    assert_eq!((report.verdict(), report.passed().total(), costly.into_inner()), (Verdict::Accepted, 230, 6));
}

#[test]
fn a_warm_run_near_the_limit_is_timed_cold() {
    let unlucky = &suite::fixed()[30].board;
    let report = judge(|call| match (board(call) == *unlucky, call.start) {
        (true, Start::Warm) => taking(4.0, right(call)),
        (true, Start::Cold) => timeout(),
        _ => right(call),
    });
    assert_eq!(report.verdict(), Verdict::Exceeded(Limit::Time));
}

#[test]
fn an_endless_loop_gets_advice() {
    assert_eq!(judge(|_| timeout()).notes, [Note::NeverEnds]);
}

#[test]
fn a_right_answer_in_a_wrong_form_is_told_apart_and_its_logic_is_judged() {
    type Case = (fn(usize) -> String, &'static [Habit], &'static [Note]);
    let cases: [Case; 7] = [
        (|answer| format!("{answer}.0"), &[], &[Note::DecimalAnswer]),
        (|answer| format!("\x1B[32m{answer}\x1B[0m"), &[], &[Note::ColouredOutput]),
        (|answer| format!("{answer}\ntime: 0.013"), &[Habit::ExtraOutput], &[]),
        (|answer| format!("0 1\n{answer}\ntime: {} ms", 9 + answer), &[Habit::ExtraOutput], &[]),
        (|answer| format!("{answer}\n0 0 0\n0 0 0\n0 0 0"), &[Habit::ExtraOutput], &[]),
        (|answer| format!("12{answer}"), &[Habit::ExtraOutput], &[Note::GluedOutput]),
        (|answer| format!("{}{answer}", "012".repeat(40)), &[Habit::ExtraOutput], &[Note::GluedOutput]),
    ];
    for (show, diagnosis, notes) in cases {
        let report = judge_printing(|answer| printing(show(answer)));
        let found = (report.verdict(), report.logic(), &*report.habits, &*report.notes);
        assert_eq!(found, (Verdict::WrongAnswer, Some(Verdict::Accepted), diagnosis, notes), "{}", show(7));
    }
}

#[test]
fn a_wrong_answer_after_a_debug_line_with_the_right_one_is_wrong() {
    let report = judge_printing(|answer| printing(format!("best {answer}\nanswer: {}", answer + 1)));
    assert_eq!(report.logic(), Some(Verdict::WrongAnswer));
}

#[test]
fn an_exit_code_after_the_answer_is_named_and_an_exception_is_kept() {
    let report = judge_printing(|answer| Run { ending: Ending::Exited(1), ..printing(answer) });
    assert_eq!((report.verdict(), report.logic()), (Verdict::RuntimeError, Some(Verdict::Accepted)));
    assert_eq!((report.notes.clone(), report.habits.clone()), (vec![Note::ExitCode], vec![]));

    let report = judge_printing(|answer| Run {
        ending: Ending::Exited(1),
        error_text: "EOFError".into(),
        ..printing(answer)
    });
    assert_eq!((report.logic(), report.notes.clone()), (None, vec![Note::FailsAfterAnswer]));
}

#[test]
fn only_the_very_same_output_is_called_so() {
    assert_eq!(judge_printing(|_| printing(40)).notes, [Note::IgnoresInput]);
    assert_eq!(judge_printing(|answer| printing(format!("{answer}.5"))).notes, []);
}

#[test]
fn a_crash_behind_a_missing_file_is_shown() {
    let report = judge_with(&Options::default(), "open('input.txt')", |call| {
        let error = if call.input.files.is_empty() { "FileNotFoundError: 'input.txt'" } else { "IndexError" };
        Run { error_text: error.into(), ..ending(Ending::Exited(1)) }
    });
    assert_eq!(
        (report.habits.clone(), report.logic()),
        (vec![Habit::ReadsFile], Some(Verdict::RuntimeError))
    );
    assert_eq!(report.counterexample().unwrap().run.error_text, "IndexError");
}

/// How many of the first `runs` fixed boards a program passes, and how many groups.
fn score(runs: usize, text: &str, program: impl Fn(&Call<'_>) -> Run + Sync) -> (Score, usize) {
    let options = Options { runs: Some(runs), ..Options::default() };
    let rubric = Rubric::new(&CastleDefense(&FakeExecutor(right)), &options, Vec::new()).unwrap();
    let scores =
        judge_with(&Options { rubric: Some(rubric.into()), ..options }, text, program).scores.unwrap();
    (scores.fixed, scores.groups.iter().filter(|group| group.score.passed == group.score.out_of).count())
}

#[test]
fn a_score_counts_the_fixed_boards_past_the_first_failure() {
    let boards = suite::fixed()[..40].iter().map(|fixed| &fixed.board);
    let passed = boards.filter(|board| short_ranged(board) == true_answer(board)).count();
    assert_eq!(score(40, "", |call| printing(short_ranged(&board(call)))).0, Score { passed, out_of: 40 });
    assert_eq!(score(40, "", right), (Score { passed: 40, out_of: 40 }, 7));
    assert_eq!(score(40, "error: no", right), (Score { passed: 0, out_of: 40 }, 0));
}

#[test]
fn a_program_that_hangs_on_one_range_is_still_tried_on_the_others() {
    let hangs = |call: &Call<'_>| {
        if board(call).range() == 2 { ending(Ending::Exceeded(Limit::Time)) } else { right(call) }
    };
    assert_eq!(score(150, "", hangs).0, Score { passed: 125, out_of: 150 });
}

#[test]
fn an_endless_program_passes_no_group() {
    let endless = |_: &Call<'_>| ending(Ending::Exceeded(Limit::Time));
    assert_eq!(score(150, "", endless), (Score { passed: 0, out_of: 150 }, 0));
}

#[test]
fn a_program_that_is_wrong_only_cold_and_on_narrow_boards_is_caught() {
    for columns in [3, 4] {
        let is_wrong = |call: &Call<'_>| call.start == Start::Cold && board(call).columns() == columns;
        let report = judge(|call| if is_wrong(call) { printing(-1) } else { right(call) });
        assert_eq!(report.verdict(), Verdict::WrongAnswer, "{columns}");
    }
}

#[test]
fn an_answer_that_is_kept_from_case_to_case_is_noted() {
    for (is_reset, notes) in [(true, vec![]), (false, vec![Note::FailsOnSeveralCases])] {
        let report = judge_with(&Options { runs: Some(12), ..Options::default() }, "", |call| {
            let Some((count, boards)) =
                call.input.stdin.split_once('\n').filter(|(count, _)| count.len() == 1)
            else {
                return ending(Ending::Exited(1));
            };
            let (mut best, mut output) = (0, String::new());
            for board in crate::puzzle::board::Reader::new(boards.as_bytes()).take(count.parse().unwrap()) {
                best = true_answer(&board.unwrap()).max(if is_reset { 0 } else { best });
                output += &format!("{best}\n");
            }
            printing(output)
        });
        assert_eq!((report.logic(), report.notes), (Some(Verdict::Accepted), notes));
    }
}

#[test]
fn a_program_for_another_problem_is_told_from_a_start_on_this_one() {
    for (text, is_another) in [
        ("a, b = map(int, input().split())", true),
        ("# BOJ 14502\nn, m, d = read()", true),
        ("n, m, d = map(int, input().split())\n1 / 0", false),
        ("# BOJ 17135, after BOJ 14502\na, b = map(int, input().split())", false),
        ("raise NotImplementedError", false),
    ] {
        let report = judge_with(&Options::default(), text, |_| ending(Ending::Exited(1)));
        assert_eq!(report.notes.contains(&Note::OtherProblem), is_another, "{text}");
    }
}
