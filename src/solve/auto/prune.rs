//! Whether a placement that has been begun is worth finishing.
//!
//! A gap of 2D − 1 columns *settles* the archers before it: nobody to come shares a cell with them,
//! so their kills are exact. Those after the last gap are the *open* cluster.
//!
//! ```text
//!   . A A . . . . . . A . A . . . . . . . . . . .
//!    settled          open                 to come
//!    exact kills   +  a bound from games + a bound from tables
//! ```
//!
//! A beginning is dropped when that sum is too low, or when it has a better [rival](super::rivals).

use super::plan::{Plan, choose};
use super::prefix::Trials;
use super::rivals::Rivals;
use crate::solve::watch::{Meter, Stop};

/// Games for beginnings may cost this much more work than they have saved.
const FIRST_CREDIT: i64 = 20_000_000;
/// Tables would have dropped most completions anyway, so a game is credited with no more than this.
const MAX_COMPLETIONS: u64 = 4096;

/// What is known of the archers placed so far, and the columns that the next one has yet to try.
#[derive(Clone, Copy)]
pub struct Node {
    /// The first archer of the open cluster.
    pub open: usize,
    pub settled_kills: usize,
    /// The open cluster's archers hit no more enemies than this.
    open_bound: usize,
    /// No completion kills more than this.
    pub bound: usize,
    /// The exact kills of these archers on their own, once known.
    kills: Option<usize>,
    pub next: usize,
    pub end: usize,
}

impl Node {
    pub fn root(plan: &Plan, bound: usize) -> Self {
        let end = plan.field.board.columns() - plan.archers + 1;
        Self { open: 0, settled_kills: 0, open_bound: 0, bound, kills: Some(0), next: 0, end }
    }
}

pub struct Pruner<'a> {
    plan: &'a Plan<'a>,
    pub trials: Trials<'a>,
    pub rivals: Rivals<'a>,
    pub meter: Meter<'a>,
    /// The work that games for beginnings have saved, less what they cost.
    pub credit: i64,
}

impl<'a> Pruner<'a> {
    pub fn new(plan: &'a Plan<'a>, meter: Meter<'a>) -> Self {
        let trials = Trials::new(plan.field, plan.solos);
        Self { plan, trials, rivals: Rivals::new(plan), meter, credit: FIRST_CREDIT }
    }

    /// Whether the archers `before`, of `node`, may reach `needed` with the next in `column` or later.
    pub fn may_go_on(
        &mut self,
        node: &mut Node,
        before: &[usize],
        column: usize,
        needed: usize,
    ) -> Result<bool, Stop> {
        let Plan { field, ref bounds, .. } = *self.plan;
        let to_come = self.plan.archers - before.len();
        let by_solo = bounds.by_solo(to_come, column);
        if node.bound.min(node.settled_kills + node.open_bound + by_solo) < needed {
            return Ok(false);
        }
        let gap = before.last().map_or(usize::MAX, |last| column - last);
        if gap >= field.apart() {
            let by_cover = bounds.by_cover(to_come, (column + 1).saturating_sub(field.reach));
            return self.settle(node, before, column, needed.saturating_sub(by_solo.min(by_cover)));
        }
        // The farther the next archer, the more is certain. Looking again at each doubling is cheap.
        let open = &before[node.open..];
        if gap >= self.plan.tactics.gap_for_second_look
            && gap.is_power_of_two()
            && let Some(saving) = self.saving(open, to_come, column)
        {
            let least = needed.saturating_sub(node.settled_kills + by_solo);
            let outlook = self.trial(saving, |trials, meter| trials.outlook(open, column, least, meter))?;
            return Ok(outlook
                .inspect(|outlook| node.open_bound = node.open_bound.min(outlook.hit))
                .is_some());
        }
        Ok(true)
    }

    /// The node for `placed`, whose last archer is new to `parent`, unless it cannot reach `needed`.
    pub fn child(&mut self, parent: &Node, placed: &[usize], needed: usize) -> Result<Option<Node>, Stop> {
        let Plan { field, ref bounds, solos, .. } = *self.plan;
        let (column, to_come) = (placed[placed.len() - 1], self.plan.archers - placed.len());
        let mut node =
            Node { kills: None, next: column + 1, end: field.board.columns() + 1 - to_come, ..*parent };
        // A parent's own kills are only sought once the new archer stands apart from it.
        if let Some(settled_kills) = parent.kills {
            node = Node { open: placed.len() - 1, settled_kills, open_bound: 0, ..node };
        }

        let open = &placed[node.open..];
        let beyond = column + field.reach;
        let covered = bounds.enemies_in((open[0] + 1).saturating_sub(field.reach)..beyond);
        let (by_solo, by_cover) = (bounds.by_solo(to_come, column + 1), bounds.by_cover(to_come, beyond));
        node.open_bound = covered.min(node.open_bound + solos.kills[column] as usize);
        node.bound = node.bound.min(node.settled_kills + (node.open_bound + by_solo).min(covered + by_cover));

        if node.bound >= needed
            && to_come > 0
            && let Some(saving) = self.saving(open, to_come, column + 1)
        {
            let least = needed.saturating_sub(node.settled_kills + by_solo);
            let to_the_right = bounds.enemies_in(column + 1..beyond) + by_cover;
            let outlook = self.trial(saving, |trials, meter| {
                let outlook = trials.outlook(open, column + 1, least, meter)?;
                Ok(outlook.filter(|outlook| node.settled_kills + outlook.dead + to_the_right >= needed))
            })?;
            let Some(outlook) = outlook else { return Ok(None) };
            node.open_bound = node.open_bound.min(outlook.hit);
            node.bound = node.bound.min(node.settled_kills + outlook.dead + to_the_right);
        }
        Ok((node.bound >= needed).then_some(node))
    }

    /// Finds the exact kills of the archers `before` one in `column`, which stands apart from them,
    /// if that is worth a game. Tells whether they may make `needed` kills and have no better rival.
    fn settle(
        &mut self,
        node: &mut Node,
        before: &[usize],
        column: usize,
        needed: usize,
    ) -> Result<bool, Stop> {
        let needed = needed.max(self.rivals.to_beat(before.len(), column));
        if node.settled_kills + node.open_bound < needed {
            return Ok(false);
        }
        let open = &before[node.open..];
        if node.kills.is_none() {
            let alone = (open.len() == 1).then_some(0);
            let Some(saving) = alone.or_else(|| self.saving(open, self.plan.archers - before.len(), column))
            else {
                return Ok(true);
            };
            let least = needed.saturating_sub(node.settled_kills);
            let kills = self.trial(saving, |trials, meter| trials.kills(open, least, meter))?;
            node.kills = kills.map(|kills| node.settled_kills + kills);
        }
        let kills = node.kills.filter(|&kills| kills >= needed);
        Ok(kills.inspect(|&kills| self.rivals.record(before.len(), column, kills)).is_some())
    }

    /// The work saved by ruling out an `open` cluster with more archers `to_come` from column `from`
    /// on, if it is worth playing the cluster to try.
    fn saving(&self, open: &[usize], to_come: usize, from: usize) -> Option<i64> {
        if open.len() < 2 || self.credit < 0 {
            return None;
        }
        let completions = choose(self.plan.field.board.columns() - from, to_come, MAX_COMPLETIONS);
        (completions >= self.plan.tactics.completions_per_trial)
            .then(|| (completions * self.plan.work_per_placement(open.len() + 1)) as i64)
    }

    /// Plays on credit. It earns `saving` if it rules something out, which `None` stands for.
    fn trial<T>(
        &mut self,
        saving: i64,
        play: impl FnOnce(&mut Trials, &mut Meter) -> Result<Option<T>, Stop>,
    ) -> Result<Option<T>, Stop> {
        let before = self.meter.spent();
        let result = play(&mut self.trials, &mut self.meter)?;
        self.credit += if result.is_none() { saving } else { 0 } - (self.meter.spent() - before) as i64;
        Ok(result)
    }
}
