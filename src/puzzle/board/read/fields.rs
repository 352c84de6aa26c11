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

    /// A 0 or a 1, however it is written.
    pub fn as_cell(self) -> Option<bool> {
        match self.text {
            "0" => Some(false),
            "1" => Some(true),
            _ => self.as_decimal().filter(|&cell| cell <= 1).map(|cell| cell == 1),
        }
    }

    /// A whole number, however it is written.
    pub fn as_size(self) -> Option<usize> {
        self.as_number().or_else(|| self.as_decimal())
    }

    /// A whole number as pandas and NumPy write it: `4.0`, `4.` or `1.500e+01`.
    fn as_decimal(self) -> Option<usize> {
        let is_decimal =
            self.text.starts_with(|first: char| first.is_ascii_digit()) && self.text.contains(['.', '+']);
        let number: f64 = is_decimal.then(|| self.text.parse().ok())??;
        (number.fract() == 0.0).then_some(number as usize)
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
pub(super) fn is_blank(character: char) -> bool {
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

/// The fields of a line, without the empty ones at its ends, which a spreadsheet leaves.
#[derive(Clone)]
pub(super) struct Fields<'a> {
    line: &'a str,
    at: usize,
}

impl<'a> Fields<'a> {
    pub fn new(line: &'a str) -> Self {
        Self::within(line, 0..line.len())
    }

    /// The fields in a `span` of `line`.
    pub fn within(line: &'a str, span: Range<usize>) -> Self {
        let text = line[span.clone()].trim_start_matches(is_separator);
        let at = span.end - text.len();
        Self { line: &line[..at + text.trim_end_matches(is_separator).len()], at }
    }

    /// The fields of the same line from `first` to `last`.
    pub fn between(&self, first: Field<'_>, last: Field<'_>) -> Self {
        Self::within(self.line, first.start..last.span().end)
    }

    /// The byte of the line at which the fields end.
    pub fn end(&self) -> usize {
        self.line.len()
    }

    fn skip_blanks(&mut self) {
        self.at = self.line.len() - self.line[self.at..].trim_start_matches(is_blank).len();
    }

    /// The only field, if there is exactly one.
    pub fn lone(mut self) -> Option<Field<'a>> {
        self.next().filter(|_| self.next().is_none())
    }

    /// The cells of a row: its fields, or the characters of its only field.
    pub fn cells(&self) -> impl Iterator<Item = Field<'a>> + Clone + use<'a> {
        let unsplit = self.clone().lone();
        let split = unsplit.is_none().then(|| self.clone());
        unsplit.map(Field::characters).into_iter().flatten().chain(split.into_iter().flatten())
    }

    pub fn is_all_cells(&self) -> bool {
        self.clone().all(|field| field.as_cell().is_some())
    }

    /// Whether they are exactly `columns` cells, each 0 or 1.
    pub fn is_row(&self, columns: usize) -> bool {
        self.cells().all(|cell| cell.as_cell().is_some()) && self.cells().count() == columns
    }

    /// Whether they start with a date, as in `2024-03-15 14.30`, `2024. 3. 15.` or `20240315`.
    pub fn is_date(&self) -> bool {
        const YEARS: Range<usize> = 2001..2100;
        let text = &self.line[self.at..];
        let Some((year, rest)) = text.split_at_checked(4) else { return false };
        let is_compact = rest.len() == 4 && rest.bytes().all(|byte| byte.is_ascii_digit());
        let is_parted =
            rest.starts_with(['.', '-']) && !self.clone().take(3).all(|field| field.text.ends_with(".0"));
        year.parse().is_ok_and(|year| YEARS.contains(&year)) && (is_compact || is_parted)
    }

    /// Whether they start as a list's item or a short date does: `- 4 5 2`, `1. 4 5 2`, `24. 3. 15.`.
    pub fn starts_with_list_mark(&self) -> bool {
        let mut texts = self.clone().map(|field| field.text);
        texts.next().is_some_and(|first| matches!(first, "-" | "--" | "+") || first.ends_with('.'))
            && texts.next().is_some()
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
