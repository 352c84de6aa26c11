//! Branch and bound: archers are placed from left to right, in lexicographic order.
//!
//! Beginnings are [pruned](super::prune), and whole placements are played as [leaves](super::leaves).
//! Nothing that could be the first best placement is ever dropped, so the order in which threads take
//! branches does not affect the result. The stack is explicit, because it may be 100,000 archers deep.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::goal::Goal;
use super::leaves::Leaves;
use super::plan::Plan;
use super::pool::{self, Pool};
use super::prune::{Node, Pruner};
use crate::solve::watch::{Meter, Stop, Watch};

const STEP_WORK: usize = 10;
/// Games for beginnings may always take this small a part of the work, in case they start to pay.
const LEAF_WORK_PER_CREDIT: u64 = 8;

/// Searches all placements with at least `floor` kills. Tells whether it finished before some
/// thread's work reached `budget`.
pub fn pass(plan: &Plan, watch: &Watch, floor: usize, budget: u64) -> Result<bool, Stop> {
    let pool = Pool::new();
    let mut first = Search::new(plan, watch, floor);
    first.start(Branch { placed: Vec::new(), node: Node::root(plan, watch.known().upper_bound()) });
    if first.run(budget.min(plan.tactics.work_alone), &pool)? {
        return first.play_leaves().map(|()| true);
    }

    // Whichever thread gets here first carries on with that search, which counts as running until then.
    let first = Mutex::new(std::iter::once((first, Some(pool.begin()))));
    let finished = AtomicBool::new(true);
    pool::on_threads(plan.field.threads(watch), || {
        let (mut search, mut running) =
            pool::next(&first).unwrap_or_else(|| (Search::new(plan, watch, floor), None));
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

/// A part of the search.
struct Branch {
    placed: Vec<usize>,
    node: Node,
}

/// One thread's search.
struct Search<'a> {
    archers: usize,
    goal: Goal<'a>,
    pruner: Pruner<'a>,
    leaves: Leaves<'a>,
    placed: Vec<usize>,
    /// The nodes on the way to `placed`, from the start of the branch.
    path: Vec<Node>,
}

impl<'a> Search<'a> {
    fn new(plan: &'a Plan<'a>, watch: &'a Watch<'a>, floor: usize) -> Self {
        Self {
            archers: plan.archers,
            goal: Goal::new(watch, floor),
            pruner: Pruner::new(plan, Meter::new(watch)),
            leaves: Leaves::new(plan),
            placed: Vec::new(),
            path: Vec::new(),
        }
    }

    fn start(&mut self, branch: Branch) {
        (self.placed, self.path) = (branch.placed, vec![branch.node]);
        self.pruner.rivals.start_branch();
    }

    /// Goes on until the branch ends or this thread's work reaches `budget`, and tells whether it
    /// ended. Parts of it go to `pool` when others have nothing to do.
    fn run(&mut self, budget: u64, pool: &Pool<Branch>) -> Result<bool, Stop> {
        while !self.path.is_empty() {
            if self.pruner.meter.spent() >= budget {
                return Ok(false);
            }
            if pool.is_hungry() {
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
        let Self { goal, pruner, placed, path, .. } = self;
        let Some(node) = path.last_mut() else { return Ok(()) };
        let (column, depth) = (node.next, placed.len());
        pruner.meter.spend(STEP_WORK + depth)?;
        goal.refresh();
        node.next += 1;
        placed.push(column);
        let needed = goal.needed(placed);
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
        let Pruner { trials, meter, credit, .. } = &mut self.pruner;
        let before = meter.spent();
        self.leaves.play(trials, &mut self.goal, meter)?;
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
