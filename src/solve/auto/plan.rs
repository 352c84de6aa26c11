//! What the threads of a search read, and the choices that affect only its speed.

use super::apart::Apart;
use super::bounds::Bounds;
use super::field::Field;
use super::solo::Solos;

/// When each method is used. Any values give the same result; tests force each method with them.
#[derive(Clone, Copy, Debug)]
pub struct Tactics {
    /// Whether small boards go to the kernel that is made for them.
    pub small_kernel: bool,
    /// Whether the search starts from good guesses.
    pub guess: bool,
    /// Whether solo games may be played in lanes.
    pub slide: bool,
    /// The size of the largest table over archers and columns.
    pub max_table_entries: usize,
    /// A volley beats single games when it has more archers than this for each manned column.
    pub archers_per_post: usize,
    /// A prefix is worth a game of its own when it has this many completions.
    pub completions_per_trial: u64,
    /// From this gap to the next archer on, a prefix gets further games.
    pub gap_for_second_look: usize,
    /// The work that one thread does before it starts others.
    pub work_alone: u64,
    /// A search that would finish within this much work even without bounds is done in one pass.
    pub work_in_one_pass: u64,
    /// The work after which any other search starts again, from the upper bound downward.
    pub work_before_descent: u64,
    /// The most work for a table of what neighbours cost each other.
    pub work_on_pairs: u64,
    /// The rounds without a gain after which a climb ends.
    pub climb_patience: usize,
}

impl Tactics {
    /// A unit of work is about a nanosecond.
    pub const TUNED: Self = Self {
        small_kernel: true,
        guess: true,
        slide: true,
        max_table_entries: 1 << 24,
        archers_per_post: 8,
        completions_per_trial: 128,
        gap_for_second_look: 8,
        work_alone: 1_000_000,
        work_in_one_pass: 5_000_000_000,
        work_before_descent: 100_000_000,
        work_on_pairs: 5_000_000_000,
        climb_patience: 24,
    };
}

pub struct Plan<'a> {
    pub field: &'a Field<'a>,
    pub archers: usize,
    pub tactics: &'a Tactics,
    pub solos: &'a Solos,
    pub bounds: Bounds,
    pub apart: Option<Apart<'a>>,
}

impl Plan<'_> {
    /// About the work of playing one placement of `archers` archers in a full volley.
    pub fn work_per_placement(&self, archers: usize) -> u64 {
        20 + archers as u64 * self.field.board.rows() as u64 / 4
    }
}

/// The ways to choose `some` of `all`, or `cap` if there are more.
pub fn choose(all: usize, some: usize, cap: u64) -> u64 {
    let mut ways: u64 = 1;
    for taken in 0..some.min(all - some) {
        ways = ways.saturating_mul((all - taken) as u64) / (taken as u64 + 1);
        if ways >= cap {
            return cap;
        }
    }
    ways
}
