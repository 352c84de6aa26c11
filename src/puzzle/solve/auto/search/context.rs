//! What all the threads of a search read, and none changes.

use crate::puzzle::solve::auto::bounds::independent::Independent;
use crate::puzzle::solve::auto::bounds::suffix::SuffixBounds;
use crate::puzzle::solve::auto::kernel::instance::Instance;
use crate::puzzle::solve::auto::kernel::solo::SoloGames;
use crate::puzzle::solve::auto::tactics::Tactics;

pub struct Context<'a> {
    pub instance: &'a Instance<'a>,
    pub archers: usize,
    pub tactics: &'a Tactics,
    pub solos: &'a SoloGames,
    pub bounds: SuffixBounds,
    pub independent: Option<Independent<'a>>,
}

impl Context<'_> {
    /// About the work of playing one placement of `archers` archers when all 512 lanes are in use.
    pub fn work_per_placement(&self, archers: usize) -> u64 {
        20 + archers as u64 * self.instance.board.rows() as u64 / 4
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
