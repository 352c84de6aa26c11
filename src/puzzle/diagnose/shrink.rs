//! Makes a failing board small, without leaving the official limits.

use std::convert::Infallible;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::infer::pool;
use super::lab::{Lab, Subject, Trial};
use crate::puzzle::board::limits::OFFICIAL_SIDE;
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::mistakes::{Model, true_answer};
use crate::puzzle::suite::{self, cell_count, redraw};

const MOST_RUNS: usize = 1000;
/// Only a backstop: the budget of runs is what makes the result the same on every machine.
const MOST_TIME: Duration = Duration::from_secs(120);
/// The candidates tried at once.
const WAVE: usize = 2;

/// Orders boards from the simplest.
pub fn size(board: &Board) -> (usize, usize, usize) {
    (cell_count(board), board.enemy_count(), board.range())
}

/// How much a reduction takes at once.
#[derive(Clone, Copy)]
enum Cut {
    /// As much as can go, then halves, quarters and eighths of that.
    Bold,
    /// One row, column, enemy or step of D.
    Single,
}

impl Cut {
    /// The stretches of `0..length` to try without, none longer than `longest`.
    fn stretches(self, length: usize, longest: usize) -> Vec<Range<usize>> {
        let mut widths: Vec<usize> = match self {
            Self::Bold => {
                [1, 2, 4, 8].iter().map(|&parts| longest.div_ceil(parts)).filter(|&width| width > 1).collect()
            }
            Self::Single => (longest > 0).then_some(1).into_iter().collect(),
        };
        widths.dedup();
        let of_width = |width: usize| {
            (0..length).step_by(width).map(move |at| at.min(length - width)).map(move |at| at..at + width)
        };
        widths.into_iter().flat_map(of_width).collect()
    }

    /// Boards simpler than `board`, those with fewer cells first.
    fn reductions(self, board: &Board) -> Vec<Board> {
        let (rows, columns, range) = (board.rows(), board.columns(), board.range());
        let spare = |side: usize| side.saturating_sub(*OFFICIAL_SIDE.start());
        let skipping = |cut: &Range<usize>, at: usize| if at < cut.start { at } else { at + cut.len() };
        let fewer_rows = self.stretches(rows, spare(rows)).into_iter().map(|cut| {
            redraw(rows - cut.len(), columns, range, |cell| {
                board.has_enemy(Cell::new(skipping(&cut, cell.row), cell.column))
            })
        });
        let fewer_columns = self.stretches(columns, spare(columns)).into_iter().map(|cut| {
            redraw(rows, columns - cut.len(), range, |cell| {
                board.has_enemy(Cell::new(cell.row, skipping(&cut, cell.column)))
            })
        });
        let ranges = match self {
            Self::Bold => 1..(range - 1).min(rows + columns),
            Self::Single => (range - 1).max(1)..range,
        };
        let shorter_range = ranges.map(|range| redraw(rows, columns, range, |cell| board.has_enemy(cell)));
        let enemies: Vec<Cell> = board.enemies().collect();
        let fewer_enemies = self.stretches(enemies.len(), enemies.len()).into_iter().map(|cut| {
            redraw(rows, columns, range, |cell| {
                board.has_enemy(cell) && enemies[cut.clone()].binary_search(&cell).is_err()
            })
        });
        fewer_rows.chain(fewer_columns).chain(shorter_range).chain(fewer_enemies).collect()
    }
}

/// What came of trying some boards.
enum Round {
    /// The one at this index is the first that still fails.
    Fails(usize),
    AllPass,
    OutOfBudget,
}

/// Replaces `board` by a reduction that still fails for as long as there is one, and tells whether
/// it got to the end. `try_boards` is given `wave` boards at a time.
fn reduce<E>(
    board: &mut Board,
    wave: usize,
    mut try_boards: impl FnMut(&[Board]) -> Result<Round, E>,
) -> Result<bool, E> {
    for cut in [Cut::Bold, Cut::Single] {
        // After a success the cuts before it have only just been tried, so they come last.
        let mut resume_at = 0;
        'smaller: loop {
            let mut candidates = cut.reductions(board);
            let start = if resume_at < candidates.len() { resume_at } else { 0 };
            candidates.rotate_left(start);
            for (before, boards) in (0..).step_by(wave).zip(candidates.chunks(wave)) {
                match try_boards(boards)? {
                    Round::Fails(at) => {
                        let is_same_size = cell_count(&boards[at]) == cell_count(board);
                        resume_at = if is_same_size { (start + before + at) % candidates.len() } else { 0 };
                        *board = boards[at].clone();
                        continue 'smaller;
                    }
                    Round::AllPass => {}
                    Round::OutOfBudget => return Ok(false),
                }
            }
            break;
        }
    }
    Ok(true)
}

/// The smallest board that shrinking finds on which `model` is wrong. It starts no program, so it
/// can afford to start from many boards.
pub fn against_model(model: &Model, known: impl Iterator<Item = Board>) -> Option<Board> {
    const STARTS: usize = 24;
    let is_wrong = |board: &Board| model.answer(board) != true_answer(board) && model.plays_on(board);
    let small =
        suite::fixed().iter().map(|fixed| &fixed.board).chain(pool()).filter(|board| cell_count(board) <= 36);
    let starts = known.chain(small.cloned()).filter(is_wrong).take(STARTS);
    let try_boards = |boards: &[Board]| {
        Ok::<_, Infallible>(boards.iter().position(is_wrong).map_or(Round::AllPass, Round::Fails))
    };
    let shrink = |mut board| {
        let Ok(_) = reduce(&mut board, 1, try_boards);
        board
    };
    starts.map(shrink).min_by_key(size)
}

/// The smallest failure like `failure` that was reached, and whether no reduction of it fails so.
pub fn against_program<S: Subject>(lab: &mut Lab<S>, mut failure: Trial) -> Result<(Trial, bool), S::Halt> {
    let (most_trials, deadline) = (lab.trials().len() + MOST_RUNS, Instant::now() + MOST_TIME);
    let is_minimal = reduce(&mut failure.board.clone(), WAVE, |boards| {
        if lab.trials().len() < most_trials && Instant::now() < deadline && !lab.is_erratic() {
            lab.run_new(boards.iter().cloned())?;
        }
        for (at, board) in boards.iter().enumerate() {
            match lab.trial(board) {
                Some(trial) if trial.fails_like(&failure) => {
                    failure = trial.clone();
                    return Ok(Round::Fails(at));
                }
                Some(_) => {}
                None => return Ok(Round::OutOfBudget),
            }
        }
        Ok(Round::AllPass)
    })?;
    Ok((failure, is_minimal))
}
