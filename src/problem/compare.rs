//! Compares outputs as an online judge does.

/// Whether the two agree line by line, but for trailing spaces and final blank lines.
pub fn same_output(answer: &str, output: &str) -> bool {
    lines(answer).eq(lines(output))
}

/// What else a problem lets pass.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Leniency {
    /// How far a decimal may be off, absolutely or relatively.
    pub tolerance: Option<f64>,
    pub any_spacing: bool,
}

impl Leniency {
    pub fn accepts(self, answer: &str, output: &str) -> bool {
        let same_words = |answer: &str, output: &str| {
            let mut printed = output.split_ascii_whitespace();
            let is_printed = |word| printed.next().is_some_and(|printed| self.is_close(word, printed));
            answer.split_ascii_whitespace().all(is_printed) && printed.next().is_none()
        };
        match self {
            Self { any_spacing: true, .. } => same_words(answer, output),
            Self { tolerance: None, .. } => same_output(answer, output),
            _ => {
                lines(answer).count() == lines(output).count()
                    && lines(answer).zip(lines(output)).all(|(answer, output)| same_words(answer, output))
            }
        }
    }

    fn is_close(self, answer: &str, output: &str) -> bool {
        let is_whole = |word: &str| word.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        let number = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
        answer == output
            || self.tolerance.filter(|_| !(is_whole(answer) && is_whole(output))).is_some_and(|tolerance| {
                // The last factor keeps an error of exactly the tolerance from failing by rounding.
                let room = |right: f64| tolerance * right.abs().max(1.0) * (1.0 + 1e-9);
                number(answer)
                    .zip(number(output))
                    .is_some_and(|(right, printed)| (right - printed).abs() <= room(right))
            })
    }
}

/// `text` without trailing spaces and final blank lines, and with a final newline.
pub fn tidied(text: &str) -> String {
    lines(text).flat_map(|line| [line, "\n"]).collect()
}

/// The first line of each in which the two differ.
pub fn first_unequal_lines<'a>(left: &'a str, right: &'a str) -> [&'a str; 2] {
    let same = lines(left).zip(lines(right)).take_while(|(left, right)| left == right).count();
    [left, right].map(|text| lines(text).nth(same).unwrap_or_default())
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_decimals() {
        let leniency = Leniency { tolerance: Some(1e-3), any_spacing: false };
        for (answer, output) in
            [("0.5", "0.501"), ("5000.0", "5004"), ("3", "3.0001"), ("area 0.0", "area -1e-9")]
        {
            assert!(leniency.accepts(answer, output), "{output}");
        }
        for (answer, output) in
            [("0.5", "0.502"), ("5000", "5001"), ("1.0", "nan"), ("1.0", "1.0 2"), ("1.0 2", "1.0\n2")]
        {
            assert!(!leniency.accepts(answer, output), "{output}");
        }
    }

    #[test]
    fn only_space_at_the_ends_of_lines_is_ignored() {
        assert!(same_output("1 2\n3\n", "1 2 \r\n3\r\n\r\n"));
        for other in ["1  2\n3", "1 2\n\n3", "1 2 3", " 1 2\n3", "1 2"] {
            assert!(!same_output("1 2\n3\n", other), "{other:?}");
        }
    }
}
