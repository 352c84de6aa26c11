//! The rules for which of a program's runs are believed.
//!
//! Warm runs only screen. The first failure, and the one that is reported, must each be repeated
//! by a cold run; a few inputs always run cold; and a timeout must happen twice.

use std::collections::{HashMap, HashSet};

use super::oracle::Solved;
use super::runner::{CheckedRun, Runner};
use super::trial::Trial;
use crate::problem::Case;
use crate::program::{Halt, IoStyle, Run, Start, output};

/// A warm run that takes this share of the time limit is timed again, cold.
const NEAR_THE_LIMIT: f64 = 1.0 / 3.0;

/// What ends an examination early.
#[derive(Debug)]
pub enum Abort {
    Halt(Halt),
    /// A warm and a cold run disagreed, so no warm run of this program can be trusted.
    Disagreement,
}

impl From<Halt> for Abort {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// Runs a program in one style, and keeps what it did with each input.
pub struct Recorder<'a> {
    pub runner: &'a Runner<'a>,
    style: IoStyle,
    pub cold_cases: HashSet<Case>,
    checked_runs: HashMap<Case, Vec<CheckedRun>>,
    has_confirmed_failure: bool,
    has_confirmed_timeout: bool,
}

impl<'a> Recorder<'a> {
    pub fn new(runner: &'a Runner<'a>, style: IoStyle) -> Self {
        Self {
            runner,
            style,
            cold_cases: HashSet::new(),
            checked_runs: HashMap::new(),
            has_confirmed_failure: false,
            has_confirmed_timeout: false,
        }
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.checked_runs.values().flatten().map(|checked| &checked.run)
    }

    pub fn cold_run_of(&mut self, trial: &Trial) -> Result<CheckedRun, Abort> {
        let mut checked_runs = self.checked_runs.get(&trial.case).into_iter().flatten();
        if let Some(known) =
            checked_runs.find(|checked| checked.trial.agrees_with(trial) && !checked.run.is_warm)
        {
            return Ok(known.clone());
        }
        let cold = self.repeat(trial, Start::Cold)?;
        Ok(self.keep(cold).clone())
    }

    /// After a timeout it may give only the trials so far, but always at least one.
    pub fn run(&mut self, cases: &[Solved]) -> Result<Vec<Trial>, Abort> {
        let mut trials: Vec<Trial> = Vec::new();
        let starts_alike =
            |one: &Solved, next: &Solved| self.start_for(&one.case) == self.start_for(&next.case);
        for group in cases.chunk_by(starts_alike).collect::<Vec<_>>() {
            let checked_runs = self.runner.run(group, &self.style, self.start_for(&group[0].case))?;
            // Two costly inputs that each used up the processor time confirm one another.
            let is_too_slow = |CheckedRun { trial, run }: &&CheckedRun| {
                trial.case.cost.is_costly && !run.is_warm && run.usage.cpu > self.runner.limits.time
            };
            self.has_confirmed_timeout |= checked_runs.iter().filter(is_too_slow).count() >= 2;

            let has_stopped = checked_runs.len() < group.len();
            for checked in checked_runs {
                let checked = self.confirm(checked)?;
                trials.push(self.keep(checked).trial.clone());
            }
            if has_stopped || trials.iter().any(Trial::timed_out) {
                break;
            }
        }
        Ok(trials)
    }

    fn run_again(&self, trial: &Trial, start: Start) -> Result<CheckedRun, Halt> {
        self.runner.run_one(&trial.solved(), &self.style, start)
    }

    fn repeat(&self, trial: &Trial, start: Start) -> Result<CheckedRun, Abort> {
        Some(self.run_again(trial, start)?)
            .filter(|again| again.trial.agrees_with(trial))
            .ok_or(Abort::Disagreement)
    }

    fn keep(&mut self, CheckedRun { trial, run }: CheckedRun) -> &CheckedRun {
        let run = Run { output: output::clip(&run.output), error_text: output::clip(&run.error_text), ..run };
        self.checked_runs.entry(trial.case.clone()).or_default().push_mut(CheckedRun { trial, run })
    }

    fn start_for(&self, case: &Case) -> Start {
        if self.cold_cases.contains(case) { Start::Cold } else { self.runner.usual_start() }
    }

    /// The run to go by: this one, or a second where this one is not enough.
    fn confirm(&mut self, checked: CheckedRun) -> Result<CheckedRun, Abort> {
        let CheckedRun { trial, run } = &checked;
        if trial.timed_out() {
            return self.confirm_timeout(checked);
        }
        let is_new_failure = !self.has_confirmed_failure && !trial.passed;
        self.has_confirmed_failure |= is_new_failure;
        let is_near_limit = run.usage.cpu > self.runner.limits.time.mul_f64(NEAR_THE_LIMIT);
        match run.is_warm {
            true if is_new_failure => self.repeat(trial, Start::Cold),
            true if is_near_limit && !self.has_confirmed_timeout => {
                let cold = self.run_again(trial, Start::Cold)?;
                self.confirm(cold)
            }
            // The diagnosis will run warm, which is of no use if the program passes only then.
            false if is_new_failure && self.start_for(&trial.case) != self.runner.usual_start() => {
                self.repeat(trial, Start::Warm).map(|_| checked)
            }
            _ => Ok(checked),
        }
    }

    /// A machine that is busy, or has yet to load the toolchain, can time one run out.
    fn confirm_timeout(&mut self, checked: CheckedRun) -> Result<CheckedRun, Abort> {
        if self.has_confirmed_timeout || !self.runner.oracle.problem.is_timed(&checked.trial.case) {
            return Ok(checked);
        }
        let again = self.run_again(&checked.trial, Start::Cold)?;
        self.has_confirmed_timeout = again.trial.timed_out();
        match self.has_confirmed_timeout {
            true => Ok(again),
            false if checked.run.is_warm => Err(Abort::Disagreement),
            false => self.confirm(again),
        }
    }
}
