//! Chooses among the mutants that pass every test. Many only hide a fault, as by switching off the
//! test that a stale counter fools, so the cheapest is not always the one that a teacher would give.

use std::ops::Range;

use super::baseline::Baseline;
use super::budget::Stop;
use super::driver::{Driver, TestResult};
use super::edit::{Edit, Fault, Kind};
use crate::source::code::Code;

/// What an edit loses for each sign that it treats a symptom. It is a step in the scale of costs.
const DOUBT: u32 = 10;
/// Dead code is looked for on so many tests, and must have run in [`LEAST_TAKEN`] of them before.
const COVERED_TESTS: usize = 40;
const LEAST_TAKEN: usize = 3;
/// An edit that costs at most this much more than the fix is nearly as likely to be the real one.
const AS_LIKELY: u32 = 4;

pub struct Survivor {
    /// An index among the driver's edits.
    pub edit: usize,
    /// On the tests, in their order when it passed them.
    pub steps: u64,
    pub pace: f64,
    pub kind: Kind,
    /// Whether a branch is no longer ever taken. `None` until that has been looked for.
    leaves_dead_code: Option<bool>,
}

pub struct Survivors<'a> {
    driver: &'a Driver<'a>,
    pub all: Vec<Survivor>,
}

impl<'a> Survivors<'a> {
    pub fn new(driver: &'a Driver<'a>) -> Self {
        Self { driver, all: Vec::new() }
    }

    pub fn add(&mut self, edit: usize, results: &[TestResult], pace: f64) {
        let (steps, kind) =
            (results.iter().map(|result| result.steps).sum(), self.driver.edits[edit].summary.kind);
        self.all.push(Survivor { edit, steps, pace, kind, leaves_dead_code: None });
    }

    /// Takes the best. While there are `more_to_come`, one that is in doubt waits for them.
    pub fn take_best(&mut self, baseline: &Baseline, more_to_come: bool) -> Result<Option<Survivor>, Stop> {
        loop {
            let Some(at) = (0..self.all.len()).min_by_key(|&at| self.rank(&self.all[at])) else {
                return Ok(None);
            };
            let best = &self.all[at];
            let Some(leaves_dead_code) = best.leaves_dead_code else {
                self.look_for_dead_code(at, baseline)?;
                continue;
            };
            let is_in_doubt = leaves_dead_code || best.kind != Kind::Edit || skips_code(self.edit(best));
            return Ok((!(is_in_doubt && more_to_come)).then(|| self.all.remove(at)));
        }
    }

    /// The lines of those that are about as likely as `chosen`.
    pub fn other_places(&self, chosen: &Survivor) -> Vec<(usize, usize)> {
        let (kind, cost) = self.rank(chosen);
        let likely = self.all.iter().filter(|other| self.rank(other) <= (kind, cost + AS_LIKELY));
        likely.filter_map(|other| self.edit(other).summary.places.first().copied()).collect()
    }

    fn edit(&self, survivor: &Survivor) -> &'a Edit {
        &self.driver.edits[survivor.edit]
    }

    fn rank(&self, survivor: &Survivor) -> (Kind, u32) {
        let edit = self.edit(survivor);
        let is_late = (skips_code(edit) || edit.summary.fault == Fault::Condition)
            && self.all.iter().any(|other| other.kind == Kind::Edit && self.feeds(self.edit(other), edit));
        let has_needless_part = self.all.iter().any(|other| includes(edit, self.edit(other)));
        let doubts = u32::from(is_late)
            + u32::from(survivor.leaves_dead_code == Some(true))
            + 2 * u32::from(has_needless_part);
        (survivor.kind, edit.cost + DOUBT * doubts)
    }

    /// Whether `earlier` mends a variable that is tested by the `if` in which `later` lies. The
    /// value was then wrong before that test was.
    fn feeds(&self, earlier: &Edit, later: &Edit) -> bool {
        let root = self.driver.root;
        let Some(name) = mended_variable(earlier, root) else { return false };
        let conditions = root.descendants().filter(|code| code.is_branch() && touches(later, &code.range()));
        conditions.filter_map(Code::condition).last().is_some_and(|condition| condition.mentions(name))
    }

    fn look_for_dead_code(&mut self, at: usize, baseline: &Baseline) -> Result<(), Stop> {
        let edit = self.edit(&self.all[at]);
        let indices: Vec<_> = baseline
            .failing()
            .take(COVERED_TESTS / 2)
            .chain(baseline.passing())
            .take(COVERED_TESTS)
            .collect();
        let tests: Vec<_> =
            baseline.select(&indices).into_iter().map(|test| baseline.relaxed(test)).collect();
        let after = self.driver.cover(Some(self.all[at].edit), &tests)?;
        let is_replaced = |part: &Range<usize>| {
            let mut ranges = edit.changes.iter().map(|change| &change.splice.range);
            ranges.any(|range| range.start <= part.start && part.end <= range.end && range != part)
        };
        let dead: Vec<_> = (self.driver.branches.iter().enumerate())
            .filter(|&(number, branch)| {
                let before = indices.iter().filter(|&&at| baseline.results[at].coverage.has_taken(number));
                before.count() >= LEAST_TAKEN
                    && !after.iter().any(|result| result.coverage.has_taken(number))
                    && !is_replaced(&branch.condition)
            })
            .collect();
        // A comparison that is put right may turn out to be needless, as after a search in the right order.
        let disables = !matches!(edit.summary.fault, Fault::Comparison | Fault::TieBreak | Fault::Order)
            && dead.iter().any(|(_, branch)| touches(edit, &branch.condition));
        let survivor = &mut self.all[at];
        survivor.leaves_dead_code = Some(!dead.is_empty());
        if disables {
            survivor.kind = Kind::Workaround;
        }
        Ok(())
    }
}

fn skips_code(edit: &Edit) -> bool {
    matches!(edit.summary.fault, Fault::Jump | Fault::ExtraStatement)
}

fn includes(whole: &Edit, part: &Edit) -> bool {
    part.changes.len() < whole.changes.len()
        && part.changes.iter().all(|change| whole.changes.iter().any(|own| own.splice == change.splice))
}

fn touches(edit: &Edit, range: &Range<usize>) -> bool {
    edit.changes
        .iter()
        .any(|change| change.splice.range.start < range.end && range.start < change.splice.range.end)
}

fn mended_variable<'a>(edit: &'a Edit, root: Code<'a>) -> Option<&'a str> {
    match edit.summary.fault {
        Fault::NotReset | Fault::NotCleared | Fault::NotInitialized | Fault::NotCopied => {
            Some(&*edit.summary.subject).filter(|subject| !subject.is_empty())
        }
        _ if skips_code(edit) => None,
        _ => {
            let written =
                root.descendants().filter(|code| touches(edit, &code.range())).filter_map(Code::written);
            written.last()?.names().next().map(Code::text)
        }
    }
}
