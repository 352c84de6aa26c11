//! The exact format and the official limits: what a test file for any judge must keep to.
//!
//! It splits lines as the lenient reader does, and then objects to all that the reader would forgive.
//! So one fault hides no other, and a row with commas is not also called too short.

use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};

use super::fields::{Field, Fields, LineKind};
use super::line::{Excerpt, Line};
use super::lines::{decode, sniff_utf16};
use crate::puzzle::board::limits::{OFFICIAL_RANGE, OFFICIAL_SIDE};

/// A valid input has under 500 bytes. Only this many are read, which bounds time and memory.
pub const CHECKED_BYTES: usize = 64 * 1024;

/// A rule of the format that is broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    Utf16,
    ByteOrderMark,
    CarriageReturn,
    NoFinalNewline,
    BlankLine,
    Indented,
    TrailingCharacters,
    Separator,
    BeforeHeader,
    NoHeader,
    RowBeforeHeader,
    BadHeader,
    PaddedNumber,
    OutOfLimits { name: char, limits: RangeInclusive<usize> },
    BadCell,
    RowLength { expected: usize, found: usize },
    MissingRows { expected: usize, found: usize },
    AfterLastRow { rows: usize },
    TooLong,
}

/// A rule, and every line that breaks it.
#[derive(Debug)]
pub struct Violation {
    pub rule: Rule,
    /// The first such line.
    pub excerpt: Excerpt,
    pub later_lines: Vec<usize>,
}

/// All that is wrong with `source`, in the order of the lines.
pub fn violations(source: impl Read) -> io::Result<Vec<Violation>> {
    let mut bytes = Vec::new();
    source.take(CHECKED_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let is_cut = bytes.len() > CHECKED_BYTES;
    let mut checker = Checker::default();
    let text = checker.decode(&bytes);

    let (mut rest, mut line) = (&*text, Line { number: 1, text: "".into() });
    for number in 1.. {
        let length = rest.find(['\r', '\n']).unwrap_or(rest.len());
        let ending = ["\r\n", "\r", "\n"].into_iter().find(|ending| rest[length..].starts_with(ending));
        if rest.is_empty() && !is_cut {
            break;
        }
        line = Line { number, text: rest[..length].into() };
        if ending.is_none() && is_cut {
            checker.report(Rule::TooLong, &line, 0..0);
            return Ok(checker.violations);
        }
        checker.check_line(&line);
        match ending {
            Some("\n") => {}
            Some(_) => checker.report(Rule::CarriageReturn, &line, length..length),
            None => checker.report(Rule::NoFinalNewline, &line, length..length),
        }
        rest = &rest[length + ending.map_or(0, str::len)..];
    }
    checker.check_end(&line);
    Ok(checker.violations)
}

#[derive(Default)]
struct Checker {
    violations: Vec<Violation>,
    is_past_header: bool,
    /// N and M, where the header gives them.
    rows: Option<usize>,
    columns: Option<usize>,
    rows_found: usize,
}

impl Checker {
    fn report(&mut self, rule: Rule, line: &Line<'_>, span: Range<usize>) {
        let Some(known) = self.violations.iter_mut().find(|known| known.rule == rule) else {
            let excerpt = Excerpt::new(line, span);
            return self.violations.push(Violation { rule, excerpt, later_lines: Vec::new() });
        };
        if *known.later_lines.last().unwrap_or(&known.excerpt.line) != line.number {
            known.later_lines.push(line.number);
        }
    }

    fn report_line(&mut self, rule: Rule, line: &Line<'_>) {
        self.report(rule, line, 0..line.text.len());
    }

    fn decode(&mut self, bytes: &[u8]) -> String {
        let (rule, text) = match (sniff_utf16(bytes), bytes.strip_prefix("\u{FEFF}".as_bytes())) {
            (Some(encoding), _) => (Rule::Utf16, encoding.decode_with_bom_removal(bytes).0),
            (None, Some(rest)) => (Rule::ByteOrderMark, decode(rest)),
            (None, None) => return decode(bytes).into_owned(),
        };
        self.report(rule, &Line { number: 1, text: text.lines().next().unwrap_or_default().into() }, 0..0);
        text.into_owned()
    }

    fn check_line(&mut self, line: &Line<'_>) {
        let kind = LineKind::of(&line.text);
        let fields = Fields::new(&line.text);
        let starts_like_header = fields.clone().take(2).filter_map(Field::as_number).count() == 2;
        if kind == LineKind::Blank {
            self.report_line(Rule::BlankLine, line);
        } else if let Some(rows) = self.rows.filter(|&rows| self.rows_found == rows) {
            self.report_line(Rule::AfterLastRow { rows }, line);
        } else if self.is_past_header {
            self.check_row(line);
        } else if kind == LineKind::Numbers || starts_like_header {
            self.is_past_header = true;
            self.check_header(line, &fields.collect::<Vec<_>>());
        } else {
            self.report_line(Rule::BeforeHeader, line);
        }
    }

    fn check_header(&mut self, line: &Line<'_>, fields: &[Field<'_>]) {
        self.check_spacing(line, fields);
        if fields.iter().all(|field| field.as_cell().is_some()) {
            return self.report_line(Rule::RowBeforeHeader, line);
        }
        if fields.len() != 3 {
            self.report_line(Rule::BadHeader, line);
        }
        let limits = [('N', OFFICIAL_SIDE), ('M', OFFICIAL_SIDE), ('D', OFFICIAL_RANGE)];
        for (field, (name, limits)) in fields.iter().zip(limits) {
            let Some(number) = field.as_number() else {
                self.report(Rule::BadHeader, line, field.span());
                continue;
            };
            if field.text.len() > 1 && field.text.starts_with(['0', '+']) {
                self.report(Rule::PaddedNumber, line, field.span());
            }
            if !limits.contains(&number) {
                self.report(Rule::OutOfLimits { name, limits }, line, field.span());
            }
        }
        let size = |at: usize| fields.get(at)?.as_number().filter(|&size| size > 0);
        (self.rows, self.columns) = (size(0), size(1));
    }

    fn check_row(&mut self, line: &Line<'_>) {
        self.rows_found += 1;
        let cells: Vec<_> = Fields::new(&line.text).cells().collect();
        self.check_spacing(line, &cells);
        if let Some(cell) = cells.iter().find(|cell| !matches!(cell.text, "0" | "1")) {
            self.report(Rule::BadCell, line, cell.span());
        }
        if let Some(expected) = self.columns.filter(|&columns| columns != cells.len()) {
            self.report_line(Rule::RowLength { expected, found: cells.len() }, line);
        }
    }

    fn check_spacing(&mut self, line: &Line<'_>, fields: &[Field<'_>]) {
        let (Some(first), Some(last)) = (fields.first(), fields.last()) else { return };
        if first.span().start > 0 {
            self.report(Rule::Indented, line, 0..first.span().start);
        }
        let mut gaps = fields.windows(2).map(|pair| pair[0].span().end..pair[1].span().start);
        if let Some(gap) = gaps.find(|gap| &line.text[gap.clone()] != " ") {
            self.report(Rule::Separator, line, gap);
        }
        if last.span().end < line.text.len() {
            self.report(Rule::TrailingCharacters, line, last.span().end..line.text.len());
        }
    }

    fn check_end(&mut self, last_line: &Line<'_>) {
        let end = last_line.text.len()..last_line.text.len();
        if !self.is_past_header {
            self.report(Rule::NoHeader, last_line, end);
        } else if let Some(expected) = self.rows.filter(|&rows| self.rows_found < rows) {
            self.report(Rule::MissingRows { expected, found: self.rows_found }, last_line, end);
        }
    }
}
