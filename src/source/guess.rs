//! Recognises the language of a file that is named oddly, or of a text that has no file name.

use std::path::Path;

use super::dialect::looks_like_cpp;
use super::language::{LANGUAGES, Language};
use super::pattern;
use super::syntax::Grammar;

/// Enough for any solution, and a bound on the time taken.
const MOST_LINES: usize = 3000;

/// The language of a file that is known to be a program. Notepad saves `x.py` as `x.py.txt`.
pub fn language_of(path: &Path) -> Option<&'static Language> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "txt" => Language::of_file(&path.with_extension("")),
        "ipynb" => Language::named("python"),
        _ => Language::of_file(path),
    }
}

/// The language with the most of its [`Language::signs`] in `text`, unless another has as many.
pub fn guess_language(text: &str) -> Option<&'static Language> {
    let is_code = |line: &&str| {
        line.len() < 1000 && !["//", "/*", "* ", "# "].iter().any(|mark| line.trim_start().starts_with(mark))
    };
    let lines: Vec<&str> = text.lines().take(MOST_LINES).filter(is_code).collect();
    let signs = |language: &Language| {
        language
            .signs
            .iter()
            .map(|sign| pattern(sign))
            .filter(|sign| lines.iter().any(|line| sign.is_match(line)))
            .count()
    };
    let mut ranked: Vec<_> = LANGUAGES.iter().map(|language| (signs(language), language)).collect();
    ranked.sort_by_key(|&(signs, _)| std::cmp::Reverse(signs));
    let (most, best) = ranked[0];
    let rival = ranked.iter().find(|(_, other)| !are_dialects(best, other)).map_or(0, |&(signs, _)| signs);
    if most <= rival {
        return None;
    }
    Some(match best.grammar {
        Some(Grammar::C) if looks_like_cpp(text) => Language::named("cpp")?,
        // The signs of a faster implementation are its own modules, which settle the matter.
        _ => best.faster.and_then(Language::named).filter(|&faster| signs(faster) > 0).unwrap_or(best),
    })
}

fn are_dialects(one: &Language, other: &Language) -> bool {
    let is_c = |language: &Language| language.grammar.is_some_and(Grammar::is_c);
    one.extensions == other.extensions || is_c(one) && is_c(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guess(text: &str) -> Option<&'static str> {
        guess_language(text).map(Language::name)
    }

    #[test]
    fn every_right_program_is_recognised() {
        for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/right")).unwrap()
        {
            let path = entry.unwrap().path();
            let text = std::fs::read_to_string(&path).unwrap();
            assert_eq!(guess(&text), Language::of_file(&path).map(Language::name), "{path:?}");
        }
    }

    #[test]
    fn dialects_are_told_apart() {
        let c = "#include <stdio.h>\nint main() { printf(\"1\"); }\n";
        assert_eq!(guess(&format!("{c}typedef struct P {{ int r; }} P; P p;")), Some("c"));
        assert_eq!(guess(&format!("{c}struct P {{ int r; }}; P p;")), Some("cpp"));
        assert_eq!(guess(&format!("{c}bool seen;")), Some("cpp"));
        assert_eq!(guess("import __pypy__\nn = input()\nprint(n)"), Some("pypy"));
    }

    #[test]
    fn prose_and_boards_are_no_language() {
        for text in ["", "3 3 1\n0 0 0\n0 1 0\n1 1 1", "Why does my program fail?"] {
            assert_eq!(guess(text), None);
        }
    }
}
