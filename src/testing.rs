//! What the unit tests share.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::puzzle::board::Board;

/// Settings that make a property test try the same `cases` on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(17135),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Boards of any density, from empty to full.
pub fn boards(
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    range: RangeInclusive<usize>,
) -> impl Strategy<Value = Board> {
    (rows, columns, range, 0..=10).prop_flat_map(|(rows, columns, range, tenths)| {
        prop::collection::vec(prop::bool::weighted(f64::from(tenths) / 10.0), rows * columns).prop_map(
            move |cells| {
                Board::from_fn(rows, columns, range, |cell| cells[cell.row * columns + cell.column]).unwrap()
            },
        )
    })
}
