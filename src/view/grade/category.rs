//! What a class's faults are counted by.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::grade::{Grade, Row};
use crate::judge::Verdict;
use crate::program::Limit;
use crate::puzzle::mistakes::Mistake;
use crate::view::Locale;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Category {
    Mistake(Mistake),
    /// A wrong answer that no known mistake explains.
    Unnamed,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Category {
    pub fn of(grade: &Grade) -> Vec<Self> {
        let mistakes: Vec<Mistake> = grade.mistakes.iter().filter_map(|id| id.parse().ok()).collect();
        let is_explained = grade.has_right_logic
            || mistakes.iter().any(|&mistake| mistake.is_in_the_rules() || mistake == Mistake::NoOutput);
        let other = match grade.logic() {
            _ if grade.verdict() == Some(Verdict::CompileError) => Some(Self::CompileError),
            _ if is_explained => None,
            Some(Verdict::Exceeded(Limit::Time)) => Some(Self::TimeLimit),
            Some(Verdict::Exceeded(Limit::Memory)) => Some(Self::MemoryLimit),
            Some(Verdict::Exceeded(Limit::Output)) => Some(Self::OutputLimit),
            Some(Verdict::RuntimeError) => Some(Self::RuntimeError),
            _ => Some(Self::Unnamed),
        };
        mistakes.into_iter().map(Self::Mistake).chain(other).collect()
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Mistake(mistake) => mistake.id(),
            other => other.into(),
        }
    }

    pub fn title(self, locale: Locale) -> &'static str {
        match self {
            Self::Mistake(mistake) => locale.lesson(mistake)[0],
            Self::Unnamed => locale.unnamed_fault(),
            Self::TimeLimit => locale.time_limit_category(),
            Self::MemoryLimit => locale.memory_limit_category(),
            Self::OutputLimit => locale.output_limit_category(),
            Self::RuntimeError => locale.runtime_error_category(),
            Self::CompileError => locale.compile_error_category(),
        }
    }
}

/// Each category with the indices of its rows, the commonest first.
pub fn tally(rows: &[Row]) -> Vec<(Category, Vec<usize>)> {
    let mut by_category: BTreeMap<Category, Vec<usize>> = BTreeMap::new();
    for (at, row) in rows.iter().enumerate() {
        for category in row.grade().into_iter().flat_map(Category::of) {
            by_category.entry(category).or_default().push(at);
        }
    }
    let mut tally = Vec::from_iter(by_category);
    tally.sort_by_key(|(_, rows)| Reverse(rows.len()));
    tally
}
