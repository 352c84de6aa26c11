//! The boards on which to judge: the fixed ones, the user's own, and random ones.

use std::cmp::Reverse;

use super::options::{Case, Options};
use super::report::Origin;
use crate::puzzle::board::Board;
use crate::puzzle::suite::{self, Purpose, is_costly, work};
use crate::source::Language;

/// A command may start any language, so it gets as few random boards as a slow one would.
const RANDOM_BOARDS_FOR_A_COMMAND: usize = 100;
/// How many boards always run cold.
const COLD_BOARDS: usize = 4;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    options: &'a Options,
    /// How many fixed and random boards, together, unless the user says otherwise.
    pub usual_runs: usize,
}

impl<'a> Plan<'a> {
    pub fn new(options: &'a Options, language: Option<&Language>) -> Self {
        let random_boards = language.map_or(RANDOM_BOARDS_FOR_A_COMMAND, |language| language.random_boards);
        Self { options, usual_runs: suite::fixed().len() + random_boards }
    }

    pub fn runs(&self) -> usize {
        self.options.runs.unwrap_or(self.usual_runs)
    }

    pub fn len(&self) -> usize {
        self.runs().saturating_add(self.options.cases.len())
    }

    /// Whether cheap boards may stand in for costly ones, which neither `--runs` nor a score allows.
    pub fn is_flexible(&self) -> bool {
        self.options.runs.is_none() && !self.options.scores
    }

    fn fixed(&self) -> &'static [suite::Fixed] {
        &suite::fixed()[..self.runs().min(suite::fixed().len())]
    }

    pub fn fixed_boards(&self) -> impl Iterator<Item = &'static Board> + use<> {
        self.fixed().iter().map(|fixed| &fixed.board)
    }

    /// The costly fixed boards, the likeliest to take longest first. A search is slowest where its
    /// range is long and it finds nobody; a scan is slowest on the largest board.
    pub fn costly_boards(&self) -> Vec<&'static Board> {
        let mut costly: Vec<_> = self.fixed().iter().filter(|fixed| is_costly(&fixed.board)).collect();
        costly.sort_by_key(|suite::Fixed { board, purpose, .. }| {
            let finds_nobody = matches!(purpose, Purpose::TopHeavy | Purpose::Sparse);
            // A board of each purpose comes before a second of any.
            let is_repeat = self.fixed().iter().any(|other| {
                other.purpose == *purpose
                    && work(&other.board) == work(board)
                    && other.board.range() > board.range()
            });
            (Reverse(work(board)), !finds_nobody, is_repeat, Reverse(board.range()))
        });
        costly.into_iter().map(|fixed| &fixed.board).collect()
    }

    pub fn own_boards(&self) -> impl Iterator<Item = &'a Board> + use<'a> {
        self.options.cases.iter().map(|case| &case.board)
    }

    /// Endless; the caller takes as many as are left to run.
    pub fn random_boards(&self) -> impl Iterator<Item = Board> + use<> {
        suite::random_boards(self.options.seed)
    }

    /// The boards on which time and memory are measured, and a program that passes only in a worker
    /// is caught: the costliest fixed ones, and the costliest of the user's.
    pub fn cold_boards(&self) -> Vec<&'a Board> {
        let costliest = |mut boards: Vec<&'a Board>| {
            boards.sort_by_key(|board| Reverse(work(board)));
            boards.into_iter().take(COLD_BOARDS)
        };
        let cheap = self.fixed_boards().filter(|board| !is_costly(board));
        let fixed = self.costly_boards().into_iter().chain(cheap).collect();
        costliest(fixed).chain(costliest(self.own_boards().collect())).collect()
    }

    pub fn origin(&self, board: &Board) -> Origin {
        let fixed = self.fixed().iter().find(|fixed| fixed.board == *board);
        let own = || self.options.cases.iter().find(|case| case.board == *board);
        let own = || own().map(|Case { path, .. }| Origin::Case(path.display().to_string()));
        fixed.map(|fixed| Origin::Fixed(fixed.purpose)).or_else(own).unwrap_or(Origin::Random)
    }
}
