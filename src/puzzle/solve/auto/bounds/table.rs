//! Dynamic programming over columns: the best `k` picks from column `c` on, for every `k` and `c`.
//!
//! ```text
//!   worth     3 1 4 2      picks at least 2 columns apart
//!   1 pick    4 4 4 2
//!   2 picks   7 4 4 2      7 = 3 + the best single pick from two columns further on
//! ```

/// A row for each number of picks, from 0, and an entry for each first column.
pub struct Table {
    width: usize,
    values: Vec<u32>,
}

impl Table {
    /// For picks at least `stride` columns apart. `None` if it would take more than `max_entries`.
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
