//! All that a program played on one board, and the game among them that is worth showing.

use std::collections::HashSet;

use super::blame::{Blame, BoardVariable, Suspect};
use super::broken::{Broken, broken_rule};
use super::played::{Archers, Illegal, Played, true_game};
use crate::puzzle::board::limits::OFFICIAL_ARCHERS;
use crate::puzzle::board::{Board, Placement};
use crate::source::Location;

#[derive(Clone, Debug)]
pub struct Games {
    pub board: Board,
    /// What the program printed, clipped.
    pub output: String,
    pub answer: i64,
    pub expected: usize,
    /// In the program's order.
    pub played: Vec<Played>,
    pub illegal: Vec<Illegal>,
    /// How many more games it scored, whose archers are not known.
    pub unread: usize,
    /// The best score of all three kinds.
    pub(super) best: i64,
    pub(super) blame: Blame,
}

/// One placement of a program's, set against the rules.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub board: Board,
    /// What the program printed as its answer.
    pub answer: i64,
    pub archers: Archers,
    /// The true score with these archers.
    pub expected: usize,
    /// `None` if the program was not seen to play them.
    pub played: Option<Played>,
    pub variable: Option<BoardVariable>,
    /// `None` if the game is right, or if no more than its score is known.
    pub broken: Option<Broken>,
    /// The likeliest first, and at most three.
    pub suspects: Vec<Suspect>,
}

impl Comparison {
    pub fn kills(&self) -> Option<i64> {
        self.played.as_ref().map(|played| played.kills)
    }

    /// The first turn that differs, from 0.
    pub fn turn(&self) -> Option<usize> {
        self.broken.and_then(Broken::turn)
    }

    pub fn locations(&self) -> Vec<Location> {
        self.suspects.iter().map(|suspect| suspect.location.clone()).collect()
    }
}

impl Games {
    /// The placement that accounts for the output. `None` if the output is right, or if nothing that was
    /// seen accounts for it.
    pub fn explain_output(&self) -> Option<Comparison> {
        if self.answer == self.expected as i64 {
            return None;
        }
        let its_best = self.played.iter().find(|played| played.kills == self.best);
        let true_best = || {
            let solution = crate::puzzle::solve::solve(&self.board).ok()?;
            Archers::new(solution.placement().columns(), &self.board)
        };
        let explanation = if self.best != self.answer {
            its_best.map(|played| self.comparison(played.archers, Some(played), Some(Broken::BestLost)))
        } else if self.answer > self.expected as i64 {
            its_best.map(|played| self.check(played)).or_else(|| {
                let illegal = self.illegal.iter().find(|illegal| illegal.kills == self.best)?;
                let archers = true_best()?;
                Some(self.comparison(
                    archers,
                    self.game_at(archers),
                    Some(Broken::PlacementIllegal(*illegal)),
                ))
            })
        } else {
            let played = self.played.iter().find(|played| played.expected == self.expected);
            let skipped = || true_best().filter(|_| self.unread == 0).map(|archers| self.of(archers));
            played.map(|played| self.check(played)).or_else(skipped)
        };
        explanation.or_else(|| self.first_wrong_game())
    }

    /// The first game that differs from the true one; else what accounts for a wrong output.
    pub fn first_difference(&self) -> Option<Comparison> {
        self.first_wrong_game().or_else(|| self.explain_output())
    }

    /// Whether the output is right, and so is every game as far as it is known.
    pub fn is_right(&self) -> bool {
        self.answer == self.expected as i64 && self.played.iter().all(|played| self.agrees(played))
    }

    /// The game at `placement`, right or wrong. `None` if it is not a legal one.
    pub fn at(&self, placement: &Placement) -> Option<Comparison> {
        Archers::new(placement.columns(), &self.board).map(|archers| self.of(archers))
    }

    pub fn of(&self, archers: Archers) -> Comparison {
        match self.game_at(archers) {
            Some(played) => self.check(played),
            None => self.comparison(archers, None, (self.unread == 0).then_some(Broken::PlacementSkipped)),
        }
    }

    pub fn variable(&self) -> Option<&BoardVariable> {
        self.blame.variable.as_ref()
    }

    /// The legal placements that are not among those played.
    pub fn unseen(&self) -> Vec<Placement> {
        let seen: HashSet<&[usize]> = self.played.iter().map(|played| &*played.archers).collect();
        let all = Placement::all(self.board.columns(), OFFICIAL_ARCHERS);
        all.filter(|placement| !seen.contains(placement.columns())).collect()
    }

    /// Whether `played` is the true game, as far as it is known.
    pub fn agrees(&self, played: &Played) -> bool {
        played.kills == played.expected as i64 && broken_rule(&self.board, played).is_none()
    }

    fn first_wrong_game(&self) -> Option<Comparison> {
        self.played.iter().find(|played| !self.agrees(played)).map(|played| self.check(played))
    }

    /// If it was played several times, a wrong one.
    fn game_at(&self, archers: Archers) -> Option<&Played> {
        self.played.iter().filter(|played| played.archers == archers).min_by_key(|played| self.agrees(played))
    }

    fn check(&self, played: &Played) -> Comparison {
        self.comparison(played.archers, Some(played), broken_rule(&self.board, played))
    }

    fn comparison(&self, archers: Archers, played: Option<&Played>, broken: Option<Broken>) -> Comparison {
        Comparison {
            board: self.board.clone(),
            answer: self.answer,
            archers,
            expected: true_game(&self.board, &archers).kills(),
            played: played.cloned(),
            variable: self.variable().cloned(),
            broken: broken
                .map(|broken| played.map_or(broken, |played| self.blame.as_far_as_known(broken, played))),
            suspects: broken.map(|broken| self.blame.suspects(broken)).unwrap_or_default(),
        }
    }
}
