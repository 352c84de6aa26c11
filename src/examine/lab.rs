//! A program under study, and everything that it has been seen to do.

use std::collections::{HashMap, HashSet};

use super::recorder::{Abort, Recorder};
use super::runner::{CheckedRun, Runner};
use super::trial::Trial;
use crate::problem::{Case, Problem};
use crate::program::{IoStyle, Limit, Outcome, Run};

pub struct Lab<'a> {
    recorder: Recorder<'a>,
    trials: Vec<Trial>,
    /// The first trial of each input.
    seen: HashMap<Case, usize>,
    timed_out: Vec<Case>,
    /// Each timeout costs the user seconds of waiting, so the lab stops after this many more.
    timeouts_left: usize,
    is_erratic: bool,
}

impl<'a> Lab<'a> {
    pub fn new(runner: &'a Runner<'a>, style: IoStyle) -> Self {
        Self {
            recorder: Recorder::new(runner, style),
            trials: Vec::new(),
            seen: HashMap::new(),
            timed_out: Vec::new(),
            timeouts_left: 1,
            is_erratic: false,
        }
    }

    pub fn runner(&self) -> &'a Runner<'a> {
        self.recorder.runner
    }

    pub fn problem(&self) -> &'a dyn Problem {
        self.runner().oracle.problem
    }

    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn trial(&self, case: &Case) -> Option<&Trial> {
        self.seen.get(case).map(|&at| &self.trials[at])
    }

    /// Every run so far, in no order. Their texts are clipped.
    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.recorder.runs()
    }

    /// A cold run that ended as `trial` did, made now if there has been none.
    pub fn cold_run_of(&mut self, trial: &Trial) -> Result<CheckedRun, Abort> {
        self.recorder.cold_run_of(trial)
    }

    pub fn first_timeout(&self) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.timed_out())
    }

    /// Whether it ran out of time on an input on which no program is blamed for that.
    pub fn has_excused_a_timeout(&self) -> bool {
        self.timed_out.iter().any(|case| !self.problem().is_timed(case))
    }

    /// Whether any run has ended with an answer, right or wrong.
    pub fn has_answered(&self) -> bool {
        self.trials.iter().any(Trial::has_answered)
    }

    /// Whether the program has answered one input in two ways.
    pub fn is_erratic(&self) -> bool {
        self.is_erratic
    }

    pub fn allow_timeouts(&mut self, count: usize) {
        self.timeouts_left = count;
    }

    pub fn has_patience(&self) -> bool {
        self.timeouts_left > 0
    }

    /// From now on `cases` never run in a worker, so their time and memory count.
    pub fn keep_cold(&mut self, cases: impl IntoIterator<Item = Case>) {
        self.recorder.cold_cases.extend(cases);
    }

    /// Runs those of `cases` that have not been run.
    pub fn run_new(&mut self, cases: impl IntoIterator<Item = Case>) -> Result<(), Abort> {
        let mut fresh = HashSet::new();
        let is_new = |case: &Case| !self.seen.contains_key(case) && fresh.insert(case.clone());
        self.run(cases.into_iter().filter(is_new).collect())
    }

    /// Runs those of `cases` that have an answer, unless an earlier timeout makes another one likely.
    pub fn run(&mut self, mut cases: Vec<Case>) -> Result<(), Abort> {
        cases.retain(|case| self.can_afford(case));
        let mut left = self.runner().oracle.solve(cases)?;
        while !left.is_empty() {
            let trials = self.recorder.run(&left)?;
            left.drain(..trials.len());
            trials.into_iter().for_each(|trial| self.record(trial));
            left.retain(|solved| self.can_afford(&solved.case));
        }
        Ok(())
    }

    fn can_afford(&self, case: &Case) -> bool {
        let rules_it_out = |slow: &Case| {
            case.cost.is_costly || (!slow.cost.is_tiny && self.problem().is_as_hard(case, slow))
        };
        self.has_patience() && !self.timed_out.iter().any(rules_it_out)
    }

    fn record(&mut self, trial: Trial) {
        if trial.timed_out() {
            self.timed_out.push(trial.case.clone());
            self.timeouts_left = self.timeouts_left.saturating_sub(1);
            if !self.problem().is_timed(&trial.case) {
                return;
            }
        }
        match self.trial(&trial.case) {
            // Whether a run fits its limits can depend on the machine, so that proves nothing.
            Some(earlier) => {
                let hit_limit =
                    |trial: &Trial| matches!(trial.outcome, Outcome::Exceeded(Limit::Time | Limit::Memory));
                self.is_erratic |= !earlier.agrees_with(&trial) && !hit_limit(earlier) && !hit_limit(&trial);
            }
            None => drop(self.seen.insert(trial.case.clone(), self.trials.len())),
        }
        self.trials.push(trial);
    }
}
