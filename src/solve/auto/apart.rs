//! The best that archers can do if no two share a cell. Their kills then simply add up.
//!
//! This gives the search a good placement to beat, and for each column a known good way to place
//! some archers to its left.

use super::bounds::Table;
use super::field::Field;
use super::solo::Solos;

pub struct Apart<'a> {
    solos: &'a Solos,
    spacing: usize,
    /// Over the columns from right to left.
    table: Table,
}

impl<'a> Apart<'a> {
    /// `None` if its table would take more than `max_entries`.
    pub fn new(field: &Field, solos: &'a Solos, archers: usize, max_entries: usize) -> Option<Self> {
        let spacing = field.apart();
        let picks = archers.min(solos.kills.len().div_ceil(spacing));
        let mirrored: Vec<u32> = solos.kills.iter().rev().copied().collect();
        Some(Self { solos, spacing, table: Table::new(&mirrored, picks, spacing, max_entries)? })
    }

    /// The most kills of up to `archers` archers, apart, in the columns before `end`.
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
