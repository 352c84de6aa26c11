//! The [shells](crate::solve::auto::shells) of a small board, as 16 bits each: one for each column.
//!
//! Rows count from the front here. Shell `k` of an archer has the cells whose row, plus their
//! distance from the archer's column, is `k`. On turn `t`, counted from 0, it is `k - t + 1` away.

use super::{SHELLS, SIDE};
use crate::board::Board;

pub struct Diagonals {
    /// By a cell's row less its column, plus 16.
    left: [u16; SHELLS + SIDE],
    /// By a cell's row plus its column.
    right: [u16; SHELLS + SIDE],
}

impl Diagonals {
    #[inline(always)]
    pub fn new(board: &Board) -> Self {
        let mut rows = [0; SHELLS + SIDE];
        for (row, bits) in rows[SIDE..][..board.rows()].iter_mut().rev().enumerate() {
            *bits = board.row_words(row)[0] as u16;
        }
        let (mut left, mut right) = ([0; SHELLS + SIDE], [0; SHELLS + SIDE]);
        for column in 0..SIDE {
            for at in 0..SHELLS {
                left[at] |= rows[at + column] & (1 << column);
                right[at] |= rows[at + SIDE - column] & (1 << column);
            }
        }
        Self { left, right }
    }

    #[inline(always)]
    pub fn shell(&self, archer: usize, shell: usize) -> u16 {
        let on_left: u16 = (1 << archer) - 1;
        self.left[shell + SIDE - archer] & on_left | self.right[shell + archer] & !on_left
    }
}

/// The columns that are at most `side` away from `archer`.
pub const fn around(archer: usize, side: usize) -> u16 {
    ((2_u64 << (archer + side)) - (1 << archer.saturating_sub(side))) as u16
}
