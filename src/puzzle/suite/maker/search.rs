//! Local search for a board that exposes one fault, and as many others as it can on the way.

use super::fault::{Study, UNTOUCHED};
use super::goals::Goal;
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::suite::random::{Dice, Recipe, Shape};
use crate::puzzle::suite::size::{cell_count, is_costly, redraw, work};

/// Boards of at most so many cells are tried first, then larger ones.
const CELL_CAPS: [usize; 5] = [16, 30, 48, 75, 120];

/// Some faults cannot show on some sizes at all.
const HOPELESS_AFTER_STEPS: usize = 120;

/// The smallest board that the search finds for `goal`. Only if `costly` is it a costly one.
pub fn expose(goal: &Goal, costly: bool, dice: &mut Dice) -> Option<Study> {
    let caps = if costly { &[225][..] } else { &CELL_CAPS };
    caps.iter().find_map(|&cap| {
        let fits = |board: &Board| cell_count(board) <= cap && is_costly(board) == costly;
        (0..if costly { 2 } else { 4 }).find_map(|_| descend(goal, promising_start(goal, fits, dice)?, dice))
    })
}

fn promising_start(goal: &Goal, fits: impl Fn(&Board) -> bool, dice: &mut Dice) -> Option<Study> {
    let shapes = [Shape::Random, Shape::Sparse, Shape::TopHeavy, Shape::BottomHeavy, Shape::Rows];
    let boards = (0..2000).map(|_| Recipe { shape: dice.pick(&shapes), ..goal.sizes.clone() }.draw(dice));
    let studies = boards.filter(fits).take(30).map(Study::new);
    let rated = studies.map(|study| (goal.fault.remoteness(&study), study));
    rated.min_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, study)| study)
}

/// Keeps every change that does not lead further from exposing the fault.
fn descend(goal: &Goal, mut study: Study, dice: &mut Dice) -> Option<Study> {
    let mut remoteness = goal.fault.remoteness(&study);
    for step in 0..steps(&study.board) {
        if remoteness == 0.0 {
            return Some(study);
        }
        if remoteness == UNTOUCHED && step > HOPELESS_AFTER_STEPS {
            break;
        }
        let next = Study::new(mutate(&study.board, dice));
        let next_remoteness = goal.fault.remoteness(&next);
        if next_remoteness <= remoteness {
            (study, remoteness) = (next, next_remoteness);
        }
    }
    None
}

/// Keeps every change that does not lower `worth`.
pub fn climb(mut study: Study, dice: &mut Dice, worth: impl Fn(&Study) -> Option<usize>) -> Study {
    let mut best = worth(&study);
    for _ in 0..steps(&study.board) {
        let next = Study::new(mutate(&study.board, dice));
        let next_worth = worth(&next);
        if next_worth >= best {
            (study, best) = (next, next_worth);
        }
    }
    study
}

/// Fewer steps where each takes longer.
fn steps(board: &Board) -> usize {
    (40_000_000 / work(board)).clamp(250, 600)
}

/// Flips one to three cells. Many of the picks are enemies, so that sparse boards can stay sparse.
fn mutate(board: &Board, dice: &mut Dice) -> Board {
    let enemies: Vec<Cell> = board.enemies().collect();
    let flipped: Vec<Cell> = (0..dice.roll(1..=3))
        .map(|_| match dice.chance(0.35) {
            true if !enemies.is_empty() => dice.pick(&enemies),
            _ => Cell::new(dice.roll(0..=board.rows() - 1), dice.roll(0..=board.columns() - 1)),
        })
        .collect();
    redraw(board.rows(), board.columns(), board.range(), |cell| {
        board.has_enemy(cell) != flipped.contains(&cell)
    })
}
