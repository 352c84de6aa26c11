//! Which placement each lane plays.

use std::sync::OnceLock;

use super::diagonals::SIDE;
use crate::puzzle::board::Placement;
use crate::puzzle::solve::auto::kernel::simd::{Bits, LANES};

/// Up to 512 consecutive placements.
pub struct Group {
    /// For each lane, its columns as bits.
    pub placements: Vec<u16>,
    /// For each column, the lanes with an archer there.
    pub lanes_at: [Bits; SIDE],
}

/// All placements of `archers` archers on `columns` columns, in lexicographic order.
pub fn of(columns: usize, archers: usize) -> &'static [Group] {
    static CACHE: [[OnceLock<Vec<Group>>; SIDE]; SIDE] = [const { [const { OnceLock::new() }; SIDE] }; SIDE];
    CACHE[columns - 1][archers - 1].get_or_init(|| {
        let as_bits =
            |placement: Placement| placement.columns().iter().map(|column| 1 << column).sum::<u16>();
        let all: Vec<u16> = Placement::all(columns, archers).map(as_bits).collect();
        all.chunks(LANES).map(Group::new).collect()
    })
}

impl Group {
    fn new(placements: &[u16]) -> Self {
        let mut lanes_at = [Bits::EMPTY; SIDE];
        for (lane, placement) in placements.iter().enumerate() {
            for (column, lanes_at) in lanes_at.iter_mut().enumerate() {
                lanes_at.0[lane / 64] |= u64::from(placement >> column & 1) << (lane % 64);
            }
        }
        Self { placements: placements.to_vec(), lanes_at }
    }

    /// How many of these placements come no later than `last`.
    pub fn count_up_to(&self, last: u16) -> usize {
        self.placements.partition_point(|placement| placement.reverse_bits() >= last.reverse_bits())
    }
}
