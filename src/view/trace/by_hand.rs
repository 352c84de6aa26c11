//! For a program that cannot be looked into: the true scores, and a line that prints its own.

use crate::board::{Board, Placement};
use crate::source::Language;
use crate::trace::true_game;
use crate::view::game::{Block, Wording};
use crate::view::report::{Part, Section};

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
    let values = format!("{a}, {b}, {c}, kills");
    match language.map(Language::name) {
        Some("java") => format!(r#"System.out.printf("%d %d %d: %d%n", {values});"#),
        Some("python" | "pypy") => format!(r#"print("%d %d %d: %d" % ({values}))"#),
        Some("kotlin") => format!(r#"println("%d %d %d: %d".format({values}))"#),
        Some("rust") => format!(r#"println!("{{}} {{}} {{}}: {{}}", {values});"#),
        Some("go") => format!(r#"fmt.Printf("%d %d %d: %d\n", {values})"#),
        Some("javascript") => format!(r#"console.log("%d %d %d: %d", {values});"#),
        _ => format!(r#"printf("%d %d %d: %d\n", {values});"#),
    }
}
