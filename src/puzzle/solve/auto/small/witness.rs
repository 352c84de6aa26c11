//! A best placement found without playing it.
//!
//! Whoever dies in an archer's solo game also dies when others join it, and they never give it
//! more shots. So for any placement:
//!
//! ```text
//!   size of the union of its solo victims  ≤  its kills  ≤  sum of its solo kills
//! ```
//!
//! No placement kills more than the largest such sum, or than there are enemies. One whose union
//! reaches that bound is a *witness* to the answer.

use std::array;

use super::diagonals::{Diagonals, SHELLS, SIDE, around};
use crate::puzzle::board::Board;

/// The steps of the search for a witness. With more, playing every placement is cheaper.
const MAX_STEPS: usize = 256;

/// A row or a shell for each archer. Loops over archers compile to single vector instructions.
type ByArcher = [u16; SIDE];
/// A set of cells.
type Cells = [u64; SIDE / 4];

/// For each distance less 1, the columns in which a shell is still in front of the wall.
static IN_FRONT: [ByArcher; SHELLS] = {
    let mut masks = [[0; SIDE]; SHELLS];
    let mut at = 0;
    while at < SHELLS * SIDE {
        masks[at / SIDE][at % SIDE] = around(at % SIDE, at / SIDE);
        at += 1;
    }
    masks
};

/// For each binary digit, the columns that have it set in their distance from the archer.
static DIGITS: [ByArcher; 4] = {
    let mut masks = [[0; SIDE]; 4];
    let mut at = 0;
    while at < 4 * SIDE * SIDE {
        let (digit, archer, column) = (at / (SIDE * SIDE), at / SIDE % SIDE, at % SIDE);
        masks[digit][archer] |= (archer.abs_diff(column) as u16 >> digit & 1) << column;
        at += 1;
    }
    masks
};

/// The most kills and, as one bit for each column, a placement that makes them.
#[inline(always)]
pub fn find(board: &Board, diagonals: &Diagonals, archers: usize) -> Option<(usize, u16)> {
    let columns = board.columns().min(SIDE);
    let victims = solo_victims(board, diagonals);
    // Over the columns from each one on: the union of their solo victims, and their most solo kills.
    let (mut later_victims, mut most) = ([Cells::default(); SIDE + 1], [0; SIDE + 1]);
    let mut solos = [0; SIDE];
    for column in (0..columns).rev() {
        solos[column] = count(victims[column]) as u8;
        later_victims[column] = union(later_victims[column + 1], victims[column]);
        most[column] = most[column + 1].max(usize::from(solos[column]));
    }
    let bound = board.enemy_count().min(sum_of_largest(solos, archers));

    // Depth-first, in lexicographic order. `unions[depth]` belongs to the archers in `placement`.
    let mut unions = [Cells::default(); SIDE + 1];
    let (mut placement, mut depth, mut column) = (0_u16, 0, 0);
    for _ in 0..MAX_STEPS {
        let to_place = archers - depth;
        let can_reach_bound = column + to_place <= columns
            && count(unions[depth]) + to_place * most[column] >= bound
            && count(union(unions[depth], later_victims[column])) >= bound;
        if can_reach_bound {
            let joined = union(unions[depth], victims[column]);
            if count(joined) + (to_place - 1) * most[column + 1] >= bound {
                (placement, depth) = (placement | 1 << column, depth + 1);
                unions[depth] = joined;
                if depth == archers {
                    return Some((bound, placement));
                }
            }
        } else {
            column = placement.checked_ilog2()? as usize;
            (placement, depth) = (placement ^ 1 << column, depth - 1);
        }
        column += 1;
    }
    None
}

/// Whom each column's archer kills when it stands alone.
#[inline(always)]
fn solo_victims(board: &Board, diagonals: &Diagonals) -> [Cells; SIDE] {
    let mut living = [[0; SIDE]; SHELLS];
    for (shell, living) in living.iter_mut().enumerate() {
        for (archer, living) in living.iter_mut().enumerate() {
            *living = diagonals.shell(archer, shell);
        }
    }
    let mut shot = [[0; SIDE]; SHELLS];
    for turn in 0..board.rows() {
        let mut seeking = [u16::MAX; SIDE];
        for shell in turn..SHELLS.min(turn + board.reach()) {
            let (living, in_front, mut dead) = (living[shell], IN_FRONT[shell - turn], shot[shell]);
            for archer in 0..SIDE {
                let enemies = living[archer] & in_front[archer] & !dead[archer];
                dead[archer] |= enemies & enemies.wrapping_neg() & seeking[archer];
                seeking[archer] &= if enemies == 0 { u16::MAX } else { 0 };
            }
            shot[shell] = dead;
        }
    }
    // From shells back to rows: each column moves forward by its distance from the archer.
    for (digit, moving) in DIGITS.iter().enumerate().rev() {
        for row in 0..SIDE + (1 << digit) - 1 {
            let (mut here, behind) = (shot[row], shot[row + (1 << digit)]);
            for archer in 0..SIDE {
                here[archer] = here[archer] & !moving[archer] | behind[archer] & moving[archer];
            }
            shot[row] = here;
        }
    }
    let mut victims = [Cells::default(); SIDE];
    for (word, rows) in shot[..SIDE].as_chunks::<4>().0.iter().enumerate() {
        for (archer, victims) in victims.iter_mut().enumerate() {
            victims[word] = rows.iter().fold(0, |cells, row| cells << SIDE | u64::from(row[archer]));
        }
    }
    victims
}

/// The sum of the `some` largest `values`, which are at most 16: for each level, how many reach it.
#[inline(always)]
fn sum_of_largest(values: [u8; SIDE], some: usize) -> usize {
    let mut reaching = [0_u8; SIDE];
    for value in values {
        for (level, reaching) in (0..).zip(&mut reaching) {
            *reaching += u8::from(value > level);
        }
    }
    reaching.iter().map(|&reaching| usize::from(reaching.min(some as u8))).sum()
}

#[inline(always)]
fn union(left: Cells, right: Cells) -> Cells {
    array::from_fn(|word| left[word] | right[word])
}

#[inline(always)]
fn count(cells: Cells) -> usize {
    cells.iter().map(|word| word.count_ones() as usize).sum()
}
