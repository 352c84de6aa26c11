//! The results as a table for a spreadsheet. Its columns are named as the JSON's keys are.

use std::io;

use super::json::Program;
use crate::judge::Judged;
use crate::program::output;
use crate::view::{Locale, safe};

/// Without it, Excel reads Korean as the system's code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// Excel holds 32,767 characters in a cell.
const MOST_CELL_BYTES: usize = 32_000;

fn cells(program: &Program<'_>) -> [(&'static str, String); 15] {
    let example = program.counterexample.as_ref();
    let text = |text: Option<&str>| safe::lines(text.unwrap_or_default(), 40).join("\n");
    [
        ("program", safe::line(program.program)),
        ("verdict", text(program.verdict)),
        ("logic", text(program.logic)),
        ("diagnosis", program.diagnosis.join(" ")),
        ("notes", program.notes.join(" ")),
        ("observations", program.observations.join(" ")),
        (
            "input",
            example
                .map(|example| output::clip_to(example.input.trim_end(), MOST_CELL_BYTES))
                .unwrap_or_default(),
        ),
        (
            "expected",
            example
                .map(|example| example.expected_output)
                .map_or_else(String::new, |answer| text(Some(answer))),
        ),
        ("output", text(example.map(|example| example.output))),
        ("stderr", text(example.map(|example| example.stderr))),
        ("runs", program.runs.to_string()),
        ("slowest_seconds", program.slowest_seconds.to_string()),
        ("peak_memory_bytes", program.peak_memory_bytes.to_string()),
        ("compiler_output", text(program.compiler_output)),
        ("error", text(program.error.as_deref())),
    ]
}

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first. A
/// number or a dash, as a gradebook has for no mark, is no formula.
fn as_text(cell: String) -> String {
    let is_digit = |each: char| each.is_ascii_digit() || each == '.';
    let is_number = cell.strip_prefix('-').is_some_and(|rest| rest.chars().all(is_digit));
    if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_number {
        format!("'{cell}")
    } else {
        cell
    }
}

/// Rows as Excel opens them, with every cell as text.
pub fn write(rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>) -> io::Result<Vec<u8>> {
    let mut table =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        table.write_record(row.into_iter().map(as_text))?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

pub fn table(results: &[Judged], locale: Locale) -> io::Result<Vec<u8>> {
    let heading = cells(&Program::default()).map(|(name, _)| name.to_owned());
    let rows = results.iter().map(|judged| cells(&Program::new(judged, locale)).map(|(_, cell)| cell));
    write([heading].into_iter().chain(rows))
}
