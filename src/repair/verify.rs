//! The proof of a fix: the edited text itself, built anew as a judge would build it.

use std::cmp::Reverse;
use std::time::Duration;

use regex_lite::Regex;

use super::budget::Prices;
use super::context::{Context, Seed};
use super::outcome::is_slow;
use crate::examine::{Solved, Trial};
use crate::problem::{Case, Family, MOST_EXTREMES};
use crate::program::{Halt, Limits, Outcome, Profile, Run, Start, both};
use crate::source::Source;
use crate::source::syntax::Grammar;

/// More small inputs, for an edit that no driver has screened.
const UNSCREENED_INPUTS: usize = 300;
/// Of so many new random inputs, as many are run as [`FRESH_PRICE`] buys at a usual pace.
const FRESH_INPUTS: usize = 150;
const FRESH_PRICE: Duration = Duration::from_millis(400);
const USUAL_PACE: u64 = 3;
/// Of costly tests that are much alike, a slow language runs only the first so many.
const COSTLY_TESTS: usize = 4;

pub enum Proof {
    Passed {
        inputs: usize,
    },
    Failed(Trial),
    /// It answered so many `inputs` rightly, and then ran out of time on a costly one. The program's
    /// own fault was not its speed.
    TooSlow {
        inputs: usize,
    },
    /// It did not build, or its behaviour is undefined.
    Refused,
}

/// Tests `text`, an edit of a program with these `failures`. If a driver has screened the edit,
/// `unfinished` holds the inputs that it could not judge.
pub fn verify(
    context: &Context<'_>,
    text: &str,
    failures: &[Trial],
    unfinished: Option<&[Solved]>,
) -> Result<Proof, Halt> {
    let source = context.runnable(text.to_owned());
    let test = || test(context, &source, failures, unfinished);
    let is_defined = || is_defined(context, &source, unfinished.is_some());
    // A screened edit nearly always passes. Any other nearly always fails, and then needs no second build.
    let (proof, is_defined) = if unfinished.is_some() {
        both(test, is_defined)
    } else {
        match test()? {
            failed @ (Proof::Failed(_) | Proof::Refused) => return Ok(failed),
            proof => (Ok(proof), is_defined()),
        }
    };
    Ok(match (proof?, is_defined?) {
        (proof @ Proof::Failed(_), _) | (proof, true) => proof,
        (_, false) => Proof::Refused,
    })
}

fn test(
    context: &Context<'_>,
    source: &Source,
    failures: &[Trial],
    unfinished: Option<&[Solved]>,
) -> Result<Proof, Halt> {
    let Some(program) = context.build(source, Profile::Judged)?.program else { return Ok(Proof::Refused) };
    let (request, runner) = (context.request, context.runner(&*program));
    let (prices, is_only_slow) =
        (Prices::of(context.grammar, Profile::Judged), is_slow(&request.failures[..1]));
    let known = || failures.iter().chain(request.failures);
    // Only a cold run shows time and memory.
    let start = |solved: &Solved| {
        let has_exceeded =
            known().any(|trial| trial.case == solved.case && matches!(trial.outcome, Outcome::Exceeded(_)));
        if solved.case.cost.is_costly || has_exceeded { Start::Cold } else { Start::Warm }
    };
    // Most edits fail where the program did, so the other inputs are made only once those are passed.
    let stages: [&dyn Fn() -> Result<Vec<Case>, Halt>; 3] = [
        &|| Ok(vec![failures[0].case.clone()]),
        &|| {
            Ok(known()
                .map(|trial| trial.case.clone())
                .filter(|case| is_only_slow || !case.cost.is_costly)
                .collect())
        },
        &|| Ok(known().map(|trial| trial.case.clone()).chain(other_inputs(context, unfinished)?).collect()),
    ];
    let mut passed = std::collections::HashSet::new();
    for stage in stages {
        let mut cases = context.solve(stage()?.into_iter().filter(|case| !passed.contains(case)))?;
        cases.retain(|solved| {
            request.oracle.problem.is_timed(&solved.case) || known().any(|trial| trial.case == solved.case)
        });
        // The costly ones come before the middling, so that a slow edit wastes little time.
        cases.sort_by_key(|solved| {
            (!solved.case.cost.is_cheap, Reverse(solved.case.cost.is_costly), start(solved))
        });
        for group in cases.chunk_by(|one, next| start(one) == start(next)) {
            let failure =
                runner.first_failure(group, request.style, start(&group[0]))?.map(|failed| failed.trial);
            let right = group
                .iter()
                .take_while(|solved| failure.as_ref().is_none_or(|trial| trial.case != solved.case));
            for solved in right {
                context.budget.spend(prices.of_test(solved.case.cost.work.min(1 << 20)));
                passed.insert(solved.case.clone());
            }
            let Some(trial) = failure else { continue };
            if trial.timed_out() {
                context.budget.spend(request.limits.time);
                if trial.case.cost.is_costly && !is_only_slow && trial.case != failures[0].case {
                    return Ok(Proof::TooSlow { inputs: passed.len() });
                }
            }
            return Ok(Proof::Failed(trial));
        }
    }
    Ok(Proof::Passed { inputs: passed.len() })
}

fn other_inputs(context: &Context<'_>, unfinished: Option<&[Solved]>) -> Result<Vec<Case>, Halt> {
    let request = context.request;
    let problem = request.oracle.problem;
    let is_slow_language = matches!(context.grammar, Grammar::Java | Grammar::Python);
    let most_costly = if is_slow_language && problem.has_spare_tests() { COSTLY_TESTS } else { usize::MAX };
    let light = problem.tests().iter().filter(|test| !test.case.cost.is_costly);
    let tests = light.chain(problem.costly_tests().into_iter().take(most_costly));
    let mut cases: Vec<_> = tests.map(|test| test.case.clone()).collect();
    cases
        .extend(request.cases.iter().chain(unfinished.unwrap_or_default()).map(|solved| solved.case.clone()));
    cases.extend(context.draw(Family::Extreme, Seed::Known, MOST_EXTREMES)?);
    if unfinished.is_none() {
        cases.extend(context.draw(Family::Small { near: Vec::new() }, Seed::Fresh, UNSCREENED_INPUTS)?);
    }
    let mut work_left = Prices::of(context.grammar, Profile::Judged).steps_in(FRESH_PRICE) / USUAL_PACE;
    let is_affordable = |case: &Case| {
        let fits = case.cost.work <= work_left / 8;
        work_left -= if fits { case.cost.work } else { 0 };
        fits
    };
    cases.extend(context.draw(Family::Usual, Seed::Fresh, FRESH_INPUTS)?.into_iter().filter(is_affordable));
    Ok(cases)
}

/// Whether the sanitizers, where there are any, let `text` run to its end on the input of `trial`.
pub fn is_defined_on(context: &Context<'_>, text: &str, trial: &Trial) -> Result<bool, Halt> {
    let source = context.runnable(text.to_owned());
    Ok(!source.language.has_sanitizers()
        || sanitizer_findings(context, &source, &[trial.solved()])?.is_empty())
}

/// Whether the sanitizers find nothing that the fix could be passing by.
///
/// Many accepted programs read just outside an array, to no effect. A screened edit is not blamed
/// for that, if the original does the same on the same line.
fn is_defined(context: &Context<'_>, edited: &Source, is_screened: bool) -> Result<bool, Halt> {
    if !edited.language.has_sanitizers() {
        return Ok(true);
    }
    let cases = context.solve(telling_inputs(context))?;
    let findings = sanitizer_findings(context, edited, &cases)?;
    if findings.is_empty() || !is_screened || findings.contains(&None) {
        return Ok(findings.is_empty());
    }
    let original = sanitizer_findings(context, &context.runnable(context.disarmed.text.clone()), &cases)?;
    Ok(findings.iter().all(|finding| original.contains(finding)))
}

/// A few failures and tests, with the tallest and the widest, which reach the ends of arrays.
fn telling_inputs(context: &Context<'_>) -> Vec<Case> {
    let is_light = |case: &&Case| !case.cost.is_costly;
    let tests: Vec<_> =
        context.request.oracle.problem.tests().iter().map(|test| &test.case).filter(is_light).collect();
    let most = |measure: fn(&str) -> usize| {
        let mut sorted = tests.clone();
        sorted.sort_by_cached_key(|case| (Reverse(measure(&case.text)), case.cost.work));
        sorted.into_iter().take(4)
    };
    let extremes =
        most(|text| text.lines().count()).chain(most(|text| text.lines().map(str::len).max().unwrap_or(0)));
    let failures = context.request.failures.iter().map(|trial| &trial.case).filter(is_light).take(4);
    failures.chain(tests.iter().copied().step_by(tests.len() / 20 + 1)).chain(extremes).cloned().collect()
}

/// For each of `cases` on which a sanitized build crashes, the text of the line blamed, if any is.
fn sanitizer_findings(
    context: &Context<'_>,
    source: &Source,
    cases: &[Solved],
) -> Result<Vec<Option<String>>, Halt> {
    let Some(program) = context.build(source, Profile::Sanitized)?.program else { return Ok(vec![None]) };
    let mut runner = context.runner(&*program);
    let Limits { time, memory_bytes, .. } = runner.limits;
    (runner.limits.time, runner.limits.memory_bytes) =
        (time.saturating_mul(10), memory_bytes.saturating_mul(4));

    let place = Regex::new(&format!(r"{}:(\d+)", regex_lite::escape(&source.main.name))).ok();
    let line_blamed = |run: &Run| {
        let number: usize = place.as_ref()?.captures(&run.error_text)?[1].parse().ok()?;
        Some(source.main.text.lines().nth(number.checked_sub(1)?)?.trim().to_owned())
    };
    let runs = runner.run(cases, context.request.style, Start::Cold)?;
    let crashes = runs.iter().filter(|checked| checked.trial.outcome == Outcome::Crashed);
    Ok(crashes.map(|checked| line_blamed(&checked.run)).collect())
}
