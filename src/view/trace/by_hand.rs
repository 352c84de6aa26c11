//! For a program that cannot be looked into: the true scores, and a line that prints its own.

use crate::puzzle::board::{Board, Placement};
use crate::puzzle::trace::true_game;
use crate::source::Language;
use crate::view::document::{Part, Section};
use crate::view::game::{Block, Wording};

/// Those of eight columns. More would fill the screen.
const MOST_PLACEMENTS: usize = 56;
const TABLE_WIDTH: usize = 80;

/// `language` is `None` for a shell command.
pub fn compare_by_hand(board: &Board, language: Option<&Language>, wording: Wording) -> Section {
    let locale = wording.locale;
    let entry = |placement: Placement| {
        let kills = true_game(board, placement.columns()).kills();
        format!("{}: {kills:<2}", wording.columns(placement.columns()).replace(',', ""))
    };
    let mut parts = if Placement::all(board.columns(), 3).nth(MOST_PLACEMENTS).is_none() {
        let table = Block::packed(Placement::all(board.columns(), 3).map(entry), TABLE_WIDTH);
        let lines = table.lines.iter().map(|line| line.trim_end().to_owned()).collect();
        vec![Part::Text(locale.true_scores_are(wording.base)), Part::Verbatim(lines)]
    } else {
        vec![Part::Text(locale.true_scores_from_solve().to_owned())]
    };
    parts.push(Part::Text(locale.print_your_scores().to_owned()));
    parts.push(Part::Verbatim(vec![print_line(language, wording.base)]));
    Section::new(locale.compare_scores(), parts)
}

/// A statement that prints, as the table does, the columns `a`, `b` and `c`, which count from 0.
fn print_line(language: Option<&Language>, base: usize) -> String {
    let [a, b, c] =
        ["a", "b", "c"].map(|name| if base == 0 { name.to_owned() } else { format!("{name} + {base}") });
    let print = &language.unwrap_or(Language::BASE).print;
    let statement = print.statement.replace("{format}", &"# # #: #".replace('#', print.integer));
    statement.replace("{values}", &format!("{a}, {b}, {c}, kills"))
}
