//! Narrows one driver's edits down to those worth proving: alone, or on top of others.

use super::boards::{self, size};
use super::driver::{Driver, Mark, Task, Test};
use super::pool::{self, Pool};
use crate::program::Halt;
use crate::puzzle::board::Board;

/// How many tests of a long check make one task.
const TESTS_IN_A_TASK: usize = 25;
const MOST_SCREENED_BOARDS: usize = 1200;
/// Partial mends are looked for on this many failing tests, then this many passing ones, and the
/// best so many of them on all.
const PARTIAL_FAILING: usize = 6;
const PARTIAL_PASSING: usize = 12;
const PARTIAL_FINALISTS: usize = 30;
/// An edit that passes this many tests before it runs out of steps may be right.
const PROMISING_MARKS: usize = 8;
const HINT_BOARDS: usize = 200;

pub struct Sieve<'a> {
    pub driver: &'a Driver<'a>,
}

/// Some edits made together, and how the program then does on each test of the pool.
#[derive(Clone)]
pub struct Mutant {
    pub edits: Vec<usize>,
    pub marks: Vec<Mark>,
}

impl Mutant {
    pub fn misses(&self) -> usize {
        self.marks.iter().filter(|mark| !mark.is_right()).count()
    }

    pub fn passes(&self, tests: &[Test]) -> bool {
        count_right(&self.marks) == tests.len()
    }

    pub fn may_only_lack_steps(&self) -> bool {
        self.marks.len() > PROMISING_MARKS && self.marks.last() == Some(&Mark::OutOfSteps)
    }

    pub fn steps(&self) -> f64 {
        self.marks.iter().filter_map(|mark| mark.steps()).sum::<u64>() as f64
    }
}

pub fn with_more_steps(tests: &[Test]) -> Vec<Test> {
    tests.iter().map(|test| Test { budget: (test.budget * 30).min(1 << 30), ..test.clone() }).collect()
}

fn count_right(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.is_right()).count()
}

impl Sieve<'_> {
    /// `base` with each of `edits` that can be added to it.
    pub fn extensions(&self, base: &[usize], edits: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
        let fits = |&edit: &usize| {
            base.iter().all(|&made| !self.driver.edits[made].overlaps(&self.driver.edits[edit]))
        };
        edits.filter(fits).map(|edit| [base, &[edit]].concat()).collect()
    }

    pub fn run(
        &self,
        candidates: Vec<Vec<usize>>,
        tests: &[Test],
        allowed_misses: usize,
    ) -> Result<Vec<Mutant>, Halt> {
        let tasks: Vec<_> =
            candidates.into_iter().map(|edits| Task { edits, tests: 0..tests.len() }).collect();
        let marks = self.driver.run(&tasks, tests, allowed_misses)?;
        Ok(tasks.into_iter().zip(marks).map(|(task, marks)| Mutant { edits: task.edits, marks }).collect())
    }

    /// Runs `mutants` again, and keeps those that pass every test.
    pub fn passing(&self, mutants: Vec<Mutant>, tests: &[Test]) -> Result<Vec<Mutant>, Halt> {
        let mut mutants = self.run(mutants.into_iter().map(|mutant| mutant.edits).collect(), tests, 0)?;
        mutants.retain(|mutant| mutant.passes(tests));
        Ok(mutants)
    }

    /// Runs `edits` on as many of `boards` as `steps` allow at their usual `pace`, and gives those that
    /// they fail. It is `None` if time ran out.
    pub fn screen(
        &self,
        edits: &[usize],
        boards: impl Iterator<Item = Board>,
        pace: f64,
        steps: u64,
    ) -> Result<Option<Vec<Board>>, Halt> {
        let mut steps_left = steps as f64;
        let affordable = boards.take(MOST_SCREENED_BOARDS).take_while(|board| {
            steps_left -= pace * size(board) as f64;
            steps_left > 0.0
        });
        let tests: Vec<_> = affordable.map(|board| pool::test(board, 1000 + (100.0 * pace) as u64)).collect();
        let starts = (0..tests.len()).step_by(TESTS_IN_A_TASK);
        let tasks: Vec<_> = starts
            .map(|first| Task {
                edits: edits.to_vec(),
                tests: first..tests.len().min(first + TESTS_IN_A_TASK),
            })
            .collect();
        let marks = self.driver.run(&tasks, &tests, 0)?;
        let missed = tasks.iter().zip(&marks).filter_map(|(task, marks)| {
            Some(task.tests.start + marks.iter().position(|mark| !mark.is_right())?)
        });
        let missed: Vec<_> = missed.map(|at| tests[at].board.clone()).collect();
        Ok((!missed.is_empty() || marks.iter().all(|marks| !marks.is_empty())).then_some(missed))
    }

    /// The additions to `base` that miss fewer tests than it does, the best first. Of those that do
    /// alike on every test, only the first is kept.
    pub fn improvements(&self, base: &Mutant, pool: &Pool) -> Result<Vec<Mutant>, Halt> {
        let [mut failing, mut passing] = pool.split(&base.marks);
        failing.retain(|test| boards::is_cheap(&test.board));
        // Each fault fails boards of its own, so the sample is spread over the cheaper half.
        let failing: Vec<_> = failing
            .iter()
            .step_by((failing.len() / (2 * PARTIAL_FAILING)).max(1))
            .take(PARTIAL_FAILING)
            .cloned()
            .collect();
        passing.truncate(PARTIAL_PASSING);
        if failing.is_empty() {
            return Ok(Vec::new());
        }

        let mut menders = self.run(
            self.extensions(&base.edits, 0..self.driver.edits.len()),
            &failing,
            PARTIAL_FAILING - 1,
        )?;
        menders.retain(|mutant| count_right(&mutant.marks) > 0);
        let kept = self.run(menders.iter().map(|mutant| mutant.edits.clone()).collect(), &passing, 2)?;
        let scored =
            menders.into_iter().zip(kept).filter(|(_, kept)| count_right(&kept.marks) + 2 >= passing.len());
        let mut scored: Vec<_> = scored
            .map(|(mender, kept)| (count_right(&mender.marks) + 2 * count_right(&kept.marks), mender.edits))
            .collect();
        scored.sort_by_key(|(score, _)| std::cmp::Reverse(*score));

        let finalists = scored.into_iter().take(PARTIAL_FINALISTS).map(|(_, edits)| edits).collect();
        let mut better = self.run(finalists, &pool.tests, base.misses() + 2)?;
        better.retain(|mutant| mutant.marks.len() == pool.tests.len() && mutant.misses() < base.misses());
        better.sort_by_key(|mutant| (mutant.misses(), mutant.edits.last().copied()));
        let mut seen = std::collections::HashSet::new();
        better.retain(|mutant| {
            seen.insert(mutant.marks.iter().map(|mark| mark.is_right()).collect::<Vec<_>>())
        });
        Ok(better)
    }

    /// How many of the boards that the original fails `edits` mend, and how many it fails: if that is
    /// most of them, and no other board is broken.
    pub fn mends_most(
        &self,
        edits: &[usize],
        pool: &Pool,
        boards: impl Iterator<Item = Board>,
    ) -> Result<Option<(usize, usize)>, Halt> {
        let fresh = boards.take(HINT_BOARDS).map(|board| pool.test(board));
        let tests: Vec<_> =
            pool.tests.iter().filter(|test| boards::is_cheap(&test.board)).cloned().chain(fresh).collect();
        let (before, after) =
            (pool::marks_of(self.driver, &[], &tests)?, pool::marks_of(self.driver, edits, &tests)?);
        let count = |was, is| {
            before
                .iter()
                .zip(&after)
                .filter(|(old, new)| (old.is_right(), new.is_right()) == (was, is))
                .count()
        };
        let (mended, unmended, broken) = (count(false, true), count(false, false), count(true, false));
        Ok((broken == 0 && mended > unmended && mended > 2).then_some((mended, mended + unmended)))
    }
}
