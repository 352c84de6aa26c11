//! A board, prepared once for all the games on it.

use super::shells::Shells;
use super::simd::Backend;
use crate::board::Board;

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

    /// The wall's row on each turn.
    pub fn walls(&self) -> impl Iterator<Item = usize> + use<> {
        (1..self.board.rows() + 1).rev()
    }

    /// Archers at least this many columns apart have no cell in common.
    pub fn apart(&self) -> usize {
        2 * self.reach - 1
    }
}
