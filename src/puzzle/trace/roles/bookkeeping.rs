//! The steps that restore the board, move the enemies, count, end a game, place the archers and keep the best score.

use std::cmp::Reverse;

use super::{Phase, Roles, changes, is_on_grid, names};
use crate::source::instrument::{Step, StepKind};

impl Roles {
    /// The steps after the shots that change what the archers look at; or else the functions called there.
    pub fn moves(&self, board: Option<&str>) -> Vec<usize> {
        // The shots' own statements, such as the count, come in this phase too.
        let is_with_shots = |at: usize| {
            self.victims.iter().any(|&victim| {
                self.steps[victim].parent == self.steps[at].parent
                    || self.around(at).any(|outer| outer == victim)
            })
        };
        let after_shots = self.all(|at, step| {
            self.phases[at] == Phase::Moving && step.kind == StepKind::Simple && !is_with_shots(at)
        });
        let is_looked_at = |name: &String| {
            !self.aiming(|_, step| step.reads.contains(name) && !step.writes.contains(name)).is_empty()
        };
        let changes_board = |at: usize| board.is_some_and(|board| changes(&self.steps[at], board));
        let mut moves = after_shots.clone();
        moves.retain(|&at| changes_board(at) || self.steps[at].writes.iter().any(is_looked_at));
        // A move touches every enemy, so it runs more often than the removal of the victims does.
        moves.sort_by_key(|&at| (!changes_board(at), Reverse(self.runs[at])));
        let is_called =
            |function: &Step| after_shots.iter().any(|&at| names(&self.steps[at], &function.text));
        moves.extend(self.all(|_, step| step.kind == StepKind::Function && is_called(step)));
        moves
    }

    /// The steps between two games that fill `board`, or that copy something for the call that plays a game.
    pub fn restorers(&self, board: &str) -> Vec<usize> {
        let starts = self.game_starts();
        let is_handed_over = |name: &String| starts.iter().any(|&at| names(&self.steps[at], name));
        let copies = |step: &Step| {
            step.text.contains("[:]")
                || step
                    .reads
                    .iter()
                    .any(|name| ["copy", "clone", "cpy"].iter().any(|word| name.contains(word)))
        };
        // Such as `board[n][archer] = 2`.
        let sets_a_constant = |step: &Step| {
            step.text
                .rsplit_once('=')
                .is_some_and(|(_, value)| value.trim_matches([' ', ';']).parse::<i32>().is_ok())
        };
        self.all(|at, step| {
            self.phases[at] == Phase::Placing
                && step.kind == StepKind::Simple
                && !starts.contains(&at)
                && !self.around(at).any(|outer| Some(outer) == self.turn)
                && (changes(step, board) && !sets_a_constant(step)
                    || copies(step) && (names(step, board) || step.writes.iter().any(is_handed_over)))
        })
    }

    /// The calls of the function that plays the turns; or else their loop.
    pub fn game_starts(&self) -> Vec<usize> {
        let is_function = |&at: &usize| self.steps[at].kind == StepKind::Function;
        let function = self.turn.and_then(|turn| self.around(turn).find(is_function));
        let is_outside = |at: usize| !self.around(at).any(|outer| Some(outer) == function);
        let calls = self.all(|at, step| {
            step.kind != StepKind::Function
                && self.phases[at] == Phase::Placing
                && is_outside(at)
                && function.is_some_and(|function| names(step, &self.steps[function].text))
        });
        if calls.is_empty() { self.turn.into_iter().collect() } else { calls }
    }

    /// The tests that leave the turn's loop.
    pub fn endings(&self) -> Vec<usize> {
        let is_loop = |at: &usize| self.steps[*at].kind == StepKind::Loop;
        self.all(|at, test| {
            test.kind == StepKind::Condition
                && test.leaves
                && self.around(at).find(is_loop).is_some_and(|inner| Some(inner) == self.turn)
        })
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
                    && matches!(self.phases[caller], Phase::Placing | Phase::Starting)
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
