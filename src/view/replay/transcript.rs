//! The whole game as plain text.
//!
//! Boards are written as the input is, and as a learner's own prints are: rows of 0 and 1. No other
//! line is made of digits alone, so a diff lines the boards up and a filter can pick them out.

use super::Replay;
use crate::puzzle::board::Cell;
use crate::view::game::{Block, Scene};

/// Sentences are not wrapped, so that a diff shows one line for each archer.
const UNLIMITED: usize = usize::MAX;

pub fn render(replay: &Replay<'_>) -> String {
    let Replay { game, wording, .. } = replay;
    let locale = wording.locale;
    let mut text = format!(
        "{}: {}\n{}\n{}\n\n{}\n{}",
        replay.name,
        replay.dimensions(),
        replay.summary(),
        locale.counting_from(wording.base),
        locale.board_at_start(),
        digits(&game.scene(0)),
    );
    for scene in game.scenes() {
        text += &format!(
            "\n{}{}{}\n{}",
            scene.heading(*wording),
            scene.story(*wording, UNLIMITED),
            locale.board_after(scene.index + 1),
            digits(&game.scene(scene.index + 1)),
        );
    }
    let end = game.scene(game.trace.turns().len());
    text + &format!("\n{}{}", end.heading(*wording), end.story(*wording, UNLIMITED))
}

fn digits(scene: &Scene<'_>) -> Block {
    let board = scene.game.board;
    let digit = |row, column| if scene.standing.contains_key(&Cell::new(row, column)) { "1" } else { "0" };
    let line = |row| (0..board.columns()).map(|column| digit(row, column)).collect::<Vec<_>>().join(" ");
    (0..board.rows()).map(line).collect()
}
