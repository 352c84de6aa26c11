//! How a program does on a [`Rubric`].
//!
//! A program that hangs on many tests would cost a full time limit for each. So after its first timeout,
//! a test gets time in proportion to its size, and one that needs more is skipped, not failed. A group
//! with no failure then has its skipped tests run in full, so whether a group counts never depends on
//! what was skipped. Tests run from the smallest and budgets count limits, not seconds, so the result
//! does not depend on the machine's cores or load.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::rubric::{Rubric, TestGroup};
use crate::examine::{Runner, Solved, Trial};
use crate::problem::Case;
use crate::program::{Halt, IoStyle, Limits, Start};

/// No more tests start once timeouts have taken this many time limits.
const TIME_LIMITS_TO_SPEND: u32 = 10;
/// Nor do they after this many timeouts, if the program has finished none.
const TIMEOUTS_OF_THE_ENDLESS: usize = 16;
/// A test with this fraction of the largest one's work still gets the whole time limit.
const WORK_FOR_THE_WHOLE_LIMIT: u64 = 4;
/// The least time is the limit divided by this, or else [`LEAST_TIME`], or [`START_UPS`] times the
/// program's quickest run.
const LARGEST_CUT: u64 = 16;
const LEAST_TIME: Duration = Duration::from_millis(250);
const START_UPS: u32 = 3;
const BATCH: usize = 64;

/// The tests passed, out of a set that is the same for every program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub passed: usize,
    pub out_of: usize,
}

#[derive(Clone, Default)]
pub struct Scores {
    pub fixed: Score,
    pub groups: Vec<GroupScore>,
    /// The first test failed by a program that passed all that the judge itself tried.
    pub unseen_failure: Option<UnseenFailure>,
}

#[derive(Clone)]
pub struct GroupScore {
    pub id: String,
    pub score: Score,
    /// Neither passed nor failed.
    pub skipped: usize,
}

#[derive(Clone)]
pub struct UnseenFailure {
    pub trial: Trial,
    pub group: String,
    pub is_private: bool,
}

impl Scores {
    /// For a program that does not compile.
    pub(super) fn of_nothing(rubric: &Rubric) -> Self {
        let none = |tests: &[Solved]| Score { passed: 0, out_of: tests.len() };
        let group =
            |group: &TestGroup| GroupScore { id: group.id.clone(), score: none(&group.tests), skipped: 0 };
        Self {
            fixed: none(&rubric.fixed),
            groups: rubric.groups.iter().map(group).collect(),
            unseen_failure: None,
        }
    }
}

/// Runs the tests that the judge's own `trials` lack.
pub fn score(
    runner: &Runner<'_>,
    style: &IoStyle,
    rubric: &Rubric,
    trials: &[Trial],
) -> Result<Scores, Halt> {
    let is_faulty = trials.iter().any(|trial| !trial.passed);
    let known = trials.iter().rev().map(|trial| (trial.case.clone(), trial.clone())).collect();
    let mut scorer = Scorer { runner, style, known, has_failed: is_faulty, quickest: None };
    scorer.run_within_budget(rubric)?;
    let mut unseen_failure = None;
    for TestGroup { id, is_private, tests } in &rubric.groups {
        let failure = scorer.first_failure(tests)?.filter(|_| !is_faulty);
        let unseen = |trial| UnseenFailure { trial, group: id.clone(), is_private: *is_private };
        unseen_failure = unseen_failure.or(failure.map(unseen));
    }
    let group = |TestGroup { id, tests, .. }: &TestGroup| {
        let skipped = tests.iter().filter(|test| !scorer.known.contains_key(&test.case)).count();
        GroupScore { id: id.clone(), score: scorer.count(tests), skipped }
    };
    let mut groups: Vec<GroupScore> = rubric.groups.iter().map(group).collect();
    // The input on which the judge caught a program that passes every group counts too, or a wrong
    // program would have full marks.
    if is_faulty && groups.iter().all(|group| group.score.passed == group.score.out_of) {
        let last_public = rubric.groups.iter().rposition(|group| !group.is_private);
        last_public.into_iter().for_each(|at| groups[at].score.out_of += 1);
    }
    Ok(Scores { fixed: scorer.count(&rubric.fixed), groups, unseen_failure })
}

struct Scorer<'a> {
    runner: &'a Runner<'a>,
    style: &'a IoStyle,
    /// The tests that have ended, or have had the whole time limit.
    known: HashMap<Case, Trial>,
    /// Whether a cold run has failed.
    has_failed: bool,
    /// The processor time of the quickest run that ended.
    quickest: Option<Duration>,
}

impl Scorer<'_> {
    fn count(&self, tests: &[Solved]) -> Score {
        let passed = tests.iter().filter(|test| self.known.get(&test.case).is_some_and(|trial| trial.passed));
        Score { passed: passed.count(), out_of: tests.len() }
    }

    fn run_within_budget(&mut self, rubric: &Rubric) -> Result<(), Halt> {
        let all = || rubric.groups.iter().flat_map(|group| &group.tests).chain(&rubric.fixed);
        let most_work = all().map(|test| test.case.cost.work).max().unwrap_or(1);
        let mut seen = HashSet::new();
        let mut tests: Vec<Solved> = all()
            .filter(|test| !self.known.contains_key(&test.case) && seen.insert(&test.case))
            .cloned()
            .collect();
        tests.sort_by_key(|test| test.case.cost.work);

        let limit = self.runner.limits.time;
        let mut timeouts = self.known.values().filter(|trial| trial.timed_out()).count().min(1);
        let (mut left, mut spent) = (&tests[..], Duration::ZERO);
        while !left.is_empty() && spent < limit.saturating_mul(TIME_LIMITS_TO_SPEND) {
            if timeouts >= TIMEOUTS_OF_THE_ENDLESS && self.known.values().all(Trial::timed_out) {
                break;
            }
            let time_for = |test: &Solved| if timeouts == 0 { limit } else { self.time_for(test, most_work) };
            let time = time_for(&left[0]);
            let count = left.iter().take(BATCH).take_while(|test| time_for(test) == time).count();
            let (done, has_timed_out) = self.run(&left[..count], time)?;
            left = &left[done..];
            if has_timed_out {
                (timeouts, spent) = (timeouts + 1, spent.saturating_add(time));
            }
        }
        Ok(())
    }

    /// The limit is cut by a power of two, so that many tests share a batch.
    fn time_for(&self, test: &Solved, most_work: u64) -> Duration {
        let cut = (most_work / WORK_FOR_THE_WHOLE_LIMIT / test.case.cost.work).clamp(1, LARGEST_CUT);
        let least = LEAST_TIME.max(self.quickest.unwrap_or_default().saturating_mul(START_UPS));
        (self.runner.limits.time / (1 << cut.ilog2())).max(least).min(self.runner.limits.time)
    }

    /// Gives the whole limit to those of `tests` that were skipped, until one is known to fail.
    fn first_failure(&mut self, tests: &[Solved]) -> Result<Option<Trial>, Halt> {
        let mut skipped = Vec::from_iter(tests.iter().filter(|test| !self.known.contains_key(&test.case)));
        skipped.sort_by_key(|test| std::cmp::Reverse(test.case.cost.work));
        loop {
            let failure =
                tests.iter().filter_map(|test| self.known.get(&test.case)).find(|trial| !trial.passed);
            match (failure, skipped.pop()) {
                (None, Some(test)) => _ = self.run(std::slice::from_ref(test), self.runner.limits.time)?,
                (failure, _) => return Ok(failure.cloned()),
            }
        }
    }

    /// Runs `tests` up to the first that takes more than `time`, and tells how many that was, and
    /// whether there was one. How many more ran beside it depends on the cores, so those are forgotten.
    fn run(&mut self, tests: &[Solved], time: Duration) -> Result<(usize, bool), Halt> {
        let runner = Runner::new(
            self.runner.oracle,
            self.runner.program,
            Limits { time, ..self.runner.limits },
            &|_| (),
        );
        let checked_runs = runner.run(tests, self.style, self.runner.usual_start())?;
        let count = checked_runs.len();
        for (at, mut checked) in checked_runs.into_iter().enumerate() {
            if checked.trial.timed_out() && time < self.runner.limits.time {
                return Ok((at + 1, true));
            }
            // As for a verdict, a program's first failure must happen again, in a new process.
            if !checked.trial.passed && !self.has_failed {
                checked = self.runner.run_one(&tests[at], self.style, Start::Cold)?;
                self.has_failed = !checked.trial.passed;
            }
            let has_timed_out = checked.trial.timed_out();
            self.known.insert(tests[at].case.clone(), checked.trial);
            if has_timed_out {
                return Ok((at + 1, true));
            }
            let cpu = checked.run.usage.cpu;
            self.quickest = Some(self.quickest.map_or(cpu, |quickest| quickest.min(cpu)));
        }
        Ok((count, false))
    }
}
