//! Branch and bound over intervals of columns, for wide boards with few enemies.
//!
//! Among few enemies, neighbouring columns nearly always pick the same target. So an archer is given a
//! whole interval of columns, and one game is played for all the placements in those intervals. Only
//! when an archer's columns disagree is its interval split, and the game with it:
//!
//! ```text
//!   . . . . . . . . . . . . . . . . . c . .
//!   . . a . . . . . . . b . . . . . . . . .
//!   [-----------] [-------------] [-------]     the first turn splits 20 columns in three:
//!     shoots a       shoots b      shoots c     the work depends on the enemies, not on the width
//! ```
//!
//! A game that reaches its end scores the same for all its placements, and offers the first of them.
//! A game is pruned when the enemies that its archers can still reach in time are too few. So that
//! this happens early, intervals are first split wherever an enemy's column comes into reach.

use std::collections::BTreeMap;

use super::incumbent::Incumbent;
use crate::puzzle::board::Cell;
use crate::puzzle::solve::auto::kernel::instance::Instance;
use crate::puzzle::solve::auto::tactics::Tactics;
use crate::puzzle::solve::monitor::{Meter, Monitor, Stop};

/// A set of enemies, each by its index from the left.
type EnemySet = u128;

const MAX_ENEMIES: usize = EnemySet::BITS as usize;
const MAX_ARCHERS: usize = 16;
/// What one archer's turn costs a [`Meter`], for each enemy.
const WORK_PER_ENEMY: usize = 2;

/// The columns from `first` to `last`, both included.
#[derive(Clone, Copy, Default)]
struct Interval {
    first: u32,
    last: u32,
}

/// A game in progress, which has been the same so far for every placement within `intervals`.
#[derive(Clone, Copy)]
struct Node {
    /// One for each archer. Both their starts and their ends strictly increase.
    intervals: [Interval; MAX_ARCHERS],
    wall: usize,
    /// The enemies that were alive and in front of the wall when this turn began.
    living: EnemySet,
    /// The kills before this turn.
    kills: usize,
    /// No placement within `intervals` kills more than this in all.
    bound: usize,
    /// Whether play has begun. Until then, intervals are split by what they reach.
    has_started: bool,
    /// The number of archers that have aimed on this turn, and their targets.
    aimed: usize,
    targets: EnemySet,
}

impl Node {
    /// Cuts an archer's interval after `column`. This node keeps the left part, and the right is returned.
    fn split(&mut self, archer: usize, column: u32, archers: usize) -> Self {
        let mut right = *self;
        // Archers keep their order, so the cut also limits those on either side.
        for (before, interval) in (0..).zip(self.intervals[..=archer].iter_mut().rev()) {
            interval.last = interval.last.min(column - before);
        }
        for (after, interval) in (1..).zip(&mut right.intervals[archer..archers]) {
            interval.first = interval.first.max(column + after);
        }
        right
    }
}

pub struct IntervalSearch<'a> {
    archers: usize,
    reach: usize,
    /// From left to right.
    enemies: Vec<Cell>,
    /// The rows that have enemies, from the front, with those enemies.
    rows: Vec<(usize, EnemySet)>,
    /// The columns after which the set of enemies that an archer can ever reach changes, in order.
    reach_changes: Vec<u32>,
    stack: Vec<Node>,
    incumbent: Incumbent<'a>,
    meter: Meter<'a>,
}

impl<'a> IntervalSearch<'a> {
    pub fn suits(instance: &Instance, archers: usize, tactics: &Tactics) -> bool {
        instance.enemies <= MAX_ENEMIES
            && archers <= MAX_ARCHERS
            && instance.reach >= tactics.min_reach_for_intervals
            && instance.enemies * tactics.columns_per_enemy <= instance.board.columns()
    }

    /// `None` unless it [suits](Self::suits) the board.
    pub fn new(
        instance: &Instance,
        archers: usize,
        tactics: &Tactics,
        monitor: &'a Monitor<'a>,
    ) -> Option<Self> {
        if !Self::suits(instance, archers, tactics) {
            return None;
        }
        let (board, reach) = (instance.board, instance.reach);
        let mut enemies = enemies_of(instance);
        enemies.sort_unstable_by_key(|enemy| enemy.column);
        let mut rows = BTreeMap::new();
        for (index, enemy) in enemies.iter().enumerate() {
            *rows.entry(enemy.row).or_default() |= 1 << index;
        }
        let changes = enemies
            .iter()
            .flat_map(|enemy| [enemy.column.checked_sub(reach), Some(enemy.column + reach - 1)]);
        let mut reach_changes: Vec<u32> = changes.flatten().map(|column| column as u32).collect();
        reach_changes.sort_unstable();

        let spare = (board.columns() - archers) as u32;
        let root = Node {
            intervals: std::array::from_fn(|archer| Interval {
                first: archer as u32,
                last: archer as u32 + spare,
            }),
            wall: board.rows(),
            living: first_enemies(enemies.len()),
            kills: 0,
            bound: enemies.len(),
            has_started: false,
            aimed: 0,
            targets: 0,
        };
        let search = Self {
            archers,
            reach,
            enemies,
            rows: rows.into_iter().rev().collect(),
            reach_changes,
            stack: vec![root],
            incumbent: Incumbent::new(monitor, 0),
            meter: Meter::new(monitor),
        };
        monitor.tighten(search.most_further_kills(&root));
        Some(search)
    }

    /// Goes on for `budget` more work at most, and tells whether the search is over.
    pub fn run(&mut self, budget: u64) -> Result<bool, Stop> {
        let limit = self.meter.spent().saturating_add(budget);
        self.incumbent.refresh();
        while self.meter.spent() < limit
            && let Some(node) = self.stack.pop()
        {
            self.meter.spend(WORK_PER_ENEMY * self.archers * (self.enemies.len() + MAX_ARCHERS))?;
            self.step(node);
        }
        Ok(self.stack.is_empty())
    }

    /// Prunes `node`, or scores it, or puts back what follows from it, the leftmost part on top.
    fn step(&mut self, mut node: Node) {
        let first = node.intervals.map(|interval| interval.first as usize);
        let first = &first[..self.archers];
        if node.aimed == 0 {
            node.bound = node.kills + self.most_further_kills(&node);
        }
        if node.bound < self.incumbent.needed(first) {
            return;
        }
        if node.bound == node.kills {
            return self.incumbent.offer(first, node.kills);
        }
        if !node.has_started
            && let Some((archer, column)) = self.first_reach_change(&node)
        {
            self.stack.push(node.split(archer, column, self.archers));
        } else {
            node.has_started = true;
            self.finish_turn(&mut node);
        }
        self.stack.push(node);
    }

    /// The first archer whose columns do not all reach the same enemies, and a column to split it after.
    fn first_reach_change(&self, node: &Node) -> Option<(usize, u32)> {
        node.intervals[..self.archers].iter().enumerate().find_map(|(archer, interval)| {
            let before = |end: u32| self.reach_changes.partition_point(|&column| column < end);
            let inside = &self.reach_changes[before(interval.first)..before(interval.last)];
            inside.get(inside.len() / 2).map(|&column| (archer, column))
        })
    }

    /// Lets the remaining archers aim, each from its first column. Columns that may aim elsewhere are split
    /// off, to resume the turn later.
    fn finish_turn(&mut self, node: &mut Node) {
        while node.aimed < self.archers {
            let Interval { first, last } = node.intervals[node.aimed];
            let target = self.target(node, first as usize);
            if first < last {
                let same_until = self.last_column_with(target, node, first as usize);
                if same_until < last as usize {
                    self.stack.push(node.split(node.aimed, same_until as u32, self.archers));
                }
            }
            node.targets |= target.map_or(0, |index| 1 << index);
            node.aimed += 1;
        }
        node.kills += node.targets.count_ones() as usize;
        node.living &= !node.targets;
        (node.wall, node.aimed, node.targets) = (node.wall - 1, 0, 0);
        for &(row, in_row) in &self.rows {
            if row >= node.wall {
                node.living &= !in_row;
            } else if node.living & in_row != 0 {
                // Skip the turns on which even this front row is too far up for anyone.
                node.wall = node.wall.min(row + self.reach);
                break;
            }
        }
    }

    /// The target of an archer in `column`. Of equally near enemies the first is taken: the leftmost.
    fn target(&self, node: &Node, column: usize) -> Option<usize> {
        let distance = |enemy: Cell| node.wall - enemy.row + enemy.column.abs_diff(column);
        let keys = members(node.living).map(|index| distance(self.enemies[index]) * MAX_ENEMIES + index);
        keys.min().filter(|key| key / MAX_ENEMIES <= self.reach).map(|key| key % MAX_ENEMIES)
    }

    /// How far right an archer can move from `column`, where it has this `target`, and keep it.
    fn last_column_with(&self, target: Option<usize>, node: &Node, column: usize) -> usize {
        let height = |enemy: Cell| node.wall - enemy.row;
        let Some(index) = target else {
            let coming = members(node.living)
                .map(|index| self.enemies[index])
                .filter(|&enemy| enemy.column > column && height(enemy) <= self.reach);
            return coming
                .map(|enemy| enemy.column + height(enemy) - self.reach - 1)
                .fold(usize::MAX, usize::min);
        };
        // Only an enemy further right can take the target's place, and only if it is the nearer of the two
        // from its own column. It does so just past the column from which both are equally near.
        let target = self.enemies[index];
        let later = members(node.living & !first_enemies(index + 1)).map(|index| self.enemies[index]);
        let overtaking = later.filter(|&enemy| height(enemy) + target.column < height(target) + enemy.column);
        let equally_near =
            overtaking.map(|enemy| (target.column + enemy.column + height(enemy) - height(target)) / 2);
        equally_near.fold(target.column + self.reach - height(target), usize::min)
    }

    /// An upper bound on the kills from the start of this turn on.
    fn most_further_kills(&self, node: &Node) -> usize {
        let before = |end: usize| first_enemies(self.enemies.partition_point(|enemy| enemy.column < end));
        let reachable = |interval: &Interval| {
            let leftmost = (interval.first as usize + 1).saturating_sub(self.reach);
            node.living & before(interval.last as usize + self.reach) & !before(leftmost)
        };
        // Neighbours that reach the same enemies are bounded together.
        let (mut group, mut size, mut separately, mut by_any) = (0, 0, 0, 0);
        for enemies in node.intervals[..self.archers].iter().map(reachable) {
            if enemies != group {
                separately += self.most_in_time(group, size, node.wall);
                (group, size) = (enemies, 0);
            }
            size += 1;
            by_any |= enemies;
        }
        separately += self.most_in_time(group, size, node.wall);
        if size == self.archers {
            separately
        } else {
            separately.min(self.most_in_time(by_any, self.archers, node.wall))
        }
    }

    /// The most of `enemies` that `arrows` arrows a turn can kill before they reach the wall. Shooting
    /// the front row first is best.
    fn most_in_time(&self, enemies: EnemySet, arrows: usize, wall: usize) -> usize {
        let all = enemies.count_ones() as usize;
        let (mut seen, mut escaped) = (0, 0);
        for &(row, in_row) in self.rows.iter().filter(|(_, in_row)| enemies & in_row != 0) {
            let shots = arrows * (wall - row);
            if shots + escaped >= all {
                break;
            }
            seen += (enemies & in_row).count_ones() as usize;
            escaped = escaped.max(seen.saturating_sub(shots));
        }
        all - escaped
    }
}

fn first_enemies(count: usize) -> EnemySet {
    !EnemySet::MAX.unbounded_shl(count as u32)
}

/// The indices in `set`, in order.
fn members(mut set: EnemySet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}

/// The board's enemies, found a word at a time: nearly all its words are empty.
fn enemies_of(instance: &Instance) -> Vec<Cell> {
    let mut enemies = Vec::new();
    for row in 0..instance.board.rows() {
        for (word, &bits) in instance.board.row_words(row).iter().enumerate() {
            enemies.extend(members(bits.into()).map(|bit| Cell::new(row, word * 64 + bit)));
        }
    }
    enemies
}
