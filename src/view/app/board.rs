//! A board as the Board screen shows it: its cells, its answer and every placement's game.

use askama::Template;
use serde::Serialize;

use super::wording;
use crate::puzzle::board::limits::OFFICIAL_SIDE;
use crate::puzzle::board::{Board, Cell, Reader};
use crate::puzzle::mistakes::Playthrough;
use crate::view::game::Game;
use crate::view::replay::Replay;
use crate::view::replay::explorer::Explorer;
use crate::view::{Locale, input_error};

/// A text that is no board has only the `note`.
#[derive(Default, Serialize)]
pub struct Solved {
    note: Option<String>,
    cells: Option<Vec<Vec<bool>>>,
    range: Option<usize>,
    answer: Option<usize>,
    games: Option<String>,
}

/// The board in `text`, or else what is wrong with it.
pub fn read(text: &str, locale: Locale) -> Result<Board, String> {
    let board = Reader::new(text.as_bytes()).only_board().map_err(|error| {
        let (mut message, hint) = input_error::describe(locale, locale.pasted_text(), error.kind());
        if let Some(excerpt) = &error.excerpt {
            message = locale.on_pasted_line(excerpt.line, &message);
        }
        [message].into_iter().chain(hint).collect::<Vec<_>>().join("\n")
    })?;
    let most = *OFFICIAL_SIDE.end();
    if board.rows().max(board.columns()) > most { Err(locale.too_large_for_app(most)) } else { Ok(board) }
}

pub fn solve(text: &str, locale: Locale) -> askama::Result<Solved> {
    let board = match read(text, locale) {
        Ok(board) => board,
        Err(note) => return Ok(Solved { note: Some(note), ..Solved::default() }),
    };
    let best = Playthrough::best(&board);
    let explorer = |best: &Playthrough| {
        let game = Game::new(&board, &best.trace);
        Explorer::new(&Replay { name: String::new(), game, is_best: true, wording: wording(locale) }).render()
    };
    let row = |row| (0..board.columns()).map(|column| board.has_enemy(Cell::new(row, column))).collect();
    Ok(Solved {
        note: (!board.is_official()).then(|| locale.outside_the_limits().to_owned()),
        cells: Some((0..board.rows()).map(row).collect()),
        range: Some(board.range()),
        answer: best.as_ref().map(Playthrough::points),
        games: best.as_ref().map(explorer).transpose()?,
    })
}
