//! Made-up faults, and how near a board comes to exposing one.

use crate::puzzle::board::{Board, Cell};
use crate::puzzle::game::quirk::{Effect, Quirk};
use crate::puzzle::game::rules::Rules;
use crate::puzzle::game::{self, Army, Trace};
use crate::puzzle::mistakes::Model;

/// The remoteness of a fault that changes no placement's score.
pub const UNTOUCHED: f64 = 100.0;

/// A board with its true games.
#[derive(Clone)]
pub struct Study {
    pub board: Board,
    lineups: Vec<[usize; 3]>,
    scores: Vec<usize>,
    answer: usize,
    /// The games that reach the answer.
    best: Vec<Trace>,
}

impl Study {
    pub fn new(board: Board) -> Self {
        let (lineups, scores) = (Model::default().lineups(&board), Model::default().scores(&board));
        let answer = scores.iter().copied().max().unwrap_or(0);
        let best = lineups.iter().zip(&scores).filter(|&(_, &score)| score == answer);
        let best = best
            .map(|(lineup, _)| game::record(&Rules::default(), &board, &mut Army::new(&board), lineup))
            .collect();
        Self { board, lineups, scores, answer, best }
    }
}

type OfBoard<T> = Box<dyn Fn(&Board) -> T>;
pub type OfLineup = Box<dyn Fn(&Board, [usize; 3]) -> bool>;
type OfGame = Box<dyn Fn(&Board, &Trace) -> bool>;

pub enum MadeUpFault {
    /// The program plays by other rules.
    Model(Model),
    /// It gets the shots in one zone wrong.
    Quirk(OfBoard<Quirk>),
    /// It never tries some placements.
    Skips(OfLineup),
    /// It loses a kill in any game in which something happens.
    Trips(OfGame),
}

impl MadeUpFault {
    /// Whether a program with this fault prints a wrong answer. For speed it overlooks a quirk that
    /// only raises the score of a placement that is not the best.
    pub fn is_exposed(&self, study: &Study) -> bool {
        let Study { board, best, answer, .. } = study;
        match self {
            Self::Model(model) => model.answer(board) != *answer,
            Self::Skips(skips) => {
                best.iter().all(|game| skips(board, [0, 1, 2].map(|at| game.archers()[at])))
            }
            Self::Trips(trips) => best.iter().all(|game| trips(board, game)),
            Self::Quirk(quirk) => {
                let quirk = quirk(board);
                let model = with_quirk(quirk);
                let changes = |game: &Trace| {
                    game::score(&model.rules, board, &mut Army::new(board), game.archers()) != *answer
                };
                best.iter().all(|game| touches(&quirk, game))
                    && best.iter().all(changes)
                    && model.answer(board) != *answer
            }
        }
    }

    /// 0 if exposed, else a guide for the search: it falls as a placement that the fault changes
    /// nears the top score, and as fewer unchanged placements share that score.
    pub fn remoteness(&self, study: &Study) -> f64 {
        if self.is_exposed(study) {
            return 0.0;
        }
        let Study { board, lineups, scores, answer, .. } = study;
        let differs = |model: &Model| {
            model.scores(board).iter().zip(scores).map(|(bent, score)| bent != score).collect()
        };
        let changed: Vec<bool> = match self {
            Self::Model(model) => differs(model),
            Self::Quirk(quirk) => differs(&with_quirk(quirk(board))),
            Self::Skips(skips) => lineups.iter().map(|&lineup| skips(board, lineup)).collect(),
            Self::Trips(trips) => {
                let play = |lineup: &[usize; 3]| {
                    game::record(&Rules::default(), board, &mut Army::new(board), lineup)
                };
                lineups.iter().map(|lineup| trips(board, &play(lineup))).collect()
            }
        };
        let scored = || scores.iter().zip(&changed);
        let gap = scored().filter(|(_, changed)| **changed).map(|(score, _)| answer - score).min();
        let unchanged_best = scored().filter(|&(score, changed)| score == answer && !changed).count();
        gap.map_or(UNTOUCHED, |gap| 1.0 + gap as f64 + (unchanged_best as f64).sqrt() / 4.0)
    }
}

fn with_quirk(quirk: Quirk) -> Model {
    Model { rules: Rules { quirk: Some(quirk), ..Rules::default() }, ..Model::default() }
}

/// Whether `quirk` would change a shot of this true game.
fn touches(quirk: &Quirk, game: &Trace) -> bool {
    game.turns().iter().any(|turn| {
        turn.shots().iter().any(|shot| {
            let in_zone = |target: Cell| quirk.zone.holds(shot.archer(), turn.wall, target);
            shot.target().is_some_and(in_zone) && (quirk.effect == Effect::Unseen || !shot.tied.is_empty())
        })
    })
}
