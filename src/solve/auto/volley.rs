//! Up to 512 chosen placements at once, on a board of any size.
//!
//! The lanes work as in [`small`](super::small). Here each manned column keeps a queue of the enemies
//! that it has looked at, in order of preference, and adds a shell whenever some lane walks off its
//! end. Only enemies that someone has looked at have a set of lanes, and only until they reach the
//! wall, where those sets are counted.

use super::field::Field;
use super::shells::Sight;
use super::simd::{Backend, Bits, LANES, Lanes, Simd, dispatch};
use super::single::SHELL_WORK;
use super::tally::Tally;
use crate::board::Cell;
use crate::solve::watch::{Meter, Stop};

/// The most cells in range, and the most queued enemies, that a volley takes memory for.
const MAX_ENTRIES: usize = 1 << 22;

/// A column of the wall that some lane has an archer in.
struct Post {
    manned: Bits,
    column: usize,
    sight: Sight,
    /// Each enemy's row and slot.
    queue: Vec<(u32, u32)>,
    /// Those before this place in the queue are gone in every lane of `manned`.
    head: usize,
}

/// In which lanes an enemy is dead before and after this turn.
#[derive(Clone, Copy)]
struct Fate {
    dead: Bits,
    dying: Bits,
}

/// The enemies in range that some post has looked at. Rows are reused in a ring.
#[derive(Default)]
struct Slots {
    fates: Vec<Fate>,
    free: Vec<u32>,
    /// For each cell, 1 more than its slot, or 0.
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
                self.fates.push(Fate { dead: Bits::EMPTY, dying: Bits::EMPTY });
                self.fates.len() as u32 - 1
            });
            self.by_cell[place] = slot + 1;
            self.by_row[row].push(place as u32);
        }
        self.by_cell[place] - 1
    }

    /// Counts the dead of a row that has reached the wall, and frees its slots.
    #[inline(always)]
    fn retire<S: Simd>(&mut self, simd: S, row: usize, kills: &mut Tally) {
        let row = row & (self.by_row.len() - 1);
        for place in self.by_row[row].drain(..) {
            let slot = std::mem::take(&mut self.by_cell[place as usize]) - 1;
            kills.add(simd, simd.load(&self.fates[slot as usize].dead));
            self.fates[slot as usize] = Fate { dead: Bits::EMPTY, dying: Bits::EMPTY };
            self.free.push(slot);
        }
    }
}

pub struct Volley<'a> {
    field: &'a Field<'a>,
    posts: Vec<Post>,
    /// For each column, 1 more than its place in `posts`, or 0.
    post_at: Vec<u32>,
    slots: Slots,
}

impl<'a> Volley<'a> {
    pub fn new(field: &'a Field<'a>) -> Self {
        Self { field, posts: Vec::new(), post_at: vec![0; field.board.columns()], slots: Slots::default() }
    }

    /// Takes up to 512 placements, one for each lane. Tells whether they should be played here:
    /// if they fit in memory, and have more than `archers_per_post` for each column that they man.
    pub fn load<'p>(
        &mut self,
        placements: impl Iterator<Item = &'p [usize]>,
        archers_per_post: usize,
    ) -> bool {
        for post in self.posts.drain(..) {
            self.post_at[post.column] = 0;
        }
        let mut all_archers = 0;
        for (lane, archers) in placements.enumerate() {
            all_archers += archers.len();
            for &column in archers {
                if self.post_at[column] == 0 {
                    let sight = Sight::new(column, self.post_at.len());
                    self.posts.push(Post { manned: Bits::EMPTY, column, sight, queue: Vec::new(), head: 0 });
                    self.post_at[column] = self.posts.len() as u32;
                }
                self.posts[self.post_at[column] as usize - 1].manned.insert(lane);
            }
        }
        all_archers > archers_per_post.saturating_mul(self.posts.len()) && self.fits()
    }

    fn fits(&self) -> bool {
        let Field { board, reach, enemies, .. } = *self.field;
        let in_range = reach.saturating_mul(reach).min(enemies);
        let queued = self.posts.len().saturating_mul(in_range);
        self.ring_rows() * board.columns() <= MAX_ENTRIES
            && queued <= MAX_ENTRIES
            && queued.min(enemies) <= MAX_ENTRIES / 16
    }

    fn ring_rows(&self) -> usize {
        self.field.reach.min(self.field.board.rows()).next_power_of_two()
    }

    /// Plays the loaded placements, once, and gives each lane's kills.
    pub fn play(&mut self, meter: &mut Meter) -> Result<[u32; LANES], Stop> {
        // Taken, so that a game cut short leaves nothing behind.
        let mut slots = std::mem::take(&mut self.slots);
        if slots.by_row.is_empty() {
            slots.by_row = vec![Vec::new(); self.ring_rows()];
            slots.by_cell = vec![0; self.ring_rows() * self.post_at.len()];
        }
        let kills = dispatch!(self.field.backend, |simd| self.turns(simd, &mut slots, meter))?;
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
        let field = self.field;
        let mut kills = Tally::new(field.enemies.min(self.posts.len().saturating_mul(field.board.rows())));
        let mut shot_at = Vec::new();
        for wall in field.walls() {
            let mut work = 0;
            for post in &mut self.posts {
                work += post.aim(simd, field, wall, slots, &mut shot_at);
            }
            meter.spend(work + 2 * shot_at.len())?;
            for slot in shot_at.drain(..) {
                let fate = &mut slots.fates[slot as usize];
                fate.dead = fate.dying;
            }
            slots.retire(simd, wall - 1, &mut kills);
        }
        Ok(kills.counts())
    }
}

impl Post {
    /// Marks each lane's target as dying, lists the slots that changed, and returns its work.
    #[inline(always)]
    fn aim<S: Simd>(
        &mut self,
        simd: S,
        field: &Field,
        wall: usize,
        slots: &mut Slots,
        shot_at: &mut Vec<u32>,
    ) -> usize {
        if self.head >= 64 && 2 * self.head >= self.queue.len() {
            self.queue.drain(..std::mem::take(&mut self.head));
        }
        let manned = simd.load(&self.manned);
        let (mut seeking, mut work) = (manned, SHELL_WORK);
        // Those walked past that some lane will see again are gathered in `head..kept`.
        let (mut next, mut kept) = (self.head, self.head);
        loop {
            if let Some(&(row, slot)) = self.queue.get(next) {
                next += 1;
                if row as usize >= wall {
                    continue;
                }
                let fate = &mut slots.fates[slot as usize];
                let dying = simd.load(&fate.dying) | seeking;
                fate.dying = dying.store();
                shot_at.push(slot);
                self.queue[kept] = (row, slot);
                kept += usize::from(!manned.without(dying).is_empty());
                seeking = seeking & simd.load(&fate.dead);
                if seeking.is_empty() {
                    break;
                }
            } else if self.sight.is_in_range(wall, field.reach) {
                field.shells.find(&self.sight, wall, |cell| {
                    self.queue.push((cell.row as u32, slots.of(cell, field.board.columns())));
                    false
                });
                self.sight.next_shell();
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
