//! The boards for a mark, read from `rules.txt`. Those of one rule expose a fault in that rule, and as
//! few others as can be. The test-only `maker` module writes that file.

use std::sync::LazyLock;

use crate::puzzle::board::Board;

pub(super) const TEXT: &str = include_str!("rules.txt");

/// What a group of boards is about. Its id is its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    Range,
    NearestAndTies,
    SharedTargets,
    Movement,
    Restoring,
    Size,
}

pub fn rule_boards() -> &'static [(Rule, Board)] {
    static BOARDS: LazyLock<Vec<(Rule, Board)>> = LazyLock::new(|| {
        let read = |line: &str| {
            let (rule, board) = line.split_once(' ')?;
            Some((rule.parse().ok()?, board.parse().ok()?))
        };
        TEXT.lines().map(|line| read(line).expect("a test reads every board")).collect()
    });
    &BOARDS
}
