//! The order in which the planned boards are tried, and which are spared a slow program.
//!
//! ```text
//! 60 small fixed boards   most faulty programs fail here
//! the 2 costliest         a program that is too slow is found out before it wastes time on others
//! the other cheap ones
//! the other costly ones   a slow program gets 4 of these, and cheap random boards for the rest
//! the user's own
//! random ones             not after a timeout
//! ```

use super::plan::Plan;
use super::recorder::{Abort, Recorder};
use crate::program::Limits;
use crate::puzzle::board::Board;
use crate::puzzle::diagnose::{Lab, Trial, first_failure};
use crate::puzzle::suite::is_costly;

const OPENING_BOARDS: usize = 60;
const EARLY_COSTLY_BOARDS: usize = 2;
const COSTLY_BOARDS_FOR_THE_SLOW: usize = 6;
/// A program is slow if a run has taken this share of its time limit.
const SLOW: f64 = 0.08;
/// The search gives up after this many.
const MOST_TIMEOUTS: usize = 4;

/// The first failure; a timeout only if nothing else fails, since any other failure says more.
pub fn search(lab: &mut Lab<Recorder<'_>>, plan: Plan<'_>, limits: Limits) -> Result<Option<Trial>, Abort> {
    let cheap: Vec<&Board> = plan.fixed_boards().filter(|board| !is_costly(board)).collect();
    let (opening, cheap) = cheap.split_at(OPENING_BOARDS.min(cheap.len()));
    let costly = plan.costly_boards();
    let (for_all, for_the_quick) = costly.split_at(COSTLY_BOARDS_FOR_THE_SLOW.min(costly.len()));
    let (costliest, for_all) = for_all.split_at(EARLY_COSTLY_BOARDS.min(for_all.len()));
    let try_all = |lab: &mut Lab<_>, boards: &[&Board]| first_failure(lab, boards.iter().copied().cloned());

    lab.allow_timeouts(MOST_TIMEOUTS);
    if let Some(failure) = try_all(lab, opening)? {
        return Ok(Some(failure));
    }
    // A smaller failing board is quicker to shrink, so the cheap boards get their turn first.
    let on_costliest = try_all(lab, costliest)?;
    if let Some(failure) = try_all(lab, cheap)?.or(on_costliest) {
        return Ok(Some(failure));
    }
    if let Some(failure) = try_all(lab, for_all)? {
        return Ok(Some(failure));
    }

    let is_spared =
        plan.is_flexible() && lab.subject.runs().any(|run| run.usage.cpu > limits.time.mul_f64(SLOW));
    let for_the_quick = if is_spared { &[] } else { for_the_quick };
    let random_count =
        plan.runs() - (opening.len() + costliest.len() + cheap.len() + for_all.len() + for_the_quick.len());
    let listed = for_the_quick.iter().copied().chain(plan.own_boards());
    let mut failure = first_failure(lab, listed.cloned())?;
    if failure.is_none() && lab.first_timeout().is_none() {
        let random = plan.random_boards().filter(|board| !(is_spared && is_costly(board)));
        failure = first_failure(lab, random.take(random_count))?;
    }
    Ok(failure.or_else(|| lab.first_timeout().cloned()))
}
