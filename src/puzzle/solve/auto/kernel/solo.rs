//! The solo game of every column: what an archer does there when it stands alone.
//!
//! For short ranges, 512 neighbouring columns play at once, each in its own lane. All look at the
//! same offsets in the same order, and the cell at one offset is, for all lanes together, a row of
//! the board shifted sideways:
//!
//! ```text
//!   the archer's column (lane)       0 1 2 3 4
//!   the front row                    0 1 1 0 1
//!   an enemy in it, 1 to the left?   0 0 1 1 0
//!   an enemy in it, 1 to the right?  1 1 0 1 0
//! ```
//!
//! Each shifted copy is updated on its own, so a kill in one lane leaves the others' enemies alive.
//! A turn costs D² vector steps. For long ranges, or few columns, [scalar games](super::scalar) are
//! cheaper.

use std::sync::Mutex;

use super::counters::Counters;
use super::instance::Instance;
use super::scalar::{SHELL_WORK, ScalarGame};
use super::simd::{Backend, Bits, LANES, Lanes, Simd, WORDS, dispatch};
use crate::puzzle::board::Board;
use crate::puzzle::solve::auto::threads;
use crate::puzzle::solve::monitor::{Meter, Monitor, Stop};

/// A shift must stay within the neighbouring word.
pub const MAX_REACH_IN_LANES: usize = 64;

pub struct SoloGames {
    /// For each column, its kills.
    pub kills: Vec<u32>,
    /// For each block of 512 columns and each turn, by its front row: the columns that shoot.
    shots: Vec<Bits>,
    rows: usize,
}

impl SoloGames {
    /// Whether playing in lanes is the cheaper way on this instance.
    pub fn are_cheaper_in_lanes(instance: &Instance) -> bool {
        instance.reach <= MAX_REACH_IN_LANES && instance.reach.pow(2) <= 8 * instance.board.columns()
    }

    /// About the work that [`Self::new`] takes.
    pub fn work(instance: &Instance, in_lanes: bool) -> u64 {
        let [rows, columns, reach] =
            [instance.board.rows(), instance.board.columns(), instance.reach].map(|size| size as u64);
        if in_lanes {
            columns.div_ceil(LANES as u64) * rows * reach * reach
        } else {
            columns * (rows + reach) * SHELL_WORK as u64
        }
    }

    pub fn new(instance: &Instance, in_lanes: bool, threads: usize, monitor: &Monitor) -> Result<Self, Stop> {
        let (rows, columns) = (instance.board.rows(), instance.board.columns());
        let mut kills = vec![0; columns];
        let mut shots = vec![Bits::EMPTY; rows * columns.div_ceil(LANES)];
        let blocks = Mutex::new(kills.chunks_mut(LANES).zip(shots.chunks_mut(rows)).enumerate());
        threads::on_threads(threads.min(columns.div_ceil(LANES)), || {
            let (mut meter, mut game) = (Meter::new(monitor), None);
            while let Some((block, (kills, shots))) = threads::next(&blocks) {
                if in_lanes {
                    dispatch!(instance.backend, |simd| play_in_lanes(
                        simd, instance, block, shots, &mut meter
                    ))?;
                } else {
                    let game = game.get_or_insert_with(|| ScalarGame::new(instance));
                    for lane in 0..kills.len() {
                        game.start([block * LANES + lane].into_iter(), columns);
                        for wall in instance.walls() {
                            shots[wall - 1].0[lane / 64] |=
                                (game.turn(wall, &mut meter)? as u64) << (lane % 64);
                        }
                    }
                }
                kills.copy_from_slice(&count(instance.backend, rows, |row| shots[row])[..kills.len()]);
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
pub fn column_counts(instance: &Instance) -> Vec<u32> {
    let board = instance.board;
    let in_block =
        |block| count(instance.backend, board.rows(), |row| Bits(words(board, row, block * WORDS)));
    (0..board.columns().div_ceil(LANES)).flat_map(in_block).take(board.columns()).collect()
}

/// For each lane, the number of rows whose `lanes_of` include it.
fn count(backend: Backend, rows: usize, lanes_of: impl Fn(usize) -> Bits) -> [u32; LANES] {
    dispatch!(backend, |simd| {
        let mut counters = Counters::new(rows);
        for row in 0..rows {
            counters.add(simd, simd.load(&lanes_of(row)));
        }
        counters.counts()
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
    instance: &Instance,
    block: usize,
    shots: &mut [Bits],
    meter: &mut Meter,
) -> Result<(), Stop> {
    let Instance { board, reach, .. } = *instance;
    // A ring buffer of the rows in range. Each row has `width` shifted copies, for the offsets from
    // `reach - 1` columns left of the archer to as many on its right.
    let (ring, width) = (reach.next_power_of_two(), 2 * reach - 1);
    let mut living = vec![Bits::EMPTY; ring * width];
    let place = |row: usize| (row & (ring - 1)) * width;
    let archers = simd.load(&Bits::below(board.columns() - block * LANES));

    let mut entered = board.rows();
    for wall in instance.walls() {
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
