//! Looks for an input on which a program fails.

use super::lab::Lab;
use super::recorder::Abort;
use super::trial::Trial;
use crate::problem::Case;

/// The timeouts after which a program that has not finished a single input is given up on.
const MOST_TIMEOUTS_IN_A_ROW: usize = 2;

/// The first failure in the order of `cases`, timeouts aside: the lab keeps those.
///
/// Inputs run in waves whose sizes do not depend on the machine, so neither does the number of runs.
/// Waves start small because most faulty programs fail at once.
pub fn first_failure(
    lab: &mut Lab<'_>,
    cases: impl IntoIterator<Item = Case>,
) -> Result<Option<Trial>, Abort> {
    let mut cases = cases.into_iter();
    while lab.has_patience()
        && lab.trials().iter().take_while(|trial| trial.timed_out()).count() < MOST_TIMEOUTS_IN_A_ROW
    {
        let before = lab.trials().len();
        let wave: Vec<Case> = cases.by_ref().take((before / 2).clamp(2, 64)).collect();
        if wave.is_empty() {
            break;
        }
        lab.run(wave)?;
        if let Some(failure) = lab.trials()[before..].iter().find(|trial| !trial.passed && !trial.timed_out())
        {
            return Ok(Some(failure.clone()));
        }
    }
    Ok(None)
}
