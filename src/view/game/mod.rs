//! A recorded game as people see it: the wall stays at the bottom, and the enemies step down.
//!
//! A [`Game`] joins a [`Trace`] to the board that it was played on. Its [`Scene`]s give each turn
//! as [`Block`]s for a terminal; [`page::Player`](super::page::Player) draws it in a page.
//!
//! ```text
//! let wording = Wording::new(locale, zero_based);
//! let (truth, other) = (Game::new(&board, &trace), Game::bent(&board, army.cells(), &bent_trace));
//! for scene in truth.scenes() {
//!     print(scene.heading(wording), scene.grid(wording), scene.story(wording, 80));
//! }
//! let [left, right] = [&truth, &other].map(|game| game.scene(turn));
//! print(left.grid(wording).beside(&right.grid(wording), 4), legend(&[&left, &right], wording, 80));
//! ```
//!
//! The grid of a board with 15 columns is 36 characters wide, so any two official games fit in 80.

mod block;
mod grid;
mod own;
mod scene;
mod story;
#[cfg(test)]
mod tests;

pub use block::Block;
pub use grid::legend;
use own::Observed;
pub use own::OwnGame;
pub use scene::Scene;

use super::Locale;
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::game::Trace;

/// The most rows, and the most columns, that are drawn.
pub const MAX_DRAWN_SIDE: usize = 100;

/// The reader's language, and the number of the first row and column.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub locale: Locale,
    pub base: usize,
}

impl Wording {
    pub fn new(locale: Locale, zero_based: bool) -> Self {
        Self { locale, base: usize::from(!zero_based) }
    }

    /// Columns as the reader counts them: "1, 3, 5".
    pub fn columns(self, columns: &[usize]) -> String {
        columns.iter().map(|column| (column + self.base).to_string()).collect::<Vec<_>>().join(", ")
    }

    /// Cells as the reader counts them: "(4,1), (5,2)". With no space inside, none is wrapped in two.
    pub fn cells(self, cells: impl IntoIterator<Item = Cell>) -> String {
        let name = |cell: Cell| format!("({},{})", cell.row + self.base, cell.column + self.base);
        cells.into_iter().map(name).collect::<Vec<_>>().join(", ")
    }
}

/// All that it takes to draw a game.
pub struct Game<'a> {
    /// Gives the size and the range.
    pub board: &'a Board,
    /// Where the enemies start. Several may share a cell. In a program's own game, wherever one ever stands.
    pub enemies: Vec<Cell>,
    pub trace: &'a Trace,
    /// Under bent rules only facts are shown: no range, and no reason for a choice.
    pub is_bent: bool,
    /// In a program's own game, what is drawn in place of marching enemies and shots.
    observed: Option<&'a Observed>,
}

impl<'a> Game<'a> {
    /// A game under the true rules.
    pub fn new(board: &'a Board, trace: &'a Trace) -> Self {
        Self { board, enemies: board.enemies().collect(), trace, is_bent: false, observed: None }
    }

    /// A game under bent rules, whose enemies started on `enemies`.
    pub fn bent(board: &'a Board, enemies: impl IntoIterator<Item = Cell>, trace: &'a Trace) -> Self {
        Self { board, enemies: enemies.into_iter().collect(), trace, is_bent: true, observed: None }
    }

    /// The turn with this index, from 0. Any index past the last turn gives the finished game.
    pub fn scene(&self, turn: usize) -> Scene<'_> {
        Scene::new(self, turn.min(self.trace.turns().len()))
    }

    /// Every turn that was played.
    pub fn scenes(&self) -> impl Iterator<Item = Scene<'_>> {
        (0..self.trace.turns().len()).map(|turn| self.scene(turn))
    }

    /// The wall's length: the board's width, or more if an archer stands beyond it.
    pub fn wall_length(&self) -> usize {
        self.trace.archers().iter().map(|column| column + 1).fold(self.board.columns(), usize::max)
    }

    /// How far an archer reaches sideways in each row, from the front row up. Empty if not known.
    pub fn cone(&self) -> Vec<usize> {
        let reach = if self.is_bent { 0 } else { self.board.reach() };
        (0..reach).rev().take(self.board.rows()).collect()
    }

    /// The input row on which the wall stands when the turn with this index begins.
    fn wall(&self, turn: usize) -> usize {
        match self.trace.turns() {
            _ if self.observed.is_some() => self.board.rows(),
            turns if turn < turns.len() => turns[turn].wall,
            // No turn records the last step, which is as long as the one before it.
            [.., before, last] => last.wall.saturating_sub(before.wall - last.wall),
            [only] => only.wall - 1,
            [] => self.board.rows(),
        }
    }
}
