//! A program's own game beside the true one. Its victims are known, but not who shot them.

use super::Game;
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::game::{Trace, Turn};
use crate::puzzle::trace::{Played, Victim, true_game};
use crate::view::Locale;

pub struct OwnGame {
    board: Board,
    truth: Trace,
    own: Trace,
    /// For each turn, where the victims stand.
    victims: Vec<Vec<Cell>>,
    /// The index of the turn to show first.
    pub turn: usize,
}

impl OwnGame {
    /// `None` if only the score is known.
    pub fn new(board: &Board, played: &Played, turn: usize) -> Option<Self> {
        let all = played.victims.as_ref()?;
        let turns = all.last().map_or(0, |last| last.turn + 1).max(played.turns.min(board.rows()));
        let mut living: Vec<Cell> = board.enemies().collect();
        let mut own = Trace { archers: played.archers.clone(), turns: Vec::new() };
        let mut victims = Vec::new();
        for index in 0..turns {
            let now = || all.iter().filter(|victim| victim.turn == index);
            let wall = board.rows().saturating_sub(index);
            let fallen =
                living.extract_if(.., |cell| now().any(|victim| victim.cell() == Some(*cell))).collect();
            let escaped = living.extract_if(.., |cell| cell.row + 1 >= wall).count();
            own.turns.push(Turn { wall, shots: Vec::new(), fallen, escaped, points: now().count() });
            victims.push(now().filter_map(|&victim| drawn_cell(board, victim)).collect());
        }
        Some(Self { board: board.clone(), truth: true_game(board, &played.archers), own, victims, turn })
    }

    /// The true game, then the program's.
    pub fn games(&self) -> [Game<'_>; 2] {
        let own = Game::bent(&self.board, self.board.enemies(), &self.own);
        [Game::new(&self.board, &self.truth), Game { unattributed: Some(&self.victims), ..own }]
    }

    pub fn titles(locale: Locale) -> [&'static str; 2] {
        [locale.true_game(), locale.your_game()]
    }
}

/// Where `victim` stands on its turn, if that is on the board.
fn drawn_cell(board: &Board, victim: Victim) -> Option<Cell> {
    let cell = Victim { row: victim.row_on_its_turn(), ..victim }.cell()?;
    (cell.row < board.rows() && cell.column < board.columns()).then_some(cell)
}
