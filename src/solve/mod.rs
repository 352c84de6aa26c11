//! The best placement of the archers.

use crate::board::limits::OFFICIAL_ARCHERS;
use crate::board::{Board, Placement};
use crate::game::rules::Rules;
use crate::game::{self, Army};

/// Why a board cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The wall has fewer cells than there are archers.
    #[error("{archers} archers do not fit on a wall of {columns} columns")]
    #[non_exhaustive]
    TooFewColumns {
        /// The number of archers.
        archers: usize,
        /// The board's width.
        columns: usize,
    },
}

/// The most kills, and the first placement that achieves them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    kills: usize,
    placement: Placement,
}

impl Solution {
    /// The enemies that [`Self::placement`] kills.
    pub fn kills(&self) -> usize {
        self.kills
    }

    /// The first best placement in lexicographic order.
    pub fn placement(&self) -> &Placement {
        &self.placement
    }
}

/// Finds the best placement of three archers.
///
/// # Errors
/// If the board has fewer than three columns.
pub fn solve(board: &Board) -> Result<Solution, SolveError> {
    let mut army = Army::new(board);
    Placement::all(board.columns(), OFFICIAL_ARCHERS)
        .map(|placement| {
            army.restore();
            let kills = game::score(&Rules::default(), board, &mut army, placement.columns());
            Solution { kills, placement }
        })
        .min_by_key(|solution| std::cmp::Reverse(solution.kills))
        .ok_or(SolveError::TooFewColumns { archers: OFFICIAL_ARCHERS, columns: board.columns() })
}
