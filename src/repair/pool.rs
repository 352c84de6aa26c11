//! The tests that every edit must pass before it is looked at more closely.

use std::cmp::Reverse;

use super::Request;
use super::boards::{self, size};
use super::driver::{Driver, Mark, Task, Test};
use crate::program::{Halt, Outcome};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;

const RANDOM_BOARDS: usize = 40;
/// If few of those fail, so many more are looked through for ones that do.
const SPARE_BOARDS: usize = 240;
const ENOUGH_FAILURES: usize = 6;
/// Steps for each unit of a board's size. Programs take from 1 to 100, and more is an endless loop.
const MOST_PACE: u64 = 300;
/// What an edit may take in any case, in case the fault is that the program does too little.
const LEAST_PACE: u64 = 30;

pub struct Pool {
    pub tests: Vec<Test>,
    /// How the unchanged program does on each.
    pub marks: Vec<Mark>,
    /// The steps that an edit may take for each unit of a board's size.
    pace: u64,
}

pub fn test(board: Board, pace: u64) -> Test {
    Test { answer: true_answer(&board), budget: size(&board).saturating_mul(pace).min(1 << 30), board }
}

/// The marks of `edits` on every test, which is a crash where there is none.
pub fn marks_of(driver: &Driver<'_>, edits: &[usize], tests: &[Test]) -> Result<Vec<Mark>, Halt> {
    let each: Vec<_> = (0..tests.len()).map(|at| Task { edits: edits.to_vec(), tests: at..at + 1 }).collect();
    Ok(driver
        .run(&each, tests, 0)?
        .iter()
        .map(|marks| marks.first().copied().unwrap_or(Mark::Crashed))
        .collect())
}

/// The steps that a program usually takes for each unit of size, if it finished any test.
pub fn usual_pace(tests: &[Test], marks: &[Mark]) -> Option<f64> {
    let paces = tests
        .iter()
        .zip(marks)
        .filter_map(|(test, mark)| Some(mark.steps()? as f64 / size(&test.board) as f64));
    let mut paces: Vec<_> = paces.collect();
    paces.sort_by(f64::total_cmp);
    paces.get(paces.len() / 2).copied()
}

impl Pool {
    pub fn gather(driver: &Driver<'_>, request: &Request<'_>) -> Result<Self, Halt> {
        let is_usable = |(board, outcome): &&(Board, Outcome)| {
            board.is_official() && (boards::is_cheap(board) || !matches!(outcome, Outcome::Exceeded(_)))
        };
        let mut known: Vec<_> =
            request.failures.iter().filter(is_usable).map(|(board, _)| board.clone()).collect();
        known.sort_by_key(size);
        let cheap = known.iter().filter(|board| boards::is_cheap(board)).count();
        known.truncate(cheap.max(1));
        let mut random = boards::small(request.seed, known[..cheap].to_vec());

        let mut pool = Self { tests: Vec::new(), marks: Vec::new(), pace: MOST_PACE };
        // If the program is endless on every board, a few are enough to show it.
        let first: Vec<_> = known
            .into_iter()
            .chain(boards::cheap_fixed())
            .chain(random.by_ref().take(RANDOM_BOARDS))
            .collect();
        let (sample, rest) = first.split_at(first.len().min(cheap + 8));
        pool.add(driver, sample.to_vec(), |_| true)?;
        let is_endless =
            pool.marks.iter().filter(|&&mark| mark == Mark::OutOfSteps).count() * 2 > pool.marks.len();
        pool.set_budgets();
        if is_endless {
            pool.tests.extend(rest.iter().map(|board| test(board.clone(), pool.pace)));
            pool.marks.resize(pool.tests.len(), Mark::OutOfSteps);
            return Ok(pool);
        }
        pool.pace = pool.pace.max(MOST_PACE / 3);
        pool.add(driver, rest.to_vec(), |_| true)?;
        pool.set_budgets();
        if request.is_slow() {
            pool.add(driver, boards::long_searches().collect(), |mark| mark == Mark::OutOfSteps)?;
        } else if pool.failures().filter(|test| boards::is_cheap(&test.board)).count() < ENOUGH_FAILURES / 2 {
            pool.add(driver, random.take(SPARE_BOARDS).collect(), |mark| {
                matches!(mark, Mark::Wrong(_) | Mark::Crashed)
            })?;
        }
        Ok(pool)
    }

    /// Runs the unchanged program on `boards`, and takes in those whose mark it should `keep`.
    pub fn add(
        &mut self,
        driver: &Driver<'_>,
        boards: Vec<Board>,
        keep: fn(Mark) -> bool,
    ) -> Result<(), Halt> {
        let is_new = |board: &Board| self.tests.iter().all(|test| test.board != *board);
        let tests: Vec<_> = boards.into_iter().filter(is_new).map(|board| test(board, self.pace)).collect();
        let marks = marks_of(driver, &[], &tests)?;
        for (mut test, mark) in tests.into_iter().zip(marks).filter(|&(_, mark)| keep(mark)) {
            test.budget = test.budget.max(3 * mark.steps().unwrap_or(0));
            self.tests.push(test);
            self.marks.push(mark);
        }
        Ok(())
    }

    /// Endless edits use up the whole budget, so it is kept near what the program needs.
    fn set_budgets(&mut self) {
        let does_its_work = self
            .tests
            .iter()
            .zip(&self.marks)
            .filter(|(test, mark)| test.answer > 0 && mark.is_right())
            .count()
            > 2;
        let usual = usual_pace(&self.tests, &self.marks).map_or(0, |pace| (6.0 * pace) as u64);
        self.pace = usual.max(if does_its_work { LEAST_PACE } else { 4 * LEAST_PACE });
        for (test, mark) in self.tests.iter_mut().zip(&self.marks) {
            test.budget = (size(&test.board) * self.pace).max(3 * mark.steps().unwrap_or(0));
        }
    }

    pub fn test(&self, board: Board) -> Test {
        test(board, self.pace)
    }

    pub fn failures(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().zip(&self.marks).filter(|(_, mark)| !mark.is_right()).map(|(test, _)| test)
    }

    /// The tests that a program with these `marks` fails, and those that it passes: the most telling
    /// for their cost first.
    pub fn split(&self, marks: &[Mark]) -> [Vec<Test>; 2] {
        [false, true].map(|is_right| {
            let alike = self.tests.iter().zip(marks).filter(|(_, mark)| mark.is_right() == is_right);
            let mut tests: Vec<_> = alike.map(|(test, _)| test.clone()).collect();
            // Many a broken edit prints 0, or counts every enemy.
            let is_dull =
                |test: &Test| test.answer == 0 || (is_right && test.answer == test.board.enemy_count());
            tests.sort_by_key(|test| {
                (size(&test.board) * if is_dull(test) { 4 } else { 1 }, Reverse(test.answer))
            });
            tests
        })
    }

    /// Every test, in the order that rids a program with these `marks` of wrong edits soonest. Most
    /// edits mend nothing, so a failing test leads.
    pub fn in_order(&self, marks: &[Mark]) -> Vec<Test> {
        let [failing, passing] = self.split(marks);
        let is_dear = failing.first().is_some_and(|test| !boards::is_cheap(&test.board));
        let turns = failing
            .into_iter()
            .enumerate()
            .map(|(rank, test)| (if is_dear { 40 + 2 * rank } else { 2 * rank }, test));
        let mut turns: Vec<_> =
            turns.chain(passing.into_iter().enumerate().map(|(rank, test)| (2 * rank + 3, test))).collect();
        turns.sort_by_key(|(turn, _)| *turn);
        turns.into_iter().map(|(_, test)| test).collect()
    }
}
