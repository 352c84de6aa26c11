//! Sorts a problem's tests into the groups of a [`Rubric`].

use super::options::Options;
use super::plan::Plan;
use super::rubric::{Rubric, TestGroup};
use crate::examine::{Oracle, Solved};
use crate::problem::{Case, Family, Problem, Test};
use crate::program::Halt;

/// How many inputs of each kind are generated for a problem that does not group its own tests.
const USUAL_INPUTS: usize = 20;
const EXTREME_INPUTS: usize = 10;
/// The groups that a test is in without its author's having chosen one.
const SAMPLES: &str = "samples";
const UNSORTED: &str = "tests";
const LARGE: &str = "large";

impl Rubric {
    /// `added` are the teacher's groups. The user's own cases in `options` count as samples.
    pub fn new(problem: &dyn Problem, options: &Options, added: Vec<TestGroup>) -> Result<Self, Halt> {
        let (plan, oracle) = (Plan::new(problem, options, None), options.oracle(problem));
        let mut grouped: Vec<(&str, Case)> = plan.own_cases().map(|case| (SAMPLES, case.clone())).collect();
        let tests = || problem.rule_tests().iter().chain(plan.tests());
        let has_folders = tests().any(|test| ![SAMPLES, UNSORTED, LARGE].contains(&&*test.group));
        let (own_group, unsorted): (Vec<&Test>, _) = tests().partition(|test| has_folders || test.is_sample);
        grouped.extend(own_group.into_iter().map(|test| (&*test.group, test.case.clone())));
        if !has_folders {
            grouped.extend(by_size(&unsorted, plan, &oracle)?);
        }
        let mut groups: Vec<TestGroup> = Vec::new();
        for (id, case) in grouped {
            let solved = oracle.solve([case])?;
            match groups.iter_mut().find(|group| group.id == id) {
                Some(group) => group.tests.extend(solved),
                None => groups.push(TestGroup { id: id.to_owned(), is_private: false, tests: solved }),
            }
        }
        // A timeout where the reference itself is slow must cost no mark.
        if groups.iter().flat_map(|group| &group.tests).any(|test| problem.is_timed(&test.case)) {
            groups.iter_mut().for_each(|group| group.tests.retain(|test| problem.is_timed(&test.case)));
        }
        groups.extend(added);
        groups.retain(|group| !group.tests.is_empty());
        Ok(Self { fixed: oracle.solve(plan.tests().iter().map(|test| test.case.clone()))?, groups })
    }
}

/// `tests` and some generated inputs, as small and large ones. If none is large by nature, the larger
/// half are.
fn by_size(tests: &[&Test], plan: Plan<'_>, oracle: &Oracle<'_>) -> Result<Vec<(&'static str, Case)>, Halt> {
    let mut cases: Vec<(bool, Case)> =
        tests.iter().map(|test| (test.group == LARGE, test.case.clone())).collect();
    for (family, count, is_large) in
        [(Family::Usual, USUAL_INPUTS, false), (Family::Extreme, EXTREME_INPUTS, true)]
    {
        let generated = plan.generate(family).take(if plan.is_open() { count } else { 0 });
        for Solved { case, .. } in oracle.solve(generated.collect::<Result<Vec<Case>, Halt>>()?)? {
            let is_new = cases.iter().all(|(_, other)| *other != case)
                && plan.tests().iter().all(|it| it.case != case);
            cases.extend(is_new.then_some((is_large, case)));
        }
    }
    cases.iter_mut().for_each(|(is_large, case)| *is_large |= case.cost.is_costly);
    cases.sort_by_key(|(is_large, case)| (*is_large, case.cost.size));
    let first_large = cases.iter().position(|(is_large, _)| *is_large).unwrap_or(cases.len().div_ceil(2));
    let named = |(at, (_, case))| (if at < first_large { "small" } else { LARGE }, case);
    Ok(cases.into_iter().enumerate().map(named).collect())
}
