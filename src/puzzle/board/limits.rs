//! The sizes that the original problem allows, and the sizes that this crate accepts.

use std::ops::RangeInclusive;

/// The number of archers in the original problem.
pub const OFFICIAL_ARCHERS: usize = 3;
/// The rows, and the columns, that the original problem allows.
pub const OFFICIAL_SIDE: RangeInclusive<usize> = 3..=15;
/// The ranges that the original problem allows.
pub const OFFICIAL_RANGE: RangeInclusive<usize> = 1..=10;

/// The most rows, and the most columns, that a board can have.
pub const MAX_SIDE: usize = 100_000;
/// The most cells that a board can have.
pub const MAX_CELLS: usize = 100_000_000;

/// The longest line that is read. It holds the widest row however its cells are written.
pub const MAX_LINE_BYTES: usize = 8 << 20;
/// The most text and blank lines that are passed over at a stretch, so that an endless input ends.
pub const MAX_SKIPPED_BYTES: usize = 1 << 20;
