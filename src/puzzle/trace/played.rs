//! One of a program's games: its archers, its score, its victims and its board.

use std::collections::BTreeSet;
use std::ops::Deref;

use super::archers::{Columns, columns_of};
use crate::puzzle::board::limits::OFFICIAL_ARCHERS;
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::game::rules::Rules;
use crate::puzzle::game::{self, Army, Shot, Trace};
use crate::puzzle::suite::redraw;

/// The cells that hold an enemy, as the board stands on some turn.
pub type Standing = BTreeSet<Cell>;

/// Three different columns of a board, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Archers([usize; OFFICIAL_ARCHERS]);

impl Archers {
    pub fn new(columns: &[usize], board: &Board) -> Option<Self> {
        let is_legal = columns.is_sorted_by(|left, right| left < right) && *columns.last()? < board.columns();
        columns.try_into().ok().filter(|_| is_legal).map(Self)
    }
}

impl Deref for Archers {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.0
    }
}

/// A score for archers who share a column, are too many, or stand off the board. It is no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub(super) columns: Columns,
    pub kills: i64,
}

impl Illegal {
    /// From left to right, each once.
    pub fn columns(self) -> Vec<usize> {
        columns_of(self.columns)
    }
}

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

    /// Its cell as the board stands on its turn, unless it is above or left of the board.
    pub fn place(self) -> Option<Cell> {
        Self { row: self.row_on_its_turn(), ..self }.cell()
    }

    /// Its row as the board stands on its turn.
    pub fn row_on_its_turn(self) -> isize {
        self.row + self.turn as isize
    }
}

/// The program's game at one placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub archers: Archers,
    /// How many games the program scored before it.
    pub position: usize,
    /// The program's own score.
    pub kills: i64,
    /// The true score with these archers.
    pub expected: usize,
    /// In order, with one that was counted twice listed twice. `None` if only the score is known.
    pub victims: Option<Vec<Victim>>,
    /// The turns that it began, if the victims are known.
    pub turns: usize,
    /// The program's own board as each turn began, if that is known.
    pub boards: Option<Vec<Standing>>,
    /// Whether it was seen to begin on another board than the first game did.
    pub has_leftovers: bool,
}

/// The true game, for archers who need not be three, nor on the board.
pub fn true_game(board: &Board, archers: &[usize]) -> Trace {
    game::record(&Rules::default(), board, &mut Army::new(board), archers)
}

/// Where the rules leave the enemies as `turn` begins, if the earlier ones among `victims` have died.
pub fn by_the_rules(board: &Board, victims: &[Victim], turn: usize) -> Standing {
    let dead = || victims.iter().copied().filter(|victim| victim.turn < turn);
    let enemies = board.enemies().map(|cell| Victim::new(turn, cell));
    enemies.filter(|enemy| enemy.is_living(board, dead())).filter_map(Victim::place).collect()
}

/// The cells that `archers` must shoot, if the enemies of a game on `board` were `standing`.
pub(super) fn targets_among(standing: &Standing, board: &Board, archers: &[usize]) -> BTreeSet<Cell> {
    let board = redraw(board.rows(), board.columns(), board.range(), |cell| standing.contains(&cell));
    true_game(&board, archers).turns()[0].shots().iter().filter_map(Shot::target).collect()
}
