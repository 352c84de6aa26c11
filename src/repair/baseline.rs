//! The tests that every mutant must pass, and how the program does on them before any edit.

use std::time::Duration;

use super::budget::Stop;
use super::context::{Context, Seed};
use super::driver::{Driver, Status, Test, TestResult};
use super::outcome::is_slow;
use crate::examine::{Solved, Trial};
use crate::problem::{Case, Cut, Family};

const RANDOM_TESTS: usize = 40;
/// If fewer than [`ENOUGH_FAILURES`] of those fail, so many more are looked through.
const SPARE_TESTS: usize = 240;
const ENOUGH_FAILURES: usize = 3;
/// They show how many steps the program needs, before the rest are run.
const FIRST_TESTS: usize = 8;
/// What one pass over all the tests may cost.
const TESTS_PRICE: Duration = Duration::from_millis(700);
/// No test may take more steps than this buys.
const MOST_TEST_PRICE: Duration = Duration::from_millis(600);
/// Steps for each unit of an input's work. Programs take from 1 to 100, and more is an endless loop.
const MOST_PACE: u64 = 300;
/// What a mutant may take in any case, since the fault may be that the program does too little.
const LEAST_PACE: u64 = 30;
const LEAST_STEPS: u64 = 3000;
const MOST_SHRINKS: usize = 12;
const MOST_REDUCTIONS: usize = 40;

pub struct Baseline {
    pub tests: Vec<Test>,
    pub results: Vec<TestResult>,
    /// A new test may take `pace` steps for each unit of its work, and `least_steps` in any case.
    pace: u64,
    least_steps: u64,
    most_steps: u64,
}

fn work(solved: &Solved) -> u64 {
    solved.case.cost.work
}

impl Baseline {
    /// `failures` are the program's known ones, and `hard` inputs have caught a mutant before.
    pub fn new(
        context: &Context<'_>,
        driver: &Driver<'_>,
        failures: &[Trial],
        hard: &[Solved],
    ) -> Result<Self, Stop> {
        let is_slow = is_slow(failures);
        let mut known: Vec<_> = failures.iter().map(|trial| trial.case.clone()).collect();
        known.sort_by_key(|case| case.cost.work);
        let near: Vec<_> = known.iter().filter(|case| case.cost.is_cheap).cloned().collect();
        known.truncate(near.len().max(1));
        let fixed = context.request.oracle.problem.tests().iter().map(|test| test.case.clone());
        let random = context.draw(Family::Small { near: near.clone() }, Seed::Known, RANDOM_TESTS)?;
        let others = hard.iter().map(|solved| solved.case.clone()).chain(fixed).chain(random);
        let all = context.solve(known.into_iter().chain(others.filter(|case| case.cost.is_cheap)))?;

        let most_steps = driver.prices.steps_in(MOST_TEST_PRICE);
        let mut baseline = Self {
            tests: Vec::new(),
            results: Vec::new(),
            pace: MOST_PACE,
            least_steps: 10 * LEAST_STEPS,
            most_steps,
        };
        // Running out of steps is a failure only in a program that is known to be slow.
        let is_telling = |status| is_slow || status != Status::OutOfSteps;
        let (first, rest) = all.split_at(all.len().min(FIRST_TESTS));
        baseline.add(driver, first, is_telling)?;
        if !is_slow && 2 * baseline.tests.len() < first.len() {
            // It does much whatever the input, as when it first sieves the primes.
            baseline.least_steps = most_steps;
            baseline.add(driver, &first[..first.len().min(FIRST_TESTS / 2)], is_telling)?;
        }
        baseline.fit_limits();
        let price = baseline.results.iter().map(|result| driver.prices.of_test(result.steps)).min();
        let affordable = price.map_or(0, |price| TESTS_PRICE.div_duration_f64(price) as usize);
        baseline.pace = baseline.pace.max(MOST_PACE / 3);
        baseline.add(driver, &rest[..rest.len().min(affordable)], is_telling)?;
        baseline.fit_limits();

        if is_slow {
            let laborious = context.solve(context.draw(Family::Laborious, Seed::Known, FIRST_TESTS)?)?;
            baseline.add(driver, &laborious, |status| status == Status::OutOfSteps)?;
        } else if baseline.failing().filter(|&at| baseline.case(at).cost.is_cheap).count() < ENOUGH_FAILURES {
            let spare = context.solve(context.draw(
                Family::Small { near },
                Seed::Known,
                SPARE_TESTS.min(affordable),
            )?)?;
            baseline.add(driver, &spare, |status| matches!(status, Status::Wrong | Status::Crashed))?;
        }
        Ok(baseline)
    }

    pub fn test(&self, solved: &Solved) -> Test {
        let most_steps = work(solved).saturating_mul(self.pace).max(self.least_steps).min(self.most_steps);
        Test { solved: solved.clone(), most_steps }
    }

    /// `test`, with room for a mutant that does far more than the program.
    pub fn relaxed(&self, test: Test) -> Test {
        Test { most_steps: test.most_steps.saturating_mul(30).min(self.most_steps), ..test }
    }

    /// Runs the program on those of `cases` that are new, and takes in those whose status it should `keep`.
    pub fn add(
        &mut self,
        driver: &Driver<'_>,
        cases: &[Solved],
        keep: impl Fn(Status) -> bool,
    ) -> Result<(), Stop> {
        let is_new = |solved: &&Solved| self.tests.iter().all(|test| test.solved.case != solved.case);
        let tests: Vec<_> = cases.iter().filter(is_new).map(|solved| self.test(solved)).collect();
        let results = driver.cover(None, &tests)?;
        for (test, result) in tests.into_iter().zip(results).filter(|(_, result)| keep(result.status)) {
            self.tests.push(Test { most_steps: test.most_steps.max(headroom(&result)), ..test });
            self.results.push(result);
        }
        Ok(())
    }

    /// An endless mutant takes every step that it may, so the limits are kept near what the program needs.
    fn fit_limits(&mut self) {
        let is_sound = self.results.iter().filter(|result| result.passed()).count() > 4;
        let usual = usual_pace(&self.tests, &self.results).map_or(0, |pace| (6.0 * pace) as u64);
        self.pace = usual.max(if is_sound { LEAST_PACE } else { 4 * LEAST_PACE });
        let finished = self.results.iter().filter(|result| result.status.has_finished());
        self.least_steps = finished.map(headroom).min().unwrap_or(0).max(LEAST_STEPS);
        for at in 0..self.tests.len() {
            self.tests[at].most_steps =
                self.test(&self.tests[at].solved).most_steps.max(headroom(&self.results[at]));
        }
    }

    pub fn case(&self, at: usize) -> &Case {
        &self.tests[at].solved.case
    }

    /// The indices of the tests that the program fails, the cheapest first.
    pub fn failing(&self) -> impl Iterator<Item = usize> + use<> {
        self.cheapest(false).into_iter()
    }

    pub fn passing(&self) -> impl Iterator<Item = usize> + use<> {
        self.cheapest(true).into_iter()
    }

    fn cheapest(&self, passed: bool) -> Vec<usize> {
        let mut indices: Vec<_> =
            (0..self.tests.len()).filter(|&at| self.results[at].passed() == passed).collect();
        // Many a broken mutant prints 0 whatever the input.
        let weight = |solved: &Solved| if solved.answer.trim() == "0" { 4 } else { 1 };
        indices.sort_by_key(|&at| {
            let solved = &self.tests[at].solved;
            (work(solved).saturating_mul(weight(solved)), solved.case.cost.size)
        });
        indices
    }

    /// Every test, in the order that kills wrong mutants soonest. Most mend nothing, so `lead`, which
    /// the program fails, comes first if it is cheap; then failing and passing tests take turns.
    pub fn order(&self, lead: usize) -> Vec<usize> {
        let failing = self.failing().filter(|&at| at != lead).enumerate().map(|(rank, at)| (2 * rank, at));
        let passing = self.passing().enumerate().map(|(rank, at)| (2 * rank + 1, at));
        let mut turns: Vec<_> = failing.chain(passing).collect();
        turns.sort_by_key(|&(turn, at)| (!self.case(at).cost.is_cheap, turn));
        let mut order: Vec<_> = turns.into_iter().map(|(_, at)| at).collect();
        order.insert(if self.case(lead).cost.is_cheap { 0 } else { order.len().min(20) }, lead);
        order
    }

    pub fn select(&self, indices: &[usize]) -> Vec<Test> {
        indices.iter().map(|&at| self.tests[at].clone()).collect()
    }

    /// Adds the simplest failing test that the failing one `at` reduces to, and gives its index. Such a
    /// test seldom needs more than one fault to fail, so mending any one fault gets credit on some.
    pub fn shrink(
        &mut self,
        context: &Context<'_>,
        driver: &Driver<'_>,
        mut at: usize,
    ) -> Result<usize, Stop> {
        let (problem, status, known) =
            (context.request.oracle.problem, self.results[at].status, self.tests.len());
        for _ in 0..MOST_SHRINKS {
            let simpler = [Cut::Bold, Cut::Single]
                .into_iter()
                .flat_map(|cut| problem.reductions(self.case(at), cut).into_iter().take(MOST_REDUCTIONS / 2));
            let simpler: Vec<_> = simpler.filter(|case| case.cost.is_cheap).collect();
            let before = self.tests.len();
            self.add(driver, &context.solve(simpler)?, |other| other == status)?;
            let Some(simplest) = (before..self.tests.len()).min_by_key(|&at| self.case(at).cost.size) else {
                break;
            };
            self.tests.swap(known, simplest);
            self.results.swap(known, simplest);
            self.tests.truncate(known + 1);
            self.results.truncate(known + 1);
            at = known;
        }
        Ok(at)
    }
}

fn headroom(result: &TestResult) -> u64 {
    if result.status.has_finished() { 3 * result.steps } else { 0 }
}

/// The steps that a program usually takes for each unit of work, if it finished any test.
pub fn usual_pace(tests: &[Test], results: &[TestResult]) -> Option<f64> {
    let finished = tests.iter().zip(results).filter(|(_, result)| result.status.has_finished());
    let mut paces: Vec<_> =
        finished.map(|(test, result)| result.steps as f64 / work(&test.solved) as f64).collect();
    paces.sort_by(f64::total_cmp);
    paces.get(paces.len() / 2).copied()
}
