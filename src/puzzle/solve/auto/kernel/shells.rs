//! The enemies in the order in which an archer prefers them.
//!
//! Let the wall move up, and the enemies keep their cells. The cells at one distance from an archer
//! form a Λ, called a *shell* and named by the row of its apex. When the wall moves, each shell comes
//! one step nearer and loses its two ends. So the order never changes: shell by shell, left to right.
//!
//! ```text
//!   . . c . .      a, b, c: the shells at distance 1, 2 and 3
//!   . c b c .
//!   c b a b c
//!   # # A # #
//! ```
//!
//! A shell's left arm lies on a diagonal that rises to the right, and its right arm on one that falls.
//! To read an arm in one step, the board is stored twice, sheared so that diagonals become rows. A
//! word then holds 64 cells of a diagonal, and its lowest set bit is the leftmost enemy there. Wider
//! boards are cut into strips of 64 columns. With strips of 3:
//!
//! ```text
//!   board      rising     falling
//!   a b c      a . .      . . c
//!   d e f      d b .      . b f
//!   g h i      g e c      a e i
//!              . h f      d h .
//!              . . i      g . .
//! ```

use crate::puzzle::board::{Board, Cell};

const STRIP: usize = 64;

#[derive(Clone)]
pub struct Shells {
    /// Words in a strip.
    height: usize,
    /// `[rising, falling]`. Bit `b` of a strip's row `r` is in word `r + b` of the diagonals that
    /// rise to the right, and in word `r + 63 - b` of those that fall.
    words: Vec<[u64; 2]>,
}

/// One archer's progress through its shells.
#[derive(Clone, Copy)]
pub struct Cursor {
    archer: isize,
    /// Columns from here on are not seen.
    end: isize,
    /// The current shell: the nearest that may still hold an enemy. It is negative if the apex is
    /// above the board.
    apex: isize,
}

impl Cursor {
    /// An archer who sees the columns before `end`.
    pub fn new(archer: usize, end: usize) -> Self {
        Self { archer: archer as isize, end: end as isize, apex: isize::MAX }
    }

    /// Whether the current shell is in range, and meets the board.
    #[inline(always)]
    pub fn is_in_range(&mut self, wall: usize, reach: usize) -> bool {
        self.apex = self.apex.min(wall as isize - 1);
        self.apex >= (wall as isize - reach as isize).max(-self.archer.max(self.end - 1 - self.archer))
    }

    #[inline(always)]
    pub fn next_shell(&mut self) {
        self.apex -= 1;
    }
}

impl Shells {
    pub fn new(board: &Board) -> Self {
        let height = board.rows() + STRIP - 1;
        let mut words = vec![[0; 2]; height * board.columns().div_ceil(STRIP)];
        for row in 0..board.rows() {
            for (strip, &word) in board.row_words(row).iter().enumerate() {
                words[strip * height + row] = [word; 2];
            }
        }
        for strip in words.chunks_exact_mut(height) {
            // Shear: column `b` moves down `b` rows in the rising copy, and `63 - b` in the falling one.
            // Each pass moves the columns whose distance has one binary digit set.
            for step in [1, 2, 4, 8, 16, 32] {
                let digit_clear = u64::MAX / ((1 << step) + 1);
                let moving = [!digit_clear, digit_clear];
                for at in (0..height).rev() {
                    let above = at.checked_sub(step).map_or([0; 2], |above| strip[above]);
                    strip[at] = [0, 1].map(|way| strip[at][way] & !moving[way] | above[way] & moving[way]);
                }
            }
        }
        Self { height, words }
    }

    /// Offers `accept` the enemies of the current shell of `cursor`, from left to right, and returns
    /// the first that it takes. The shell must be in range.
    #[inline(always)]
    pub fn find(&self, cursor: &Cursor, wall: usize, mut accept: impl FnMut(Cell) -> bool) -> Option<Cell> {
        let Cursor { archer, end, apex } = *cursor;
        // The shell's cells are on the board from `inner` to `outer` columns to either side.
        let (inner, outer) = ((-apex).max(0), wall as isize - 1 - apex);
        let arms = [((archer - outer).max(0), archer - inner), (archer + inner.max(1), archer + outer)];
        for (way, (mut from, to)) in arms.into_iter().enumerate() {
            let to = to.min(end - 1);
            while from <= to {
                let start = from & !(STRIP as isize - 1);
                let diagonal = apex + if way == 0 { archer - start } else { start + 63 - archer };
                let word = self.words[start as usize / STRIP * self.height + diagonal as usize][way];
                let mut enemies = word & u64::MAX << (from - start) & u64::MAX >> (start + 63 - to).max(0);
                while enemies != 0 {
                    let column = start + enemies.trailing_zeros() as isize;
                    let cell = Cell::new((apex + (column - archer).abs()) as usize, column as usize);
                    if accept(cell) {
                        return Some(cell);
                    }
                    enemies &= enemies - 1;
                }
                from = start + STRIP as isize;
            }
        }
        None
    }

    /// The words that hold `cell`, rising and falling, and its bit in them.
    #[inline(always)]
    fn locate(&self, cell: Cell) -> (usize, usize, u64) {
        let (top, bit) = (cell.column / STRIP * self.height + cell.row, cell.column % STRIP);
        (top + bit, top + 63 - bit, 1 << bit)
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        let (rising, _, bit) = self.locate(cell);
        self.words[rising][0] & bit != 0
    }

    /// Removes the enemy at `cell`, or puts one there.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell) {
        let (rising, falling, bit) = self.locate(cell);
        self.words[rising][0] ^= bit;
        self.words[falling][1] ^= bit;
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }
}
