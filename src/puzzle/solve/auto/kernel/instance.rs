//! A board, prepared once for all the games on it.

use super::shells::Shells;
use super::simd::Backend;
use crate::puzzle::board::Board;
use crate::puzzle::solve::monitor::Monitor;

/// Threads times cells stays below this, since each thread takes half a byte a cell.
const MAX_CELLS_ON_ALL_THREADS: usize = 600_000_000;

/// One instance of the problem.
pub struct Instance<'a> {
    pub board: &'a Board,
    pub backend: Backend,
    pub shells: Shells,
    /// The range, cut to the longest shot that the board allows.
    pub reach: usize,
    pub enemies: usize,
}

impl<'a> Instance<'a> {
    pub fn new(board: &'a Board, backend: Backend) -> Self {
        Self {
            board,
            backend,
            shells: Shells::new(board),
            reach: board.reach(),
            enemies: board.enemy_count(),
        }
    }

    pub fn cells(&self) -> usize {
        self.board.rows() * self.board.columns()
    }

    pub fn threads(&self, monitor: &Monitor) -> usize {
        monitor.threads().min(MAX_CELLS_ON_ALL_THREADS / self.cells())
    }

    /// The wall's row on each turn.
    pub fn walls(&self) -> impl Iterator<Item = usize> + use<> {
        (1..self.board.rows() + 1).rev()
    }

    /// The number of columns that one archer reaches. Archers at least this far apart are independent:
    /// no cell is in range of both.
    pub fn window(&self) -> usize {
        2 * self.reach - 1
    }
}
