//! Scores the edits that mend some tests but not all, so that several faults fall one at a time.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::baseline::Baseline;
use super::budget::Stop;
use super::context::{Context, Seed};
use super::draft::Draft;
use super::driver::{Driver, Status, Task, Test, TestResult};
use super::outcome::Effect;
use crate::examine::Trial;
use crate::problem::Family;
use crate::program::Outcome;

const MOST_CANDIDATES: usize = 150;
/// They are tried on so many passing tests, then so many failing ones, and the best of them on all.
const PASSING_SAMPLE: usize = 12;
const FAILING_SAMPLE: usize = 8;
const FINALISTS: usize = 12;
/// Two faults can cancel out, so mending one may break a test.
const LUCKY_PASSES: usize = 2;
/// An edit is shown as a step if, with this many new inputs, it breaks none and mends some share.
const FRESH_TESTS: usize = 100;
const LEAST_SHARE: f64 = 0.2;

/// The `count` best of `edits`, each made in `draft`. Of those that do alike on every test, the first stays.
pub fn best(
    context: &Context<'_>,
    draft: &Draft,
    driver: &Driver<'_>,
    baseline: &Baseline,
    edits: &[usize],
    count: usize,
) -> Result<Vec<Draft>, Stop> {
    let run = |edits: &[usize], indices: &[usize], allowed_misses| {
        let tasks: Vec<_> =
            edits.iter().map(|&edit| Task { edit: Some(edit), tests: 0..indices.len() }).collect();
        Ok::<_, Stop>(
            edits
                .iter()
                .copied()
                .zip(driver.run(&tasks, &baseline.select(indices), allowed_misses)?)
                .collect::<Vec<_>>(),
        )
    };
    let passes = |results: &[TestResult]| results.iter().filter(|result| result.passed()).count();
    let is_cheap = |at: &usize| baseline.case(*at).cost.is_cheap;
    let passing: Vec<_> = baseline.passing().filter(is_cheap).collect();
    let failing: Vec<_> = baseline.failing().filter(is_cheap).collect();
    // Each fault fails tests of its own, so a sample is spread over the cheaper half.
    let sample = |all: &[usize], size: usize| {
        Vec::from_iter(all.iter().copied().step_by((all.len() / (2 * size)).max(1)).take(size))
    };

    let some = sample(&passing, PASSING_SAMPLE);
    let mut kept = run(&edits[..edits.len().min(MOST_CANDIDATES)], &some, LUCKY_PASSES)?;
    kept.retain(|(_, results)| passes(results) + LUCKY_PASSES >= some.len());
    let edits: Vec<_> = kept.iter().map(|&(edit, _)| edit).collect();
    let mended = run(&edits, &sample(&failing, FAILING_SAMPLE), FAILING_SAMPLE)?;
    let mut scored: Vec<_> = kept
        .iter()
        .zip(mended)
        .map(|((edit, kept), (_, mended))| (2 * passes(kept) + passes(&mended), *edit))
        .collect();
    scored.sort_by_key(|&(score, _)| Reverse(score));

    let all = [passing, failing].concat();
    let before: Vec<_> = all.iter().map(|&at| baseline.results[at].clone()).collect();
    let finalists: Vec<_> = scored.into_iter().take(FINALISTS).map(|(_, edit)| edit).collect();
    let allowed_misses = before.iter().map(|result| result.status.misses()).sum::<usize>() + LUCKY_PASSES;
    let mut better = run(&finalists, &all, allowed_misses)?;
    better.retain(|(_, after)| {
        after.len() == all.len() && gain(&before, after) > 0 && passes(after) < all.len()
    });
    better.sort_by_key(|(edit, after)| {
        (driver.edits[*edit].summary.kind, Reverse(gain(&before, after)), driver.edits[*edit].cost)
    });
    let mut seen = HashSet::new();
    better.retain(|(_, after)| seen.insert(Vec::from_iter(after.iter().map(|result| result.status))));

    let tests = baseline.select(&all);
    let mut drafts = Vec::new();
    for (edit, after) in better.into_iter().take(count) {
        let effect = if drafts.is_empty() {
            effect(context, driver, baseline, edit, [&before, &after])?
        } else {
            None
        };
        let mut failures: Vec<_> = tests.iter().zip(&after).filter_map(failure).collect();
        failures.sort_by_key(|trial| trial.case.cost.size);
        failures.truncate(FAILING_SAMPLE);
        drafts.push(draft.with(context, &driver.edits[edit]).having(effect, failures));
    }
    Ok(drafts)
}

/// Breaking a test weighs more than mending one, and turning a crash into a wrong answer least.
fn gain(before: &[TestResult], after: &[TestResult]) -> i32 {
    let change = |(before, after): (&TestResult, &TestResult)| match (before.passed(), after.passed()) {
        (true, true) => 0,
        (false, true) => 4,
        (true, false) => -8,
        (false, false) => i32::from(after.status.has_finished()) - i32::from(before.status.has_finished()),
    };
    before.iter().zip(after).map(change).sum()
}

fn failure((test, result): (&Test, &TestResult)) -> Option<Trial> {
    let outcome = match result.status {
        Status::Passed => return None,
        Status::Wrong => Outcome::printed(&result.output),
        Status::Crashed => Outcome::Crashed,
        Status::OutOfSteps => Outcome::TIMEOUT,
    };
    Some(Trial { case: test.solved.case.clone(), answer: test.solved.answer.clone(), outcome, passed: false })
}

/// What `edit` is known to do, given its results on the tests and the program's.
fn effect(
    context: &Context<'_>,
    driver: &Driver<'_>,
    baseline: &Baseline,
    edit: usize,
    known: [&[TestResult]; 2],
) -> Result<Option<Effect>, Stop> {
    let breaks = |(before, after): (&TestResult, &TestResult)| before.passed() && !after.passed();
    if known[0].iter().zip(known[1]).any(breaks) {
        return Ok(None);
    }
    let fresh =
        context.solve(context.draw(Family::Small { near: Vec::new() }, Seed::Fresh, FRESH_TESTS)?)?;
    let tests: Vec<_> = fresh.iter().map(|solved| baseline.test(solved)).collect();
    let (before, after) = (driver.cover(None, &tests)?, driver.cover(Some(edit), &tests)?);
    let statuses = |known: &[TestResult], fresh: &[TestResult]| {
        Vec::from_iter(known.iter().chain(fresh).map(|result| result.status))
    };
    Ok(sure_effect(&statuses(known[0], &before), &statuses(known[1], &after)))
}

fn sure_effect(before: &[Status], after: &[Status]) -> Option<Effect> {
    use Status::{Crashed, Passed};
    let count = |is_counted: fn(Status, Status) -> bool| {
        before.iter().zip(after).filter(|&(&before, &after)| is_counted(before, after)).count()
    };
    let failing = count(|before, _| before != Passed);
    let mended = count(|before, after| before != Passed && after == Passed);
    let breaks_some = count(|before, after| before == Passed && after != Passed) > 0;
    // To make room for a wrong index ends the crashes that overrun by little, and no others.
    let puts_off_a_crash = count(|before, after| (before, after) == (Crashed, Passed)) == mended
        && count(|before, after| (before, after) == (Crashed, Crashed)) > 0;
    let helps = mended > 1 && mended as f64 >= LEAST_SHARE * failing as f64;
    (helps && !breaks_some && !puts_off_a_crash).then_some(Effect::Mends { mended, failing })
}

#[cfg(test)]
mod tests {
    use super::Status::{Crashed, Passed, Wrong};
    use super::*;

    #[test]
    fn an_edit_that_ends_only_some_crashes_is_no_step() {
        let before = [Passed, Crashed, Crashed, Crashed];
        assert!(sure_effect(&before, &[Passed, Passed, Passed, Crashed]).is_none());
        assert!(sure_effect(&before, &[Wrong, Passed, Passed, Passed]).is_none());
        let effect = sure_effect(&before, &[Passed, Passed, Passed, Wrong]);
        assert!(matches!(effect, Some(Effect::Mends { mended: 2, failing: 3 })));
    }
}
