//! All that a program played on one board, and the game among them that is worth showing.

use super::blame::Blame;
use super::broken::{Broken, broken_rule};
use super::played::{Played, true_game};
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
    pub(super) blame: Blame,
}

/// One placement of a program's, set against the rules.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub board: Board,
    /// What the program printed as its answer.
    pub answer: i64,
    pub archers: Vec<usize>,
    /// The true score with these archers.
    pub expected: usize,
    /// `None` if the program never played them.
    pub played: Option<Played>,
    /// `None` if the game is right, or if only its score is known.
    pub broken: Option<Broken>,
    /// The likeliest first, and at most three.
    pub locations: Vec<Location>,
}

impl Comparison {
    pub fn kills(&self) -> Option<i64> {
        self.played.as_ref().map(|played| played.kills)
    }

    /// The first turn that differs, from 0.
    pub fn turn(&self) -> Option<usize> {
        self.broken.and_then(Broken::turn)
    }
}

impl Games {
    /// The placement that accounts for the output. `None` if the output is right.
    pub fn explain_output(&self) -> Option<Comparison> {
        if self.answer == self.expected as i64 {
            return None;
        }
        let position = |test: &dyn Fn(&Played) -> bool| self.played.iter().position(test);
        let its_best = self.played.iter().map(|played| played.kills).max()?;
        let is_true_best = |played: &Played| played.expected == self.expected && self.is_legal(played);
        if its_best != self.answer {
            let at = position(&|played| played.kills == its_best)?;
            return Some(self.comparison(Some(at), &self.played[at].archers, Some(Broken::BestLost)));
        }
        let at = if self.answer > self.expected as i64 {
            position(&|played| played.kills == its_best)
        } else {
            position(&is_true_best)
        };
        Some(match at {
            Some(at) if !self.is_legal(&self.played[at]) && self.agrees(at) => {
                self.comparison(Some(at), &self.played[at].archers, Some(Broken::PlacementIllegal))
            }
            Some(at) => self.check(at),
            None => self.at(crate::puzzle::solve::solve(&self.board).ok()?.placement()),
        })
    }

    /// The first game that differs from the true one; else what accounts for a wrong output.
    pub fn first_difference(&self) -> Option<Comparison> {
        let differing = (0..self.played.len()).find(|&at| !self.agrees(at));
        differing.map(|at| self.check(at)).or_else(|| self.explain_output())
    }

    /// The game at `placement`, right or wrong. If it was played several times, a wrong one.
    pub fn at(&self, placement: &Placement) -> Comparison {
        let games = (0..self.played.len()).filter(|&at| self.played[at].archers == placement.columns());
        match games.min_by_key(|&at| self.agrees(at)) {
            Some(at) => self.check(at),
            None => self.comparison(None, placement.columns(), Some(Broken::PlacementSkipped)),
        }
    }

    /// Whether the game with this index is the true one, as far as it is known.
    pub fn agrees(&self, at: usize) -> bool {
        let played = &self.played[at];
        played.kills == played.expected as i64 && broken_rule(&self.board, played).is_none()
    }

    fn is_legal(&self, played: &Played) -> bool {
        played.archers.len() == OFFICIAL_ARCHERS
            && played.archers.iter().all(|&column| column < self.board.columns())
    }

    fn check(&self, at: usize) -> Comparison {
        let played = &self.played[at];
        self.comparison(Some(at), &played.archers, broken_rule(&self.board, played))
    }

    fn comparison(&self, at: Option<usize>, archers: &[usize], broken: Option<Broken>) -> Comparison {
        Comparison {
            board: self.board.clone(),
            answer: self.answer,
            archers: archers.to_vec(),
            expected: true_game(&self.board, archers).kills(),
            played: at.map(|at| self.played[at].clone()),
            broken,
            locations: broken.map(|broken| self.blame.locations(broken)).unwrap_or_default(),
        }
    }
}
