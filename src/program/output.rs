//! Reads the answer from what a program printed.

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

/// The last number in the output, if that is a whole one, whatever surrounds it.
pub fn last_number(output: &str) -> Outcome {
    let is_digit = |character: char| character.is_ascii_digit();
    let through_number = output.trim_end_matches(|character| !is_digit(character));
    let before = through_number.trim_end_matches(is_digit);
    let is_fraction = before.strip_suffix('.').is_some_and(|whole| whole.ends_with(is_digit));
    let is_negative =
        before.strip_suffix('-').is_some_and(|rest| rest.is_empty() || rest.ends_with(char::is_whitespace));
    match through_number[before.len() - usize::from(is_negative)..].parse() {
        Ok(number) if !is_fraction => Outcome::Answer(number),
        _ => only_number(output),
    }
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
            ("14.0", Garbled, Garbled),
            ("None", Garbled, Garbled),
        ] {
            assert_eq!((only_number(output), last_number(output)), (only, last), "{output:?}");
        }
    }
}
