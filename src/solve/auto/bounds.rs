//! Upper bounds on the kills of archers that have yet to be placed.
//!
//! - **Solo.** Company only removes enemies, so an archer shoots in company only on turns when it
//!   would shoot alone. Archers kill no more than the sum of their solo kills.
//! - **Cover.** An archer reaches 2D − 1 columns. Archers kill no more than stand in their columns.
//!
//! Each is maximised over the places of `k` archers from column `c` on, in a table over `k` and `c`.

use std::cmp::Reverse;
use std::ops::Range;

use super::field::Field;
use super::solo::{self, Solos};

/// The most that `k` picks from column `c` on are worth, if each bars the next `stride - 1` columns.
pub struct Table {
    width: usize,
    values: Vec<u32>,
}

impl Table {
    /// `None` if it would take more than `max_entries`.
    pub fn new(worth: &[u32], picks: usize, stride: usize, max_entries: usize) -> Option<Self> {
        let width = worth.len() + 1;
        let mut values = vec![0; (picks + 1).checked_mul(width).filter(|&size| size <= max_entries)?];
        for picks in 1..=picks {
            let (fewer, row) = values[(picks - 1) * width..].split_at_mut(width);
            let mut most = 0;
            for (column, worth) in worth.iter().enumerate().rev() {
                most = most.max(worth + fewer[(column + stride).min(width - 1)]);
                row[column] = most;
            }
        }
        Some(Self { width, values })
    }

    pub fn from_rows(width: usize, values: impl Iterator<Item = u32>) -> Self {
        Self { width, values: values.collect() }
    }

    pub fn most(&self, picks: usize, from: usize) -> usize {
        self.values[picks * self.width + from.min(self.width - 1)] as usize
    }
}

pub struct Bounds {
    /// The columns with the most solo kills, one for each archer; of equal ones, the leftmost.
    pub strongest: Vec<usize>,
    solo: Option<Table>,
    /// For when that table is too large: a pick is worth `par`, plus what its column has beyond that.
    par: usize,
    beyond_par_before: Vec<u32>,
    cover: Option<Table>,
    enemies_before: Vec<u32>,
}

impl Bounds {
    pub fn new(field: &Field, solos: &Solos, archers: usize, max_entries: usize) -> Self {
        let columns = field.board.columns();
        let mut strongest: Vec<usize> = (0..columns).collect();
        strongest.select_nth_unstable_by_key(archers - 1, |&column| (Reverse(solos.kills[column]), column));
        let par = solos.kills[strongest[archers - 1]];
        strongest.truncate(archers);
        strongest.sort_unstable();

        let enemies_before = running_sums(solo::column_counts(field).into_iter());
        let covered =
            |from: usize| enemies_before[(from + field.apart()).min(columns)] - enemies_before[from];
        let covered: Vec<u32> = (0..columns).map(covered).collect();
        Self {
            strongest,
            solo: Table::new(&solos.kills, archers, 1, max_entries),
            par: par as usize,
            beyond_par_before: running_sums(solos.kills.iter().map(|kills| kills.saturating_sub(par))),
            cover: Table::new(&covered, archers, field.apart(), max_entries),
            enemies_before,
        }
    }

    /// Takes a table that [allows for neighbours](super::pairs) in place of the one of solo kills.
    pub fn sharpen(&mut self, table: Table) {
        self.solo = Some(table);
    }

    /// The most kills of `archers` archers that stand in column `from` or later.
    pub fn by_solo(&self, archers: usize, from: usize) -> usize {
        match &self.solo {
            Some(table) => table.most(archers, from),
            None if archers == 0 => 0,
            None => archers * self.par + sum(&self.beyond_par_before, from..usize::MAX),
        }
    }

    /// The most kills of `archers` archers among the enemies in column `from` or later.
    pub fn by_cover(&self, archers: usize, from: usize) -> usize {
        match &self.cover {
            Some(table) => table.most(archers, from),
            None if archers == 0 => 0,
            None => self.enemies_in(from..usize::MAX),
        }
    }

    pub fn enemies_in(&self, columns: Range<usize>) -> usize {
        sum(&self.enemies_before, columns)
    }
}

fn running_sums(values: impl Iterator<Item = u32>) -> Vec<u32> {
    let sums = values.scan(0, |sum, value| {
        *sum += value;
        Some(*sum)
    });
    std::iter::once(0).chain(sums).collect()
}

/// The sum over `columns`, which may reach beyond the board.
fn sum(running_sums: &[u32], columns: Range<usize>) -> usize {
    let before = |column: usize| running_sums[column.min(running_sums.len() - 1)];
    (before(columns.end) - before(columns.start)) as usize
}
