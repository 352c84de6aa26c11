//! Branch and bound: archers are placed from left to right, in lexicographic order.
//!
//! A gap of 2D − 1 columns *settles* the archers before it: nobody to come shares a cell with them,
//! so their kills are exact. Those after the last gap are the *open* cluster.
//!
//! ```text
//!   . A A . . . . . A . A . . . . . . .
//!    settled        open  ^ the rest
//!    exact kills  + a bound from games + a bound from tables
//! ```
//!
//! A branch is dropped when that sum is too low, or when another way to settle as many archers left
//! of the same column kills more. Nothing that could be the first best placement is ever dropped, so
//! the order in which threads take branches does not affect the result.

use super::goal::Goal;
use super::leaves::Leaves;
use super::plan::{Plan, choose};
use super::pool::Pool;
use super::prefix::Trials;
use super::rivals::Rivals;
use crate::solve::watch::{Meter, Stop, Watch};

const STEP_WORK: usize = 10;
/// Games for prefixes may cost this much more than they have saved.
const FIRST_CREDIT: i64 = 20_000_000;
/// Bounds would have dropped most completions anyway, so a trial is credited with no more than this.
const MAX_COMPLETIONS: u64 = 4096;

/// The archers placed so far, and the columns that the next one has yet to try.
#[derive(Clone, Copy)]
struct Node {
    /// The first archer of the open cluster.
    open: usize,
    settled_kills: usize,
    /// The open cluster's archers hit no more enemies than this.
    open_bound: usize,
    /// No completion kills more than this.
    bound: usize,
    /// The exact kills of these archers on their own, once known.
    kills: Option<usize>,
    next: usize,
    end: usize,
}

/// A part of the search.
pub struct Branch {
    placed: Vec<usize>,
    node: Node,
}

impl Branch {
    pub fn whole(plan: &Plan, bound: usize) -> Self {
        let end = plan.field.board.columns() - plan.archers + 1;
        let node = Node { open: 0, settled_kills: 0, open_bound: 0, bound, kills: Some(0), next: 0, end };
        Self { placed: Vec::new(), node }
    }
}

/// One thread's search.
pub struct Search<'a> {
    plan: &'a Plan<'a>,
    goal: Goal<'a>,
    meter: Meter<'a>,
    trials: Trials<'a>,
    leaves: Leaves<'a>,
    rivals: Rivals<'a>,
    /// The work that games for prefixes have saved, less what they cost.
    credit: i64,
    placed: Vec<usize>,
    /// The nodes on the way to `placed`, from the start of the branch.
    path: Vec<Node>,
}

impl<'a> Search<'a> {
    /// A search for placements with at least `floor` kills.
    pub fn new(plan: &'a Plan<'a>, watch: &'a Watch<'a>, floor: usize) -> Self {
        Self {
            plan,
            goal: Goal::new(watch, floor),
            meter: Meter::new(watch),
            trials: Trials::new(plan.field, plan.solos),
            leaves: Leaves::new(plan),
            rivals: Rivals::new(plan),
            credit: FIRST_CREDIT,
            placed: Vec::new(),
            path: Vec::new(),
        }
    }

    pub fn start(&mut self, branch: Branch) {
        (self.placed, self.path) = (branch.placed, vec![branch.node]);
        self.rivals.start_branch();
    }

    /// Goes on until the branch ends or this thread's work reaches `budget`, and tells whether it
    /// ended. Parts of it go to `pool` when others have nothing to do.
    pub fn run(&mut self, budget: u64, pool: &Pool<Branch>) -> Result<bool, Stop> {
        while let Some(mut node) = self.path.pop() {
            self.meter.spend(STEP_WORK + self.placed.len())?;
            self.goal.refresh();
            if node.next >= node.end {
                self.placed.pop();
                continue;
            }
            let child = self.try_next(&mut node)?;
            self.path.push(node);
            match child {
                Some(child) => self.path.push(child),
                None => drop(self.placed.pop()),
            }
            if self.leaves.is_full() {
                self.play_leaves()?;
            }
            if self.meter.spent() >= budget {
                return Ok(false);
            }
            if pool.is_hungry() {
                self.share(pool);
            }
        }
        Ok(true)
    }

    /// Plays the placements that are still waiting. A search is not over without this.
    pub fn play_leaves(&mut self) -> Result<(), Stop> {
        let before = self.meter.spent();
        self.leaves.play(&mut self.trials, &mut self.goal, &mut self.meter)?;
        self.credit += (self.meter.spent() - before) as i64 / 8;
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

    /// Places an archer in the next column of `node`, and returns the new node if it must be explored.
    fn try_next(&mut self, node: &mut Node) -> Result<Option<Node>, Stop> {
        let Plan { field, bounds, solos, .. } = *self.plan;
        let (column, depth) = (node.next, self.placed.len());
        node.next += 1;
        let is_apart = self.placed.last().is_none_or(|last| column - last >= field.apart());
        self.placed.push(column);
        let (needed, to_come) = (self.goal.needed(&self.placed), self.plan.archers - depth - 1);

        // Each test here that fails would also fail for every later column.
        let from_here = bounds.by_solo(to_come + 1, column);
        let mut is_viable = node.bound.min(node.settled_kills + node.open_bound + from_here) >= needed;
        if is_viable && is_apart {
            let reached = bounds.by_cover(to_come + 1, (column + 1).saturating_sub(field.reach));
            is_viable = self.settle(node, needed.saturating_sub(from_here.min(reached)))?;
        }
        if !is_viable {
            node.end = 0;
            return Ok(None);
        }

        let mut child =
            Node { kills: None, next: column + 1, end: field.board.columns() + 1 - to_come, ..*node };
        if let (true, Some(settled_kills)) = (is_apart, node.kills) {
            child = Node { open: depth, settled_kills, open_bound: 0, ..child };
        }
        let beyond = column + field.reach;
        let covered = bounds.enemies_in((self.placed[child.open] + 1).saturating_sub(field.reach)..beyond);
        let (by_solo, by_cover) = (bounds.by_solo(to_come, column + 1), bounds.by_cover(to_come, beyond));
        child.open_bound = covered.min(child.open_bound + solos.kills[column] as usize);
        child.bound =
            child.bound.min(child.settled_kills + (child.open_bound + by_solo).min(covered + by_cover));
        if child.bound < needed {
            return Ok(None);
        }
        if to_come == 0 {
            self.leaves.push(&self.placed, child.open, child.settled_kills, child.bound);
            return Ok(None);
        }

        let open = &self.placed[child.open..];
        if let Some(saving) = self.saving(open.len(), to_come, column + 1) {
            let before = self.meter.spent();
            let least = needed.saturating_sub(child.settled_kills + by_solo);
            let outlook = self.trials.outlook(open, least, &mut self.meter)?;
            child.bound = outlook.map_or(0, |outlook| {
                child.open_bound = child.open_bound.min(outlook.hit);
                let by_cover = outlook.dead + bounds.enemies_in(column + 1..beyond) + by_cover;
                child.bound.min(child.settled_kills + by_cover.min(child.open_bound + by_solo))
            });
            self.credit +=
                if child.bound < needed { saving } else { 0 } - (self.meter.spent() - before) as i64;
        }
        Ok((child.bound >= needed).then_some(child))
    }

    /// Finds the exact kills of the archers before the newest, which stands apart from them, if that
    /// is worth a game. Tells whether they may make `needed` kills and have no better rival.
    fn settle(&mut self, node: &mut Node, needed: usize) -> Result<bool, Stop> {
        let (&column, before) = self.placed.split_last().expect("an archer was just placed");
        let needed = needed.max(self.rivals.to_beat(before.len(), column));
        if node.settled_kills + node.open_bound < needed {
            return Ok(false);
        }
        let open = &before[node.open..];
        let saving = self.saving(open.len(), self.plan.archers - before.len(), column);
        if node.kills.is_none() && (open.len() == 1 || saving.is_some()) {
            let spent = self.meter.spent();
            let kills =
                self.trials.kills(open, needed.saturating_sub(node.settled_kills), &mut self.meter)?;
            self.credit += saving.unwrap_or(0) - (self.meter.spent() - spent) as i64;
            let Some(kills) = kills else { return Ok(false) };
            node.kills = Some(node.settled_kills + kills);
        }
        let Some(kills) = node.kills else { return Ok(true) };
        if kills >= needed {
            self.rivals.record(before.len(), column, kills);
        }
        Ok(kills >= needed)
    }

    /// The work saved by ruling out an open cluster with more archers `to_come` from column `from`
    /// on, if it is worth playing the cluster to try.
    fn saving(&self, open: usize, to_come: usize, from: usize) -> Option<i64> {
        if open < 2 || self.credit < 0 {
            return None;
        }
        let completions = choose(self.plan.field.board.columns() - from, to_come, MAX_COMPLETIONS);
        (completions >= self.plan.tactics.completions_per_trial as u64)
            .then(|| (completions * self.plan.work_per_placement(open + 1)) as i64)
    }
}
