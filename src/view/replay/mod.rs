//! One placement's game as plain text, as a screen to step through, as JSON or as a page.

pub mod explorer;
pub mod json;
pub mod page;
pub mod screen;
pub mod transcript;

use super::game::{Game, Wording};

/// A game, and what is said about it as a whole.
pub struct Replay<'a> {
    /// The input's name, made safe for a terminal.
    pub name: String,
    pub game: Game<'a>,
    /// Whether the placement was searched for and proven best, as opposed to given.
    pub is_best: bool,
    pub wording: Wording,
}

impl Replay<'_> {
    /// The board's size and range.
    fn dimensions(&self) -> String {
        let board = self.game.board;
        self.wording.locale.board_dimensions(board.rows(), board.columns(), board.range())
    }

    /// Where the archers stand, and how well they do.
    pub fn summary(&self) -> String {
        let (locale, trace) = (self.wording.locale, self.game.trace);
        let archers = locale.archers_at(trace.archers().len(), &self.wording.columns(trace.archers()));
        let kills = locale.kill_count(trace.kills());
        if self.is_best {
            format!("{archers}: {kills} ({})", locale.is_best())
        } else {
            format!("{archers}: {kills}")
        }
    }
}
