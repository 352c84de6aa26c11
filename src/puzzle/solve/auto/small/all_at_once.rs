//! Every placement of a small board played at once, one in each lane.
//!
//! The method is that of the [vector kernel](crate::puzzle::solve::auto::kernel::vector): each column walks its
//! enemies in order of preference, and the lanes in which an enemy is alive shoot it and stop seeking.
//! A small board needs no queues or slots. Every cell has its sets of lanes, and a column's whole order
//! is a string of bits, 16 for each [shell](super::diagonals), of which a turn reads a part:
//!
//! ```text
//!   shell      0        1        2        3        4
//!   enemies    ..1..    .1.1.    1.1.1    11..1    .1.1.
//!   turn 1              ..x..    .xxx.    xxxxx             the cone in front of the wall, range 3
//! ```
//!
//! A word holds four shells. Masking it with the cone and the range leaves the enemies that can be
//! shot, and its set bits, from the lowest on, are the walk.

use super::diagonals::{Diagonals, SHELLS, SIDE, around};
use crate::puzzle::board::Board;
use crate::puzzle::solve::auto::kernel::simd::{Bits, Lanes, Simd};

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

/// For each archer, the cell that each bit of a word stands for, if the word starts at shell 0. A word
/// that starts at shell `k` adds `k` rows. The sums are modulo 256, so these may wrap below 0.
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

/// The most kills in `lanes`, and the first lane that makes them. `lanes_at` gives for each column the
/// lanes with an archer there.
#[inline(always)]
pub fn best_lane<S: Simd>(
    simd: S,
    board: &Board,
    diagonals: &Diagonals,
    lanes_at: &[Bits; SIDE],
    lanes: Bits,
) -> (usize, usize) {
    // Stored as bytes, so that a word can be read from any shell on. Empty shells pad the end.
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
            let mut seeking = simd.load(&lanes_at[archer]) & simd.load(&lanes);
            let mut first = 1;
            'walk: for word in 0..words {
                let shell = turn + word * SHELLS_IN_WORD;
                let bytes = shells[archer][2 * shell..].first_chunk_mut().expect("there are shells to spare");
                let all = u64::from_le_bytes(*bytes);
                let mut enemies = all & CONES[archer][word] & in_range[word];
                // The walk's first enemy ends up dead in all of this column's lanes, so drop it from the
                // column's order. `first` is 1 until the walk has met an enemy, which avoids a branch.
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

/// The most kills among `lanes`, and the first lane that has them. `rows` has each cell's dead lanes.
#[inline(always)]
fn most<S: Simd>(simd: S, rows: &[[Bits; SIDE]], lanes: Bits) -> (usize, usize) {
    let none = simd.load(&Bits::EMPTY);
    // Bit-sliced counts: digit `i` holds the lanes whose count has bit `i` set. Full adders turn a row's
    // 16 cells into 8 carries for the next digit, then 4, 2 and 1.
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
    // From the highest digit down, keep the lanes that have it set, if any does.
    let (mut count, mut leaders) = (0, simd.load(&lanes));
    for (place, &digit) in digits.iter().enumerate().rev() {
        if !(leaders & digit).is_empty() {
            (count, leaders) = (count | 1 << place, leaders & digit);
        }
    }
    (count, leaders.store().first().unwrap_or(0))
}
