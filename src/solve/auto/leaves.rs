//! Whole placements that no bound has ruled out, collected until they fill the lanes.

use super::goal::Goal;
use super::plan::Plan;
use super::prefix::Trials;
use super::prune::Node;
use super::simd::LANES;
use super::volley::Volley;
use crate::solve::watch::{Meter, Stop};

/// The first few are played soon, because a better placement prunes what comes after it.
const FIRST_CAPACITY: usize = 4;
const MAX_CAPACITY: usize = 64 * LANES;
const MAX_COLUMNS: usize = 1 << 20;
/// A volley costs for each manned column, so placements are grouped by where their last archers are.
const GROUP_WIDTH: usize = 8;

#[derive(Clone, Copy)]
struct Leaf {
    /// Where its archers start in `Leaves::columns`.
    start: u32,
    /// The archers before this one are known to kill `settled_kills`, and share no cell with the rest.
    open: u32,
    settled_kills: u32,
    bound: u32,
    group: u32,
}

pub struct Leaves<'a> {
    plan: &'a Plan<'a>,
    volley: Volley<'a>,
    leaves: Vec<Leaf>,
    columns: Vec<usize>,
    capacity: usize,
}

impl<'a> Leaves<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        Self {
            plan,
            volley: Volley::new(plan.field),
            leaves: vec![],
            columns: vec![],
            capacity: FIRST_CAPACITY,
        }
    }

    pub fn push(&mut self, archers: &[usize], node: &Node) {
        self.leaves.push(Leaf {
            start: self.columns.len() as u32,
            open: node.open as u32,
            settled_kills: node.settled_kills as u32,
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

    /// Plays all that were collected, and offers the good ones to `goal`.
    pub fn play(&mut self, trials: &mut Trials, goal: &mut Goal, meter: &mut Meter) -> Result<(), Stop> {
        let archers = |leaf: &Leaf| &self.columns[leaf.start as usize..][..self.plan.archers];
        let open = |leaf: &Leaf| &archers(leaf)[leaf.open as usize..];
        self.leaves.sort_by_key(|leaf| leaf.group);
        let mut waiting = self.leaves.iter();
        let mut batch: Vec<&Leaf> = Vec::new();
        while waiting.len() > 0 {
            goal.refresh();
            batch.clear();
            batch.extend(
                waiting.by_ref().filter(|leaf| leaf.bound as usize >= goal.needed(archers(leaf))).take(LANES),
            );
            if self.volley.load(batch.iter().map(|leaf| open(leaf)), self.plan.tactics.archers_per_post) {
                for (leaf, kills) in batch.iter().zip(self.volley.play(meter)?) {
                    goal.offer(archers(leaf), (leaf.settled_kills + kills) as usize);
                }
                continue;
            }
            for leaf in &batch {
                let (settled, needed) = (leaf.settled_kills as usize, goal.needed(archers(leaf)));
                if let Some(kills) = trials.kills(open(leaf), needed.saturating_sub(settled), meter)? {
                    goal.offer(archers(leaf), settled + kills);
                }
            }
        }
        self.leaves.clear();
        self.columns.clear();
        self.capacity = MAX_CAPACITY.min(2 * self.capacity);
        Ok(())
    }
}
