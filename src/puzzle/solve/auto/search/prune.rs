//! Decides whether a prefix is worth completing.
//!
//! Gaps of 2D − 1 columns or more cut a placement into *clusters* that do not affect each other. A
//! prefix's finished clusters are scored exactly. Its last one is *open*: more archers may join it.
//!
//! ```text
//!   . A A . . . . . . A . A . . . . . . . . . . .
//!    finished         open                 to come
//!    exact kills   +  a bound from games + a bound from tables
//! ```
//!
//! A prefix is pruned when that sum is too low, or when another [dominates](super::dominance) it.
//!
//! Playing a prefix costs work, and saves some only if it prunes. So each thread keeps an account of
//! both, its *credit*, and stops playing prefixes while that is negative.

use super::context::{Context, choose};
use super::dominance::Dominance;
use crate::puzzle::solve::auto::bounds::prefix::PrefixGames;
use crate::puzzle::solve::monitor::{Meter, Stop};

/// The credit that a thread starts with: about 20 ms of work.
const FIRST_CREDIT: i64 = 20_000_000;
/// The most completions that one pruned prefix earns credit for. Tables would have pruned the rest.
const MAX_COMPLETIONS: u64 = 4096;

/// What is known of the archers placed so far, and the columns that the next one has yet to try.
#[derive(Clone, Copy)]
pub struct Node {
    /// The first archer of the open cluster.
    pub open: usize,
    pub finished_kills: usize,
    /// The open cluster's archers hit no more enemies than this.
    open_bound: usize,
    /// No completion kills more than this.
    pub bound: usize,
    /// The exact kills of these archers on their own, once known.
    kills: Option<usize>,
    /// The next archer has yet to try the columns `next..end`.
    pub next: usize,
    pub end: usize,
}

impl Node {
    pub fn root(context: &Context, bound: usize) -> Self {
        let end = context.instance.board.columns() - context.archers + 1;
        Self { open: 0, finished_kills: 0, open_bound: 0, bound, kills: Some(0), next: 0, end }
    }
}

pub struct Pruner<'a> {
    context: &'a Context<'a>,
    pub games: PrefixGames<'a>,
    pub dominance: Dominance<'a>,
    pub meter: Meter<'a>,
    /// The work that playing prefixes has saved, less what it has cost.
    pub credit: i64,
}

impl<'a> Pruner<'a> {
    pub fn new(context: &'a Context<'a>, meter: Meter<'a>) -> Self {
        let games = PrefixGames::new(context.instance, context.solos);
        Self { context, games, dominance: Dominance::new(context), meter, credit: FIRST_CREDIT }
    }

    /// Whether the archers `before`, of `node`, may reach `needed` with the next in `column` or later.
    pub fn may_go_on(
        &mut self,
        node: &mut Node,
        before: &[usize],
        column: usize,
        needed: usize,
    ) -> Result<bool, Stop> {
        let Context { instance, ref bounds, .. } = *self.context;
        let to_come = self.context.archers - before.len();
        let by_solo = bounds.by_solo(to_come, column);
        if node.bound.min(node.finished_kills + node.open_bound + by_solo) < needed {
            return Ok(false);
        }
        let gap = before.last().map_or(usize::MAX, |last| column - last);
        if gap >= instance.window() {
            let by_cover = bounds.by_cover(to_come, (column + 1).saturating_sub(instance.reach));
            return self.finish_cluster(node, before, column, needed.saturating_sub(by_solo.min(by_cover)));
        }
        // The bound tightens as the next archer moves away, so play again whenever the gap has doubled.
        let open = &before[node.open..];
        if gap >= self.context.tactics.gap_for_replay
            && gap.is_power_of_two()
            && let Some(saving) = self.saving(open, to_come, column)
        {
            let least = needed.saturating_sub(node.finished_kills + by_solo);
            let bound =
                self.play_on_credit(saving, |games, meter| games.bound(open, column, least, meter))?;
            return Ok(bound.inspect(|bound| node.open_bound = node.open_bound.min(bound.hit)).is_some());
        }
        Ok(true)
    }

    /// The node for `placed`, whose last archer is new to `parent`, unless it cannot reach `needed`.
    pub fn child(&mut self, parent: &Node, placed: &[usize], needed: usize) -> Result<Option<Node>, Stop> {
        let Context { instance, ref bounds, solos, .. } = *self.context;
        let (column, to_come) = (placed[placed.len() - 1], self.context.archers - placed.len());
        let mut node =
            Node { kills: None, next: column + 1, end: instance.board.columns() + 1 - to_come, ..*parent };
        // The parent's kills are known only if the new archer is independent of it, and so starts a cluster.
        if let Some(finished_kills) = parent.kills {
            node = Node { open: placed.len() - 1, finished_kills, open_bound: 0, ..node };
        }

        let open = &placed[node.open..];
        let beyond = column + instance.reach;
        let covered = bounds.enemies_in((open[0] + 1).saturating_sub(instance.reach)..beyond);
        let (by_solo, by_cover) = (bounds.by_solo(to_come, column + 1), bounds.by_cover(to_come, beyond));
        node.open_bound = covered.min(node.open_bound + solos.kills[column] as usize);
        node.bound =
            node.bound.min(node.finished_kills + (node.open_bound + by_solo).min(covered + by_cover));

        if node.bound >= needed
            && to_come > 0
            && let Some(saving) = self.saving(open, to_come, column + 1)
        {
            let least = needed.saturating_sub(node.finished_kills + by_solo);
            let to_the_right = bounds.enemies_in(column + 1..beyond) + by_cover;
            let bound = self.play_on_credit(saving, |games, meter| {
                let bound = games.bound(open, column + 1, least, meter)?;
                Ok(bound.filter(|bound| node.finished_kills + bound.dead + to_the_right >= needed))
            })?;
            let Some(bound) = bound else { return Ok(None) };
            node.open_bound = node.open_bound.min(bound.hit);
            node.bound = node.bound.min(node.finished_kills + bound.dead + to_the_right);
        }
        Ok((node.bound >= needed).then_some(node))
    }

    /// Scores the archers `before` exactly, if that is worth a game, now that the next one, in `column`,
    /// is independent of them. Tells whether they may make `needed` kills and are not dominated.
    fn finish_cluster(
        &mut self,
        node: &mut Node,
        before: &[usize],
        column: usize,
        needed: usize,
    ) -> Result<bool, Stop> {
        let needed = needed.max(self.dominance.needed(before.len(), column));
        if node.finished_kills + node.open_bound < needed {
            return Ok(false);
        }
        let open = &before[node.open..];
        if node.kills.is_none() {
            let alone = (open.len() == 1).then_some(0);
            let Some(saving) =
                alone.or_else(|| self.saving(open, self.context.archers - before.len(), column))
            else {
                return Ok(true);
            };
            let least = needed.saturating_sub(node.finished_kills);
            let kills = self.play_on_credit(saving, |games, meter| games.kills(open, least, meter))?;
            node.kills = kills.map(|kills| node.finished_kills + kills);
        }
        let kills = node.kills.filter(|&kills| kills >= needed);
        Ok(kills.inspect(|&kills| self.dominance.record(before.len(), column, kills)).is_some())
    }

    /// The work saved by ruling out an `open` cluster with more archers `to_come` from column `from`
    /// on, if it is worth playing the cluster to try.
    fn saving(&self, open: &[usize], to_come: usize, from: usize) -> Option<i64> {
        if open.len() < 2 || self.credit < 0 {
            return None;
        }
        let completions = choose(self.context.instance.board.columns() - from, to_come, MAX_COMPLETIONS);
        (completions >= self.context.tactics.completions_per_game)
            .then(|| (completions * self.context.work_per_placement(open.len() + 1)) as i64)
    }

    /// Runs `play` and charges its work to the credit. If it prunes, by giving `None`, it earns `saving`.
    fn play_on_credit<T>(
        &mut self,
        saving: i64,
        play: impl FnOnce(&mut PrefixGames, &mut Meter) -> Result<Option<T>, Stop>,
    ) -> Result<Option<T>, Stop> {
        let before = self.meter.spent();
        let result = play(&mut self.games, &mut self.meter)?;
        self.credit += if result.is_none() { saving } else { 0 } - (self.meter.spent() - before) as i64;
        Ok(result)
    }
}
