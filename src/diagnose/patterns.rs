//! What a program's failures have in common, for when no model explains them.

use super::lab::Trial;
use crate::board::Board;
use crate::program::Outcome;

/// Fewer failures than this show no pattern.
const FAILURES_NEEDED: usize = 3;
/// "Only when" needs this many passes where the condition does not hold.
pub(super) const PASSES_NEEDED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    AlwaysTooHigh,
    AlwaysTooLow,
    OnlyTall,
    OnlyWide,
    OnlyNotSquare,
    OnlyFromRange(usize),
    OnlyFromColumns(usize),
    OnlyFromRows(usize),
    OnlyFromEnemies(usize),
}

/// Whether the program did the same on boards with several different answers.
pub fn ignores_input(trials: &[Trial]) -> bool {
    let mut answers: Vec<usize> = trials.iter().map(|trial| trial.expected).collect();
    answers.sort_unstable();
    answers.dedup();
    answers.len() >= 3 && trials.iter().all(|trial| trial.outcome == trials[0].outcome)
}

/// The patterns that hold for every one of `trials`.
pub fn find(trials: &[Trial]) -> Vec<Pattern> {
    let (passes, failures): (Vec<&Trial>, Vec<&Trial>) = trials.iter().partition(|trial| trial.passed());
    if failures.len() < FAILURES_NEEDED {
        return Vec::new();
    }
    let always = |is_off: fn(i64, i64) -> bool| {
        failures.iter().all(
            |trial| matches!(trial.outcome, Outcome::Answer(answer) if is_off(answer, trial.expected as i64)),
        )
    };
    let only = |holds: &dyn Fn(&Board) -> bool| {
        failures.iter().all(|trial| holds(&trial.board))
            && passes.iter().filter(|trial| !holds(&trial.board)).count() >= PASSES_NEEDED
    };
    // Nearly every fault needs some size to show, so a threshold says something only from `notable` on.
    let only_from = |measure: fn(&Board) -> usize, notable: usize| {
        let least = failures.iter().map(|trial| measure(&trial.board)).min()?;
        (least >= notable && only(&|board| measure(board) >= least)).then_some(least)
    };
    type Condition = fn(&Board) -> bool;
    let shapes: [(Pattern, Condition); 3] = [
        (Pattern::OnlyTall, |board| board.rows() > board.columns()),
        (Pattern::OnlyWide, |board| board.rows() < board.columns()),
        (Pattern::OnlyNotSquare, |board| board.rows() != board.columns()),
    ];
    [
        always(|answer, expected| answer > expected).then_some(Pattern::AlwaysTooHigh),
        always(|answer, expected| answer < expected).then_some(Pattern::AlwaysTooLow),
        shapes.into_iter().find(|(_, holds)| only(holds)).map(|(pattern, _)| pattern),
        only_from(Board::range, 2).map(Pattern::OnlyFromRange),
        only_from(Board::columns, 6).map(Pattern::OnlyFromColumns),
        only_from(Board::rows, 6).map(Pattern::OnlyFromRows),
        only_from(Board::enemy_count, 16).map(Pattern::OnlyFromEnemies),
    ]
    .into_iter()
    .flatten()
    .collect()
}
