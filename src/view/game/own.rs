//! A program's own game beside the true one. Its victims are known, but not who shot them.

use super::Game;
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::game::{Trace, Turn};
use crate::puzzle::trace::{Played, Standing, by_the_rules, true_game};
use crate::view::Locale;

pub struct OwnGame {
    board: Board,
    truth: Trace,
    own: Trace,
    observed: Observed,
    /// The index of the turn to show first.
    pub turn: usize,
}

/// What is drawn of a program's game. Nothing is said of how one turn's board becomes the next.
pub struct Observed {
    /// One for each turn, and one for the finished game.
    pub boards: Vec<Standing>,
    /// If not, the boards are what the rules leave after the program's victims.
    pub are_its_own: bool,
    /// For each turn, where the victims stand. Such a cell may be empty.
    pub victims: Vec<Vec<Cell>>,
}

impl OwnGame {
    /// `None` if only the score is known.
    pub fn new(board: &Board, played: &Played, turn: usize) -> Option<Self> {
        let all = played.victims.as_ref()?;
        let turns = all.last().map_or(0, |last| last.turn + 1).max(played.turns.min(board.rows()));
        let own_boards = played.boards.as_ref().filter(|boards| boards.len() >= turns);
        let mut own = Trace { archers: played.archers.to_vec(), turns: Vec::new() };
        let (mut boards, mut victims) = (Vec::new(), Vec::new());
        let mut survivors = Standing::new();
        for index in 0..turns {
            let standing =
                own_boards.map_or_else(|| by_the_rules(board, all, index), |own| own[index].clone());
            let now = || all.iter().filter(|victim| victim.turn == index);
            let is_on_board = |cell: &Cell| cell.row < board.rows() && cell.column < board.columns();
            let hit: Vec<Cell> = now().filter_map(|victim| victim.place()).filter(is_on_board).collect();
            survivors.clone_from(&standing);
            let fallen = survivors.extract_if(.., |cell| hit.contains(cell)).collect();
            own.turns.push(Turn {
                wall: board.rows(),
                shots: Vec::new(),
                fallen,
                escaped: 0,
                points: now().count(),
            });
            boards.push(standing);
            victims.push(hit);
        }
        boards.push(own_boards.and_then(|own| own.get(turns)).cloned().unwrap_or(survivors));
        let observed = Observed { boards, are_its_own: own_boards.is_some(), victims };
        Some(Self { board: board.clone(), truth: true_game(board, &played.archers), own, observed, turn })
    }

    pub fn has_its_own_boards(&self) -> bool {
        self.observed.are_its_own
    }

    /// The true game, then the program's.
    pub fn games(&self) -> [Game<'_>; 2] {
        let ever_held: Standing = self.observed.boards.iter().flatten().copied().collect();
        let own = Game::bent(&self.board, ever_held, &self.own);
        [Game::new(&self.board, &self.truth), Game { observed: Some(&self.observed), ..own }]
    }

    pub fn titles(locale: Locale) -> [&'static str; 2] {
        [locale.true_game(), locale.your_game()]
    }
}
