//! The choice of method.

use super::monitor::{Monitor, Stop};
use super::{auto, bfs, queue};
use crate::puzzle::board::Board;

/// A method of solving. All give the same result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The fast one. It plays hundreds of placements at once in vector registers, and on large
    /// boards skips those that provably cannot win.
    #[default]
    Auto,
    /// Plays every placement on a copy of the grid. Archers aim by breadth-first search.
    Bfs,
    /// Plays every placement on a copy of the list of enemies. Archers aim with a priority queue.
    Queue,
}

impl Engine {
    /// Offers placements to `monitor` until the best is among them.
    pub(super) fn search(self, board: &Board, archers: usize, monitor: &Monitor) -> Result<(), Stop> {
        match self {
            Self::Auto => auto::search(board, archers, monitor),
            Self::Bfs => bfs::search(board, archers, monitor),
            Self::Queue => queue::search(board, archers, monitor),
        }
    }
}
