//! The order in which the planned inputs are tried, and which are spared a slow program.
//!
//! ```text
//! 60 cheap tests          most faulty programs fail here
//! the 2 costliest         a program that is too slow is found out before it wastes time on others
//! the other cheap ones
//! the other costly ones   a slow program gets 4 of these, and cheap random inputs for the rest
//! the user's own
//! random ones             not after a timeout, and nor are those below
//! extreme ones            what the problem allows and its generator never makes
//! 4 small ones again      cold, since a worker can hide a fault that needs a small input
//! ```

use std::collections::HashSet;
use std::time::Duration;

use super::plan::{Plan, costliest};
use crate::examine::{Abort, Lab, Trial, first_failure};
use crate::problem::{Case, Family, MOST_EXTREMES};

const OPENING_TESTS: usize = 60;
const EARLY_COSTLY_TESTS: usize = 2;
const COSTLY_TESTS_FOR_THE_SLOW: usize = 6;
/// A program is slow if a run has taken this share of its time limit.
const SLOW: f64 = 0.08;
/// The search gives up after this many.
const MOST_TIMEOUTS: usize = 4;
/// Generated inputs of one family stop at this much text, so that large ones are fewer.
const MOST_GENERATED_BYTES: usize = 24 << 20;
/// A slow program gets no more random inputs once they have taken it this many time limits.
const MOST_RANDOM_TIME: u32 = 5;
/// How many inputs are generated ahead of the program.
const BATCH: usize = 64;

type Found = Result<Option<Trial>, Abort>;

/// The first failure; a timeout only if nothing else fails, since any other failure says more.
pub fn search(lab: &mut Lab<'_>, plan: Plan<'_>) -> Found {
    lab.keep_cold(plan.cold_cases());
    lab.allow_timeouts(MOST_TIMEOUTS);
    let mut failure = listed(lab, plan)?;
    for stage in [random, extreme, small_and_cold] {
        if failure.is_none() && lab.first_timeout().is_none() {
            failure = stage(lab, plan)?;
        }
    }
    Ok(failure.or_else(|| lab.first_timeout().cloned()))
}

fn listed(lab: &mut Lab<'_>, plan: Plan<'_>) -> Found {
    let (cheap, costly) = (plan.cheap_tests(), plan.costly_tests());
    let (opening, cheap) = cheap.split_at(OPENING_TESTS.min(cheap.len()));
    let (for_all, for_the_quick) = costly.split_at(COSTLY_TESTS_FOR_THE_SLOW.min(costly.len()));
    let (costliest, for_all) = for_all.split_at(EARLY_COSTLY_TESTS.min(for_all.len()));
    let try_all = |lab: &mut Lab<'_>, cases: &[&Case]| first_failure(lab, cases.iter().copied().cloned());

    if let Some(failure) = try_all(lab, opening)? {
        return Ok(Some(failure));
    }
    // A smaller failing input is quicker to shrink, so the cheap tests get their turn first.
    let on_costliest = try_all(lab, costliest)?;
    if let Some(failure) = try_all(lab, cheap)?.or(on_costliest) {
        return Ok(Some(failure));
    }
    if let Some(failure) = try_all(lab, for_all)? {
        return Ok(Some(failure));
    }
    let for_the_quick =
        if lab.problem().has_spare_tests() && is_spared(lab, plan) { &[] } else { for_the_quick };
    first_failure(lab, for_the_quick.iter().copied().chain(plan.own_cases()).cloned())
}

fn is_spared(lab: &Lab<'_>, plan: Plan<'_>) -> bool {
    let slow = lab.runner().limits.time.mul_f64(SLOW);
    plan.is_flexible() && lab.runs().any(|run| run.usage.cpu > slow)
}

fn random(lab: &mut Lab<'_>, plan: Plan<'_>) -> Found {
    let tests_run = plan.tests().iter().filter(|test| lab.trial(&test.case).is_some()).count();
    let wanted = plan.runs() - tests_run;
    // A generator may know few inputs, or only costly ones.
    let mut drawn = plan.generate(Family::Usual).take(wanted.saturating_mul(2).saturating_add(BATCH));
    let (mut left, mut bytes, mut seen) = (wanted, 0, HashSet::new());
    let cpu = |lab: &Lab<'_>| lab.runs().map(|run| run.usage.cpu).sum::<Duration>();
    let most_cpu = cpu(lab).saturating_add(lab.runner().limits.time.saturating_mul(MOST_RANDOM_TIME));
    while left > 0 && lab.first_timeout().is_none() && (bytes < MOST_GENERATED_BYTES || !plan.is_open()) {
        let is_spared = is_spared(lab, plan);
        // A short input can be slow too, and a thousand of them would take minutes.
        if is_spared && cpu(lab) >= most_cpu {
            break;
        }
        // Costly inputs come a few at a time, so that a slow program is noticed before it has had many.
        let count = left.min(lab.trials().len().clamp(8, BATCH));
        let mut batch = drawn.by_ref().take(count).collect::<Result<Vec<Case>, _>>()?;
        if batch.is_empty() {
            break;
        }
        bytes += batch.iter().map(|case| case.text.len()).sum::<usize>();
        batch.retain(|case| {
            !(is_spared && case.cost.is_costly) && lab.trial(case).is_none() && seen.insert(case.clone())
        });
        left -= batch.len();
        if let Some(failure) = first_failure(lab, batch)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

fn extreme(lab: &mut Lab<'_>, plan: Plan<'_>) -> Found {
    let (mut cases, mut bytes) = (Vec::new(), 0);
    for case in plan.generate(Family::Extreme).take(if plan.is_open() { MOST_EXTREMES } else { 0 }) {
        let case = case?;
        bytes += case.text.len();
        cases.extend(lab.trial(&case).is_none().then_some(case));
        if bytes >= MOST_GENERATED_BYTES {
            break;
        }
    }
    cases.sort_by_key(|case| case.cost.work);
    lab.keep_cold(costliest(cases.iter().collect()));
    first_failure(lab, cases)
}

fn small_and_cold(lab: &mut Lab<'_>, plan: Plan<'_>) -> Found {
    if !plan.is_open() || !lab.runs().any(|run| run.is_warm) {
        return Ok(None);
    }
    let mut early = Vec::from_iter(lab.trials().iter().take(OPENING_TESTS).map(|trial| trial.case.clone()));
    early.sort_by_key(|case| case.cost.work);
    if early.is_empty() {
        return Ok(None);
    }
    let mut small = Vec::from_iter([0, 1, 2, 4].map(|eighths| early[early.len() * eighths / 8].clone()));
    small.dedup();
    lab.keep_cold(small.clone());
    first_failure(lab, small)
}
