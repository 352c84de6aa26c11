//! What every part of a search shares. Each copy that runs is built here, disarmed and confined.

use super::budget::{Budget, Prices};
use super::disarm::Disarmed;
use super::outcome::Request;
use crate::examine::{Runner, Solved};
use crate::problem::{Case, Family};
use crate::program::{Build, Executor, Halt, Profile, Program};
use crate::source::Source;
use crate::source::syntax::Grammar;

/// Making an input may take several processes, so the search keeps to two seeds, whose inputs a
/// problem can remember.
#[derive(Clone, Copy)]
pub enum Seed {
    /// The judge's own, for the tests that guide the search.
    Known = 0,
    /// Another, to check what it finds.
    Fresh = 0x5EED_F1C5,
}

pub struct Context<'a> {
    pub executor: &'a dyn Executor,
    pub request: &'a Request<'a>,
    pub grammar: Grammar,
    pub disarmed: Disarmed,
    pub budget: Budget,
}

impl<'a> Context<'a> {
    /// The program whose main file is `text`, which derives from the disarmed one.
    pub fn runnable(&self, text: String) -> Source {
        self.request.source.with_main_text(self.disarmed.with_stand_ins(text))
    }

    pub fn build(&self, source: &Source, profile: Profile) -> Result<Build<'a>, Halt> {
        self.budget.spend(Prices::of(self.grammar, profile).build);
        self.executor.build_confined(source, profile)
    }

    pub fn runner<'p>(&'p self, program: &'p dyn Program) -> Runner<'p> {
        Runner::new(self.request.oracle, program, self.request.limits, &|_| {})
    }

    /// The first `count` inputs of a family.
    pub fn draw(&self, family: Family, seed: Seed, count: usize) -> Result<Vec<Case>, Halt> {
        let seed = self.request.seed ^ seed as u64;
        self.request.oracle.problem.generate(seed, family).take(count).collect()
    }

    /// Those of `cases` that have an answer, each once.
    pub fn solve(&self, cases: impl IntoIterator<Item = Case>) -> Result<Vec<Solved>, Halt> {
        let mut seen = std::collections::HashSet::new();
        self.request.oracle.solve(cases.into_iter().filter(|case| seen.insert(case.clone())))
    }
}
