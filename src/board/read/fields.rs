//! One line as its fields, and what kind of line they make.

use std::ops::Range;

/// A run of characters between separators. It is empty where two commas enclose nothing.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    /// Where it starts in its line, in bytes.
    start: usize,
}

impl<'a> Field<'a> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// A 0 or a 1, which pandas and NumPy write as `1.0` and `1.000e+00`.
    pub fn as_cell(self) -> Option<bool> {
        /// `text` after `mark` and one or more zeroes, if it starts so.
        fn skip_zeroes<'a>(text: &'a str, mark: &str) -> &'a str {
            let zeroes = text.strip_prefix(mark).filter(|zeroes| zeroes.starts_with('0'));
            zeroes.map_or(text, |zeroes| zeroes.trim_start_matches('0'))
        }
        let rest = self.text.strip_prefix(['0', '1'])?;
        let is_whole = rest.is_empty() || [".", "e+", "E+"].into_iter().fold(rest, skip_zeroes).is_empty();
        is_whole.then(|| self.text.starts_with('1'))
    }

    /// A whole number without a minus sign. One too large to hold reads as the largest.
    pub fn as_number(self) -> Option<usize> {
        let digits = self.text.strip_prefix('+').unwrap_or(self.text);
        let whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        whole.then(|| digits.parse().unwrap_or(usize::MAX))
    }

    /// Each character as a field, for cells that are not split at all.
    pub fn characters(self) -> impl Iterator<Item = Field<'a>> + Clone {
        self.text.char_indices().map(move |(at, character)| Field {
            text: &self.text[at..at + character.len_utf8()],
            start: self.start + at,
        })
    }
}

/// What shows as nothing, or comes along unseen with pasted and exported text.
fn is_blank(character: char) -> bool {
    const CONTROL_Z: char = '\u{1A}';
    character.is_whitespace()
        || matches!(character, CONTROL_Z | '"' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

fn is_comma(character: char) -> bool {
    matches!(character, ',' | ';')
}

fn is_separator(character: char) -> bool {
    is_blank(character) || is_comma(character)
}

/// The fields of a line, without the empty ones at its end.
#[derive(Clone)]
pub(super) struct Fields<'a> {
    line: &'a str,
    at: usize,
}

impl<'a> Fields<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line: line.trim_end_matches(is_separator), at: 0 }
    }

    fn skip_blanks(&mut self) {
        self.at = self.line.len() - self.line[self.at..].trim_start_matches(is_blank).len();
    }

    /// The only field, if there is exactly one.
    pub fn lone(mut self) -> Option<Field<'a>> {
        self.next().filter(|_| self.next().is_none())
    }
}

impl<'a> Iterator for Fields<'a> {
    type Item = Field<'a>;

    fn next(&mut self) -> Option<Field<'a>> {
        self.skip_blanks();
        let rest = Some(&self.line[self.at..]).filter(|rest| !rest.is_empty())?;
        let field = Field { text: &rest[..rest.find(is_separator).unwrap_or(rest.len())], start: self.at };
        self.at += field.text.len();
        self.skip_blanks();
        self.at += usize::from(self.line[self.at..].starts_with(is_comma));
        Some(field)
    }
}

/// The cells of a row: its fields, or the characters of its only field.
pub(super) fn cells(line: &str) -> impl Iterator<Item = Field<'_>> + Clone {
    let unsplit = Fields::new(line).lone();
    let split = unsplit.is_none().then(|| Fields::new(line));
    unsplit.map(Field::characters).into_iter().flatten().chain(split.into_iter().flatten())
}

/// Whether `line` is exactly `columns` cells, each 0 or 1.
pub(super) fn is_whole_row(line: &str, columns: usize) -> bool {
    cells(line).all(|cell| cell.as_cell().is_some()) && cells(line).count() == columns
}

/// What a line outside a board's rows can be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    Text,
    LoneInteger(usize),
    /// Any other line of digits, signs, dots and separators.
    Numbers,
}

impl LineKind {
    pub fn of(line: &str) -> Self {
        let numeric = |character| matches!(character, '0'..='9' | '+' | '-' | '.') || is_separator(character);
        if Fields::new(line).next().is_none() {
            Self::Blank
        } else if !line.chars().all(numeric) || !line.contains(|character: char| character.is_ascii_digit()) {
            Self::Text
        } else {
            Fields::new(line).lone().and_then(Field::as_number).map_or(Self::Numbers, Self::LoneInteger)
        }
    }
}
