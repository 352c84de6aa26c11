//! Up to 512 chosen placements at once, on a board of any size.
//!
//! # One bit plays one game
//!
//! Each placement gets a lane. What differs between games is stored as sets of lanes: a column has the
//! lanes that put an archer there, and an enemy has the lanes in which it is dead.
//!
//! An archer's order of preference depends only on its column (see [`shells`](super::shells)), so one
//! walk down that order aims for all the games that use the column. The walk starts with all of them
//! *seeking*. Lanes in which the enemy is alive shoot it and stop. The others go on to the next enemy:
//!
//! ```text
//!                 seeking   dead      dying = dead or seeking   still seeking = seeking and dead
//!   1st enemy     1 1 1 0   0 1 1 0   1 1 1 0                   0 1 1 0
//!   2nd enemy     0 1 1 0   0 0 1 0   0 1 1 0                   0 0 1 0
//!   3rd enemy     0 0 1 0   0 0 0 1   0 0 1 1                   0 0 0 0
//! ```
//!
//! Archers shoot at the same time, so walks read `dead` and write `dying`. Only when every column
//! has walked does `dying` become `dead`. Two arrows in one enemy set the same bit, and count once.
//!
//! # Memory
//!
//! A set takes 64 bytes, too much to give every cell of a large board. So an enemy gets a *slot* for
//! its sets only when a walk first comes to its shell. When its row reaches the wall, `dead` is added
//! to the lanes' kill counters and the slot is reused.
//!
//! Each column keeps the enemies that it has come to in a queue, in order of preference, and appends
//! the next shell whenever a walk runs off the end. An enemy that is dead in all of the column's lanes
//! is dropped from the queue, which keeps walks short.

use super::counters::Counters;
use super::instance::Instance;
use super::scalar::SHELL_WORK;
use super::shells::Cursor;
use super::simd::{Backend, Bits, LANES, Lanes, Simd, dispatch};
use crate::puzzle::board::Cell;
use crate::puzzle::solve::monitor::{Meter, Stop};

/// The most cells in range, and the most queued enemies, that this kernel takes memory for.
const MAX_ENTRIES: usize = 1 << 22;
/// About a millisecond. With a long range, one turn can take too long to wait for its end to stop.
const MAX_UNREPORTED_WORK: usize = 1_000_000;

/// A column of the wall that some lane has an archer in.
struct Column {
    /// The lanes with an archer here.
    lanes: Bits,
    number: usize,
    cursor: Cursor,
    /// Each enemy's row and slot.
    queue: Vec<(u32, u32)>,
    /// Where the queue starts. The entries before it have been dropped.
    head: usize,
}

/// In which lanes an enemy is dead before and after this turn.
#[derive(Clone, Copy)]
struct Deaths {
    dead: Bits,
    dying: Bits,
}

/// The enemies that some column has queued. Only rows in range are kept, in a ring buffer.
#[derive(Default)]
struct Slots {
    deaths: Vec<Deaths>,
    free: Vec<u32>,
    /// For each cell, 1 more than its slot, or 0 if it has none.
    by_cell: Vec<u32>,
    /// For each row, the places in `by_cell` that are in use.
    by_row: Vec<Vec<u32>>,
}

impl Slots {
    #[inline(always)]
    fn of(&mut self, cell: Cell, columns: usize) -> u32 {
        let row = cell.row & (self.by_row.len() - 1);
        let place = row * columns + cell.column;
        if self.by_cell[place] == 0 {
            let slot = self.free.pop().unwrap_or_else(|| {
                self.deaths.push(Deaths { dead: Bits::EMPTY, dying: Bits::EMPTY });
                self.deaths.len() as u32 - 1
            });
            self.by_cell[place] = slot + 1;
            self.by_row[row].push(place as u32);
        }
        self.by_cell[place] - 1
    }

    /// Counts the dead of a row that has reached the wall, and frees its slots.
    #[inline(always)]
    fn retire<S: Simd>(&mut self, simd: S, row: usize, kills: &mut Counters) {
        let row = row & (self.by_row.len() - 1);
        for place in self.by_row[row].drain(..) {
            let slot = std::mem::take(&mut self.by_cell[place as usize]) - 1;
            kills.add(simd, simd.load(&self.deaths[slot as usize].dead));
            self.deaths[slot as usize] = Deaths { dead: Bits::EMPTY, dying: Bits::EMPTY };
            self.free.push(slot);
        }
    }
}

pub struct VectorGames<'a> {
    instance: &'a Instance<'a>,
    columns: Vec<Column>,
    /// For each column of the board, 1 more than its index in `columns`, or 0 if no lane uses it.
    index_of: Vec<u32>,
    slots: Slots,
}

impl<'a> VectorGames<'a> {
    pub fn new(instance: &'a Instance<'a>) -> Self {
        Self {
            instance,
            columns: Vec::new(),
            index_of: vec![0; instance.board.columns()],
            slots: Slots::default(),
        }
    }

    /// Takes up to 512 placements, one for each lane. Tells whether they should be played here:
    /// if they fit in memory, and have more than `archers_per_column` for each column that they use.
    pub fn load<'p>(
        &mut self,
        placements: impl Iterator<Item = &'p [usize]>,
        archers_per_column: usize,
    ) -> bool {
        for column in self.columns.drain(..) {
            self.index_of[column.number] = 0;
        }
        let mut all_archers = 0;
        for (lane, archers) in placements.enumerate() {
            all_archers += archers.len();
            for &column in archers {
                if self.index_of[column] == 0 {
                    let cursor = Cursor::new(column, self.index_of.len());
                    self.columns.push(Column {
                        lanes: Bits::EMPTY,
                        number: column,
                        cursor,
                        queue: Vec::new(),
                        head: 0,
                    });
                    self.index_of[column] = self.columns.len() as u32;
                }
                self.columns[self.index_of[column] as usize - 1].lanes.insert(lane);
            }
        }
        all_archers > archers_per_column.saturating_mul(self.columns.len()) && self.fits()
    }

    fn fits(&self) -> bool {
        let Instance { board, reach, enemies, .. } = *self.instance;
        let in_range = reach.saturating_mul(reach).min(enemies);
        let queued = self.columns.len().saturating_mul(in_range);
        self.ring_rows() * board.columns() <= MAX_ENTRIES
            && queued <= MAX_ENTRIES
            && queued.min(enemies) <= MAX_ENTRIES / 16
    }

    fn ring_rows(&self) -> usize {
        self.instance.reach.min(self.instance.board.rows()).next_power_of_two()
    }

    /// Plays the loaded placements, once, and gives each lane's kills.
    pub fn play(&mut self, meter: &mut Meter) -> Result<[u32; LANES], Stop> {
        // If the game is stopped, the half-used slots are dropped and not reused.
        let mut slots = std::mem::take(&mut self.slots);
        if slots.by_row.is_empty() {
            slots.by_row = vec![Vec::new(); self.ring_rows()];
            slots.by_cell = vec![0; self.ring_rows() * self.index_of.len()];
        }
        let kills = dispatch!(self.instance.backend, |simd| self.turns(simd, &mut slots, meter))?;
        self.slots = slots;
        Ok(kills)
    }

    #[inline(always)]
    fn turns<S: Simd>(
        &mut self,
        simd: S,
        slots: &mut Slots,
        meter: &mut Meter,
    ) -> Result<[u32; LANES], Stop> {
        let instance = self.instance;
        let mut kills =
            Counters::new(instance.enemies.min(self.columns.len().saturating_mul(instance.board.rows())));
        let mut shot_at = Vec::new();
        for wall in instance.walls() {
            let mut work = 0;
            for column in &mut self.columns {
                work += column.aim(simd, instance, wall, slots, &mut shot_at);
                if work > MAX_UNREPORTED_WORK {
                    meter.spend(std::mem::take(&mut work))?;
                }
            }
            meter.spend(work + 2 * shot_at.len())?;
            for slot in shot_at.drain(..) {
                let deaths = &mut slots.deaths[slot as usize];
                deaths.dead = deaths.dying;
            }
            slots.retire(simd, wall - 1, &mut kills);
        }
        Ok(kills.counts())
    }
}

impl Column {
    /// Marks each lane's target as dying, lists the slots that changed, and returns its work.
    #[inline(always)]
    fn aim<S: Simd>(
        &mut self,
        simd: S,
        instance: &Instance,
        wall: usize,
        slots: &mut Slots,
        shot_at: &mut Vec<u32>,
    ) -> usize {
        if self.head >= 64 && 2 * self.head >= self.queue.len() {
            self.queue.drain(..std::mem::take(&mut self.head));
        }
        let lanes = simd.load(&self.lanes);
        let (mut seeking, mut work) = (lanes, SHELL_WORK);
        // The enemies passed that are still alive in some lane are compacted into `head..kept`.
        let (mut next, mut kept) = (self.head, self.head);
        loop {
            if let Some(&(row, slot)) = self.queue.get(next) {
                next += 1;
                if row as usize >= wall {
                    continue;
                }
                let deaths = &mut slots.deaths[slot as usize];
                let dying = simd.load(&deaths.dying) | seeking;
                deaths.dying = dying.store();
                shot_at.push(slot);
                self.queue[kept] = (row, slot);
                kept += usize::from(!lanes.without(dying).is_empty());
                seeking = seeking & simd.load(&deaths.dead);
                if seeking.is_empty() {
                    break;
                }
            } else if self.cursor.is_in_range(wall, instance.reach) {
                instance.shells.find(&self.cursor, wall, |cell| {
                    self.queue.push((cell.row as u32, slots.of(cell, instance.board.columns())));
                    false
                });
                self.cursor.next_shell();
                work += SHELL_WORK;
            } else {
                break;
            }
        }
        if kept < next {
            self.queue.copy_within(self.head..kept, self.head + next - kept);
            self.head += next - kept;
        }
        work
    }
}
