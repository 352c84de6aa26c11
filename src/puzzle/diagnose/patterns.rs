//! What a program's failures have in common, for when no model explains them.
//!
//! Nearly every fault shows more often on some boards than on others, so a few failures share
//! something by chance. A condition is therefore kept only if it is sharp: the program fails on many
//! new boards that just meet it, and on none of many more that miss it.

use super::study::{Study, Trial};
use crate::examine::Abort;
use crate::puzzle::board::Board;
use crate::puzzle::board::limits::{OFFICIAL_RANGE, OFFICIAL_SIDE};
use crate::puzzle::suite::{Dice, Recipe, is_costly};

/// New boards that meet a condition, and how many of them must fail.
const BOARDS_INSIDE: usize = 12;
const FAILURES_INSIDE: usize = 5;
/// New boards that miss it. All must pass.
const BOARDS_OUTSIDE: usize = 48;
/// "Always too high" and "always too low" need this many wrong answers.
const WRONG_ANSWERS_NEEDED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    AlwaysTooHigh,
    AlwaysTooLow,
    OnlyWhen(Condition),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Tall,
    Wide,
    NotSquare,
    RangeOverRows,
    RangeFrom(usize),
    ColumnsFrom(usize),
    RowsFrom(usize),
}

impl Condition {
    fn holds(self, board: &Board) -> bool {
        match self {
            Self::Tall => board.rows() > board.columns(),
            Self::Wide => board.rows() < board.columns(),
            Self::NotSquare => board.rows() != board.columns(),
            Self::RangeOverRows => board.range() > board.rows(),
            Self::RangeFrom(least) => board.range() >= least,
            Self::ColumnsFrom(least) => board.columns() >= least,
            Self::RowsFrom(least) => board.rows() >= least,
        }
    }

    /// Those that `smallest`, a failing board that cannot be shrunk, suggests.
    fn suggested_by(smallest: &Board) -> impl Iterator<Item = Self> {
        // Most faults need a few rows and columns to show, so only more than that points to a cause.
        const NOTABLE_SIDE: usize = 8;
        let thresholds = [
            (smallest.range() >= 2).then_some(Self::RangeFrom(smallest.range())),
            (smallest.columns() >= NOTABLE_SIDE).then_some(Self::ColumnsFrom(smallest.columns())),
            (smallest.rows() >= NOTABLE_SIDE).then_some(Self::RowsFrom(smallest.rows())),
        ];
        let shape = if Self::Tall.holds(smallest) { Self::Tall } else { Self::Wide };
        [shape, Self::NotSquare, Self::RangeOverRows].into_iter().chain(thresholds.into_iter().flatten())
    }
}

/// The patterns of a program's failures, of which `smallest` is the simplest.
pub fn find(study: &mut Study<'_, '_>, smallest: &Board) -> Result<Vec<Pattern>, Abort> {
    let mut conditions = Vec::new();
    for condition in Condition::suggested_by(smallest) {
        let is_implied = condition == Condition::NotSquare && !conditions.is_empty();
        if !is_implied && is_sharp(study, condition, smallest)? {
            conditions.push(condition);
        }
    }
    if direction(study.trials()).is_some() {
        study.run_new(boards_around(smallest, 2).take(BOARDS_OUTSIDE))?;
    }
    // Later runs may have refuted an earlier condition.
    conditions.retain(|&condition| fits(condition, study.trials()));
    let wrong_answers = study.trials().iter().filter(|trial| !trial.passed()).count();
    let direction = direction(study.trials()).filter(|_| wrong_answers >= WRONG_ANSWERS_NEEDED);
    Ok(direction.into_iter().chain(conditions.into_iter().map(Pattern::OnlyWhen)).collect())
}

fn fits(condition: Condition, trials: &[Trial]) -> bool {
    trials.iter().all(|trial| trial.passed() || condition.holds(&trial.board))
}

fn direction(trials: &[Trial]) -> Option<Pattern> {
    let direction = |trial: &Trial| {
        Some(if trial.printed? > trial.expected as i64 {
            Pattern::AlwaysTooHigh
        } else {
            Pattern::AlwaysTooLow
        })
    };
    let mut directions = trials.iter().filter(|trial| !trial.passed()).map(direction);
    let first = directions.next()?;
    first.filter(|_| directions.all(|direction| direction == first))
}

fn is_sharp(study: &mut Study<'_, '_>, condition: Condition, smallest: &Board) -> Result<bool, Abort> {
    if !fits(condition, study.trials()) {
        return Ok(false);
    }
    let on_side = |inside| boards_around(smallest, 1).filter(move |board| condition.holds(board) == inside);
    let count = |study: &Study<'_, '_>, boards: &[Board], passed| {
        boards.iter().filter_map(|board| study.trial(board)).filter(|trial| trial.passed() == passed).count()
    };
    let inside: Vec<Board> = on_side(true).take(BOARDS_INSIDE).collect();
    study.run_new(inside.clone())?;
    if count(study, &inside, false) < FAILURES_INSIDE {
        return Ok(false);
    }
    let outside: Vec<Board> = on_side(false).take(BOARDS_OUTSIDE).collect();
    for wave in outside.chunks(8) {
        study.run_new(wave.iter().cloned())?;
        if count(study, wave, true) < wave.len() {
            return Ok(false);
        }
    }
    Ok(outside.len() == BOARDS_OUTSIDE)
}

/// Cheap boards whose sizes and range are a little below or above those of `board`, and some of any size.
fn boards_around(board: &Board, seed: u64) -> impl Iterator<Item = Board> + use<> {
    const MOST_DRAWN: usize = 2000;
    let around = |value: usize, official: std::ops::RangeInclusive<usize>| {
        let clamp = |value: usize| value.clamp(*official.start(), *official.end());
        clamp(value.saturating_sub(1))..=clamp(value + 3)
    };
    let [rows, columns] = [board.rows(), board.columns()].map(|side| around(side, OFFICIAL_SIDE));
    let near = Recipe::sized(rows, columns, around(board.range(), OFFICIAL_RANGE));
    let recipes = [near.clone(), near, Recipe::sized(3..=10, 3..=10, OFFICIAL_RANGE)];
    let mut dice = Dice::new(seed);
    (0..MOST_DRAWN)
        .map(move |at| recipes[at % recipes.len()].draw(&mut dice))
        .filter(|board| !is_costly(board))
}
