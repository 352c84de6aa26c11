//! Whether a file is a program, or only a part of one.

use super::code::Code;
use super::language::Language;
use super::parsed::Parsed;
use super::pattern;
use super::syntax::Grammar;

/// Whether running `text` would do anything. In doubt, it is taken to.
pub fn has_entry_point(language: &Language, text: &str) -> bool {
    let names_main = |text| pattern(r"\b(_t)?main\s*\(").is_match(text);
    match language.grammar.and_then(|grammar| Parsed::new(grammar, text)) {
        Some(parsed) if parsed.root().grammar == Grammar::Python => has_top_level_code(parsed.root()),
        Some(parsed) if !parsed.root().has_error() => defines_main(parsed.root()),
        // A language needs a `main` if its smallest program has one.
        _ => names_main(text) || !names_main(language.hello),
    }
}

pub(super) fn defines_main(root: Code<'_>) -> bool {
    root.functions().any(|(name, _)| matches!(name.text(), "main" | "_tmain"))
}

/// Whether a Python file calls anything, other than to define a name.
fn has_top_level_code(root: Code<'_>) -> bool {
    let only_defines = |statement: &Code<'_>| {
        statement.kind().ends_with("definition")
            || statement.first_child().is_some_and(|expression| expression.kind() == "assignment")
                && !statement.text().contains("input(")
    };
    let mut others = root.children().into_iter().filter(|statement| !only_defines(statement));
    root.has_error() || others.any(|statement| statement.calls().next().is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_are_told_from_their_parts() {
        for (language, program, part) in [
            ("java", "class A { static void main(String[] a) {} }", "module game {} // void main() {}"),
            ("java", "class A { static void main(String[] a) { int }", "class A { int }"),
            ("cpp", "signed main() {}", "int main(); int play() { return 1; }"),
            (
                "python",
                "def f(): pass\nif __name__ == '__main__':\n    f()",
                "import os\nD = list('ab')\ndef f(): print(1)",
            ),
            ("rust", "fn main() {}", "pub fn play() {}"),
        ] {
            let language = Language::named(language).unwrap();
            assert!(has_entry_point(language, program) && !has_entry_point(language, part), "{program}");
        }
        assert!(has_entry_point(Language::named("js").unwrap(), "solve()"));
    }
}
