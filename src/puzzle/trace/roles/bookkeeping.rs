//! The steps that move the enemies, count, end a game, place the archers and keep the best score.

use super::{Phase, Roles, is_on_grid};
use crate::source::instrument::{Step, StepKind};

impl Roles {
    /// The steps after the shots that change what the archers look at.
    pub fn moves(&self) -> Vec<usize> {
        let mut moves = self.all(|at, step| {
            self.phases[at] == Phase::Moving && step.kind == StepKind::Simple && !step.writes.is_empty()
        });
        // The shots' own statements, such as the count, come in this phase too.
        let is_with_shots = |&at: &usize| {
            self.victims.iter().any(|&victim| self.steps[victim].parent == self.steps[at].parent)
        };
        let is_looked_at = |name: &String| {
            !self.aiming(|_, step| step.reads.contains(name) && !step.writes.contains(name)).is_empty()
        };
        moves.sort_by_key(|at| (is_with_shots(at), !self.steps[*at].writes.iter().any(is_looked_at)));
        moves
    }

    /// The turn's loop, and the tests that leave it.
    pub fn endings(&self) -> Vec<usize> {
        let Some(turn) = self.turn else { return Vec::new() };
        let is_loop = |at: &usize| self.steps[*at].kind == StepKind::Loop;
        let exits = self.all(|at, test| {
            test.kind == StepKind::Condition && test.leaves && self.around(at).find(is_loop) == Some(turn)
        });
        exits.into_iter().chain([turn]).collect()
    }

    /// The steps of a turn that add to something: the score among them.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = self.all(|at, step| {
            let adds = step.text.contains('+') && !is_on_grid(step) && step.writes.len() == 1;
            let is_running = step.text.contains("++") || step.text.contains("+=");
            self.phases[at] <= Phase::Moving && step.kind == StepKind::Simple && adds && is_running
        });
        let is_score = |at: usize| self.steps[self.score].reads.contains(&self.steps[at].writes[0]);
        let gap = |at: usize| self.victims.iter().map(|victim| victim.abs_diff(at)).min();
        counts.sort_by_key(|&at| (!is_score(at), gap(at)));
        counts
    }

    /// The loops and tests that lead to a game, from the nearest.
    pub fn placings(&self) -> Vec<usize> {
        let mut path = vec![self.score];
        path.extend(self.around(self.score));
        // From each function on the path, go on to its callers, and into its other loops.
        let mut next = 0;
        while let Some(&at) = path.get(next) {
            next += 1;
            let name = &self.steps[at].text;
            let calls = |caller: usize, step: &Step| {
                self.steps[at].kind == StepKind::Function
                    && self.phases[caller] == Phase::Placing
                    && step.reads.contains(name)
            };
            for step in self.all(calls).into_iter().flat_map(|caller| self.around(caller).chain([caller])) {
                if !path.contains(&step) {
                    path.push(step);
                }
            }
        }
        path.retain(|&at| {
            matches!(self.steps[at].kind, StepKind::Loop | StepKind::Condition) && at != self.score
        });
        let lists = self.all(|_, step| {
            let is_lister = |name: &String| name.contains("combinations") || name.contains("permutation");
            step.kind != StepKind::Function && step.reads.iter().any(is_lister)
        });
        let mut placings: Vec<usize> = lists.into_iter().chain(path).collect();
        // Archers stand along the columns, so the number of rows has no business here.
        placings.sort_by_key(|&at| !self.steps[at].reads.iter().any(|name| self.row_names.contains(name)));
        placings
    }

    /// The steps that keep the best score: where it is taken, and the others that set what it sets.
    pub fn keepers(&self) -> Vec<usize> {
        let kept: Vec<&String> =
            self.inside(self.score).chain([&self.steps[self.score]]).flat_map(|step| &step.writes).collect();
        let others = self.all(|_, step| {
            step.kind == StepKind::Simple && step.reads.iter().any(|name| kept.contains(&name))
        });
        [self.score].into_iter().chain(others).collect()
    }
}
