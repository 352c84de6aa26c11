//! What each column's archer does when it stands alone.
//!
//! For short ranges, 512 neighbouring columns play at once, each in its own lane. All look at the
//! same offsets in the same order, so the cell "2 up, 1 left" is, for all lanes together, one row of
//! the board shifted by one bit. A turn then costs D² vector steps. For long ranges, or few columns,
//! [single games](super::single) are cheaper.

use std::sync::Mutex;

use super::field::Field;
use super::pool;
use super::simd::{Backend, Bits, LANES, Lanes, Simd, WORDS, dispatch};
use super::single::Game;
use super::tally::Tally;
use crate::board::Board;
use crate::solve::watch::{Meter, Stop, Watch};

/// A shift must stay within the neighbouring word.
pub const MAX_SLIDING_REACH: usize = 64;

pub struct Solos {
    /// For each column, its kills.
    pub kills: Vec<u32>,
    /// For each 512 columns and each row that the wall comes to next, the columns that shoot.
    shots: Vec<Bits>,
    rows: usize,
}

impl Solos {
    /// Whether playing in lanes is the cheaper way on this field.
    pub fn should_slide(field: &Field) -> bool {
        field.reach <= MAX_SLIDING_REACH && field.reach.pow(2) <= 8 * field.board.columns()
    }

    pub fn new(field: &Field, slide: bool, threads: usize, watch: &Watch) -> Result<Self, Stop> {
        let (rows, columns) = (field.board.rows(), field.board.columns());
        let mut kills = vec![0; columns];
        let mut shots = vec![Bits::EMPTY; rows * columns.div_ceil(LANES)];
        let blocks = Mutex::new(kills.chunks_mut(LANES).zip(shots.chunks_mut(rows)).enumerate());
        pool::on_threads(threads.min(columns.div_ceil(LANES)), || {
            let (mut meter, mut game) = (Meter::new(watch), None);
            while let Some((block, (kills, shots))) = pool::next(&blocks) {
                if slide {
                    dispatch!(field.backend, |simd| play_in_lanes(simd, field, block, shots, &mut meter))?;
                } else {
                    let game = game.get_or_insert_with(|| Game::new(field));
                    for lane in 0..kills.len() {
                        game.start([block * LANES + lane].into_iter(), columns);
                        for wall in field.walls() {
                            shots[wall - 1].0[lane / 64] |=
                                (game.turn(wall, &mut meter)? as u64) << (lane % 64);
                        }
                    }
                }
                kills.copy_from_slice(&count(field.backend, rows, |row| shots[row])[..kills.len()]);
            }
            Ok(())
        })?;
        Ok(Self { kills, shots, rows })
    }

    /// Whether the lone archer in `column` shoots when the wall is at row `wall`.
    #[inline(always)]
    pub fn shoots(&self, column: usize, wall: usize) -> bool {
        self.shots[column / LANES * self.rows + wall - 1].contains(column % LANES)
    }

    pub fn total(&self, archers: &[usize]) -> usize {
        archers.iter().map(|&archer| self.kills[archer] as usize).sum()
    }
}

/// The enemies in each column.
pub fn column_counts(field: &Field) -> Vec<u32> {
    let board = field.board;
    let in_block = |block| count(field.backend, board.rows(), |row| Bits(words(board, row, block * WORDS)));
    (0..board.columns().div_ceil(LANES)).flat_map(in_block).take(board.columns()).collect()
}

/// In how many of `rows` each lane is.
fn count(backend: Backend, rows: usize, lanes_of: impl Fn(usize) -> Bits) -> [u32; LANES] {
    dispatch!(backend, |simd| {
        let mut tally = Tally::new(rows);
        for row in 0..rows {
            tally.add(simd, simd.load(&lanes_of(row)));
        }
        tally.counts()
    })
}

/// A row's words from `first` on, with zeroes outside the board. `first` may have wrapped below 0.
#[inline(always)]
fn words<const COUNT: usize>(board: &Board, row: usize, first: usize) -> [u64; COUNT] {
    let row = board.row_words(row);
    std::array::from_fn(|at| row.get(first.wrapping_add(at)).copied().unwrap_or(0))
}

#[inline(always)]
fn play_in_lanes<S: Simd>(
    simd: S,
    field: &Field,
    block: usize,
    shots: &mut [Bits],
    meter: &mut Meter,
) -> Result<(), Stop> {
    let Field { board, reach, .. } = *field;
    // The rows in range, in a ring. In each, the living enemies from `reach - 1` columns to the left
    // of each lane's archer to as many to the right.
    let (ring, width) = (reach.next_power_of_two(), 2 * reach - 1);
    let mut living = vec![Bits::EMPTY; ring * width];
    let place = |row: usize| (row & (ring - 1)) * width;
    let archers = simd.load(&Bits::below(board.columns() - block * LANES));

    let mut entered = board.rows();
    for wall in field.walls() {
        while entered > wall.saturating_sub(reach) {
            entered -= 1;
            let row: [u64; WORDS + 2] = words(board, entered, (block * WORDS).wrapping_sub(1));
            for (shifted, start) in living[place(entered)..][..width].iter_mut().zip(65 - reach..) {
                let (row, shift) = (&row[start / 64..][..=WORDS], start % 64);
                for word in 0..WORDS {
                    shifted.0[word] = row[word] >> shift | row[word + 1] << 1 << (63 - shift);
                }
            }
        }
        let mut seeking = archers;
        for distance in 1..=reach {
            for offset in reach - distance..reach - 1 + distance {
                let up = distance - offset.abs_diff(reach - 1);
                if up <= wall {
                    let cell = &mut living[place(wall - up) + offset];
                    let enemies = simd.load(cell);
                    *cell = enemies.without(seeking).store();
                    seeking = seeking.without(enemies);
                }
            }
            if seeking.is_empty() {
                break;
            }
        }
        shots[wall - 1] = archers.without(seeking).store();
        meter.spend(reach * reach)?;
    }
    Ok(())
}
