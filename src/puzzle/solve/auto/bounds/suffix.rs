//! Upper bounds on the kills of the archers that have yet to be placed.
//!
//! - **Solo bound.** Other archers only remove enemies, so an archer shoots among them only on turns
//!   when it would shoot alone. Archers kill no more than the sum of their solo kills.
//! - **Cover bound.** An archer reaches a window of 2D − 1 columns. Archers kill no more enemies than
//!   their windows hold.
//!
//! A [`Table`] has the greatest value of each, for every number of archers and first free column.

use std::cmp::Reverse;
use std::ops::Range;

use super::table::Table;
use crate::puzzle::solve::auto::kernel::instance::Instance;
use crate::puzzle::solve::auto::kernel::solo::{self, SoloGames};

pub struct SuffixBounds {
    /// The columns with the most solo kills, one for each archer; of equal ones, the leftmost.
    pub strongest: Vec<usize>,
    solo: Option<Table>,
    /// The least solo kills among `strongest`. If the table is too large, each archer is bounded by
    /// this, plus its column's excess over it.
    threshold: usize,
    /// Prefix sums of that excess.
    excess_before: Vec<u32>,
    cover: Option<Table>,
    /// Prefix sums of the enemies in each column.
    enemies_before: Vec<u32>,
}

impl SuffixBounds {
    pub fn new(instance: &Instance, solos: &SoloGames, archers: usize, max_entries: usize) -> Self {
        let columns = instance.board.columns();
        let mut strongest: Vec<usize> = (0..columns).collect();
        strongest.select_nth_unstable_by_key(archers - 1, |&column| (Reverse(solos.kills[column]), column));
        let threshold = solos.kills[strongest[archers - 1]];
        strongest.truncate(archers);
        strongest.sort_unstable();

        let enemies_before = prefix_sums(solo::column_counts(instance).into_iter());
        let covered =
            |from: usize| enemies_before[(from + instance.window()).min(columns)] - enemies_before[from];
        let covered: Vec<u32> = (0..columns).map(covered).collect();
        Self {
            strongest,
            solo: Table::new(&solos.kills, archers, 1, max_entries),
            threshold: threshold as usize,
            excess_before: prefix_sums(solos.kills.iter().map(|kills| kills.saturating_sub(threshold))),
            cover: Table::new(&covered, archers, instance.window(), max_entries),
            enemies_before,
        }
    }

    /// Replaces the solo bound by the tighter [pair bound](super::pairs).
    pub fn sharpen(&mut self, table: Table) {
        self.solo = Some(table);
    }

    /// The most kills of `archers` archers that stand in column `from` or later.
    pub fn by_solo(&self, archers: usize, from: usize) -> usize {
        match &self.solo {
            Some(table) => table.most(archers, from),
            None if archers == 0 => 0,
            None => archers * self.threshold + sum(&self.excess_before, from..usize::MAX),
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

fn prefix_sums(values: impl Iterator<Item = u32>) -> Vec<u32> {
    let sums = values.scan(0, |sum, value| {
        *sum += value;
        Some(*sum)
    });
    std::iter::once(0).chain(sums).collect()
}

/// The sum over `columns`, which may reach beyond the board.
fn sum(prefix_sums: &[u32], columns: Range<usize>) -> usize {
    let before = |column: usize| prefix_sums[column.min(prefix_sums.len() - 1)];
    (before(columns.end) - before(columns.start)) as usize
}
