//! One of a program's games: its archers, its score and its victims.

use crate::puzzle::board::{Board, Cell};
use crate::puzzle::game::rules::Rules;
use crate::puzzle::game::{self, Army, Trace};

/// A cell at which the program killed. It is named by where an enemy standing on it began, so it
/// may be empty, or outside the input. Everything counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Victim {
    pub turn: usize,
    pub row: isize,
    pub column: isize,
}

impl Victim {
    pub fn new(turn: usize, cell: Cell) -> Self {
        Self { turn, row: cell.row as isize, column: cell.column as isize }
    }

    /// The victims of a recorded game, in order.
    pub fn all_of(trace: &Trace) -> Vec<Self> {
        let turns = trace.turns().iter().enumerate();
        let mut victims: Vec<Self> =
            turns.flat_map(|(at, turn)| turn.fallen.iter().map(move |&cell| Self::new(at, cell))).collect();
        victims.sort_unstable();
        victims
    }

    /// Its cell in the input, unless it is above or left of the board.
    pub fn cell(self) -> Option<Cell> {
        Some(Cell::new(self.row.try_into().ok()?, self.column.try_into().ok()?))
    }

    /// Whether an enemy that is none of the `dead` stands there, and has not reached the wall.
    pub(super) fn is_living(self, board: &Board, dead: impl IntoIterator<Item = Self>) -> bool {
        self.cell().is_some_and(|cell| board.has_enemy(cell))
            && self.row_on_its_turn() < board.rows() as isize
            && dead.into_iter().all(|other| other.cell() != self.cell())
    }

    /// Its row as the board stands on its turn.
    pub fn row_on_its_turn(self) -> isize {
        self.row + self.turn as isize
    }
}

/// The program's game at one placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// Its different columns, from left to right. A faulty program may not have three.
    pub archers: Vec<usize>,
    /// The program's own score.
    pub kills: i64,
    /// The true score with these archers.
    pub expected: usize,
    /// In order, with one that was counted twice listed twice. `None` if only the score is known.
    pub victims: Option<Vec<Victim>>,
    /// The turns that it began, if the victims are known.
    pub turns: usize,
}

/// The true game, for archers who need not be three, nor on the board.
pub fn true_game(board: &Board, archers: &[usize]) -> Trace {
    game::record(&Rules::default(), board, &mut Army::new(board), archers)
}
