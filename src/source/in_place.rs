//! Edits that keep every other line where it was, so that a copy's line numbers are the user's.

use super::code::Code;
use super::syntax::{Grammar, Splice};

pub fn replace(code: Code<'_>, text: &str) -> Splice {
    let breaks = code.text().split_inclusive('\n').filter(|line| line.ends_with('\n'));
    let breaks: String = breaks.map(|line| if line.ends_with("\r\n") { "\r\n" } else { "\n" }).collect();
    // Python allows a line break only in brackets, or after a statement.
    let needs_brackets =
        code.grammar == Grammar::Python && !code.kind().ends_with("statement") && !breaks.is_empty();
    Splice::replace(
        code.range(),
        if needs_brackets { format!("({text}{breaks})") } else { format!("{text}{breaks}") },
    )
}

/// Leaves an empty statement wherever the grammar needs something.
pub fn remove(statements: &[Code<'_>]) -> Vec<Splice> {
    let filler = |statement: Code<'_>| {
        let Some(parent) = statement.parent().filter(|_| !statement.kind().starts_with("preproc")) else {
            return "";
        };
        if statement.grammar != Grammar::Python {
            return if parent.is_list_of_statements() { "" } else { "{}" };
        }
        let others = parent.children();
        let empties_block = others[0] == statement && others.iter().all(|other| statements.contains(other));
        let has_semicolon = statement.file[statement.end()..].trim_start_matches(' ').starts_with(';');
        if empties_block || has_semicolon { "pass" } else { "" }
    };
    statements.iter().map(|&statement| replace(statement, filler(statement))).collect()
}
