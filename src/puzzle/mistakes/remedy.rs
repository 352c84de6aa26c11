//! Each mistake's usual remedy, as a few lines of diff on an imagined program.

use super::Mistake;
use crate::source::syntax::Grammar;

/// An entry is a heading, `@ IDS: LANGUAGES`, and its lines. Those for `c` are C++ too.
const REMEDIES: &str = include_str!("remedies.txt");

impl Mistake {
    /// Lines that begin with a space, `-` or `+`. A mistake around the rules has none.
    pub fn remedy(self, grammar: Grammar) -> Option<impl Iterator<Item = &'static str>> {
        let language = match grammar {
            Grammar::Python => "python",
            Grammar::Java => "java",
            Grammar::C | Grammar::Cpp => "c",
        };
        let lists = |words: &str, wanted: &str| words.split_whitespace().any(|word| word == wanted);
        REMEDIES.split("@ ").find_map(|entry| {
            let (heading, diff) = entry.split_once('\n')?;
            let (ids, languages) = heading.split_once(':')?;
            (lists(ids, self.id()) && lists(languages, language)).then(|| diff.trim_end().lines())
        })
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_mistake_in_the_rules_has_a_remedy_whose_two_sides_parse() {
        for mistake in Mistake::iter().filter(|mistake| mistake.is_in_the_rules()) {
            for grammar in [Grammar::Python, Grammar::Java, Grammar::C, Grammar::Cpp] {
                let [before, after] = ['+', '-'].map(|other_side| {
                    let lines = mistake.remedy(grammar).unwrap_or_else(|| panic!("{}", mistake.id()));
                    let kept = lines.filter(|line| !line.starts_with(other_side));
                    let body: String = kept.map(|line| format!("    {}\n", &line[1..])).collect();
                    match grammar {
                        Grammar::Python => format!("def f():\n{body}"),
                        Grammar::Java => format!("class A {{ void f() {{\n{body}}} }}"),
                        Grammar::C | Grammar::Cpp => format!("void f() {{\n{body}}}"),
                    }
                });
                assert_ne!(before, after);
                for text in [before, after] {
                    assert!(
                        !crate::source::Parsed::new(grammar, &text).unwrap().root().has_error(),
                        "{text}"
                    );
                }
            }
        }
    }
}
