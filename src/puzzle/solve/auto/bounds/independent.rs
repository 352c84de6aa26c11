//! The best placements of *independent* archers: so far apart that no cell is in range of two.
//!
//! Their solo kills simply add up, so the best of them is found without a game:
//!
//! ```text
//!   solo kills   2 5 6 4 1 3 4      range 2, so archers 3 columns apart are independent
//!                . . A . . . A      6 + 4 = 10 kills, exactly
//! ```
//!
//! This gives the search a good placement to beat, and for each column a score that the archers to
//! its left are sure to reach.

use super::table::Table;
use crate::puzzle::solve::auto::kernel::instance::Instance;
use crate::puzzle::solve::auto::kernel::solo::SoloGames;

pub struct Independent<'a> {
    solos: &'a SoloGames,
    spacing: usize,
    /// Built on the mirrored board, because it is asked about the columns before a given one.
    table: Table,
}

impl<'a> Independent<'a> {
    /// `None` if its table would take more than `max_entries`.
    pub fn new(
        instance: &Instance,
        solos: &'a SoloGames,
        archers: usize,
        max_entries: usize,
    ) -> Option<Self> {
        let spacing = instance.window();
        let picks = archers.min(solos.kills.len().div_ceil(spacing));
        let mirrored: Vec<u32> = solos.kills.iter().rev().copied().collect();
        Some(Self { solos, spacing, table: Table::new(&mirrored, picks, spacing, max_entries)? })
    }

    /// The most kills of up to `archers` independent archers in the columns before `end`.
    fn most(&self, archers: usize, end: usize) -> usize {
        self.table.most(archers, self.solos.kills.len() - end)
    }

    /// Kills that `archers` archers can surely make without sharing a cell with one in `column`.
    ///
    /// The table may have used fewer archers, but adding the rest never loses a kill.
    pub fn left_of(&self, archers: usize, column: usize) -> usize {
        let end = (column + 1).saturating_sub(self.spacing);
        if archers > end { 0 } else { self.most(archers.min(end.div_ceil(self.spacing)), end) }
    }

    /// The best columns for up to `archers` archers, from right to left.
    pub fn best(&self, archers: usize) -> Vec<usize> {
        let mut end = self.solos.kills.len();
        let mut columns = Vec::new();
        for archers in (1..=archers.min(end.div_ceil(self.spacing))).rev() {
            while end > 0 && self.most(archers, end - 1) == self.most(archers, end) {
                end -= 1;
            }
            columns.extend(end.checked_sub(1));
            end = end.saturating_sub(self.spacing);
        }
        columns
    }
}
