//! The fixed boards, read from `fixed.txt`. The test-only `maker` module writes that file.

use std::sync::LazyLock;

use super::purpose::Purpose;
use crate::puzzle::board::Board;

pub(super) const TEXT: &str = include_str!("fixed.txt");

/// One of the fixed boards.
#[derive(Clone, Debug)]
pub struct Fixed {
    pub board: Board,
    pub purpose: Purpose,
    /// It is one of the few that together expose the most faults, which makes it a hard test of a
    /// diagnosis.
    pub confirms: bool,
}

impl Fixed {
    /// Reads a line of `fixed.txt`: the purpose, `*` if it confirms, then the board.
    fn from_line(line: &str) -> Option<Self> {
        let (label, board) = line.split_once(' ')?;
        let purpose = label.trim_end_matches('*').parse().ok()?;
        Some(Self { board: board.parse().ok()?, purpose, confirms: label.ends_with('*') })
    }

    #[cfg(test)]
    pub(super) fn to_line(&self) -> String {
        format!("{}{} {}\n", self.purpose.id(), if self.confirms { "*" } else { "" }, one_line(&self.board))
    }
}

#[cfg(test)]
pub(super) fn one_line(board: &Board) -> String {
    let text = board.to_string();
    let (header, rows) = text.split_once('\n').unwrap_or_default();
    format!("{header} {}", rows.trim_end().replace(' ', "").replace('\n', " "))
}

/// The fixed boards, in the order in which they are run.
pub fn fixed() -> &'static [Fixed] {
    static FIXED: LazyLock<Vec<Fixed>> = LazyLock::new(|| {
        let read = |line| Fixed::from_line(line).expect("a test reads every fixed board");
        TEXT.lines().map(read).collect()
    });
    &FIXED
}
