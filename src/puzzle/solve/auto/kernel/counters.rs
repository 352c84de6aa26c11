//! Bit-sliced counters: one for each lane, stored by binary digit.
//!
//! `digits[i]` holds the lanes whose count has bit `i` set, so one ripple of carries adds to all 512.
//!
//! ```text
//!   counts      0 1 2 3       add 1 1 0 1       1 2 2 4
//!   digits[0]   0 1 0 1                         1 0 0 0
//!   digits[1]   0 0 1 1          ---->          0 1 1 0
//!   digits[2]   0 0 0 0                         0 0 0 1
//! ```

use super::simd::{Bits, LANES, Lanes, Simd};

/// Enough for every cell of the largest board.
const MAX_DIGITS: usize = 27;

pub struct Counters {
    digits: [Bits; MAX_DIGITS],
    used: usize,
}

impl Counters {
    /// Counters at 0, with enough digits to count to `most`.
    pub fn new(most: usize) -> Self {
        Self { digits: [Bits::EMPTY; MAX_DIGITS], used: (usize::BITS - most.leading_zeros()) as usize }
    }

    /// Adds one to the count of each of `lanes`.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, lanes: S::Lanes) {
        let mut carry = lanes;
        for digit in &mut self.digits[..self.used] {
            let before = simd.load(digit);
            *digit = (before ^ carry).store();
            carry = before & carry;
        }
    }

    /// Each lane's count.
    #[inline(always)]
    pub fn counts(&self) -> [u32; LANES] {
        let mut counts = [0; LANES];
        for (place, digit) in self.digits[..self.used].iter().enumerate() {
            let halves: [u32; LANES / 32] =
                std::array::from_fn(|at| (digit.0[at / 2] >> (at % 2 * 32)) as u32);
            for (counts, half) in counts.chunks_exact_mut(32).zip(halves) {
                for (bit, count) in counts.iter_mut().enumerate() {
                    *count |= u32::from(half & (1 << bit) != 0) << place;
                }
            }
        }
        counts
    }
}
