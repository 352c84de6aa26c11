//! Tries thousands of mutants in a few runs.
//!
//! A process or a build for each edit would take minutes. So a *driver*, in the program's own
//! language, is built with the program. It takes a [`job`] of many tasks, runs each on its tests
//! under a limit of steps, and logs how they went. Java, C and C++ hold all their edits behind
//! [`switches`]; Python is sent each edited text.
//!
//! A driver only compares an output with the answer. One that differs comes back here, where the
//! problem judges it; if it is right after all, its task goes on from the next test.

mod coverage;
mod harness;
mod java;
mod job;
mod switches;

use std::cell::RefCell;
use std::collections::HashMap;
use std::num::NonZero;
use std::ops::Range;
use std::time::Duration;

pub use coverage::{Arm, Branch, arm_around};
use harness::Harness;
pub use job::{Status, Test, TestResult};
use switches::Switches;

use super::budget::{Prices, Stop};
use super::context::Context;
use super::edit::Edit;
use crate::problem::Case;
use crate::program::{Ending, Halt, Limit, Limits, Profile, Program, Run, Start, Trouble};
use crate::source::code::Code;
use crate::source::syntax::Grammar;

/// Each build drops the edits that the one before it refused.
const MOST_BUILDS: usize = 5;
/// A longer text is not parsed, and so the class to run would not be found in it.
const MOST_JAVA_BYTES: usize = 240 << 10;
/// A run that is cut short is resumed, so this only bounds what a stuck test costs.
const RUN_TIME: Duration = Duration::from_secs(5);
/// Fewer tests are not worth another process.
const LEAST_BATCH: usize = 8;

/// A mutant, and the tests to run it on.
#[derive(Clone)]
pub struct Task {
    /// An index among the driver's edits. `None` runs the program as it is.
    pub edit: Option<usize>,
    pub tests: Range<usize>,
}

pub struct Driver<'a> {
    context: &'a Context<'a>,
    program: Box<dyn Program + 'a>,
    pub root: Code<'a>,
    /// Those of the edits offered that fit in one build.
    pub edits: &'a [Edit],
    pub branches: Vec<Branch>,
    pub prices: Prices,
    mutants: Mutants,
    /// Whether an output that differs from the answer is right. A checker takes a process to say.
    judged: RefCell<HashMap<(Case, String), bool>>,
}

enum Mutants {
    Switched(Switches),
    /// Recording coverage slows Python down, so it has a harness of its own.
    Sent {
        plain: Harness,
        recording: Harness,
    },
}

/// A task that is under way.
struct Progress {
    setting: String,
    /// Its tests that have yet to run.
    left: Range<usize>,
    results: Vec<TestResult>,
}

impl Progress {
    fn is_over(&self, allowed_misses: usize) -> bool {
        self.left.is_empty()
            || self.results.iter().map(|result| result.status.misses()).sum::<usize>() > allowed_misses
    }
}

impl<'a> Driver<'a> {
    /// `None` if the program does not build with its harness.
    pub fn build(
        context: &'a Context<'a>,
        root: Code<'a>,
        mut edits: &'a [Edit],
        profile: Profile,
    ) -> Result<Option<Self>, Stop> {
        let branches = Branch::all_in(root);
        let mut plain = Harness::default();
        match root.grammar {
            Grammar::Python => plain.add_python(root),
            Grammar::C | Grammar::Cpp => plain.add_c(root),
            Grammar::Java if java::add(&mut plain, root).is_some() => {}
            Grammar::Java => return Ok(None),
        }
        let recording = plain.recording(root.grammar, &branches);
        let prices = Prices::of(root.grammar, profile);
        let ready = |program, edits, mutants| Self {
            context,
            program,
            root,
            edits,
            branches,
            prices,
            mutants,
            judged: RefCell::default(),
        };
        context.budget.check()?;
        if root.grammar == Grammar::Python {
            let source = context.request.source.with_main_text(include_str!("driver.py").to_owned());
            let program = context.build(&source, profile)?.program;
            return Ok(program.map(|program| ready(program, edits, Mutants::Sent { plain, recording })));
        }
        let mut switches = Switches::new(root.file, &recording, edits);
        while root.grammar == Grammar::Java
            && !edits.is_empty()
            && switches.render(root, &recording).len() > MOST_JAVA_BYTES
        {
            edits = &edits[..edits.len() * 2 / 3];
            switches = Switches::new(root.file, &recording, edits);
        }
        for _ in 0..MOST_BUILDS {
            let source = context.runnable(switches.render(root, &recording));
            let build = context.build(&source, profile)?;
            if let Some(program) = build.program {
                return Ok(Some(ready(program, edits, Mutants::Switched(switches))));
            }
            context.budget.check()?;
            if build.compiler_text.contains("code too large") {
                edits = &edits[..edits.len() * 2 / 3];
                switches = Switches::new(root.file, &recording, edits);
            } else if !switches.drop_blamed(&source, &build.compiler_text) {
                break;
            }
        }
        Ok(None)
    }

    /// The results of each task, which stops once it has missed more than `allowed_misses`. A task
    /// has none if its edit did not compile.
    pub fn run(
        &self,
        tasks: &[Task],
        tests: &[Test],
        allowed_misses: usize,
    ) -> Result<Vec<Vec<TestResult>>, Stop> {
        self.run_tasks(tasks, tests, allowed_misses, false)
    }

    /// The result of one mutant on every test, with its coverage.
    pub fn cover(&self, edit: Option<usize>, tests: &[Test]) -> Result<Vec<TestResult>, Stop> {
        let tasks: Vec<_> = (0..tests.len()).map(|at| Task { edit, tests: at..at + 1 }).collect();
        let results = self.run_tasks(&tasks, tests, 0, true)?;
        Ok(results.into_iter().map(|mut one| one.pop().unwrap_or_else(TestResult::crash)).collect())
    }

    fn setting(&self, edit: Option<usize>, records: bool) -> Option<String> {
        let harness = match &self.mutants {
            Mutants::Switched(switches) => {
                return edit.map_or(Some(String::new()), |edit| switches.setting(edit));
            }
            Mutants::Sent { recording, .. } if records => recording,
            Mutants::Sent { plain, .. } => plain,
        };
        let changes = edit.iter().flat_map(|&edit| &self.edits[edit].changes);
        let splices: Vec<_> = changes.map(|change| &change.splice).collect();
        // A line feed at the end makes room for an edit and a wrap there.
        let file = format!("{}\n", self.root.file);
        Some(self.context.disarmed.with_stand_ins(harness.rewriter.apply_within(
            &file,
            &(0..file.len()),
            &splices,
        )))
    }

    fn run_tasks(
        &self,
        tasks: &[Task],
        tests: &[Test],
        allowed_misses: usize,
        records: bool,
    ) -> Result<Vec<Vec<TestResult>>, Stop> {
        if tasks.is_empty() || tests.is_empty() {
            return Ok(vec![Vec::new(); tasks.len()]);
        }
        let start = |task: &Task| {
            let setting = self.setting(task.edit, records);
            let left = if setting.is_some() { task.tests.clone() } else { 0..0 };
            Progress { setting: setting.unwrap_or_default(), left, results: Vec::new() }
        };
        let mut all: Vec<_> = tasks.iter().map(start).collect();
        let request = self.context.request;
        let is_exact = request.oracle.problem.has_one_right_output() && !request.style.extra_output;
        let branches = if records { self.branches.len() } else { 0 };
        // A right mutant may never print the very answer. Each round lets it differ more often.
        let mut leeway = 0;
        loop {
            let waiting: Vec<_> = all.iter_mut().filter(|task| !task.is_over(allowed_misses)).collect();
            if waiting.is_empty() {
                break;
            }
            self.context.budget.check_clock()?;
            let header = job::header(tests, allowed_misses + leeway, branches, request.style, is_exact);
            self.run_round(waiting, &header, tests, allowed_misses)?;
            leeway = (4 * leeway + 3).min(tests.len());
        }
        let results: Vec<_> = all.into_iter().map(|task| task.results).collect();
        let runs: Duration = results.iter().flatten().map(|result| self.prices.of_test(result.steps)).sum();
        self.context.budget.spend(self.prices.job + self.prices.task * tasks.len() as u32 + runs);
        Ok(results)
    }

    fn run_round(
        &self,
        waiting: Vec<&mut Progress>,
        header: &str,
        tests: &[Test],
        allowed_misses: usize,
    ) -> Result<(), Stop> {
        let request = self.context.request;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let runs: usize = waiting.iter().map(|task| task.left.len()).sum();
        let count = cores.min(waiting.len()).min(runs.div_ceil(LEAST_BATCH));
        // Neighbours cost alike, so they are dealt out like cards.
        let mut batches: Vec<Vec<_>> = (0..count).map(|_| Vec::new()).collect();
        waiting.into_iter().enumerate().for_each(|(at, task)| batches[at % count].push(task));
        let input = |batch: &Vec<&mut Progress>| {
            job::input(header, batch.iter().map(|task| (task.left.clone(), &*task.setting)), request.style)
        };
        let inputs: Vec<_> = batches.iter().map(input).collect();
        let limits = Limits { time: RUN_TIME, ..request.style.limits(request.limits) };
        for (batch, mut run) in batches.into_iter().zip(self.program.run(&inputs, limits, Start::Warm)?) {
            let (mut logged, mut unfinished) = job::read_log(&std::mem::take(&mut run.log));
            let was_cut_short =
                run.ending == Ending::Exceeded(Limit::Time) && !(logged.is_empty() && unfinished.is_empty());
            if !was_cut_short && logged.len() < batch.len() {
                // Whatever ended the driver is blamed on the test that it was in.
                unfinished.push(TestResult::crash());
                self.context.budget.spend(self.prices.build);
            }
            logged.push(unfinished);
            for (task, results) in batch.into_iter().zip(logged) {
                for mut result in results {
                    if task.is_over(allowed_misses) {
                        break;
                    }
                    if result.status == Status::Wrong
                        && self.accepts(&tests[task.left.start], &result, &run)?
                    {
                        result.status = Status::Passed;
                    }
                    task.left.start += 1;
                    task.results.push(result);
                }
            }
        }
        Ok(())
    }

    fn accepts(&self, test: &Test, result: &TestResult, driver_run: &Run) -> Result<bool, Stop> {
        let key = (test.solved.case.clone(), result.output.clone());
        if let Some(&known) = self.judged.borrow().get(&key) {
            return Ok(known);
        }
        let request = self.context.request;
        if !request.oracle.problem.has_one_right_output() {
            self.context.budget.spend(Prices::CHECK);
        }
        let run = Run { ending: Ending::SUCCESS, output: result.output.clone(), ..driver_run.clone() };
        let passed = match self.context.runner(&*self.program).check(&test.solved, &run, request.style) {
            // A mutant may print what no checker was written to expect.
            Err(Halt::Trouble(Trouble::Problem(_))) => false,
            checked => checked?.passed,
        };
        self.judged.borrow_mut().insert(key, passed);
        Ok(passed)
    }
}
