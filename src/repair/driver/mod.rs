//! Tries thousands of edits in a few runs.
//!
//! A process or a build for each edit would take minutes. So a *driver*, in the program's own
//! language, is built with the program. It takes a [`job`] of many tasks, plays each on its boards
//! under a budget of steps, and logs how they went. Java, C and C++ hold all their edits behind
//! [`switches`]; Python is sent each edited text.

mod harness;
mod java;
mod job;
mod switches;

use std::collections::VecDeque;
use std::num::NonZero;
use std::ops::Range;
use std::time::{Duration, Instant};

use harness::Harness;
pub use job::{Mark, Test};
use switches::Switches;

use super::Request;
use crate::program::{Ending, Executor, Halt, Limit, Limits, Profile, Program, Start};
use crate::puzzle::suite;
use crate::repair::edit::Edit;
use crate::source::code::Code;
use crate::source::syntax::Grammar;

/// Each build drops the edits that the one before it refused.
const MOST_BUILDS: usize = 5;
/// A run that is cut short is resumed, so this only bounds what a stuck task costs.
const RUN_TIME: Duration = Duration::from_secs(3);
/// Fewer tasks are not worth another process.
const LEAST_BATCH: usize = 8;

/// Some of the driver's edits, made together, and the tests to run them on.
pub struct Task {
    pub edits: Vec<usize>,
    pub tests: Range<usize>,
}

pub struct Driver<'a> {
    program: Box<dyn Program + 'a>,
    request: &'a Request<'a>,
    deadline: Instant,
    pub edits: &'a [Edit],
    harness: Harness,
    /// `None` for Python.
    switches: Option<Switches>,
}

impl<'a> Driver<'a> {
    /// `None` if the program does not build with its harness.
    pub fn build(
        executor: &'a dyn Executor,
        request: &'a Request<'a>,
        root: Code<'_>,
        edits: &'a [Edit],
        profile: Profile,
        deadline: Instant,
    ) -> Result<Option<Self>, Halt> {
        let Some(harness) = Harness::new(root) else { return Ok(None) };
        let mut switches =
            (root.grammar != Grammar::Python).then(|| Switches::new(root.file, &harness, edits));
        for _ in 0..MOST_BUILDS {
            let text = switches.as_ref().map_or_else(
                || include_str!("driver.py").to_owned(),
                |switches| switches.render(root, &harness),
            );
            let rendered = request.source.with_main_text(text);
            let build = executor.build(&rendered, profile)?;
            if let Some(program) = build.program {
                return Ok(Some(Self { program, request, deadline, edits, harness, switches }));
            }
            let Some(switches) = switches.as_mut().filter(|_| Instant::now() < deadline) else { break };
            if build.compiler_text.contains("code too large") {
                *switches = Switches::new(root.file, &harness, &edits[..switches.edit_count() * 2 / 3]);
            } else if !switches.drop_blamed(&rendered, &build.compiler_text) {
                break;
            }
        }
        Ok(None)
    }

    fn setting(&self, edits: &[usize]) -> Option<String> {
        if let Some(switches) = &self.switches {
            return switches.setting(edits);
        }
        let splices: Vec<_> =
            edits.iter().flat_map(|&edit| &self.edits[edit].changes).map(|change| &change.splice).collect();
        let file = &self.request.source.main.text;
        // A line feed at the end makes room for an edit and a wrapper there.
        Some(self.harness.rewriter.apply_within(&format!("{file}\n"), &(0..file.len() + 1), &splices))
    }

    /// The marks of each task, which stops once it has missed more than `allowed_misses`. A task has
    /// none if its edits cannot be made, or if it was not reached by the deadline.
    pub fn run(&self, tasks: &[Task], tests: &[Test], allowed_misses: usize) -> Result<Vec<Vec<Mark>>, Halt> {
        let style = self.request.style;
        let header = job::header(tests, allowed_misses, style);
        let settings: Vec<_> = tasks.iter().map(|task| self.setting(&task.edits)).collect();
        let limits = style.limits(self.request.limits);
        let has_costly = tests.iter().any(|test| suite::is_costly(&test.board));
        let limits = Limits {
            time: if has_costly { RUN_TIME.saturating_add(limits.time) } else { RUN_TIME },
            ..limits
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);

        let mut marks = vec![Vec::new(); tasks.len()];
        let mut waiting: Vec<_> = (0..tasks.len()).filter(|&at| settings[at].is_some()).collect();
        while !waiting.is_empty() && Instant::now() < self.deadline {
            // Neighbours cost alike, so they are dealt out like cards.
            let count = cores.min(waiting.len().div_ceil(LEAST_BATCH));
            let mut batches: Vec<VecDeque<_>> = (0..count)
                .map(|first| waiting.iter().copied().skip(first).step_by(count).collect())
                .collect();
            let record = |&at: &usize| {
                (tasks[at].tests.start, tasks[at].tests.end, settings[at].clone().unwrap_or_default())
            };
            let inputs: Vec<_> =
                batches.iter().map(|batch| job::input(&header, batch.iter().map(record), style)).collect();
            for (batch, run) in batches.iter_mut().zip(self.program.run(&inputs, limits, Start::Cold)?) {
                let finished = job::read_log(&run.log);
                let was_cut_short = run.ending == Ending::Exceeded(Limit::Time) && !finished.is_empty();
                for line in finished.into_iter().chain((!was_cut_short).then(|| vec![Mark::Crashed])) {
                    // Whatever ended the driver early is blamed on the task that it was in.
                    if let Some(at) = batch.pop_front() {
                        marks[at] = line;
                    }
                }
            }
            waiting = batches.into_iter().flatten().collect();
            waiting.sort_unstable();
        }
        Ok(marks)
    }
}
