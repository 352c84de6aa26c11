//! Where a model's answer parts from the true one, as two games to show side by side.

use std::cmp::{Ordering, Reverse};

use super::model::{Lineup, Model};
use crate::puzzle::board::{Board, Cell, Placement};
use crate::puzzle::game::rules::Scoring;
use crate::puzzle::game::{self, Army, Shot, Trace, Turn};

/// A game, with the cells from which its enemies start.
#[derive(Clone, Debug)]
pub struct Playthrough {
    pub start: Vec<Cell>,
    pub trace: Trace,
}

impl Playthrough {
    /// The first of the true games that kill the most.
    pub fn best(board: &Board) -> Option<Self> {
        let solution = crate::puzzle::solve::solve(board).ok()?;
        Some(Self::play(&Model::default(), board, Army::new(board), solution.placement().columns()))
    }

    /// The archers shoot in the order given, but are recorded from left to right, as in any game.
    fn play(model: &Model, board: &Board, mut army: Army, archers: &[usize]) -> Self {
        let start = army.cells().collect();
        let mut trace = game::record(&model.rules, board, &mut army, archers);
        trace.archers.sort_unstable();
        for turn in &mut trace.turns {
            turn.shots.sort_by_key(Shot::archer);
        }
        Self { start, trace }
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
    /// The model scores too high only with archers that share a cell or stand off the board. Its game is
    /// one of those, and the true game is the best legal one.
    IllegalPlacement,
    /// The model counts every enemy, as may a program that plays no game at all. Only the true game is
    /// worth showing.
    CountsEveryone,
}

#[derive(Clone, Debug)]
pub struct Contrast {
    pub truth: Playthrough,
    pub bent: Playthrough,
    pub difference: Difference,
}

impl Contrast {
    /// Compares at the model's best placement if it scores too high, else at the true best. The true game
    /// is always a legal one. There is nothing to show if the model's answer is right, or it plays no game.
    pub fn new(model: &Model, board: &Board) -> Option<Self> {
        let best = Playthrough::best(board)?;
        let (lineups, scores) = (model.lineups(board), model.scores(board));
        let placement = |at: usize| legal_placement(board, lineups[at]);
        let its_best = (0..lineups.len()).min_by_key(|&at| (Reverse(scores[at]), placement(at).is_none()))?;
        let start_of = |at: usize| model.play_plainly(board, &lineups[..at]).1;
        let bent_game = |at: usize| Playthrough::play(model, board, start_of(at), &lineups[at]);

        let is_true_best =
            |&at: &usize| placement(at).is_some_and(|legal| legal.columns() == best.trace.archers());
        let counts_everyone =
            model.rules.scoring == Scoring::KillsAndEscapes && scores[its_best] == board.enemy_count();
        let common_placement = match scores[its_best].cmp(&best.points()) {
            Ordering::Equal => return None,
            Ordering::Greater if counts_everyone => Err(Difference::CountsEveryone),
            Ordering::Greater => placement(its_best).map(|_| its_best).ok_or(Difference::IllegalPlacement),
            Ordering::Less => (0..lineups.len()).find(is_true_best).ok_or(Difference::NeverTried),
        };
        let at = match common_placement {
            Ok(at) => at,
            Err(difference) => return Some(Self { truth: best, bent: bent_game(its_best), difference }),
        };
        let truth = Playthrough::play(&Model::default(), board, Army::new(board), &lineups[at]);
        let bent = bent_game(at);
        let difference = if start_of(at) == Army::new(board) {
            let turns = truth.trace.turns().iter().zip(bent.trace.turns());
            Difference::Turn(turns.take_while(|(truth, bent)| look_alike(truth, bent)).count())
        } else {
            Difference::InheritedBoard
        };
        Some(Self { truth, bent, difference })
    }
}

fn legal_placement(board: &Board, lineup: Lineup) -> Option<Placement> {
    Placement::new(lineup).ok().filter(|_| lineup.iter().all(|&column| column < board.columns()))
}

/// Whether two turns have the same board, the same hits and the same score.
fn look_alike(left: &Turn, right: &Turn) -> bool {
    let same_hits = left.shots().iter().zip(right.shots()).all(|(left, right)| left.victims == right.victims);
    left.wall == right.wall && left.points == right.points && same_hits
}
