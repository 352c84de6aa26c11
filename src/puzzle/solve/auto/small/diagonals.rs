//! The shells of a small board, as 16 bits each: one for each column.
//!
//! A shell is the Λ of cells at one distance from an archer; `kernel/shells.rs` explains them. Rows
//! count from the front here, and a cell is in shell number (its row + its columns from the archer):
//!
//! ```text
//!   row 2    4 3 2 3      On turn t, counted from 0, shell k is at distance k - t + 1.
//!   row 1    3 2 1 2      A shell has one cell in each column, so its lowest set bit
//!   row 0    2 1 0 1      is its leftmost enemy.
//!            # # A #
//! ```

use crate::puzzle::board::Board;

/// The most rows, and the most columns.
pub const SIDE: usize = 16;
/// No enemy is farther from an archer than this.
pub const SHELLS: usize = 2 * SIDE;

pub struct Diagonals {
    /// The shells' left arms, indexed by a cell's row less its column, plus 16.
    left: [u16; SHELLS + SIDE],
    /// Their right arms, indexed by a cell's row plus its column.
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
