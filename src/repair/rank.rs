//! Puts first the edits that the evidence points to.

use std::collections::HashMap;

use super::baseline::Baseline;
use super::driver::{Arm, Driver, arm_around};
use super::edit::{Action, Edit, Fault};
use super::outcome::{Request, is_slow};
use crate::examine::Trial;
use crate::locate::{Cause, CrashKind};
use crate::program::Outcome;
use crate::source::syntax::Grammar;

/// Small beside the range of costs, since the evidence may be wrong, and a plain edit elsewhere is
/// still better than a strained one on the suspect line.
const OFF_SUSPECT_LINES: u32 = 3;
/// The most that an edit loses for lying in code that passing tests run as often as failing ones.
const MOST_FOR_COVERAGE: f64 = 8.0;
/// An edit this cheap is one that a diagnosis asks for.
const DIAGNOSED_COST: u32 = 8;
/// How many edits of one fault are each given a build before any driver is.
const MOST_URGENT: usize = 3;

/// Adds to each edit's cost what the suspect lines say of it, and sorts them.
pub fn sort(edits: &mut [Edit], request: &Request<'_>) {
    let file = request.saved;
    let suspects: Vec<_> = request.locations.iter().filter(|location| location.file == file.name).collect();
    let quoted: Vec<_> = suspects.iter().filter_map(|at| file.text.lines().nth(at.line - 1)).collect();
    for edit in edits.iter_mut().filter(|edit| edit.cost > DIAGNOSED_COST) {
        let summary = &edit.summary;
        let is_on_suspect = |&(first, last): &(usize, usize)| {
            suspects.iter().any(|at| at.line <= last && first <= at.end_line)
        };
        // An array is declared far from the line that overruns it.
        let is_named = summary.fault == Fault::ArraySize
            && !summary.subject.is_empty()
            && quoted.iter().any(|line| line.contains(&summary.subject));
        if !is_named && !summary.places.iter().any(is_on_suspect) {
            edit.cost += OFF_SUSPECT_LINES;
        }
    }
    // Where a statement can as well be removed, moving it only finds it a place to do nothing.
    let mut moves = HashMap::new();
    for edit in edits.iter().filter(|edit| matches!(edit.summary.action, Action::Move(_))) {
        for change in edit.changes.iter().filter(|change| !change.splice.range.is_empty()) {
            moves
                .entry(change.splice.range.clone())
                .and_modify(|cost| *cost = edit.cost.min(*cost))
                .or_insert(edit.cost);
        }
    }
    for edit in edits.iter_mut().filter(|edit| matches!(edit.summary.action, Action::Remove(_))) {
        if let Some(moving) = moves.get(&edit.changes[0].splice.range) {
            edit.cost = edit.cost.min(moving.saturating_sub(1));
        }
    }
    edits.sort_by_key(|edit| edit.cost);
}

/// Takes from `edits` those to try before a driver is built: the known cures for the way in which
/// the program fails, and what a diagnosis asks for but no driver can hold.
pub fn take_urgent(
    edits: &mut Vec<Edit>,
    failures: &[Trial],
    request: &Request<'_>,
    grammar: Grammar,
) -> Vec<Edit> {
    let first = &failures[0];
    let has_crashed = |kind| {
        let mut causes = request.suspects.iter().map(|suspect| suspect.cause);
        causes.any(|cause| matches!(cause, Cause::Crash(found) | Cause::Undefined(found) if found == kind))
    };
    // The counterexample has been shrunk, so one that is not tiny needs its size.
    let needs_size = !first.case.cost.is_tiny;
    let is_crash = first.outcome == Outcome::Crashed;
    let wanted = |edit: &Edit| match edit.summary.fault {
        Fault::ArraySize if needs_size && (is_crash || has_crashed(CrashKind::OutOfBounds)) => MOST_URGENT,
        Fault::ArraySize => usize::from(!fits_a_driver(edit, grammar) && has_crashed(CrashKind::OutOfBounds)),
        Fault::Overflow if has_crashed(CrashKind::Overflow) => MOST_URGENT,
        Fault::Overflow => usize::from(grammar == Grammar::Java && has_large_number(first)),
        Fault::RecursionLimit => {
            usize::from(is_crash && (needs_size || has_crashed(CrashKind::DeepRecursion)))
        }
        Fault::NotMarked | Fault::SlowInput if is_slow(failures) => MOST_URGENT,
        Fault::ReturnType if failures.iter().any(|trial| !trial.has_answered()) => 1,
        _ if edit.cost <= DIAGNOSED_COST && !fits_a_driver(edit, grammar) => MOST_URGENT,
        _ => 0,
    };
    let mut taken: Vec<Fault> = Vec::new();
    let is_urgent = |edit: &mut Edit| {
        let has_room = taken.iter().filter(|&&fault| fault == edit.summary.fault).count() < wanted(edit);
        taken.extend(has_room.then_some(edit.summary.fault));
        has_room
    };
    edits.extract_if(.., is_urgent).collect()
}

/// Whether the input or its answer has a number whose square is too large for 32 bits.
fn has_large_number(trial: &Trial) -> bool {
    let mut words = trial.case.text.split_ascii_whitespace().chain(trial.answer.split_ascii_whitespace());
    words.any(|word| word.parse::<i128>().is_ok_and(|number| number.unsigned_abs() > 46_340))
}

pub fn fits_a_driver(edit: &Edit, grammar: Grammar) -> bool {
    grammar == Grammar::Python || edit.is_switchable()
}

/// The indices of the driver's edits that the failing test `lead` reaches, since no other can mend
/// it. Those in code that mostly failing tests run move forward.
pub fn by_coverage(driver: &Driver<'_>, baseline: &Baseline, lead: usize) -> Vec<usize> {
    let failing = baseline.failing().count() as f64;
    // Ochiai's measure, from 0 to 1.
    let suspicion = |arm: Option<Arm>| {
        let reaching =
            baseline.results.iter().filter(|result| arm.is_none_or(|arm| result.coverage.may_reach(arm)));
        let (all, failed) = reaching
            .fold((0.0, 0.0), |(all, failed), result| (all + 1.0, failed + f64::from(!result.passed())));
        failed / f64::sqrt(failing * all)
    };
    let key = |(at, edit): (usize, &Edit)| {
        let arms = edit.changes.iter().map(|change| arm_around(&driver.branches, &change.splice.range));
        let reached = arms.filter(|arm| arm.is_none_or(|arm| baseline.results[lead].coverage.may_reach(arm)));
        let best = reached.map(suspicion).max_by(f64::total_cmp)?;
        Some((edit.cost + (MOST_FOR_COVERAGE * (1.0 - best)) as u32, at))
    };
    let mut keys: Vec<_> = driver.edits.iter().enumerate().filter_map(key).collect();
    keys.sort_unstable();
    keys.into_iter().map(|(_, at)| at).collect()
}
