//! Names the cause of a program's failure from its behaviour alone, or says what its failures share.

mod confirmation;
mod diagnosis;
mod infer;
pub mod io_probe;
mod patterns;
mod shrink;
mod study;
#[cfg(test)]
mod tests;

pub use diagnosis::Diagnosis;
pub use patterns::{Condition, Pattern};
use study::{Study, Trial};

use crate::examine::shrink::{Shrunk, TIMEOUTS_A_STEP, against_program};
use crate::examine::{self, Abort, Lab};
use crate::program::Outcome;
use crate::puzzle::mistakes::Contrast;
use crate::puzzle::problem::{board_of, case_of};

/// Names the mistakes behind `failure` and shrinks it against their model, if a model fits.
pub fn explain(lab: &mut Lab<'_>, failure: &examine::Trial) -> Result<Option<(Shrunk, Diagnosis)>, Abort> {
    lab.allow_timeouts(TIMEOUTS_A_STEP);
    let Some(hypothesis) = infer::infer(&mut Study::new(lab), &Trial::new(failure))? else { return Ok(None) };
    let (model, confirmed) = (&hypothesis.model, lab.trials().len());
    let fits = |trial: &examine::Trial| infer::fits(model, &Trial::new(trial));
    lab.allow_timeouts(TIMEOUTS_A_STEP);

    let shrunk = if failure.outcome == Outcome::Crashed {
        against_program(lab, failure.clone())?
    } else {
        let examples = hypothesis.mistakes.iter().map(|mistake| mistake.smallest_board());
        let smallest = shrink::against_model(model, examples.chain([board_of(&failure.case)]));
        let Some(smallest) = smallest else { return Ok(None) };
        let (case, predicted) = (case_of(&smallest), model.answer(&smallest) as i64);
        lab.run_new([case.clone()])?;
        match lab.trial(&case).cloned() {
            Some(trial) if trial.outcome.number() == Some(predicted) => {
                Shrunk { failure: trial, is_minimal: true }
            }
            Some(trial) if !fits(&trial) => return Ok(None),
            _ => against_program(lab, failure.clone())?,
        }
    };
    if !lab.trials()[confirmed..].iter().all(fits) || lab.is_erratic() {
        return Ok(None);
    }
    let has_game = shrunk.failure.outcome != Outcome::Crashed;
    let contrast = Contrast::new(model, &board_of(&shrunk.failure.case)).filter(|_| has_game);
    Ok(Some((shrunk, Diagnosis { mistakes: hypothesis.mistakes.clone(), contrast, ..Diagnosis::default() })))
}

/// What the failures share, where no model explains them. `smallest` is the simplest.
pub fn observe(lab: &mut Lab<'_>, smallest: &examine::Trial) -> Result<Diagnosis, Abort> {
    // Timeouts are too costly to look for patterns in, and a program that passes nothing has none.
    let has_passed = lab.trials().iter().any(|trial| trial.passed);
    if !has_passed || lab.first_timeout().is_some() || lab.is_erratic() {
        return Ok(Diagnosis::default());
    }
    let patterns = patterns::find(&mut Study::new(lab), &board_of(&smallest.case))?;
    Ok(Diagnosis { patterns, ..Diagnosis::default() })
}
