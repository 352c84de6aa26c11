//! Depth-first branch and bound: archers are placed from left to right, in lexicographic order.
//!
//! ```text
//!   A . . . .   ->   A A . . .   ->   A A A . .     a leaf, queued to be played
//!                                     A A . A .     a leaf
//!                    A . A . .   pruned, with all its completions
//! ```
//!
//! See [`prune`](super::prune) and [`leaves`](super::leaves). Nothing that could be the first best
//! placement is ever pruned, so the order in which threads take branches does not affect the result.
//! The stack is explicit, because it may be 100,000 archers deep.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::context::Context;
use super::incumbent::Incumbent;
use super::leaves::Leaves;
use super::prune::{Node, Pruner};
use crate::puzzle::solve::auto::threads::{self, Pool};
use crate::puzzle::solve::monitor::{Meter, Monitor, Stop};

/// What one step costs a [`Meter`], besides a unit for each archer placed.
const STEP_WORK: usize = 10;
/// Every this many units of work on leaves earn the pruner one unit of credit. Without that income, a
/// thread in debt would never play a prefix again, even once a better incumbent makes it pay.
const LEAF_WORK_PER_CREDIT: u64 = 8;

/// Searches all placements with at least `floor` kills. Tells whether it finished before some
/// thread's work reached `budget`.
pub fn pass(context: &Context, monitor: &Monitor, floor: usize, budget: u64) -> Result<bool, Stop> {
    let pool = Pool::new();
    let mut first = Search::new(context, monitor, floor);
    first.start(Branch { placed: Vec::new(), node: Node::root(context, monitor.known().upper_bound()) });
    if first.run(budget.min(context.tactics.work_before_threads), &pool)? {
        return first.play_leaves().map(|()| true);
    }

    // The first thread to start takes over the unfinished search. It is registered as running already,
    // so that the others wait for its branches and do not quit.
    let first = Mutex::new(std::iter::once((first, Some(pool.begin()))));
    let finished = AtomicBool::new(true);
    threads::on_threads(context.instance.threads(monitor), || {
        let (mut search, mut running) =
            threads::next(&first).unwrap_or_else(|| (Search::new(context, monitor, floor), None));
        while search.run(budget, &pool)? {
            drop(running);
            let Some((branch, now_running)) = pool.take() else { return search.play_leaves() };
            search.start(branch);
            running = Some(now_running);
        }
        finished.store(false, Relaxed);
        Ok(())
    })?;
    Ok(finished.into_inner())
}

/// A subtree of the search: a prefix, and the columns that its next archer has yet to try.
struct Branch {
    placed: Vec<usize>,
    node: Node,
}

/// One thread's search.
struct Search<'a> {
    archers: usize,
    incumbent: Incumbent<'a>,
    pruner: Pruner<'a>,
    leaves: Leaves<'a>,
    placed: Vec<usize>,
    /// The nodes on the way to `placed`, from the start of the branch.
    path: Vec<Node>,
}

impl<'a> Search<'a> {
    fn new(context: &'a Context<'a>, monitor: &'a Monitor<'a>, floor: usize) -> Self {
        Self {
            archers: context.archers,
            incumbent: Incumbent::new(monitor, floor),
            pruner: Pruner::new(context, Meter::new(monitor)),
            leaves: Leaves::new(context),
            placed: Vec::new(),
            path: Vec::new(),
        }
    }

    fn start(&mut self, branch: Branch) {
        (self.placed, self.path) = (branch.placed, vec![branch.node]);
        self.pruner.dominance.start_branch();
    }

    /// Goes on until the branch ends or this thread's work reaches `budget`, and tells whether it
    /// ended. Parts of it go to `pool` when others have nothing to do.
    fn run(&mut self, budget: u64, pool: &Pool<Branch>) -> Result<bool, Stop> {
        while !self.path.is_empty() {
            if self.pruner.meter.spent() >= budget {
                return Ok(false);
            }
            if pool.has_idle_thread() {
                self.share(pool);
            }
            self.step()?;
            if self.leaves.is_full() {
                self.play_leaves()?;
            }
        }
        Ok(true)
    }

    /// Tries the next column for the next archer, or takes the last one back if there is none.
    fn step(&mut self) -> Result<(), Stop> {
        let Self { incumbent, pruner, placed, path, .. } = self;
        let Some(node) = path.last_mut() else { return Ok(()) };
        let (column, depth) = (node.next, placed.len());
        pruner.meter.spend(STEP_WORK + depth)?;
        incumbent.refresh();
        node.next += 1;
        placed.push(column);
        let needed = incumbent.needed(placed);
        if column >= node.end || !pruner.may_go_on(node, &placed[..depth], column, needed)? {
            path.pop();
            placed.truncate(depth.saturating_sub(1));
            return Ok(());
        }
        match pruner.child(node, placed, needed)? {
            Some(child) if placed.len() < self.archers => path.push(child),
            Some(leaf) => {
                self.leaves.push(placed, &leaf);
                placed.pop();
            }
            None => placed.truncate(depth),
        }
        Ok(())
    }

    /// Plays the placements that are still waiting. A search is not over without this.
    fn play_leaves(&mut self) -> Result<(), Stop> {
        let Pruner { games, meter, credit, .. } = &mut self.pruner;
        let before = meter.spent();
        self.leaves.play(games, &mut self.incumbent, meter)?;
        *credit += ((meter.spent() - before) / LEAF_WORK_PER_CREDIT) as i64;
        Ok(())
    }

    /// Gives away the untried columns of the leftmost archer that has any, except the newest archer.
    fn share(&mut self, pool: &Pool<Branch>) {
        let (newest, inherited) = (self.path.len() - 1, self.placed.len() + 1 - self.path.len());
        if let Some(depth) = self.path[..newest].iter().position(|node| node.next < node.end) {
            pool.give(Branch { placed: self.placed[..inherited + depth].to_vec(), node: self.path[depth] });
            self.path[depth].end = 0;
        }
    }
}
