use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::examine::shrink::smallest_failure;
use crate::examine::{Oracle, Runner, first_failure};
use crate::problem::Problem;
use crate::program::fake::{Call, FakeExecutor, ending, printing};
use crate::program::{Ending, Executor, IoStyle, Limit, Run};
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::mistakes::{Hypothesis, Mistake, Model, hypotheses, single_hypotheses, true_answer};
use crate::puzzle::problem::CastleDefense;
use crate::puzzle::suite::{self, redraw};
use crate::source::Language;

struct Examined {
    shrunk: Shrunk,
    findings: Diagnosis,
    runs: usize,
    /// The runs that it took to find the first failure.
    searched: usize,
    is_erratic: bool,
}

impl Examined {
    fn of(program: impl Fn(&Board) -> Run + Sync) -> Self {
        let executor = FakeExecutor(|call: &Call<'_>| program(&call.input.stdin.parse().unwrap()));
        let (problem, program) = (CastleDefense(&executor), executor.command(""));
        let oracle = Oracle::new(&problem);
        let runner = Runner::new(&oracle, &*program, problem.limits(Language::BASE), &|_| ());
        runner.distrust_warm_runs();
        let mut lab = Lab::new(&runner, IoStyle::default());
        lab.allow_timeouts(4);
        let failure = first_failure(&mut lab, problem.tests().iter().map(|test| test.case.clone())).unwrap();
        let failure = failure.or(lab.first_timeout().cloned()).expect("the program fails");
        let searched = lab.trials().len();
        let (shrunk, findings) = explain(&mut lab, &failure).unwrap().unwrap_or_else(|| {
            let shrunk = smallest_failure(&mut lab, &failure).unwrap();
            let findings = observe(&mut lab, &shrunk.failure).unwrap();
            (shrunk, findings)
        });
        Self { shrunk, findings, runs: lab.trials().len(), searched, is_erratic: lab.is_erratic() }
    }

    fn named(&self) -> &[Mistake] {
        &self.findings.mistakes
    }
}

fn timeout() -> Run {
    ending(Ending::Exceeded(Limit::Time))
}

fn model_of(mistake: Mistake) -> Model {
    single_hypotheses().find(|hypothesis| hypothesis.mistakes == [mistake]).unwrap().model
}

#[test]
fn a_sample_of_the_mistakes_is_named() {
    assert_named_in_few_runs_on_a_small_board(single_hypotheses().step_by(8));
}

#[test]
#[ignore = "needs a minute in a debug build"]
fn every_variant_of_every_mistake_and_a_dozen_pairs_are_named() {
    assert_named_in_few_runs_on_a_small_board(single_hypotheses());
    assert_most_pairs_are_named_and_none_wrongly(12);
}

fn assert_named_in_few_runs_on_a_small_board(hypotheses: impl Iterator<Item = &'static Hypothesis>) {
    for Hypothesis { mistakes, model } in hypotheses {
        let study = Examined::of(|board| printing(model.answer(board)));
        assert_eq!(study.named(), mistakes, "{model:?}");
        assert!(study.runs - study.searched <= 30, "{} runs for {model:?}", study.runs);
        assert!(study.shrunk.failure.case.cost.size[0] <= 18 && study.shrunk.is_minimal, "{model:?}");
    }
}

#[test]
fn a_few_pairs_are_named() {
    assert_most_pairs_are_named_and_none_wrongly(3);
}

fn assert_most_pairs_are_named_and_none_wrongly(count: usize) {
    let pairs: Vec<_> = hypotheses().iter().filter(|hypothesis| hypothesis.mistakes.len() == 2).collect();
    let (mut tried, mut fully_named) = (0, 0);
    for Hypothesis { mistakes, model } in pairs.iter().step_by(pairs.len().div_ceil(count)) {
        let study = Examined::of(|board| printing(model.answer(board)));
        let named = study.named();
        assert!(named.iter().all(|named| mistakes.contains(named)), "{mistakes:?} as {named:?}");
        tried += 1;
        fully_named += usize::from(named == mistakes);
    }
    // In the other pairs, one mistake hides the other.
    assert!(2 * fully_named > tried, "{fully_named} of {tried}");
}

#[test]
fn what_a_rare_faults_few_failures_share_by_chance_is_not_reported() {
    // It never shoots the top left enemy, which matters most where rows are few and columns many.
    let study = Examined::of(|board| {
        let seen = |cell| board.has_enemy(cell) && (cell != Cell::new(0, 0) || board.range() < 3);
        printing(true_answer(&redraw(board.rows(), board.columns(), board.range(), seen)))
    });
    let is_true = |pattern: &Pattern| {
        matches!(pattern, Pattern::AlwaysTooLow | Pattern::OnlyWhen(Condition::RangeFrom(3)))
    };
    assert!(study.findings.patterns.contains(&Pattern::AlwaysTooLow));
    assert!(study.findings.patterns.iter().all(is_true), "{:?}", study.findings.patterns);
}

#[test]
fn a_crash_on_tall_boards_is_named_only_with_the_answers_that_go_with_it() {
    let model = model_of(Mistake::ColumnsFromRows);
    let crashing = |right: bool| {
        Examined::of(move |board| match board.rows() > board.columns() {
            true => ending(Ending::Exited(1)),
            false => printing(if right { true_answer(board) } else { model.answer(board) }),
        })
    };
    assert_eq!(crashing(false).named(), [Mistake::ColumnsFromRows]);
    assert_eq!(crashing(true).named(), []);
    assert_eq!(crashing(true).findings.patterns, [Pattern::OnlyWhen(Condition::Tall)]);
}

#[test]
fn a_model_that_holds_on_small_boards_only_is_not_named() {
    let model = model_of(Mistake::TieRightmost);
    let cropped = |board: &Board| {
        redraw(board.rows(), board.columns().min(12), board.range(), |cell| board.has_enemy(cell))
    };
    assert_eq!(Examined::of(|board| printing(model.answer(&cropped(board)))).named(), []);
}

#[test]
fn an_unknown_fault_is_shrunk_to_its_core_and_described() {
    let study = Examined::of(|board| {
        let is_hit = board.range() >= 4 && board.enemies().any(|Cell { column, .. }| column >= 8);
        printing(true_answer(board) + usize::from(is_hit))
    });
    let (Shrunk { failure, is_minimal }, patterns) = (study.shrunk, study.findings.patterns);
    assert!(is_minimal);
    assert_eq!(failure.case.cost.size, [27, 1, 4]);
    for pattern in [
        Pattern::AlwaysTooHigh,
        Pattern::OnlyWhen(Condition::RangeFrom(4)),
        Pattern::OnlyWhen(Condition::ColumnsFrom(9)),
    ] {
        assert!(patterns.contains(&pattern), "{patterns:?}");
    }
}

#[test]
fn a_wrong_answer_outranks_an_earlier_timeout() {
    let first = &suite::fixed()[0].board;
    let study = Examined::of(|board| match board.enemy_count() {
        _ if board == first => timeout(),
        0 => printing(1),
        _ => printing(true_answer(board)),
    });
    assert_eq!(study.shrunk.failure.outcome.number(), Some(1));
}

#[test]
fn a_program_that_never_ends_is_given_up_on_at_once() {
    let study = Examined::of(|_| timeout());
    assert_eq!((study.runs, study.shrunk.is_minimal), (3, true));
}

#[test]
fn two_answers_to_one_board_are_noticed() {
    let calls = AtomicUsize::new(1000);
    let study = Examined::of(|_| printing(calls.fetch_add(1, Ordering::SeqCst)));
    assert!(study.is_erratic && study.findings.patterns.is_empty());
}
