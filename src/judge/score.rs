//! How many of the problem's tests a program passes.

use super::plan::Plan;
use super::report::Score;
use crate::examine::{Runner, Trial};
use crate::problem::Case;
use crate::program::{Halt, IoStyle};

/// After this many, the tests that are left count as failed.
const MOST_TIMEOUTS: usize = 4;

/// Runs the tests that `trials` lack, from the smallest.
pub fn score(runner: &Runner<'_>, style: &IoStyle, plan: Plan<'_>, trials: &[Trial]) -> Result<Score, Halt> {
    let cases = || plan.tests().iter().map(|test| &test.case);
    let known = |case: &Case| trials.iter().find(|trial| trial.case == *case);
    let mut passed = cases().filter_map(known).filter(|trial| trial.passed).count();
    let never_ends = trials.iter().all(Trial::timed_out);
    let mut untried = runner.oracle.solve(cases().filter(|case| known(case).is_none()).cloned())?;
    let mut timeouts = 0;
    while !untried.is_empty() && !never_ends && timeouts < MOST_TIMEOUTS {
        let checked_runs = runner.run(&untried, style, runner.usual_start())?;
        untried.drain(..checked_runs.len());
        for checked in checked_runs {
            passed += usize::from(checked.trial.passed);
            timeouts += usize::from(checked.trial.timed_out());
        }
    }
    Ok(Score { passed, out_of: plan.tests().len() })
}
