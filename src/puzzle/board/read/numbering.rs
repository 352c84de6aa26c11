//! Line and column numbers that were copied along with a board.
//!
//! They cannot be told from sizes and cells for sure, so they only explain an error.

use super::error::ReadError;
use super::fields::{Fields, LineKind};
use super::lines::Lines;

/// The digits that `line` starts with, after any wrapping.
pub(super) fn leading_number(line: &str) -> Option<usize> {
    let text = line.trim_start_matches(|character: char| !character.is_alphanumeric());
    text.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

/// Whether `fields` count the columns, from 0 or 1.
pub(super) fn counts_columns(fields: Fields<'_>) -> bool {
    let counts_from =
        |first| fields.clone().zip(first..).all(|(field, number)| field.as_number() == Some(number));
    fields.clone().nth(3).is_some() && (counts_from(0) || counts_from(1))
}

/// Whether numbering explains why the next line is no header. A lone number above it read as a `count`.
pub(super) fn is_at_header(lines: &mut Lines<'_>, count: Option<usize>) -> Result<bool, ReadError> {
    let Some(line) = lines.peek()? else { return Ok(false) };
    let fields = Fields::new(&line.text);
    match (leading_number(&line.text), fields.clone().take(5).count()) {
        _ if counts_columns(fields.clone()) => Ok(true),
        // Some blogs' code blocks give all their line numbers first.
        (Some(2), 1) => Ok(count == Some(1)),
        (Some(number), 4) if !fields.is_all_cells() => {
            lines.pass_over();
            continues(lines, number.saturating_add(1))
        }
        _ => Ok(false),
    }
}

/// Whether the coming lines are numbered from `number` on, as far as a number that is no cell.
/// It consumes them.
pub(super) fn continues(lines: &mut Lines<'_>, mut number: usize) -> Result<bool, ReadError> {
    while let Some(line) = lines.peek()? {
        if LineKind::of(&line.text) != LineKind::Blank {
            let is_next = leading_number(&line.text) == Some(number);
            if !is_next || number > 1 {
                return Ok(is_next);
            }
            number += 1;
        }
        lines.pass_over();
    }
    Ok(false)
}
