//! Where a model's answer parts from the true one, as two games to show side by side.

use super::model::{Lineup, Model};
use crate::board::{Board, Cell};
use crate::game::{self, Army, Trace, Turn};

/// A game, with the cells from which its enemies start.
#[derive(Clone, Debug)]
pub struct Playthrough {
    pub start: Vec<Cell>,
    pub trace: Trace,
}

impl Playthrough {
    /// The first of the true games that kill the most.
    pub fn best(board: &Board) -> Option<Self> {
        let solution = crate::solve::solve(board).ok()?;
        Some(Self::play(&Model::default(), board, Army::new(board), solution.placement().columns()))
    }

    fn play(model: &Model, board: &Board, mut army: Army, archers: &[usize]) -> Self {
        Self { start: army.cells().collect(), trace: game::record(&model.rules, board, &mut army, archers) }
    }

    pub fn points(&self) -> usize {
        self.trace.turns().iter().map(|turn| turn.points).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// Both games have the same archers and the same start, and first differ on this turn, from 0.
    Turn(usize),
    /// The model's game starts from what earlier placements left.
    InheritedBoard,
    /// The model never tries the true game's placement. Its game is the best that it does try.
    NeverTried,
}

#[derive(Clone, Debug)]
pub struct Contrast {
    pub truth: Playthrough,
    pub bent: Playthrough,
    pub difference: Difference,
}

impl Contrast {
    /// Compares at the model's best placement if it scores too high, else at the true best.
    /// There is nothing to show if the model's answer is right.
    pub fn new(model: &Model, board: &Board) -> Option<Self> {
        let best = Playthrough::best(board)?;
        let (lineups, scores) = (model.lineups(board), model.scores(board));
        let answer = *scores.iter().max().filter(|&&answer| answer != best.points())?;
        let its_best = scores.iter().position(|&score| score == answer)?;
        let bent_game = |at: usize| {
            Playthrough::play(model, board, model.army_after(board, &lineups[..at]), &lineups[at])
        };

        let is_true_best = |lineup: &Lineup| lineup == best.trace.archers();
        let at = match lineups.iter().position(is_true_best) {
            _ if answer > best.points() => its_best,
            Some(at) => at,
            None => {
                return Some(Self {
                    truth: best,
                    bent: bent_game(its_best),
                    difference: Difference::NeverTried,
                });
            }
        };
        let (truth, bent) =
            (Playthrough::play(&Model::default(), board, Army::new(board), &lineups[at]), bent_game(at));
        let difference = if model.army_after(board, &lineups[..at]) == Army::new(board) {
            let turns = truth.trace.turns().iter().zip(bent.trace.turns());
            Difference::Turn(turns.take_while(|(truth, bent)| look_alike(truth, bent)).count())
        } else {
            Difference::InheritedBoard
        };
        Some(Self { truth, bent, difference })
    }
}

/// Whether two turns have the same board, the same hits and the same score.
fn look_alike(left: &Turn, right: &Turn) -> bool {
    let same_hits = left.shots().iter().zip(right.shots()).all(|(left, right)| left.victims == right.victims);
    left.wall == right.wall && left.points == right.points && same_hits
}
