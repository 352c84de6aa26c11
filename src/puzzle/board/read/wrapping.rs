//! What surrounds the numbers when a board is copied from code, a chat or a table.
//!
//! Each byte of it becomes a blank, or a line break where it parts two rows, so a position in the
//! result is the same in the line. With `_` for a blank and `¶` for a break:
//!
//! ```text
//! > map = [[0, 1, 0], ['1', '0', '0']]  # top row first
//! __map = ¶¶0, 1, 0¶, ¶_1_, _0_, _0_¶¶
//! ```

use super::fields::{Fields, is_blank};

/// What starts a remark after the numbers. NumPy ends an array with its `dtype`.
const REMARKS: [&str; 9] = ["#", "//", "/*", "<-", "->", "=>", "←", "→", "dtype"];
/// What ends a row within a line, besides brackets.
const ROW_ENDS: [&str; 2] = [r"\n", " / "];
const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];
const QUOTES_AND_BORDERS: [char; 8] = ['\'', '`', '‘', '’', '“', '”', '|', '│'];
/// What ends a label.
const LABEL_ENDS: [char; 3] = [':', '=', '：'];

/// Whether lines that start with `#`, `//` or the like may hold a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comments {
    Skipped,
    Read,
}

/// A line without its wrapping.
pub(super) struct Unwrapped {
    text: String,
    /// It is commented out, and comments are skipped.
    pub is_comment: bool,
}

impl Unwrapped {
    pub fn new(line: &str, comments: Comments) -> Self {
        let margin = margin(line);
        let is_tail = |character| is_blank(character) || matches!(character, '*' | '/' | '+' | '\\');
        let body = without_remark(&line[margin.len()..]).trim_end_matches(is_tail);
        let mut text = " ".repeat(margin.len());
        for (at, character) in body.char_indices() {
            match character {
                '"' | '\'' if ends_with_row(&body[..at]) => text.push('\n'),
                _ if BRACKETS.contains(&character) => text.push('\n'),
                _ if QUOTES_AND_BORDERS.contains(&character) => {
                    text.extend(std::iter::repeat_n(' ', character.len_utf8()))
                }
                _ => text.push(character),
            }
        }
        // Between two of Java's strings stands a plus.
        text = text.replace(r"\r", "  ").replace(" + ", "   ");
        for end in ROW_ENDS {
            text = text.replace(end, &"\n".repeat(end.len()));
        }
        let is_marked = ["#", "%", "//", "--"].iter().any(|mark| margin.contains(mark));
        Self { text, is_comment: is_marked && comments == Comments::Skipped }
    }

    /// Every stretch between brackets, labels' ends and rows' ends.
    pub fn parts(&self) -> impl Iterator<Item = Fields<'_>> {
        self.parts_from(0)
    }

    /// The parts after byte `start` that may be rows: they follow the last label, and hold a number.
    pub fn rows_from(&self, start: usize) -> impl Iterator<Item = Fields<'_>> {
        let after_label = self.text.rmatch_indices(LABEL_ENDS).next().map_or(0, |(at, end)| at + end.len());
        self.parts_from(start.max(after_label))
            .filter(|part| part.clone().any(|field| field.as_size().is_some()))
    }

    fn parts_from(&self, mut start: usize) -> impl Iterator<Item = Fields<'_>> {
        let is_break = |character| character == '\n' || LABEL_ENDS.contains(&character);
        self.text[start..].split_inclusive(is_break).map(move |part| {
            let span = start..start + part.trim_end_matches(is_break).len();
            start += part.len();
            Fields::within(&self.text, span)
        })
    }

    /// Whether it has no letter and no digit, like a lone bracket or a table's rule.
    pub fn is_empty(&self) -> bool {
        !self.text.contains(char::is_alphanumeric)
    }
}

/// Whether `text` ends in three cells, and so a string that ends there is a row: `["010", "1 1 1"]`.
fn ends_with_row(text: &str) -> bool {
    let cells = text.bytes().rev().take_while(|byte| b"01 ".contains(byte));
    cells.filter(|&byte| byte != b' ').nth(2).is_some()
}

/// The marks of a quotation, a comment or a list at the start of `line`.
fn margin(line: &str) -> &str {
    let is_mark =
        |character| is_blank(character) || matches!(character, '>' | '*' | '/' | '#' | '%' | '-' | '+');
    let marks = &line[..line.len() - line.trim_start_matches(is_mark).len()];
    // A minus that touches a number is its sign.
    if marks.len() < line.len() && !marks.ends_with("--") { marks.trim_end_matches('-') } else { marks }
}

/// Before a line's second digit the same marks are part of a label, as in `Case #2 -> 3 3 1`.
fn without_remark(text: &str) -> &str {
    let Some((second_digit, _)) = text.match_indices(|character: char| character.is_ascii_digit()).nth(1)
    else {
        return text;
    };
    let remark = REMARKS.iter().filter_map(|mark| text[second_digit..].find(mark)).min();
    remark.map_or(text, |at| &text[..second_digit + at])
}
