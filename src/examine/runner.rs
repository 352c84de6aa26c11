//! Runs a program on inputs under its limits, checks each output, and counts every run.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::oracle::{Oracle, Solved};
use super::trial::Trial;
use crate::program::{Halt, IoStyle, Limits, Outcome, Program, Run, Start, Usage};

/// A run, and what it comes to in the style that it was read in.
#[derive(Clone)]
pub struct CheckedRun {
    pub trial: Trial,
    pub run: Run,
}

/// What all the runs of a program took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub runs: usize,
    /// The most that any run used.
    pub peak: Usage,
    pub longest_elapsed: Duration,
}

impl Effort {
    /// Time and memory are taken from cold runs alone.
    fn with(self, run: &Run) -> Self {
        let runs = self.runs + 1;
        if run.is_warm {
            return Self { runs, ..self };
        }
        Self { runs, peak: self.peak.max(run.usage), longest_elapsed: self.longest_elapsed.max(run.elapsed) }
    }
}

pub struct Runner<'a> {
    pub oracle: &'a Oracle<'a>,
    pub program: &'a dyn Program,
    pub limits: Limits,
    /// Is told how many more runs have ended.
    on_runs: &'a (dyn Fn(usize) + Sync),
    effort: Mutex<Effort>,
    trusts_warm_runs: AtomicBool,
}

impl<'a> Runner<'a> {
    pub fn new(
        oracle: &'a Oracle<'a>,
        program: &'a dyn Program,
        limits: Limits,
        on_runs: &'a (dyn Fn(usize) + Sync),
    ) -> Self {
        Self { oracle, program, limits, on_runs, effort: Mutex::default(), trusts_warm_runs: true.into() }
    }

    pub fn effort(&self) -> Effort {
        *self.effort.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How a run starts, unless it must be cold.
    pub fn usual_start(&self) -> Start {
        if self.trusts_warm_runs.load(Ordering::SeqCst) { Start::Warm } else { Start::Cold }
    }

    pub fn distrust_warm_runs(&self) {
        self.trusts_warm_runs.store(false, Ordering::SeqCst);
    }

    /// After a timeout it may give only the runs so far.
    pub fn run(&self, cases: &[Solved], style: &IoStyle, start: Start) -> Result<Vec<CheckedRun>, Halt> {
        let inputs: Vec<_> =
            cases.iter().map(|solved| style.input(&solved.case.text).expecting(&solved.answer)).collect();
        let runs = self.program.run(&inputs, style.limits(self.limits), start)?;
        {
            let mut effort = self.effort.lock().unwrap_or_else(PoisonError::into_inner);
            *effort = runs.iter().fold(*effort, Effort::with);
        }
        (self.on_runs)(runs.len());
        let checked = |(run, solved)| Ok(CheckedRun { trial: self.check(solved, &run, style)?, run });
        runs.into_iter().zip(cases).map(checked).collect()
    }

    pub fn run_one(&self, solved: &Solved, style: &IoStyle, start: Start) -> Result<CheckedRun, Halt> {
        Ok(self.run(std::slice::from_ref(solved), style, start)?.swap_remove(0))
    }

    /// What `run` comes to, if it is read in `style`.
    pub fn check(&self, solved: &Solved, run: &Run, style: &IoStyle) -> Result<Trial, Halt> {
        let Solved { case, answer } = solved.clone();
        let outcome = style.outcome(run, &answer);
        let passed = match &outcome {
            Outcome::Printed(text) => self.oracle.problem.accepts(&case, &answer, text)?,
            Outcome::Silent => self.oracle.problem.accepts(&case, &answer, "")?,
            Outcome::Crashed | Outcome::Exceeded(_) => false,
        };
        Ok(Trial { case, answer, outcome, passed })
    }

    /// The first of `cases` that the program fails. A failure in a worker counts only if a cold run
    /// fails too.
    pub fn first_failure(
        &self,
        mut cases: &[Solved],
        style: &IoStyle,
        start: Start,
    ) -> Result<Option<CheckedRun>, Halt> {
        const BATCH: usize = 64;
        while !cases.is_empty() {
            let batch = self.run(&cases[..cases.len().min(BATCH)], style, start)?;
            cases = &cases[batch.len()..];
            for mut checked in batch {
                if checked.run.is_warm && !checked.trial.passed {
                    checked = self.run_one(&checked.trial.solved(), style, Start::Cold)?;
                }
                if !checked.trial.passed {
                    return Ok(Some(checked));
                }
            }
        }
        Ok(None)
    }
}
