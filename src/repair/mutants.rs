//! Runs the mutants of one driver, wave by wave, and hands those that survive to the verifier.

use std::time::Duration;

use super::baseline::{self, Baseline};
use super::budget::Stop;
use super::context::Seed;
use super::draft::Draft;
use super::driver::{Driver, Status, Task, Test, TestResult};
use super::edit::Edit;
use super::findings::Findings;
use super::survivors::{Survivor, Survivors};
use super::verify::Proof;
use super::{partial, rank};
use crate::examine::Solved;
use crate::problem::Family;

/// The budget is looked at between waves. The fix is usually in the first.
const WAVE_PRICE: Duration = Duration::from_millis(400);
const LEAST_WAVE: usize = 8;
const MOST_WAVE: usize = 400;
/// A mutant that passes this many tests before it runs out of steps may be right.
const PROMISING_TESTS: usize = 8;
/// How many of those are tried again with more steps.
const MOST_SECOND_CHANCES: usize = 12;
/// A survivor is screened on as many more small inputs as this buys.
const SCREENING_PRICE: Duration = Duration::from_millis(700);
const MOST_SCREENED: usize = 700;
const TESTS_IN_A_TASK: usize = 25;
/// How many of the inputs that catch a survivor become tests.
const MOST_NEW_TESTS: usize = 3;
/// How many survivors may fail the verifier in a way that no driver can see.
const MOST_BLIND_FAILURES: usize = 3;
/// After a survivor that is right but too slow, another is verified only if it takes this share of its steps.
const FASTER: f64 = 0.9;
/// With no partial mend for one failing test, so many others are tried, on the likeliest edits.
const OTHER_LEADS: usize = 2;
const LIKELIEST_EDITS: usize = 500;

pub struct Mutants<'s, 'a> {
    findings: &'s mut Findings<'a>,
    draft: &'s Draft,
    driver: &'s Driver<'s>,
    baseline: &'s mut Baseline,
    survivors: Survivors<'s>,
    /// The edits that did better than the program on a test that it fails.
    improving: Vec<usize>,
    /// Drafts that passed every test, and then failed a large input.
    further: Vec<Draft>,
    blind_failures: usize,
}

impl<'s, 'a> Mutants<'s, 'a> {
    pub fn new(
        findings: &'s mut Findings<'a>,
        draft: &'s Draft,
        driver: &'s Driver<'s>,
        baseline: &'s mut Baseline,
    ) -> Self {
        let survivors = Survivors::new(driver);
        Self {
            findings,
            draft,
            driver,
            baseline,
            survivors,
            improving: Vec::new(),
            further: Vec::new(),
            blind_failures: 0,
        }
    }

    /// Tries every edit that reaches the failing test `lead`.
    pub fn try_all(&mut self, lead: usize) -> Result<(), Stop> {
        let (prices, own) = (self.driver.prices, &self.baseline.results[lead]);
        let wave = WAVE_PRICE.div_duration_f64(prices.task + prices.of_test(own.steps)) as usize;
        let mut starved = Vec::new();
        for edits in
            rank::by_coverage(self.driver, self.baseline, lead).chunks(wave.clamp(LEAST_WAVE, MOST_WAVE))
        {
            if let Err(stop) = self.findings.context.budget.check() {
                self.prove(false)?;
                return Err(stop);
            }
            let order = self.baseline.order(lead);
            let lead_at = order.iter().position(|&at| at == lead).unwrap_or(0);
            for (edit, results) in self.run(edits, &self.baseline.select(&order))? {
                self.note_improvement(edit, results.get(lead_at), lead);
                let is_promising = results.len() > PROMISING_TESTS.min(order.len() - 1);
                starved.extend(
                    (is_promising && results[results.len() - 1].status == Status::OutOfSteps).then_some(edit),
                );
            }
            (self.findings.on_tried)(edits.len());
            self.prove(true)?;
        }
        // The limits come from the faulty program, which may do far less than a right one. These come
        // last, since most are edits that make a search exponential.
        starved.truncate(MOST_SECOND_CHANCES);
        self.run(&starved, &self.relaxed(&self.baseline.order(lead)))?;
        self.prove(false)
    }

    /// The drafts to go on from, the most promising first.
    pub fn partial_mends(mut self, lead: usize, count: usize) -> Result<Vec<Draft>, Stop> {
        let context = self.findings.context;
        let failing: Vec<_> = self
            .baseline
            .failing()
            .filter(|&at| at != lead && self.baseline.case(at).cost.is_cheap)
            .collect();
        let mut others = failing.iter().step_by(failing.len() / (2 * OTHER_LEADS) + 1).take(OTHER_LEADS);
        loop {
            context.budget.check()?;
            let edits = std::mem::take(&mut self.improving);
            let edits: Vec<_> = edits
                .into_iter()
                .filter(|&edit| self.findings.could_improve(self.draft, self.driver.edits[edit].summary.kind))
                .collect();
            self.further.extend(partial::best(
                context,
                self.draft,
                self.driver,
                self.baseline,
                &edits,
                count,
            )?);
            let Some(&other) = others.next().filter(|_| self.further.is_empty()) else {
                return Ok(self.further);
            };
            // Perhaps the lead needs two faults mended at once.
            let lead = self.baseline.shrink(context, self.driver, other)?;
            let mut likeliest = rank::by_coverage(self.driver, self.baseline, lead);
            likeliest.truncate(LIKELIEST_EDITS);
            let tasks: Vec<_> =
                likeliest.iter().map(|&edit| Task { edit: Some(edit), tests: 0..1 }).collect();
            for (edit, results) in
                likeliest.into_iter().zip(self.driver.run(&tasks, &self.baseline.select(&[lead]), 0)?)
            {
                self.note_improvement(edit, results.first(), lead);
            }
        }
    }

    fn note_improvement(&mut self, edit: usize, result: Option<&TestResult>, lead: usize) {
        let before = self.baseline.results[lead].status;
        self.improving.extend(
            result.filter(|result| result.status.has_finished() && result.status < before).map(|_| edit),
        );
    }

    fn relaxed(&self, indices: &[usize]) -> Vec<Test> {
        self.baseline.select(indices).into_iter().map(|test| self.baseline.relaxed(test)).collect()
    }

    /// Runs `edits` up to their first miss, and keeps those that have none as survivors.
    fn run(&mut self, edits: &[usize], tests: &[Test]) -> Result<Vec<(usize, Vec<TestResult>)>, Stop> {
        let tasks: Vec<_> =
            edits.iter().map(|&edit| Task { edit: Some(edit), tests: 0..tests.len() }).collect();
        let all: Vec<_> = edits.iter().copied().zip(self.driver.run(&tasks, tests, 0)?).collect();
        for (edit, results) in all
            .iter()
            .filter(|(_, results)| results.iter().filter(|result| result.passed()).count() == tests.len())
        {
            self.survivors.add(*edit, results, baseline::usual_pace(tests, results).unwrap_or(1.0));
        }
        Ok(all)
    }

    /// Screens and verifies the survivors, from the best.
    fn prove(&mut self, more_to_come: bool) -> Result<(), Stop> {
        let mut is_slow = false;
        while self.blind_failures < MOST_BLIND_FAILURES {
            self.survivors.all.retain(|survivor| self.findings.could_improve(self.draft, survivor.kind));
            let Some(best) = self.survivors.take_best(self.baseline, more_to_come && !is_slow)? else {
                break;
            };
            let (caught, unfinished) = self.screen(&best)?;
            if self.learn_from(caught)? {
                self.findings.context.budget.check()?;
                continue;
            }
            let mut edit: Edit = self.driver.edits[best.edit].clone();
            edit.summary.kind = best.kind;
            let draft = self.draft.with(self.findings.context, &edit);
            match self.findings.verify(
                self.draft,
                &draft,
                Some(&unfinished),
                self.survivors.other_places(&best),
            )? {
                Proof::TooSlow { .. } => {
                    is_slow = true;
                    self.survivors.all.retain(|other| (other.steps as f64) < FASTER * best.steps as f64);
                }
                Proof::Failed(trial)
                    if trial.case.cost.is_cheap && self.learn_from(vec![trial.solved()])? => {}
                Proof::Failed(trial) => {
                    self.blind_failures += 1;
                    self.further.push(draft.having(None, vec![trial]));
                }
                Proof::Refused => self.blind_failures += 1,
                Proof::Passed { .. } => {}
            }
            self.findings.context.budget.check()?;
        }
        // A small edit seldom makes a slow method fast, and each proof would cost a timeout.
        if is_slow { Err(Stop::Settled) } else { Ok(()) }
    }

    /// Runs `survivor` on many more small inputs. Gives those that it fails, and those on which it ran
    /// out of steps, which only a real run can judge.
    fn screen(&self, survivor: &Survivor) -> Result<(Vec<Solved>, Vec<Solved>), Stop> {
        let (context, baseline) = (self.findings.context, &*self.baseline);
        let near = baseline
            .failing()
            .map(|at| baseline.case(at).clone())
            .filter(|case| case.cost.is_cheap)
            .collect();
        let usual = self.driver.prices.of_test(survivor.steps / baseline.tests.len() as u64);
        let count = MOST_SCREENED.min(SCREENING_PRICE.div_duration_f64(usual) as usize);
        let room = |solved: &Solved| {
            let test = baseline.test(solved);
            let most_steps = test.most_steps.max((solved.case.cost.work as f64 * survivor.pace) as u64);
            baseline.relaxed(Test { most_steps, ..test })
        };
        let tests: Vec<_> = context
            .solve(context.draw(Family::Small { near }, Seed::Fresh, count)?)?
            .iter()
            .map(room)
            .collect();
        let task = |first| Task {
            edit: Some(survivor.edit),
            tests: first..tests.len().min(first + TESTS_IN_A_TASK),
        };
        let tasks: Vec<_> = (0..tests.len()).step_by(TESTS_IN_A_TASK).map(task).collect();
        let (mut caught, mut unfinished) = (Vec::new(), Vec::new());
        for (task, results) in tasks.iter().zip(self.driver.run(&tasks, &tests, 0)?) {
            for (test, result) in tests[task.tests.clone()].iter().zip(results) {
                match result.status {
                    Status::Passed => {}
                    Status::OutOfSteps => unfinished.push(test.solved.clone()),
                    Status::Wrong | Status::Crashed => caught.push(test.solved.clone()),
                }
            }
        }
        Ok((caught, unfinished))
    }

    /// Makes tests of the simplest inputs that `caught` a survivor, tries the others on them, and says
    /// whether any was new.
    fn learn_from(&mut self, mut caught: Vec<Solved>) -> Result<bool, Stop> {
        caught.sort_by_key(|solved| solved.case.cost.work);
        caught.truncate(MOST_NEW_TESTS);
        let known = self.baseline.tests.len();
        self.baseline.add(self.driver, &caught, |_| true)?;
        self.findings.hard.extend(caught);
        let tests = self.relaxed(&Vec::from_iter(known..self.baseline.tests.len()));
        let tasks: Vec<_> = self
            .survivors
            .all
            .iter()
            .map(|other| Task { edit: Some(other.edit), tests: 0..tests.len() })
            .collect();
        let mut results = self.driver.run(&tasks, &tests, 0)?.into_iter();
        self.survivors
            .all
            .retain(|_| results.next().is_some_and(|results| results.iter().all(TestResult::passed)));
        Ok(!tests.is_empty())
    }
}
