//! Makes the fixed boards.
//!
//! A program prints only its best placement's score, so a fault hides unless it changes that very
//! game. The maker therefore lists made-up faults as goals, searches for a small board that exposes
//! the first open goal, tunes that board to close as many other goals as it can, and repeats.
//!
//! It is compiled only for tests, one of which checks that it reproduces `fixed.txt`. To write that file
//! anew, run that test with `CASTLE_SUITE=overwrite`.

mod fault;
mod goals;
mod rules;
mod search;
mod tests;

use fault::Study;
use goals::Goal;

use super::fixed::Fixed;
use super::purpose::Purpose;
use super::random::{Dice, Recipe};
use super::size::{cell_count, is_costly, redraw};
use crate::puzzle::board::Cell;
use crate::puzzle::mistakes::Model;

pub const MOST_BOARDS: usize = 150;
pub const MOST_COSTLY_BOARDS: usize = 12;
const CONFIRMING_BOARDS: usize = 12;

/// The text of `fixed.txt`, which is the same on every run. `log` hears of each board and open goal.
fn make_suite(log: impl Fn(&str)) -> String {
    let mut dice = Dice::new(0);
    let mut suite = Suite { goals: goals::all(), boards: Vec::new() };
    let openers = openers(&mut dice);
    let opener_count = openers.len();
    for (purpose, study) in
        openers.into_iter().map(|study| (Purpose::CommonMistakes, study)).chain(extremes())
    {
        suite.add(purpose, study);
    }
    for range in [2, 5, 10] {
        suite.add_crowded(15, 15, range, &mut dice);
    }
    for at in 0..suite.goals.len() {
        if suite.boards.len() < MOST_BOARDS && suite.times_exposed(at) == 0 && suite.pursue(at, &mut dice) {
            log(&suite.boards[suite.boards.len() - 1].0.to_line());
        }
    }
    let sizes = [(7, 15), (15, 8), (10, 11), (5, 14), (11, 10), (8, 8), (9, 12), (13, 6), (6, 13)];
    let spare = MOST_BOARDS - suite.boards.len();
    for ((rows, columns), range) in sizes.into_iter().cycle().zip((1..=10).cycle()).take(spare) {
        suite.add_crowded(rows, columns, range, &mut dice);
    }
    for (at, goal) in suite.goals.iter().enumerate().filter(|&(at, _)| suite.times_exposed(at) == 0) {
        log(&format!("open: goal {at} of {}, {}, {:?}\n", suite.goals.len(), goal.purpose.id(), goal.sizes));
    }
    suite.mark_confirming();
    suite.boards[opener_count..]
        .sort_by_key(|(fixed, _)| (is_costly(&fixed.board), cell_count(&fixed.board)));
    suite.boards.iter().map(|(fixed, _)| fixed.to_line()).collect()
}

struct Suite {
    goals: Vec<Goal>,
    /// Each board, with whether it meets each goal.
    boards: Vec<(Fixed, Vec<bool>)>,
}

fn meets(goal: &Goal, study: &Study) -> bool {
    goal.suits(&study.board) && goal.fault.is_exposed(study)
}

impl Suite {
    fn add(&mut self, purpose: Purpose, study: Study) {
        let met = self.goals.iter().map(|goal| meets(goal, &study)).collect();
        self.boards.push((Fixed { board: study.board, purpose, confirms: false }, met));
    }

    fn times_exposed(&self, goal: usize) -> usize {
        self.boards.iter().filter(|(_, met)| met[goal]).count()
    }

    /// Adds a board for the goal at `at`, if the search finds one.
    fn pursue(&mut self, at: usize, dice: &mut Dice) -> bool {
        let goal = &self.goals[at];
        let may_be_costly =
            self.boards.iter().filter(|(fixed, _)| is_costly(&fixed.board)).count() < MOST_COSTLY_BOARDS;
        let found = search::expose(goal, false, dice)
            .or_else(|| may_be_costly.then(|| search::expose(goal, true, dice))?);
        let Some(found) = found else { return false };
        // Real faults only resemble the made-up ones, so a second board for a goal has some worth too.
        let wanted: Vec<(&Goal, usize)> = (self.goals.iter().enumerate())
            .filter_map(|(at, goal)| Some((goal, *[8, 1].get(self.times_exposed(at))?)))
            .collect();
        let worth = |study: &Study| {
            meets(goal, study)
                .then(|| wanted.iter().filter(|(goal, _)| meets(goal, study)).map(|(_, worth)| worth).sum())
        };
        let tuned = search::climb(found, dice, worth);
        self.add(goal.purpose, tuned);
        true
    }

    /// Adds a board that is a third full or more, tuned so that as many faults as possible show.
    fn add_crowded(&mut self, rows: usize, columns: usize, range: usize, dice: &mut Dice) {
        let recipe =
            Recipe { density: Some(0.45), ..Recipe::sized(rows..=rows, columns..=columns, range..=range) };
        let worth = |study: &Study| {
            let is_crowded = 3 * study.board.enemy_count() >= cell_count(&study.board);
            is_crowded.then(|| self.goals.iter().filter(|goal| meets(goal, study)).count())
        };
        let starts: Vec<Study> = (0..40).map(|_| Study::new(recipe.draw(dice))).collect();
        if let Some(start) = starts.into_iter().max_by_key(worth) {
            let tuned = search::climb(start, dice, worth);
            self.add(Purpose::Crowded, tuned);
        }
    }

    /// Marks the largest crowded boards, then the cheaper large ones that together meet the most goals.
    fn mark_confirming(&mut self) {
        for (fixed, _) in &mut self.boards {
            fixed.confirms =
                is_costly(&fixed.board) && matches!(fixed.purpose, Purpose::Crowded | Purpose::Full);
        }
        let mut open = vec![true; self.goals.len()];
        for _ in self.boards.iter().filter(|(fixed, _)| fixed.confirms).count()..CONFIRMING_BOARDS {
            let gain = |met: &[bool]| met.iter().zip(&open).filter(|(met, open)| **met && **open).count();
            let large = self
                .boards
                .iter_mut()
                .filter(|(fixed, _)| cell_count(&fixed.board) >= 40 && !is_costly(&fixed.board));
            let Some((fixed, met)) = large.max_by_key(|(_, met)| gain(met)) else { return };
            fixed.confirms = true;
            open = open.iter().zip(met).map(|(open, met)| *open && !*met).collect();
        }
    }
}

/// A few small boards that between them expose every known mistake, so that most programs fail at once.
fn openers(dice: &mut Dice) -> Vec<Study> {
    let mut hidden: Vec<Model> = goals::known_mistakes().map(|hypothesis| hypothesis.model).collect();
    let mut openers = Vec::new();
    while !hidden.is_empty() {
        let exposes = |model: &Model, study: &Study| fault::MadeUpFault::Model(*model).is_exposed(study);
        let worth = |study: &Study| Some(hidden.iter().filter(|model| exposes(model, study)).count());
        let starts = (0..12).map(|_| {
            let start = Study::new(Recipe::sized(3..=6, 4..=5, 2..=4).draw(dice));
            search::climb(start, dice, worth)
        });
        let Some(best) = starts.max_by_key(worth) else { break };
        hidden.retain(|model| !exposes(model, &best));
        openers.push(best);
    }
    openers
}

/// The boards that need no search: the extremes of size, range and density.
fn extremes() -> impl Iterator<Item = (Purpose, Study)> {
    type Cells = fn(Cell) -> bool;
    let (empty, full): (Cells, Cells) = (|_| false, |_| true);
    let boards: [(Purpose, [usize; 3], Cells); 19] = [
        (Purpose::Empty, [3, 3, 1], empty),
        (Purpose::Empty, [3, 4, 10], empty),
        (Purpose::Full, [3, 3, 1], full),
        (Purpose::Full, [3, 3, 10], full),
        (Purpose::Full, [3, 4, 2], full),
        (Purpose::Full, [3, 15, 10], full),
        (Purpose::Full, [15, 3, 1], full),
        (Purpose::Full, [15, 15, 10], full),
        // A full board hides the loss of its last enemies. Here they decide the answer.
        (Purpose::Full, [15, 15, 2], |cell| cell.row < 13 || cell.column > 11),
        (Purpose::LoneEnemy, [3, 3, 1], |cell| cell == Cell::new(0, 0)),
        (Purpose::LoneEnemy, [3, 4, 1], |cell| cell == Cell::new(2, 3)),
        (Purpose::RangeBeyondBoard, [3, 3, 10], |cell| cell == Cell::new(0, 2)),
        (
            Purpose::LateLeader,
            [15, 7, 1],
            |cell| if cell.row > 7 { cell.column < 3 } else { cell.column > 3 },
        ),
        (
            Purpose::LateLeader,
            [7, 11, 2],
            |cell| if cell.row > 3 { cell.column < 3 } else { cell.column > 7 },
        ),
        (Purpose::TopHeavy, [15, 3, 10], |cell| cell.row == 0),
        (Purpose::TopHeavy, [15, 7, 1], |cell| cell.row < 2),
        (Purpose::TopHeavy, [15, 15, 10], |cell| cell.row < 3),
        (Purpose::Sparse, [15, 15, 10], |cell| matches!((cell.row, cell.column), (0, 0) | (0 | 14, 14))),
        // Joined without a separator, (1, 10) and (11, 0) are one key, whether counted from 0 or 1.
        (Purpose::LookAlikeCells, [12, 12, 1], |cell| matches!(cell.column, 0 | 10 | 11)),
    ];
    boards.into_iter().map(|(purpose, [rows, columns, range], cells)| {
        (purpose, Study::new(redraw(rows, columns, range, cells)))
    })
}
