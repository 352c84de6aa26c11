//! The steps that choose a target. A few forms do that in nearly every solution: a test against the
//! best so far, a search that stops at its first hit, or a sort.

use super::{Phase, Roles, is_on_grid, names};
use crate::source::instrument::{Step, StepKind};

impl Roles {
    /// Tests such as `if d < nearest: nearest = d`.
    pub fn best_so_far(&self) -> Vec<usize> {
        self.aiming(|at, test| {
            let updates = |inner: &Step| {
                !is_on_grid(inner) && inner.writes.iter().any(|name| test.reads.contains(name))
            };
            test.kind == StepKind::Condition
                && test.text.contains(['<', '>'])
                && !is_bounds_test(test)
                && self.inside(at).any(updates)
        })
    }

    pub fn is_about_ties(&self, test: usize) -> bool {
        let is_plain_test =
            |&outer: &usize| self.steps[outer].kind == StepKind::Condition && !is_on_grid(&self.steps[outer]);
        let outer = self.steps[test].parent.filter(is_plain_test);
        [test].into_iter().chain(outer).any(|at| self.steps[at].text.contains("=="))
    }

    /// The loops that lead a search from cell to cell. One that keeps its first hit chooses by their order.
    pub fn scans(&self) -> Vec<usize> {
        let choice = [self.best_so_far(), self.first_hits(), self.filters()].concat().into_iter().next();
        let loops = choice.into_iter().flat_map(|at| self.around(at));
        loops.filter(|&at| self.steps[at].kind == StepKind::Loop).take(2).collect()
    }

    /// Tests that end a search with something to show for it.
    pub fn first_hits(&self) -> Vec<usize> {
        self.aiming(|at, test| {
            let takes = |inner: &Step| !inner.writes.is_empty() && inner.reads.len() > 1;
            let leaves = |inner: &Step| inner.leaves && !inner.text.starts_with("continue");
            test.kind == StepKind::Condition
                && is_on_grid(test)
                && !is_bounds_test(test)
                && self.inside(at).any(takes)
                && self.inside(at).any(leaves)
        })
    }

    /// Other tests of a cell or a distance, which gather candidates.
    pub fn filters(&self) -> Vec<usize> {
        let mut filters = self.aiming(|at, test| {
            test.kind == StepKind::Condition
                && (is_on_grid(test) || self.reads_range(test))
                && (test.leaves || self.inside(at).any(|inner| !inner.writes.is_empty()))
        });
        filters.sort_by_key(|&at| !self.reads_range(&self.steps[at]));
        filters
    }

    /// Sorts, and the functions that they compare with.
    pub fn sorts(&self) -> Vec<usize> {
        let sorts = self.all(|_, step| {
            let is_sort = |name: &String| matches!(name.as_str(), "sort" | "sorted" | "heappush");
            step.kind == StepKind::Simple && step.reads.iter().any(is_sort)
        });
        let comparisons = self.all(|at, function| {
            let is_named = |&sort: &usize| self.steps[sort].reads.contains(&function.text);
            function.kind == StepKind::Function
                && self.phases[at] != Phase::NeverRan
                && (matches!(function.text.as_str(), "" | "compare" | "compareTo")
                    || function.text.starts_with("operator")
                    || sorts.iter().any(is_named))
        });
        // Enemies that are sorted once, before any game, are met in that order.
        let in_phase = |phase: Phase| sorts.iter().copied().filter(move |&at| self.phases[at] == phase);
        comparisons.into_iter().chain(in_phase(Phase::Aiming)).chain(in_phase(Phase::Starting)).collect()
    }

    /// Lists of the steps that a search takes, such as `dx = [0, -1, 0]`.
    pub fn directions(&self) -> Vec<usize> {
        self.all(|_, table| {
            let is_used = |name: &String| !self.aiming(|_, step| step.reads.contains(name)).is_empty();
            table.kind == StepKind::Simple
                && table.reads.len() == table.writes.len()
                && ["-1", "0", ","].iter().all(|part| table.text.contains(part))
                && table.writes.iter().any(is_used)
        })
    }

    fn reads_range(&self, step: &Step) -> bool {
        step.reads.iter().any(|name| self.range_names.contains(name))
    }

    pub fn range_tests(&self) -> Vec<usize> {
        let mut steps = self.aiming(|_, step| self.reads_range(step));
        steps.sort_by_key(|&at| self.steps[at].kind == StepKind::Simple);
        steps
    }

    pub fn distances(&self) -> Vec<usize> {
        self.aiming(|_, step| step.reads.iter().any(|name| name == "abs"))
    }

    /// The tests that can keep an archer's choice from being shot, from the last.
    pub fn vetoes(&self) -> Vec<usize> {
        let choices = [self.best_so_far(), self.first_hits()].concat();
        let last_choice = choices.iter().map(|&at| self.steps[at].end_line).max().unwrap_or(0);
        self.aiming(|at, test| {
            test.kind == StepKind::Condition
                && test.lines.0 > last_choice
                && !self.around(at).any(|outer| choices.contains(&outer))
        })
    }

    pub fn is_queue(&self, variable: &str) -> bool {
        let takes = |step: &Step| ["pop", "popleft", "poll", "heappop"].iter().any(|verb| names(step, verb));
        !self.aiming(|_, step| names(step, variable) && takes(step)).is_empty()
    }

    /// Where something that an archer's search changes and tests is made, if no archer makes it afresh.
    pub fn shared_by_archers(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        let turns = self.turn.map_or(0, |turn| self.runs[turn]);
        self.all(|at, step| {
            let is_shared = |name: &String| {
                let names_it = |step: &Step| step.reads.contains(name);
                let often = |at: usize| self.runs[at] > 2 * turns;
                // A reset may be written out once for each archer.
                let times_reset: usize =
                    self.all(|_, step| resets(step, name)).iter().map(|&at| self.runs[at]).sum();
                let is_changed = |at: usize, step: &Step| {
                    often(at)
                        && step.kind == StepKind::Simple
                        && step.writes.contains(name)
                        && !self.victims.contains(&at)
                };
                resets(step, name)
                    && is_wanted(name)
                    && times_reset <= 2 * turns
                    && !self.aiming(is_changed).is_empty()
                    && !self
                        .aiming(|at, test| {
                            test.kind != StepKind::Simple && self.runs[at] > 3 * turns && names_it(test)
                        })
                        .is_empty()
            };
            step.kind == StepKind::Simple && self.runs[at] <= 2 * turns && step.reads.iter().any(is_shared)
        })
    }
}

/// Whether `step` declares `name`, gives it a whole new value, or empties it.
fn resets(step: &Step, name: &str) -> bool {
    let text: String = step.text.split_whitespace().collect();
    let empties = step.reads.iter().any(|name| matches!(name.as_str(), "clear" | "fill" | "memset"))
        || is_on_grid(step)
            && ["=0", "=false", "=False"].iter().any(|end| text.trim_end_matches(';').ends_with(end));
    step.writes.iter().any(|written| written == name)
        && (empties || step.declares || text.starts_with(&format!("{name}=")))
}

/// Such as `0 <= x < n and 0 <= y < m`.
fn is_bounds_test(test: &Step) -> bool {
    test.text.matches(['<', '>']).count() >= 3 && test.text.contains('0')
}
