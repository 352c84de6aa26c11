//! Compares outputs as an online judge does.

/// Whether the two agree line by line, but for trailing spaces and final blank lines.
pub fn same_output(answer: &str, output: &str) -> bool {
    lines(answer).eq(lines(output))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

#[cfg(test)]
mod tests {
    use super::same_output;

    #[test]
    fn only_space_at_the_ends_of_lines_is_ignored() {
        assert!(same_output("1 2\n3\n", "1 2 \r\n3\r\n\r\n"));
        for other in ["1  2\n3", "1 2\n\n3", "1 2 3", " 1 2\n3", "1 2"] {
            assert!(!same_output("1 2\n3\n", other), "{other:?}");
        }
    }
}
