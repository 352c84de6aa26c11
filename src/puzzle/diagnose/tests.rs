use std::convert::Infallible;

use super::*;
use crate::puzzle::board::Cell;
use crate::puzzle::mistakes::{Mistake, Model, hypotheses, single_hypotheses, true_answer};
use crate::puzzle::suite::redraw;

struct Function<F>(F);

impl<F: FnMut(&Board) -> Outcome> Subject for Function<F> {
    type Halt = Infallible;

    fn run(&mut self, boards: &[Board]) -> Result<Vec<Outcome>, Infallible> {
        Ok(boards.iter().map(&mut self.0).collect())
    }
}

struct Study {
    findings: Findings,
    runs: usize,
    /// The runs that it took to find the first failure.
    searched: usize,
    is_erratic: bool,
}

impl Study {
    fn of(program: impl FnMut(&Board) -> Outcome) -> Self {
        let mut lab = Lab::new(Function(program));
        let boards = suite::fixed().iter().map(|fixed| fixed.board.clone());
        lab.allow_timeouts(4);
        let failure = first_failure(&mut lab, boards)
            .unwrap()
            .or(lab.first_timeout().cloned())
            .expect("the program fails");
        let searched = lab.trials().len();
        let findings =
            explain(&mut lab, &failure).unwrap().unwrap_or_else(|| describe(&mut lab, &failure).unwrap());
        Self { findings, runs: lab.trials().len(), searched, is_erratic: lab.is_erratic() }
    }

    fn named(&self) -> &[Mistake] {
        self.findings.explanation.as_ref().map_or(&[], |explanation| &explanation.hypothesis.mistakes)
    }
}

fn answer(number: usize) -> Outcome {
    Outcome::Answer(number as i64)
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
        let study = Study::of(|board| answer(model.answer(board)));
        assert_eq!(study.named(), mistakes, "{model:?}");
        assert!(study.runs - study.searched <= 30, "{} runs for {model:?}", study.runs);
        assert!(cell_count(&study.findings.failure.board) <= 18 && study.findings.is_minimal, "{model:?}");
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
        let study = Study::of(|board| answer(model.answer(board)));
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
    let study = Study::of(|board| {
        let seen = |cell| board.has_enemy(cell) && (cell != Cell::new(0, 0) || board.range() < 3);
        answer(true_answer(&redraw(board.rows(), board.columns(), board.range(), seen)))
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
        Study::of(move |board| match board.rows() > board.columns() {
            true => Outcome::Crashed,
            false => answer(if right { true_answer(board) } else { model.answer(board) }),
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
    assert_eq!(Study::of(|board| answer(model.answer(&cropped(board)))).named(), []);
}

#[test]
fn an_unknown_fault_is_shrunk_to_its_core_and_described() {
    let study = Study::of(|board| {
        let is_hit = board.range() >= 4 && board.enemies().any(|Cell { column, .. }| column >= 8);
        answer(true_answer(board) + usize::from(is_hit))
    });
    let Findings { failure, is_minimal, patterns, .. } = study.findings;
    assert!(is_minimal);
    assert_eq!(shrink::size(&failure.board), (27, 1, 4));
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
    let study = Study::of(|board| match board.enemy_count() {
        _ if board == first => Outcome::TIMEOUT,
        0 => answer(1),
        _ => answer(true_answer(board)),
    });
    assert_eq!(study.findings.failure.outcome, answer(1));
}

#[test]
fn a_program_that_never_ends_is_given_up_on_at_once() {
    let study = Study::of(|_| Outcome::TIMEOUT);
    assert_eq!((study.runs, study.findings.is_minimal), (3, true));
}

#[test]
fn two_answers_to_one_board_are_noticed() {
    let mut calls = 0;
    let study = Study::of(|_| {
        calls += 1;
        answer(1000 + calls)
    });
    assert!(study.is_erratic && study.findings.patterns.is_empty());
}
