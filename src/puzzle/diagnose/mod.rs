//! Finds a program's failure, names its cause and shrinks it, from behaviour alone.
//! It works on any [`Subject`] and starts no process.

mod confirmation;
mod infer;
mod lab;
mod patterns;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

pub use lab::{Lab, Subject, Trial, is_tiny};
pub use patterns::{Condition, Pattern};
pub use search::first_failure;

use crate::program::Outcome;
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::{Contrast, Hypothesis};
use crate::puzzle::suite::{self, cell_count, is_costly};

/// The timeouts that each step after the search may spend.
const TIMEOUTS_A_STEP: usize = 2;

pub struct Findings {
    /// The smallest failure found.
    pub failure: Trial,
    /// No single row, column, enemy or step of D can go from it.
    pub is_minimal: bool,
    pub explanation: Option<Explanation>,
    pub patterns: Vec<Pattern>,
}

pub struct Explanation {
    pub hypothesis: &'static Hypothesis,
    /// Where the failure's game goes wrong. A crash has none.
    pub contrast: Option<Contrast>,
}

/// Names the mistakes behind `failure` and shrinks it against their model, if a model fits.
pub fn explain<S: Subject>(lab: &mut Lab<S>, failure: &Trial) -> Result<Option<Findings>, S::Halt> {
    lab.allow_timeouts(TIMEOUTS_A_STEP);
    let Some(hypothesis) = infer::infer(lab, failure)? else { return Ok(None) };
    let (model, confirmed) = (&hypothesis.model, lab.trials().len());
    lab.allow_timeouts(TIMEOUTS_A_STEP);

    let (failure, is_minimal) = if failure.outcome == Outcome::Crashed {
        shrink::against_program(lab, failure.clone())?
    } else {
        let examples = hypothesis.mistakes.iter().map(|mistake| mistake.smallest_board());
        let smallest = shrink::against_model(model, examples.chain([failure.board.clone()]));
        let Some(smallest) = smallest else { return Ok(None) };
        lab.run_new([smallest.clone()])?;
        match lab.trial(&smallest).cloned() {
            Some(trial) if trial.outcome.answers(model.answer(&smallest)) => (trial, true),
            Some(trial) if !infer::fits(model, &trial) => return Ok(None),
            _ => shrink::against_program(lab, failure.clone())?,
        }
    };
    if !lab.trials()[confirmed..].iter().all(|trial| infer::fits(model, trial)) || lab.is_erratic() {
        return Ok(None);
    }
    let contrast = Contrast::new(model, &failure.board).filter(|_| failure.outcome != Outcome::Crashed);
    let explanation = Some(Explanation { hypothesis, contrast });
    Ok(Some(Findings { failure, is_minimal, explanation, patterns: Vec::new() }))
}

/// Shrinks a `failure` that no model explains, and gathers what can be said about it.
pub fn describe<S: Subject>(lab: &mut Lab<S>, failure: &Trial) -> Result<Findings, S::Halt> {
    let findings =
        |failure, is_minimal, patterns| Findings { failure, is_minimal, explanation: None, patterns };
    lab.allow_timeouts(TIMEOUTS_A_STEP);
    if failure.outcome == Outcome::TIMEOUT {
        // Shrinking a board that is merely slow would end at one that fails on some runs only.
        if !is_tiny(&failure.board) {
            return Ok(findings(failure.clone(), false, Vec::new()));
        }
        lab.run_new(suite::fixed().iter().map(|fixed| fixed.board.clone()).min_by_key(shrink::size))?;
    } else {
        // Asking again is what shows up a program that answers one board in two ways.
        lab.run(vec![failure.board.clone(); 2])?;
        look_for_smaller(lab, failure)?;
        lab.run_new(survey().take(if lab.has_answered() { usize::MAX } else { 4 }))?;
    }

    let alike = lab.trials().iter().filter(|trial| trial.fails_like(failure));
    let start = alike
        .min_by_key(|trial| (!trial.board.is_official(), shrink::size(&trial.board)))
        .unwrap_or(failure)
        .clone();
    lab.allow_timeouts(TIMEOUTS_A_STEP);
    let (smallest, is_minimal) = shrink::against_program(lab, start)?;
    if smallest.outcome != Outcome::TIMEOUT {
        lab.run(vec![smallest.board.clone()])?;
    }
    // Timeouts are too costly to look for patterns in, and a program that passes nothing has none.
    let has_passed = lab.trials().iter().any(Trial::passed);
    let is_worth_it = has_passed && lab.first_timeout().is_none() && !lab.is_erratic();
    let patterns = if is_worth_it { patterns::find(lab, &smallest.board)? } else { Vec::new() };
    Ok(findings(smallest, is_minimal, patterns))
}

/// Tries the fixed boards that are smaller than `failure`'s until one fails alike. Shrinking alone
/// can get stuck well above them.
fn look_for_smaller<S: Subject>(lab: &mut Lab<S>, failure: &Trial) -> Result<(), S::Halt> {
    let boards = suite::fixed().iter().map(|fixed| &fixed.board);
    let mut smaller: Vec<Board> =
        boards.filter(|board| cell_count(board) < cell_count(&failure.board).min(21)).cloned().collect();
    smaller.sort_by_key(cell_count);
    for wave in smaller.chunks(4) {
        lab.run_new(wave.iter().cloned())?;
        if wave.iter().filter_map(|board| lab.trial(board)).any(|trial| trial.fails_like(failure)) {
            break;
        }
    }
    Ok(())
}

/// Some boards of every kind, to show a program that ignores its input, and other ways to fail.
fn survey() -> impl Iterator<Item = Board> {
    suite::fixed().iter().map(|fixed| &fixed.board).filter(|board| !is_costly(board)).step_by(7).cloned()
}
