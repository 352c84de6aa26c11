//! How many of the fixed boards a program passes.

use super::plan::Plan;
use super::report::Score;
use super::runner::Runner;
use crate::program::{Halt, IoStyle, Outcome};
use crate::puzzle::board::Board;
use crate::puzzle::diagnose::Trial;

/// After this many, the boards that are left count as failed.
const MOST_TIMEOUTS: usize = 4;

/// Runs the fixed boards that `trials` lack, from the smallest.
pub fn score(runner: &Runner<'_>, style: &IoStyle, plan: Plan<'_>, trials: &[Trial]) -> Result<Score, Halt> {
    let known = |board: &Board| trials.iter().find(|trial| trial.board == *board);
    let mut passed = plan.fixed_boards().filter_map(known).filter(|trial| trial.passed()).count();
    let never_ends = trials.iter().all(|trial| trial.outcome == Outcome::TIMEOUT);
    let mut untried: Vec<Board> =
        plan.fixed_boards().filter(|board| known(board).is_none()).cloned().collect();
    let mut timeouts = 0;
    while !untried.is_empty() && !never_ends && timeouts < MOST_TIMEOUTS {
        let checked_runs = runner.run(&untried, style, runner.usual_start.get())?;
        untried.drain(..checked_runs.len());
        for checked in checked_runs {
            passed += usize::from(checked.passed());
            timeouts += usize::from(checked.outcome == Outcome::TIMEOUT);
        }
    }
    Ok(Score { passed, out_of: plan.fixed_boards().count() })
}
