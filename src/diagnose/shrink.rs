//! Makes a failing board small, without leaving the official limits.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::infer::pool;
use super::lab::{Lab, Subject, Trial};
use crate::board::limits::OFFICIAL_SIDE;
use crate::board::{Board, Cell};
use crate::mistakes::{Model, true_answer};
use crate::suite::{self, cell_count, redraw};

const MOST_RUNS: usize = 800;
/// Only a backstop: the budget of runs is what makes the result the same on every machine.
const MOST_TIME: Duration = Duration::from_secs(90);
/// The candidates tried at once.
const WAVE: usize = 4;

/// Orders boards from the simplest.
pub fn size(board: &Board) -> (usize, usize, usize) {
    (cell_count(board), board.enemy_count(), board.range())
}

/// Stretches of `0..length` of at most `longest`: the longest first, and at last every single index.
fn stretches(length: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(longest), |&width| (width > 1).then(|| width.div_ceil(2)));
    let of_width = move |width: usize| {
        (0..length).step_by(width).map(move |at| at.min(length - width)).map(move |at| at..at + width)
    };
    widths.filter(|&width| width > 0).flat_map(of_width)
}

/// Boards simpler than `board`, the boldest cuts first. They include every board with one row,
/// column, enemy or step of D less.
fn reductions(board: &Board) -> impl Iterator<Item = Board> + '_ {
    let (rows, columns, range) = (board.rows(), board.columns(), board.range());
    let spare = |side: usize| side.saturating_sub(*OFFICIAL_SIDE.start());
    let skipping = |cut: &Range<usize>, at: usize| if at < cut.start { at } else { at + cut.len() };
    let fewer_rows = stretches(rows, spare(rows)).map(move |cut| {
        redraw(rows - cut.len(), columns, range, |cell| {
            board.has_enemy(Cell::new(skipping(&cut, cell.row), cell.column))
        })
    });
    let fewer_columns = stretches(columns, spare(columns)).map(move |cut| {
        redraw(rows, columns - cut.len(), range, |cell| {
            board.has_enemy(Cell::new(cell.row, skipping(&cut, cell.column)))
        })
    });
    let enemies: Vec<Cell> = board.enemies().collect();
    let fewer_enemies = stretches(enemies.len(), enemies.len()).map(move |cut| {
        redraw(rows, columns, range, |cell| {
            board.has_enemy(cell) && enemies[cut.clone()].binary_search(&cell).is_err()
        })
    });
    let shorter_ranges = (1..range.min(rows + columns)).chain((range > rows + columns).then(|| range - 1));
    let shorter_range =
        shorter_ranges.map(move |range| redraw(rows, columns, range, |cell| board.has_enemy(cell)));
    fewer_rows.chain(fewer_columns).chain(fewer_enemies).chain(shorter_range)
}

/// The smallest board that shrinking finds on which `model` is wrong. It starts no program, so it
/// can afford to start from many boards.
pub fn against_model(model: &Model, known: impl Iterator<Item = Board>) -> Option<Board> {
    const STARTS: usize = 24;
    let is_wrong = |board: &Board| model.answer(board) != true_answer(board);
    let small =
        suite::fixed().iter().map(|fixed| &fixed.board).chain(pool()).filter(|board| cell_count(board) <= 36);
    let starts = known.chain(small.cloned()).filter(is_wrong).take(STARTS);
    let shrink = |start| std::iter::successors(Some(start), |board| reductions(board).find(is_wrong)).last();
    starts.filter_map(shrink).min_by_key(size)
}

/// The smallest failure like `failure` that was reached, and whether no reduction of it fails so.
pub fn against_program<S: Subject>(lab: &mut Lab<S>, mut failure: Trial) -> Result<(Trial, bool), S::Halt> {
    let (most_trials, deadline) = (lab.trials().len() + MOST_RUNS, Instant::now() + MOST_TIME);
    'smaller: loop {
        let board = failure.board.clone();
        let mut candidates = reductions(&board).peekable();
        while candidates.peek().is_some() {
            let wave: Vec<Board> = candidates.by_ref().take(WAVE).collect();
            let is_spent =
                lab.trials().len() >= most_trials || Instant::now() >= deadline || lab.is_erratic();
            if !is_spent {
                lab.run_new(wave.iter().cloned())?;
            }
            let mut trials = wave.iter().filter_map(|board| lab.trial(board));
            if let Some(smaller) = trials.clone().find(|trial| trial.fails_like(&failure)) {
                failure = smaller.clone();
                continue 'smaller;
            }
            if trials.nth(wave.len() - 1).is_none() {
                return Ok((failure, false));
            }
        }
        return Ok((failure, true));
    }
}
