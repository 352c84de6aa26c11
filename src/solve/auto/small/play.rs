//! Every placement played at once, one in each lane.
//!
//! Each cell has the set of lanes in which its enemy is dead. An archer's column starts a turn with
//! the lanes that have an archer there, all seeking, and walks its enemies from the most wanted on.
//! Lanes in which an enemy lives shoot it and stop seeking. The rest walk on:
//!
//! ```text
//!                 seeking   dead before   dead after
//!   1st enemy     1 1 1 0     0 1 1 0      1 1 1 0
//!   2nd enemy     0 1 1 0     0 0 1 0      0 1 1 0
//!   3rd enemy     0 0 1 0     0 0 0 1      0 0 1 1
//! ```
//!
//! The order of preference never changes, only the part of it that is in range (see
//! [`diagonals`](super::diagonals)). A word holds four shells, with their enemies in that order.

use super::diagonals::{Diagonals, around};
use super::{SHELLS, SIDE};
use crate::board::Board;
use crate::solve::auto::simd::{Bits, Lanes, Simd};

const SHELLS_IN_WORD: usize = 4;
const CONE_WORDS: usize = SHELLS / SHELLS_IN_WORD;

/// For each archer, the bits of its nearest shells that are in front of the wall.
static CONES: [[u64; CONE_WORDS]; SIDE] = {
    let mut cones = [[0; CONE_WORDS]; SIDE];
    let mut at = 0;
    while at < SIDE * SHELLS {
        let (archer, shell) = (at / SHELLS, at % SHELLS);
        cones[archer][shell / SHELLS_IN_WORD] |=
            (around(archer, shell) as u64) << (shell % SHELLS_IN_WORD * SIDE);
        at += 1;
    }
    cones
};

/// For each archer and bit of a word of shells, its cell less the first shell's, modulo 256.
static CELLS: [[u8; 64]; SIDE] = {
    let mut cells = [[0; 64]; SIDE];
    let mut at = 0;
    while at < SIDE * 64 {
        let (archer, bit) = (at / 64, at % 64);
        cells[archer][bit] = bit.wrapping_sub(SIDE * archer.abs_diff(bit % SIDE)) as u8;
        at += 1;
    }
    cells
};

/// The most kills in `lanes`, and the first lane that makes them. `manned` gives for each column the
/// lanes with an archer there.
#[inline(always)]
pub fn best_lane<S: Simd>(
    simd: S,
    board: &Board,
    diagonals: &Diagonals,
    manned: &[Bits; SIDE],
    lanes: Bits,
) -> (usize, usize) {
    // As bytes, so that a word can start at any shell, and with empty ones to spare.
    let mut shells = [[0; 4 * SHELLS]; SIDE];
    for (archer, shells) in shells.iter_mut().enumerate() {
        for (shell, bytes) in shells.as_chunks_mut().0[..SHELLS].iter_mut().enumerate() {
            *bytes = diagonals.shell(archer, shell).to_le_bytes();
        }
    }
    let reach = board.reach();
    let words = reach.div_ceil(SHELLS_IN_WORD).min(CONE_WORDS);
    let mut in_range = [u64::MAX; CONE_WORDS];
    in_range[words - 1] >>= (words * SHELLS_IN_WORD - reach) * SIDE;

    // A cell is 16 times its rows from the front, plus its column.
    let mut dead = [Bits::EMPTY; SIDE * SIDE];
    let mut dying = [Bits::EMPTY; SIDE * SIDE];
    let mut shot_at = [0_u8; SIDE * SIDE * SIDE];
    for turn in 0..board.rows().min(SIDE) {
        let mut shots = 0;
        for archer in 0..board.columns().min(SIDE) {
            let mut seeking = simd.load(&manned[archer]) & simd.load(&lanes);
            let mut first = 1;
            'walk: for word in 0..words {
                let shell = turn + word * SHELLS_IN_WORD;
                let bytes = shells[archer][2 * shell..].first_chunk_mut().expect("there are shells to spare");
                let all = u64::from_le_bytes(*bytes);
                let mut enemies = all & CONES[archer][word] & in_range[word];
                // The first enemy dies in every lane with this archer, who need never look at it again.
                *bytes = (all ^ (enemies & enemies.wrapping_neg() & 0_u64.wrapping_sub(first))).to_le_bytes();
                while enemies != 0 {
                    first = 0;
                    let cell =
                        CELLS[archer][enemies.trailing_zeros() as usize].wrapping_add((shell * SIDE) as u8);
                    shot_at[shots % shot_at.len()] = cell;
                    shots += 1;
                    let cell = usize::from(cell);
                    dying[cell] = (simd.load(&dying[cell]) | seeking).store();
                    seeking = seeking & simd.load(&dead[cell]);
                    if seeking.is_empty() {
                        break 'walk;
                    }
                    enemies &= enemies - 1;
                }
            }
        }
        for &cell in &shot_at[..shots] {
            dead[usize::from(cell)] = dying[usize::from(cell)];
        }
    }
    most(simd, &dead.as_chunks().0[..board.rows()], lanes)
}

/// The most cells of `rows` that one of `lanes` is in, and the first such lane.
#[inline(always)]
fn most<S: Simd>(simd: S, rows: &[[Bits; SIDE]], lanes: Bits) -> (usize, usize) {
    let none = simd.load(&Bits::EMPTY);
    // Digit `i` holds the lanes whose count has bit `i` set. Full adders halve a row at each digit.
    let mut digits = [none; 9];
    for row in rows {
        let mut carries = [none; SIDE];
        for (carry, cell) in carries.iter_mut().zip(row) {
            *carry = simd.load(cell);
        }
        for (place, digit) in digits[..4].iter_mut().enumerate() {
            for pair in 0..SIDE >> (place + 1) {
                let (a, b) = (carries[2 * pair], carries[2 * pair + 1]);
                (*digit, carries[pair]) = (*digit ^ a ^ b, (a & b) | (*digit & (a ^ b)));
            }
        }
        for digit in &mut digits[4..] {
            (*digit, carries[0]) = (*digit ^ carries[0], *digit & carries[0]);
        }
    }
    let (mut count, mut leaders) = (0, simd.load(&lanes));
    for (place, &digit) in digits.iter().enumerate().rev() {
        if !(leaders & digit).is_empty() {
            (count, leaders) = (count | 1 << place, leaders & digit);
        }
    }
    (count, leaders.store().first().unwrap_or(0))
}
