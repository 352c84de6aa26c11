//! The leaves of the search: whole placements that no bound has ruled out. They wait here until
//! there are enough to fill the lanes of the vector kernel.

use super::context::Context;
use super::incumbent::Incumbent;
use super::prune::Node;
use crate::puzzle::solve::auto::bounds::prefix::PrefixGames;
use crate::puzzle::solve::auto::kernel::simd::LANES;
use crate::puzzle::solve::auto::kernel::vector::VectorGames;
use crate::puzzle::solve::monitor::{Meter, Stop};

/// The first few are played soon, because a better placement prunes what comes after it.
const FIRST_CAPACITY: usize = 4;
const MAX_CAPACITY: usize = 64 * LANES;
/// The most archers in all the waiting placements, which keeps them to a few megabytes.
const MAX_COLUMNS: usize = 1 << 20;
/// The vector kernel pays for each column in use, so placements are sorted to share columns: by where
/// their last two archers stand, in blocks of this width.
const GROUP_WIDTH: usize = 8;

#[derive(Clone, Copy)]
struct Leaf {
    /// Where its archers start in `Leaves::columns`.
    start: u32,
    /// The first archer of the open cluster. Those before it are known to kill `finished_kills`, and
    /// need not be played again.
    open: u32,
    finished_kills: u32,
    bound: u32,
    group: u32,
}

pub struct Leaves<'a> {
    context: &'a Context<'a>,
    vector: VectorGames<'a>,
    leaves: Vec<Leaf>,
    columns: Vec<usize>,
    capacity: usize,
}

impl<'a> Leaves<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self {
            context,
            vector: VectorGames::new(context.instance),
            leaves: vec![],
            columns: vec![],
            capacity: FIRST_CAPACITY,
        }
    }

    pub fn push(&mut self, archers: &[usize], node: &Node) {
        self.leaves.push(Leaf {
            start: self.columns.len() as u32,
            open: node.open as u32,
            finished_kills: node.finished_kills as u32,
            bound: node.bound as u32,
            group: archers
                .iter()
                .rev()
                .take(2)
                .fold(0, |group, column| group << 16 | (column / GROUP_WIDTH) as u32),
        });
        self.columns.extend_from_slice(archers);
    }

    pub fn is_full(&self) -> bool {
        self.leaves.len() >= self.capacity || self.columns.len() >= MAX_COLUMNS
    }

    /// Plays all that were collected, and offers the good ones to `incumbent`.
    pub fn play(
        &mut self,
        games: &mut PrefixGames,
        incumbent: &mut Incumbent,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let archers = |leaf: &Leaf| &self.columns[leaf.start as usize..][..self.context.archers];
        let open = |leaf: &Leaf| &archers(leaf)[leaf.open as usize..];
        self.leaves.sort_by_key(|leaf| leaf.group);
        let mut waiting = self.leaves.iter();
        let mut batch: Vec<&Leaf> = Vec::new();
        while waiting.len() > 0 {
            incumbent.refresh();
            batch.clear();
            batch.extend(
                waiting
                    .by_ref()
                    .filter(|leaf| leaf.bound as usize >= incumbent.needed(archers(leaf)))
                    .take(LANES),
            );
            if self.vector.load(batch.iter().map(|leaf| open(leaf)), self.context.tactics.archers_per_column)
            {
                for (leaf, kills) in batch.iter().zip(self.vector.play(meter)?) {
                    incumbent.offer(archers(leaf), (leaf.finished_kills + kills) as usize);
                }
                continue;
            }
            for leaf in &batch {
                let (finished, needed) = (leaf.finished_kills as usize, incumbent.needed(archers(leaf)));
                if let Some(kills) = games.kills(open(leaf), needed.saturating_sub(finished), meter)? {
                    incumbent.offer(archers(leaf), finished + kills);
                }
            }
        }
        self.leaves.clear();
        self.columns.clear();
        self.capacity = MAX_CAPACITY.min(2 * self.capacity);
        Ok(())
    }
}
