//! Where a wrong output first parts from the answer.

use super::same_output;

#[derive(Debug, PartialEq, Eq)]
pub enum Difference<'a> {
    /// The words are the same.
    Spacing,
    /// `line` and `word` count from 1, in the output if it reaches so far. A side that has ended has no word.
    Word { line: usize, word: usize, expected: Option<&'a str>, found: Option<&'a str> },
}

pub fn first_difference<'a>(answer: &'a str, output: &'a str) -> Option<Difference<'a>> {
    let words = |text: &'a str| {
        let in_line = |(line, text): (usize, &'a str)| {
            (1..).zip(text.split_ascii_whitespace()).map(move |(at, word)| (line, at, word))
        };
        (1..).zip(text.lines()).flat_map(in_line)
    };
    let (mut right, mut printed) = (words(answer), words(output));
    loop {
        let (right, printed) = (right.next(), printed.next());
        let Some((line, word, _)) = printed.or(right) else {
            return (!same_output(answer, output)).then_some(Difference::Spacing);
        };
        let [expected, found] = [right, printed].map(|side| side.map(|(_, _, word)| word));
        if expected != found {
            return Some(Difference::Word { line, word, expected, found });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_other_word_is_found_and_spacing_is_told_apart() {
        let word = |line, word, expected, found| Some(Difference::Word { line, word, expected, found });
        for (output, difference) in [
            ("1 2 \r\n3 4", None),
            ("1 2 3 4", Some(Difference::Spacing)),
            ("1 2\n3 5", word(2, 2, Some("4"), Some("5"))),
            ("1 2\n", word(2, 1, Some("3"), None)),
            ("1 2\n3 4\n\n0", word(4, 1, None, Some("0"))),
        ] {
            assert_eq!(first_difference("1 2\n3 4\n", output), difference, "{output:?}");
        }
    }
}
