//! An input that is written into the source, as an array or as a string.

use std::ops::Range;

use super::input::{holds_input, reads};
use super::unused::is_unreachable;
use crate::source::code::Code;
use crate::source::in_place::{remove, replace};
use crate::source::scope::reads_input;
use crate::source::syntax::{Grammar, Splice};
use crate::source::{Source, pattern};

pub struct PastedArray<'a> {
    pub statement: Code<'a>,
    /// It replaces an array that was read.
    pub overwrites: bool,
    /// What makes the program use standard input, if that is plain.
    pub undoing: Vec<Splice>,
}

impl<'a> PastedArray<'a> {
    pub fn find(root: Code<'a>) -> Option<Self> {
        let first_read = reads(root).find(|&read| !is_unreachable(read));
        root.descendants().filter(|&array| is_grid(array)).find_map(|array| {
            let statement = array.statement()?;
            let sizes = sizes_beside(statement);
            let Some(read) = first_read else {
                let undoing = (root.grammar == Grammar::Python).then(|| read_in_python(array, &sizes));
                return Some(Self {
                    statement,
                    overwrites: false,
                    undoing: undoing.flatten().unwrap_or_default(),
                });
            };
            // An array that is only the first value of a variable does no harm.
            let name = statement.expression()?.written()?;
            if read.start() > statement.start() || root.occurrences(name.text()).next() == Some(name) {
                return None;
            }
            let was_read = |name: Code<'_>| {
                root.occurrences(name.text())
                    .filter_map(Code::statement)
                    .any(|other| other.end() < name.start() && reads_input(other))
            };
            let overwritten = sizes.into_iter().filter(|size| size.names().all(was_read));
            Some(Self {
                statement,
                overwrites: true,
                undoing: remove(&Vec::from_iter(overwritten.chain([statement]))),
            })
        })
    }
}

/// At least three rows of the same three or more numbers. A table of directions has a -1.
fn is_grid(array: Code<'_>) -> bool {
    let rows = array.items().unwrap_or_default();
    let width = |row: &Code<'_>| {
        let cells = row.items().filter(|_| row.kind() == array.kind())?;
        cells.iter().all(|cell| cell.number().is_some_and(|number| number >= 0)).then_some(cells.len())
    };
    rows.len() >= 3
        && rows.iter().all(|row| width(row) >= Some(3) && width(row) == width(&rows[0]))
        && array.text().contains(|digit| matches!(digit, '1'..='9'))
}

/// The statements right before and after `statement` that set names to positive numbers.
fn sizes_beside(statement: Code<'_>) -> Vec<Code<'_>> {
    let size = pattern(r"^\w+(\s*,\s*\w+)*\s*=([\s,(]*[1-9]\d*)+[\s)]*;?$");
    let statements = statement.parent().map(Code::children).unwrap_or_default();
    let at = statements.iter().position(|&other| other == statement).unwrap_or(0);
    let is_size = |other: &&Code<'_>| size.is_match(other.text());
    let before = statements[..at].iter().rev().take_while(is_size);
    let mut sizes: Vec<_> =
        before.chain(statements.iter().skip(at + 1).take_while(is_size)).copied().collect();
    sizes.sort_by_key(|size| size.start());
    sizes
}

/// Reads `sizes` from one line and then the rows, if the sizes start with those of `array`.
fn read_in_python(array: Code<'_>, sizes: &[Code<'_>]) -> Option<Vec<Splice>> {
    let (&first, others) = sizes.split_first().filter(|(first, _)| first.start() < array.start())?;
    let names: Vec<_> = sizes.iter().flat_map(|size| size.names()).map(Code::text).collect();
    let values: Vec<_> = sizes.iter().flat_map(|size| size.descendants()).filter_map(Code::number).collect();
    let (rows, columns) = (array.children().len() as i64, array.first_child()?.children().len() as i64);
    if !(values.starts_with(&[rows, columns]) || rows == columns && values == [rows]) {
        return None;
    }
    let numbers = "[int(x) for x in input().split()]";
    let header = replace(first, &format!("[{}] = {numbers}", names.join(", ")));
    let grid = replace(array, &format!("[{numbers} for _ in range({})]", names[0]));
    Some([header, grid].into_iter().chain(remove(others)).collect())
}

/// A string of several lines of numbers, in a program that reads nothing. It needs no grammar.
pub fn pasted_string(source: &Source) -> Option<Range<usize>> {
    let text = &source.main.text;
    let reads_input = match source.parse_main() {
        Some(parsed) => reads(parsed.root()).any(|read| !is_unreachable(read)),
        None => {
            let reader = pattern(r"(?i)^\s*[^\s/*].*(stdin|read(file|l)|scan)");
            text.lines().any(|line| reader.is_match(line))
        }
    };
    let string = pattern(r#"(?m)^[^/#\n]*?[=(]\s*(["'`]+(?:[\d\s.-]|\\[rn\r\n])+["'`]+)"#);
    let strings = string.captures_iter(text).filter_map(|found| found.get(1));
    strings.filter(|_| !reads_input).find(|string| holds_input(string.as_str())).map(|string| string.range())
}
