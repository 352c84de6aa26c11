//! Which statement printed each part of an output.
//!
//! The copy prints a mark before and after each statement that prints, on the same stream:
//! `␁3␂` opens statement 3, and `␁␂` closes it.

use crate::problem::same_output;

/// The most statements whose subsets are tried.
const MOST_STRAYS: usize = 12;

/// As it is written in a string, in any of the languages.
pub fn opening_mark(print: usize) -> String {
    format!(r"\001{print}\002")
}

pub fn closing_mark() -> &'static str {
    r"\001\002"
}

/// An output in pieces, each with the number of the statement that printed it, if that is known.
pub struct Printed(Vec<(Option<usize>, String)>);

impl Printed {
    pub fn read(marked: &str) -> Self {
        let (mut pieces, mut open) = (Vec::new(), Vec::new());
        for part in marked.split('\x01') {
            let (mark, text) = part.split_once('\x02').unwrap_or(("", part));
            match mark.parse() {
                Ok(print) => open.push(print),
                Err(_) => _ = open.pop(),
            }
            pieces.extend((!text.is_empty()).then(|| (open.last().copied(), text.to_owned())));
        }
        Self(pieces)
    }

    /// The output, less what `prints` wrote.
    pub fn without(&self, prints: &[usize]) -> String {
        let kept = self.0.iter().filter(|(print, _)| print.is_none_or(|print| !prints.contains(&print)));
        kept.map(|(_, text)| &**text).collect()
    }

    /// The statement that printed the first character that is not that of `answer`.
    pub fn first_wrong(&self, answer: &str) -> Option<usize> {
        let (output, mut right, mut offset) = (self.without(&[]), answer.lines(), 0);
        for line in output.split_inclusive('\n') {
            let (printed, wanted) =
                (line.trim_ascii_end(), right.next().unwrap_or_default().trim_ascii_end());
            if printed != wanted {
                offset += line.bytes().zip(wanted.bytes()).take_while(|(one, other)| one == other).count();
                // A space after the last right word is no fault.
                offset +=
                    printed.strip_prefix(wanted).map_or(0, |more| more.len() - more.trim_ascii_start().len());
                let mut end = 0;
                return self
                    .0
                    .iter()
                    .find(|(_, text)| {
                        end += text.len();
                        end > offset
                    })?
                    .0;
            }
            offset += line.len();
        }
        None
    }
}

/// The fewest statements without which each output is its answer. The first output must be wrong.
pub fn strays(outputs: &[(&Printed, &str)]) -> Option<Vec<usize>> {
    let mut prints: Vec<_> =
        outputs.iter().flat_map(|(printed, _)| &printed.0).filter_map(|piece| piece.0).collect();
    prints.sort_unstable();
    prints.dedup();
    let mut subsets = Vec::from_iter(1..1u32 << prints.len().min(MOST_STRAYS));
    subsets.sort_by_key(|subset| subset.count_ones());
    let members = |subset: u32| {
        Vec::from_iter((0..MOST_STRAYS).filter(|at| subset >> at & 1 == 1).map(|at| prints[at]))
    };
    let mends = |strays: &Vec<usize>| {
        outputs.iter().all(|(printed, answer)| same_output(answer, &printed.without(strays)))
    };
    subsets.into_iter().map(members).find(mends)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(marked: &str) -> Printed {
        Printed::read(&marked.replace('<', "\x01").replace('>', "\x02"))
    }

    #[test]
    fn the_first_wrong_character_is_traced_to_its_statement() {
        let printed = read("<0>1 <1>2 <><>3\n<2>4 <><3>5<>");
        assert_eq!(printed.without(&[]), "1 2 3\n4 5");
        let answers = ["7 2 3\n4 5", "1 7 3\n4 5", "1 2 7\n4 5", "1 2 3\n4", "1 2 3\n4 5", "1 2 3\n4 5\n6"];
        assert_eq!(
            answers.map(|answer| printed.first_wrong(answer)),
            [Some(0), Some(1), None, Some(3), None, None]
        );
    }

    #[test]
    fn strays_must_explain_every_output() {
        let (one, two) = (read("<0>5\n<><1>x<><2>5\n<>"), read("<0>6\n<><2>7\n<>"));
        assert_eq!(strays(&[(&one, "5"), (&two, "7")]), Some(vec![0, 1]));
        assert_eq!(strays(&[(&one, "5"), (&two, "8")]), None);
    }
}
