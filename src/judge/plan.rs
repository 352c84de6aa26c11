//! The boards on which to judge, in order: the fixed ones, the user's own, then random ones.

use std::path::PathBuf;

use super::report::Origin;
use crate::board::Board;
use crate::suite;

/// One of the user's own boards.
pub struct Case {
    pub path: PathBuf,
    pub board: Board,
}

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    /// How many fixed and random boards, together.
    pub runs: usize,
    pub seed: u64,
    pub cases: &'a [Case],
}

impl Plan<'_> {
    pub fn len(&self) -> usize {
        self.runs.saturating_add(self.cases.len())
    }

    fn fixed(&self) -> &'static [suite::Fixed] {
        &suite::fixed()[..self.runs.min(suite::fixed().len())]
    }

    pub fn boards(&self) -> impl Iterator<Item = Board> {
        let listed =
            self.fixed().iter().map(|fixed| &fixed.board).chain(self.cases.iter().map(|case| &case.board));
        listed.cloned().chain(suite::random_boards(self.seed).take(self.runs - self.fixed().len()))
    }

    pub fn origin(&self, board: &Board) -> Origin {
        let fixed = self.fixed().iter().zip(1..).find(|(fixed, _)| fixed.board == *board);
        let fixed = fixed.map(|(fixed, number)| Origin::Fixed { number, purpose: fixed.purpose });
        let case = || {
            self.cases.iter().find(|case| case.board == *board).map(|case| Origin::Case(case.path.clone()))
        };
        fixed.or_else(case).unwrap_or(Origin::Random { seed: self.seed })
    }
}
