//! Reads the answer from what a program printed.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::run::Limit;

/// What a run comes to, as an answer to its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answer(i64),
    /// It ended well, but printed nothing.
    Silent,
    /// It ended well, but printed something other than one number.
    Garbled,
    Crashed,
    Exceeded(Limit),
}

impl Outcome {
    pub const TIMEOUT: Self = Self::Exceeded(Limit::Time);

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_))
    }

    /// Whether it is this very number of kills.
    pub fn answers(self, kills: usize) -> bool {
        self == Self::Answer(kills as i64)
    }
}

/// Where the answer stands among the whole numbers of an output that has more than the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Position {
    #[default]
    Last,
    First,
    /// So many others follow it.
    BeforeLast(usize),
    /// It is the last digits of the last number, which other prints have run into.
    Glued,
}

/// The output as an online judge sees it: right only if its one token is the answer, digit for digit.
pub fn only_number(output: &str) -> Outcome {
    let mut tokens = output
        .split(|character: char| character.is_ascii_whitespace() || character == '\x0B')
        .filter(|token| !token.is_empty());
    match (tokens.next(), tokens.next()) {
        (None, _) => Outcome::Silent,
        (Some(token), None) => token
            .parse()
            .ok()
            .filter(|number: &i64| number.to_string() == token)
            .map_or(Outcome::Garbled, Outcome::Answer),
        _ => Outcome::Garbled,
    }
}

/// The whole number at `position`, whatever surrounds it. Colour is ignored, `7.0` is 7, and
/// `0.013` is no whole number. [`Position::Glued`] takes as many digits as `expected` has.
pub fn number_at(position: Position, output: &str, expected: Option<usize>) -> Outcome {
    let plain = without_colour(output);
    let mut numbers = plain.split(|character| !is_numeric(character)).filter_map(whole_number);
    let digits = match position {
        Position::First => numbers.next(),
        Position::Last => numbers.next_back(),
        Position::BeforeLast(others) => numbers.nth_back(others),
        Position::Glued => numbers
            .next_back()
            .zip(expected)
            .map(|(digits, expected)| &digits[digits.len().saturating_sub(expected.to_string().len())..]),
    };
    match digits.and_then(|digits| digits.parse().ok()) {
        Some(number) => Outcome::Answer(number),
        None if output.trim().is_empty() => Outcome::Silent,
        None => Outcome::Garbled,
    }
}

pub fn last_number(output: &str) -> Outcome {
    number_at(Position::Last, output, None)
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
    const END_BYTES: usize = 2000;
    if text.len() <= 2 * END_BYTES {
        return text.to_owned();
    }
    let (head, tail) = (text.floor_char_boundary(END_BYTES), text.ceil_char_boundary(text.len() - END_BYTES));
    format!("{}\n...\n{}", &text[..head], &text[tail..])
}

#[cfg(test)]
mod tests {
    use super::Outcome::{Answer, Garbled, Silent};
    use super::*;

    #[test]
    fn outputs_are_read_strictly_and_by_their_last_number() {
        for (output, only, last) in [
            (" 14 \r\n\n", Answer(14), Answer(14)),
            ("-1", Answer(-1), Answer(-1)),
            ("\n", Silent, Silent),
            ("#1 14\n", Garbled, Answer(14)),
            ("0 1\n1 0\n정답=14개", Garbled, Answer(14)),
            ("---14---", Garbled, Answer(14)),
            ("It is 14.", Garbled, Answer(14)),
            ("14.0", Garbled, Answer(14)),
            ("14.5", Garbled, Garbled),
            ("14\ntime: 0.013", Garbled, Answer(14)),
            ("\x1B[1;32m14\x1B[0m", Garbled, Answer(14)),
            ("None", Garbled, Garbled),
        ] {
            assert_eq!((only_number(output), last_number(output)), (only, last), "{output:?}");
        }
    }

    #[test]
    fn the_answer_is_found_before_other_numbers_and_at_the_end_of_one() {
        assert_eq!(number_at(Position::First, "14\n0 1\n1 0", None), Answer(14));
        assert_eq!(number_at(Position::BeforeLast(1), "a 3\n14\n25 ms", None), Answer(14));
        assert_eq!(number_at(Position::Glued, "0120130140230240341230114", Some(15)), Answer(14));
        assert_eq!(number_at(Position::Glued, "0114", None), Garbled);
    }
}
