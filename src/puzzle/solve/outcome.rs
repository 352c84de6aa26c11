//! What a search ends with.

use crate::puzzle::board::Placement;

/// The most kills, proven, and a placement that achieves them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) kills: usize,
    pub(super) placement: Placement,
}

impl Solution {
    /// The enemies that [`Self::placement`] kills. No placement kills more.
    pub fn kills(&self) -> usize {
        self.kills
    }

    /// The first best placement in lexicographic order, unless
    /// [`Solver::first_best`](super::Solver::first_best) was turned off.
    pub fn placement(&self) -> &Placement {
        &self.placement
    }
}

/// What an unfinished search knows: the answer lies from [`Self::kills`] to [`Self::upper_bound`].
///
/// The two are equal while the search only looks for an earlier placement that is just as good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(super) kills: usize,
    pub(super) placement: Placement,
    pub(super) upper_bound: usize,
}

impl Progress {
    /// The enemies that [`Self::placement`] kills.
    ///
    /// If not even one game has been played to its end, these are the kills up to then.
    pub fn kills(&self) -> usize {
        self.kills
    }

    /// The best placement so far.
    pub fn placement(&self) -> &Placement {
        &self.placement
    }

    /// A number of kills that no placement exceeds.
    pub fn upper_bound(&self) -> usize {
        self.upper_bound
    }
}

/// Why there is no [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The number of archers is 0.
    #[error("there must be at least one archer")]
    NoArchers,
    /// The wall has fewer cells than there are archers.
    #[error("{archers} archers do not fit on a wall of {columns} columns")]
    #[non_exhaustive]
    TooFewColumns {
        /// The number of archers.
        archers: usize,
        /// The board's width.
        columns: usize,
    },
    /// The time limit passed first.
    #[error("out of time: the answer is from {} to {}", .0.kills, .0.upper_bound)]
    TimedOut(Progress),
    /// The caller's flag was raised first.
    #[error("cancelled: the answer is from {} to {}", .0.kills, .0.upper_bound)]
    Cancelled(Progress),
}

impl SolveError {
    /// What the search knew when it was stopped, if it was.
    pub fn progress(&self) -> Option<&Progress> {
        match self {
            Self::TimedOut(progress) | Self::Cancelled(progress) => Some(progress),
            Self::NoArchers | Self::TooFewColumns { .. } => None,
        }
    }
}
