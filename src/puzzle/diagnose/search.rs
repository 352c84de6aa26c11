//! Looks for a board on which a program fails.

use super::lab::{Lab, Subject, Trial};
use crate::program::Outcome;
use crate::puzzle::board::Board;

/// The timeouts after which a program that has not finished a single board is given up on.
const MOST_TIMEOUTS_IN_A_ROW: usize = 2;

/// The first failure in the order of `boards`, timeouts aside: the lab keeps those.
///
/// Boards run in waves whose sizes do not depend on the machine, so neither does the number of runs.
/// Waves start small because most faulty programs fail at once.
pub fn first_failure<S: Subject>(
    lab: &mut Lab<S>,
    mut boards: impl Iterator<Item = Board>,
) -> Result<Option<Trial>, S::Halt> {
    let is_timeout = |trial: &&Trial| trial.outcome == Outcome::TIMEOUT;
    while lab.has_patience() && lab.trials().iter().take_while(is_timeout).count() < MOST_TIMEOUTS_IN_A_ROW {
        let before = lab.trials().len();
        let wave: Vec<Board> = boards.by_ref().take((before / 2).clamp(2, 64)).collect();
        if wave.is_empty() {
            break;
        }
        lab.run(wave)?;
        if let Some(failure) =
            lab.trials()[before..].iter().find(|trial| !trial.passed() && !is_timeout(trial))
        {
            return Ok(Some(failure.clone()));
        }
    }
    Ok(None)
}
