//! The inputs on which to judge: the problem's tests, the user's own, and generated ones.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::options::Options;
use super::report::{Origin, Passed};
use crate::examine::Trial;
use crate::problem::{Case, Cases, Family, Problem, Test};
use crate::source::Language;

/// A command may start any language, so it gets as few random inputs as a slow one would.
const RANDOM_INPUTS_FOR_A_COMMAND: usize = 100;
/// How many of the costliest inputs of a kind run cold.
const COLD_INPUTS: usize = 4;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    problem: &'a dyn Problem,
    options: &'a Options,
    /// How many tests and random inputs, together, unless the user says otherwise.
    usual_runs: usize,
}

impl<'a> Plan<'a> {
    pub fn new(problem: &'a dyn Problem, options: &'a Options, language: Option<&Language>) -> Self {
        let random = language.map_or(RANDOM_INPUTS_FOR_A_COMMAND, |language| language.cold_runs);
        Self { problem, options, usual_runs: problem.tests().len() + random }
    }

    pub fn runs(&self) -> usize {
        self.options.runs.unwrap_or(self.usual_runs)
    }

    pub fn len(&self) -> usize {
        self.runs().saturating_add(self.options.cases.len())
    }

    /// Whether the judge chooses how many inputs to run, as it does without `--runs`.
    pub fn is_open(&self) -> bool {
        self.options.runs.is_none()
    }

    /// Whether a slow program may be spared costly inputs. With `--runs`, and for a mark, it may not.
    pub fn is_flexible(&self) -> bool {
        self.is_open() && self.options.rubric.is_none()
    }

    pub fn tests(&self) -> &'a [Test] {
        let tests = self.problem.tests();
        &tests[..self.runs().min(tests.len())]
    }

    pub fn cheap_tests(&self) -> Vec<&'a Case> {
        self.tests().iter().map(|test| &test.case).filter(|case| !case.cost.is_costly).collect()
    }

    /// The likeliest to take longest first.
    pub fn costly_tests(&self) -> Vec<&'a Case> {
        let is_planned = |case: &&Case| self.tests().iter().any(|test| test.case == **case);
        self.problem.costly_tests().into_iter().map(|test| &test.case).filter(is_planned).collect()
    }

    pub fn own_cases(&self) -> impl Iterator<Item = &'a Case> + use<'a> {
        self.options.cases.iter().map(|own| &own.case)
    }

    pub fn generate(&self, family: Family) -> Cases<'a> {
        self.problem.generate(self.options.seed, family)
    }

    /// The listed inputs on which time and memory are measured, and a program that passes only in a
    /// worker is caught: the costliest tests, and the costliest of the user's own.
    pub fn cold_cases(&self) -> Vec<Case> {
        let tests = self.costly_tests().into_iter().cloned().chain(costliest(self.cheap_tests()));
        tests.take(COLD_INPUTS).chain(costliest(self.own_cases().collect())).collect()
    }

    pub fn origin(&self, case: &Case) -> Origin {
        let test = self.tests().iter().find(|test| test.case == *case);
        let own = || self.options.cases.iter().find(|own| own.case == *case);
        let own = || own().map(|own| Origin::Own(own.path.display().to_string()));
        test.map(|test| Origin::Test(test.name.clone())).or_else(own).unwrap_or(Origin::Generated)
    }

    /// The inputs that `trials` got right, by where they came from.
    pub fn count_passed(&self, trials: &[Trial]) -> Passed {
        let mut left: HashSet<&Case> =
            trials.iter().filter(|trial| trial.passed).map(|trial| &trial.case).collect();
        let own = self.own_cases().filter(|case| left.contains(case)).count();
        let tests = self.tests().iter().filter(|test| left.remove(&test.case)).count();
        self.own_cases().for_each(|case| _ = left.remove(case));
        let usual = (self.runs() < self.usual_runs).then_some(self.usual_runs);
        Passed { tests, generated: left.len(), own, usual }
    }
}

/// The few of `cases` that take the most work.
pub fn costliest(mut cases: Vec<&Case>) -> impl Iterator<Item = Case> {
    cases.sort_by_key(|case| Reverse(case.cost.work));
    cases.into_iter().take(COLD_INPUTS).cloned()
}
