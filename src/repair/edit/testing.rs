//! The fixtures of rules.
//!
//! A fixture is a section of a text file. It opens with `=== RULE GRAMMAR within RANK`, and holds a
//! program as a diff does: `-` starts a line that only the faulty program has, and `+` one that only
//! the mended program has. The rule must make that very change, in one of the first RANK edits.

use super::{Edit, ProblemRules, apply, propose};
use crate::source::Parsed;
use crate::source::syntax::Grammar;

/// Every edit of `text`, with the text that it makes, the cheapest first.
pub fn edited(
    grammar: Grammar,
    text: &str,
    own: Option<&dyn ProblemRules>,
    answers: &[&str],
) -> Vec<(Edit, String)> {
    let parsed = Parsed::new(grammar, text).unwrap();
    let edits = propose(parsed.root(), own, answers).unwrap_or_default();
    edits.into_iter().map(|edit| (edit.clone(), apply(text, [&edit]))).collect()
}

/// Checks each of the `fixtures`, and that every one of the `rules` has one. A header may end in
/// `for ANSWER`, the right output of a failing test.
pub fn check_fixtures<'a>(
    fixtures: &str,
    rules: impl Iterator<Item = &'a str>,
    own: Option<&dyn ProblemRules>,
) {
    let (mut seen, mut failures) = (Vec::new(), Vec::new());
    for section in fixtures.split("=== ").skip(1) {
        let (header, body) = section.split_once('\n').unwrap();
        let (header, answer) =
            header.split_once(" for ").map_or((header, None), |(header, answer)| (header, Some(answer)));
        let [rule, grammar, "within", rank] = header.split_whitespace().collect::<Vec<_>>()[..] else {
            panic!("{header}")
        };
        let grammar = match grammar {
            "c" => Grammar::C,
            "cpp" => Grammar::Cpp,
            "java" => Grammar::Java,
            _ => Grammar::Python,
        };
        let without = |sign| {
            let kept = body.trim_end().lines().filter(|line| !line.starts_with(sign));
            kept.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect::<String>()
        };
        let (faulty, mended) = (without('+'), without('-'));
        let all = edited(grammar, &faulty, own, answer.as_slice());
        match all.iter().position(|(edit, text)| edit.summary.rule == rule && *text == mended) {
            Some(position) if position < rank.parse().unwrap() => {}
            Some(position) => failures.push(format!("{header}: its rank is {}", position + 1)),
            None => {
                let own = all.iter().filter(|(edit, _)| edit.summary.rule == rule);
                let diffs = own
                    .take(3)
                    .map(|(_, text)| similar::TextDiff::from_lines(&mended, text).unified_diff().to_string());
                failures.push(format!("{header}: not proposed, but\n{}", diffs.collect::<String>()));
            }
        }
        seen.push(rule);
    }
    failures.extend(rules.filter(|rule| !seen.contains(rule)).map(|rule| format!("{rule} has no fixture")));
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
