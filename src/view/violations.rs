//! What `castle validate` found.

use super::{Locale, input_error};
use crate::puzzle::board::strict::{CHECKED_BYTES, Rule, Violation};

/// Only junk has more kinds of violation than this, or more runs of lines for one of them.
const MOST_SHOWN: usize = 25;

/// Each violation on its first line, then the verdict on the input called `name`, which is safe to show.
pub fn render(locale: Locale, name: &str, violations: &[Violation]) -> String {
    let mut text = String::new();
    for Violation { rule, excerpt, later_lines } in violations.iter().take(MOST_SHOWN) {
        let mut message = describe(locale, name, rule);
        if !later_lines.is_empty() {
            message = locale.also_on_lines(&message, &runs(later_lines));
        }
        text += &input_error::on_its_line(locale, name, Some(excerpt), &message, None);
        text += "\n\n";
    }
    let count = |violations: &[Violation]| -> usize {
        violations.iter().map(|violation| 1 + violation.later_lines.len()).sum()
    };
    let verdict = match (count(violations), violations.get(MOST_SHOWN..).map_or(0, count)) {
        (0, _) => locale.input_is_valid(name),
        (all, 0) => locale.input_is_invalid(name, all),
        (all, hidden) => locale.some_not_shown(&locale.input_is_invalid(name, all), hidden),
    };
    text + &verdict + "\n"
}

/// Rising numbers, as in `2-4, 7`.
fn runs(lines: &[usize]) -> String {
    let mut runs = lines.chunk_by(|line, next| line + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let mut shown: Vec<_> = runs.by_ref().take(MOST_SHOWN).collect();
    shown.extend(runs.next().map(|_| "...".to_owned()));
    shown.join(", ")
}

fn describe(locale: Locale, name: &str, rule: &Rule) -> String {
    match *rule {
        Rule::Utf16 => locale.saved_as_utf16().into(),
        Rule::ByteOrderMark => locale.byte_order_mark().into(),
        Rule::CarriageReturn => locale.carriage_return().into(),
        Rule::NoFinalNewline => locale.no_final_newline().into(),
        Rule::BlankLine => locale.blank_line().into(),
        Rule::Indented => locale.indented().into(),
        Rule::TrailingCharacters => locale.trailing_characters().into(),
        Rule::Separator => locale.bad_separator().into(),
        Rule::BeforeHeader => locale.before_header().into(),
        Rule::NoHeader => locale.no_board(name),
        Rule::RowBeforeHeader => locale.row_before_header().into(),
        Rule::BadHeader => locale.bad_header().into(),
        Rule::PaddedNumber => locale.padded_number().into(),
        Rule::OutOfLimits { name, ref limits } => locale.out_of_limits(name, *limits.start(), *limits.end()),
        Rule::BadCell => locale.bad_cell().into(),
        Rule::RowLength { expected, found } => locale.row_length(expected, found),
        Rule::MissingRows { expected, found } => locale.missing_rows(expected, found),
        Rule::AfterLastRow { rows } => locale.after_last_row(rows),
        Rule::TooLong => locale.too_long_to_check(CHECKED_BYTES / 1024),
    }
}
