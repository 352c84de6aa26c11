//! Reads the answer from what a program printed.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use regex_lite::Regex;

use super::run::Limit;

/// What a run comes to, as an answer to its input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It ended well, and gave this for its answer, less any space at the end.
    Printed(Arc<str>),
    /// It ended well, but printed nothing.
    Silent,
    Crashed,
    Exceeded(Limit),
}

impl Outcome {
    pub const TIMEOUT: Self = Self::Exceeded(Limit::Time);

    pub fn printed(output: &str) -> Self {
        if output.trim().is_empty() { Self::Silent } else { Self::Printed(output.trim_ascii_end().into()) }
    }

    pub fn has_ended_well(&self) -> bool {
        matches!(self, Self::Printed(_) | Self::Silent)
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Printed(text) = self { Some(text) } else { None }
    }

    /// What it printed, if that is one whole number.
    pub fn number(&self) -> Option<i64> {
        only_number(self.text()?)
    }
}

/// Where the answer stands in an output that has more than the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Position {
    #[default]
    Last,
    First,
    /// So many other numbers, or lines, follow it.
    BeforeLast(usize),
    /// It is the last digits of the last number, which other prints have run into.
    Glued,
}

/// The one word of `output`, if it is a whole number as a program would print it.
pub fn only_number(output: &str) -> Option<i64> {
    let word = output.trim_ascii();
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

/// The part of `output` at `position` that has the shape of `answer`: a whole number if that is
/// one, and otherwise as many lines. Colour is ignored.
pub fn answer_at(position: Position, output: &str, answer: &str) -> Option<String> {
    if only_number(answer).is_some() {
        return number_at(position, output, answer.trim_ascii().len()).map(|number| number.to_string());
    }
    let plain = without_colour(output);
    let (lines, wanted) =
        (Vec::from_iter(plain.trim_ascii_end().lines()), answer.trim_ascii_end().lines().count());
    let start = match position {
        Position::First => 0,
        Position::Last | Position::Glued => lines.len().checked_sub(wanted)?,
        Position::BeforeLast(others) => lines.len().checked_sub(wanted + others)?,
    };
    Some(lines.get(start..start + wanted)?.join("\n"))
}

/// The whole number at `position`, whatever surrounds it. `7.0` is 7, and `0.013` is no whole number.
fn number_at(position: Position, output: &str, glued_digits: usize) -> Option<i64> {
    let plain = without_colour(output);
    let mut numbers = plain.split(|character| !is_numeric(character)).filter_map(whole_number);
    let digits = match position {
        Position::First => numbers.next(),
        Position::Last => numbers.next_back(),
        Position::BeforeLast(others) => numbers.nth_back(others),
        Position::Glued => {
            numbers.next_back().map(|digits| &digits[digits.len().saturating_sub(glued_digits)..])
        }
    };
    digits?.parse().ok()
}

pub fn last_number(output: &str) -> Option<i64> {
    number_at(Position::Last, output, 0)
}

fn is_numeric(character: char) -> bool {
    character.is_ascii_digit() || character == '.' || character == '-'
}

/// The sign and digits of `word`, if it is a whole number. Dots and dashes around it are decoration.
fn whole_number(word: &str) -> Option<&str> {
    let word = word.trim_end_matches(['.', '-']);
    let unsigned = word.trim_start_matches(['.', '-']);
    let number = if word.strip_prefix('-') == Some(unsigned) { word } else { unsigned };
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let is_whole =
        !unsigned.is_empty() && !unsigned.contains('-') && fraction.bytes().all(|digit| digit == b'0');
    is_whole.then_some(whole)
}

/// `output` less the escape sequences that colour a terminal.
pub fn without_colour(output: &str) -> Cow<'_, str> {
    static COLOUR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1B\[[0-9;]*[A-Za-z]").expect("a test uses this pattern"));
    if output.contains('\x1B') { COLOUR.replace_all(output, "") } else { output.into() }
}

/// The start and the end of `text`, short enough to keep and to show.
pub fn clip(text: &str) -> String {
    clip_to(text, 4000)
}

/// `text`, or its start and its end if it has more than `most_bytes`.
pub fn clip_to(text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return text.to_owned();
    }
    let (head, tail) =
        (text.floor_char_boundary(most_bytes / 2), text.ceil_char_boundary(text.len() - most_bytes / 2));
    format!("{}\n...\n{}", &text[..head], &text[tail..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_are_read_strictly_and_by_their_last_number() {
        for (output, only, last) in [
            (" 14 \r\n\n", Some(14), Some(14)),
            ("-1", Some(-1), Some(-1)),
            ("\n", None, None),
            ("#1 14\n", None, Some(14)),
            ("0 1\n1 0\n정답=14개", None, Some(14)),
            ("---14---", None, Some(14)),
            ("It is 14.", None, Some(14)),
            ("14.0", None, Some(14)),
            ("14.5", None, None),
            ("14\ntime: 0.013", None, Some(14)),
            ("\x1B[1;32m14\x1B[0m", None, Some(14)),
            ("None", None, None),
        ] {
            assert_eq!((only_number(output), last_number(output)), (only, last), "{output:?}");
        }
    }

    #[test]
    fn the_answer_is_found_before_other_text_and_at_the_end_of_a_number() {
        for (position, output, answer, found) in [
            (Position::First, "14\n0 1\n1 0", "9", Some("14")),
            (Position::BeforeLast(1), "a 3\n14\n25 ms", "9", Some("14")),
            (Position::Glued, "0120130140230240341230114", "15\n", Some("14")),
            (Position::Last, "debug\n1 2\nNO\n", "3 4\nYES\n", Some("1 2\nNO")),
            (Position::First, "1 2\nNO\n13 ms", "3 4\nYES\n", Some("1 2\nNO")),
            (Position::Last, "NO\n", "3 4\nYES\n", None),
        ] {
            assert_eq!(answer_at(position, output, answer).as_deref(), found, "{output:?}");
        }
    }
}
