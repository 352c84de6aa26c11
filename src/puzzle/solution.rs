//! Our model solutions, for a learner to compare with their own.

use crate::source::Language;

/// By the name of the language.
pub const SOLUTIONS: [(&str, &str); 3] = [
    ("java", include_str!("../../examples/solution/Main.java")),
    ("python", include_str!("../../examples/solution/solution.py")),
    ("cpp", include_str!("../../examples/solution/solution.cpp")),
];

/// The entry of [`SOLUTIONS`] that is written in `language`.
pub fn solution_in(language: &Language) -> Option<(&'static str, &'static str)> {
    let is_in_it =
        |(name, _): &(&str, &str)| Language::named(name).is_some_and(|own| own.grammar == language.grammar);
    SOLUTIONS.into_iter().find(is_in_it)
}
