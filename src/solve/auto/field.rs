//! A board, prepared once for all the games on it.

use super::shells::Shells;
use super::simd::Backend;
use crate::board::Board;
use crate::solve::watch::Watch;

/// A thread keeps half a byte for each cell, so the largest boards get fewer threads.
const MAX_CELLS_ON_ALL_THREADS: usize = 600_000_000;

pub struct Field<'a> {
    pub board: &'a Board,
    pub backend: Backend,
    pub shells: Shells,
    pub reach: usize,
    pub enemies: usize,
}

impl<'a> Field<'a> {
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

    pub fn threads(&self, watch: &Watch) -> usize {
        watch.threads().min(MAX_CELLS_ON_ALL_THREADS / self.cells())
    }

    /// The wall's row on each turn.
    pub fn walls(&self) -> impl Iterator<Item = usize> + use<> {
        (1..self.board.rows() + 1).rev()
    }

    /// Archers at least this many columns apart have no cell in common.
    pub fn apart(&self) -> usize {
        2 * self.reach - 1
    }
}
