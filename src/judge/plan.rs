//! The boards on which to judge, in order: the fixed ones, the user's own, then random ones.

use super::options::{Case, Options};
use super::report::Origin;
use crate::board::Board;
use crate::source::Language;
use crate::suite;

/// A command may start any language, so it gets as few random boards as a slow one would.
const RANDOM_BOARDS_FOR_A_COMMAND: usize = 100;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    /// How many fixed and random boards, together.
    pub runs: usize,
    pub seed: u64,
    pub cases: &'a [Case],
}

impl<'a> Plan<'a> {
    pub fn new(options: &'a Options, language: Option<&Language>) -> Self {
        let random_boards = language.map_or(RANDOM_BOARDS_FOR_A_COMMAND, |language| language.random_boards);
        let runs = options.runs.unwrap_or(suite::fixed().len() + random_boards);
        Self { runs, seed: options.seed, cases: &options.cases }
    }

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
            self.cases
                .iter()
                .find(|case| case.board == *board)
                .map(|case| Origin::Case(case.path.display().to_string()))
        };
        fixed.or_else(case).unwrap_or(Origin::Random { seed: self.seed })
    }
}
