//! Makes a failing input small, by the steps that its problem offers.

use std::time::{Duration, Instant};

use super::lab::Lab;
use super::recorder::Abort;
use super::trial::Trial;
use crate::problem::{Case, Cut, Family};

/// The timeouts that each step after the search may spend.
pub const TIMEOUTS_A_STEP: usize = 2;
const MOST_RUNS: usize = 1000;
/// Candidates that turn out to be illegal count here, so that a large input is shrunk less far.
const MOST_BYTES_TRIED: usize = 64 << 20;
const MOST_CANDIDATES: usize = 4 * MOST_RUNS;
/// Only a backstop: the budgets above are what make the result the same on every machine.
const MOST_TIME: Duration = Duration::from_secs(120);
/// The candidates tried at once.
const WAVE: usize = 2;
/// How many inputs of every kind show what else a program does.
const SURVEYED: usize = 20;
/// How many generated inputs are looked through for a smaller failure.
const GENERATED: usize = 60;

pub struct Shrunk {
    /// The smallest failure found.
    pub failure: Trial,
    /// No single reduction of it fails alike.
    pub is_minimal: bool,
}

/// The smallest failure like `failure`, among the problem's own inputs and their reductions.
pub fn smallest_failure(lab: &mut Lab<'_>, failure: &Trial) -> Result<Shrunk, Abort> {
    lab.allow_timeouts(TIMEOUTS_A_STEP);
    let tests = lab.problem().tests().iter().map(|test| test.case.clone());
    if failure.timed_out() {
        // Shrinking an input that is merely slow would end at one that fails on some runs only.
        if !failure.case.cost.is_tiny {
            return Ok(Shrunk { failure: failure.clone(), is_minimal: false });
        }
        lab.run_new(tests.min_by_key(|case| case.cost.size))?;
    } else {
        // Asking again is what shows up a program that answers one input in two ways.
        lab.run(vec![failure.case.clone(); 2])?;
        let mut known: Vec<Case> = tests.filter(|case| !case.cost.is_costly).collect();
        if known.len() < SURVEYED {
            let generated = lab.problem().generate(0, Family::Small { near: Vec::new() });
            known.extend(generated.take(GENERATED).collect::<Result<Vec<_>, _>>()?);
        }
        look_for_smaller(lab, failure, &known)?;
        // This shows a program that ignores its input, and other ways to fail.
        let survey = known.iter().step_by(known.len().div_ceil(SURVEYED).max(1)).cloned();
        lab.run_new(survey.take(if lab.has_answered() { SURVEYED } else { 4 }))?;
    }

    let alike = lab.trials().iter().filter(|trial| trial.fails_like(failure));
    let start =
        alike.min_by_key(|trial| (!trial.case.is_official, trial.case.cost.size)).unwrap_or(failure).clone();
    lab.allow_timeouts(TIMEOUTS_A_STEP);
    let shrunk = against_program(lab, start)?;
    if !shrunk.failure.timed_out() {
        lab.run(vec![shrunk.failure.case.clone()])?;
    }
    Ok(shrunk)
}

/// Tries the `known` inputs that are smaller than `failure`'s until one fails alike. Reductions
/// alone can get stuck well above them, and a problem without a validator has none.
fn look_for_smaller(lab: &mut Lab<'_>, failure: &Trial, known: &[Case]) -> Result<(), Abort> {
    let mut smaller =
        Vec::from_iter(known.iter().filter(|case| case.cost.size[0] < failure.case.cost.size[0]));
    smaller.sort_by_key(|case| case.cost.size[0]);
    smaller.truncate(GENERATED);
    for wave in smaller.chunks(4) {
        lab.run_new(wave.iter().copied().cloned())?;
        if wave.iter().filter_map(|case| lab.trial(case)).any(|trial| trial.fails_like(failure)) {
            break;
        }
    }
    Ok(())
}

/// Reduces `failure` for as long as the program still fails alike.
pub fn against_program(lab: &mut Lab<'_>, mut failure: Trial) -> Result<Shrunk, Abort> {
    let (most_trials, deadline) = (lab.trials().len() + MOST_RUNS, Instant::now() + MOST_TIME);
    let (problem, mut candidates, mut bytes) = (lab.problem(), 0, 0);
    let reductions = |case: &Case, cut| problem.reductions(case, cut);
    let is_minimal = reduce(
        &mut failure.case.clone(),
        reductions,
        |case| case.cost.size[0],
        WAVE,
        |cases| {
            candidates += cases.len();
            bytes += cases.iter().map(|case| case.text.len()).sum::<usize>();
            let has_budget =
                lab.trials().len() < most_trials && candidates < MOST_CANDIDATES && bytes < MOST_BYTES_TRIED;
            if has_budget && Instant::now() < deadline && !lab.is_erratic() {
                lab.run_new(cases.iter().cloned())?;
            }
            for (at, case) in cases.iter().enumerate() {
                match lab.trial(case) {
                    Some(trial) if trial.fails_like(&failure) => {
                        failure = trial.clone();
                        return Ok::<_, Abort>(Round::Fails(at));
                    }
                    None if !lab.runner().oracle.has_dropped(case) => return Ok(Round::OutOfBudget),
                    _ => {}
                }
            }
            Ok(Round::AllPass)
        },
    )?;
    Ok(Shrunk { failure, is_minimal })
}

/// What came of trying some candidates.
pub enum Round {
    /// The one at this index is the first that still fails.
    Fails(usize),
    AllPass,
    OutOfBudget,
}

/// Replaces `input` by a reduction that still fails for as long as there is one, and tells whether
/// it got to the end. `try_wave` is given `wave` candidates at a time.
pub fn reduce<Input: Clone, Error>(
    input: &mut Input,
    reductions: impl Fn(&Input, Cut) -> Vec<Input>,
    extent: impl Fn(&Input) -> usize,
    wave: usize,
    mut try_wave: impl FnMut(&[Input]) -> Result<Round, Error>,
) -> Result<bool, Error> {
    for cut in [Cut::Bold, Cut::Single] {
        // After a success that keeps the extent, the cuts before it have only just been tried, so
        // they come last.
        let mut resume_at = 0;
        'smaller: loop {
            let mut candidates = reductions(input, cut);
            let start = if resume_at < candidates.len() { resume_at } else { 0 };
            candidates.rotate_left(start);
            for (before, tried) in (0..).step_by(wave).zip(candidates.chunks(wave)) {
                match try_wave(tried)? {
                    Round::Fails(at) => {
                        let keeps_extent = extent(&tried[at]) == extent(input);
                        resume_at = if keeps_extent { (start + before + at) % candidates.len() } else { 0 };
                        *input = tried[at].clone();
                        continue 'smaller;
                    }
                    Round::AllPass => {}
                    Round::OutOfBudget => return Ok(false),
                }
            }
            break;
        }
    }
    Ok(true)
}
