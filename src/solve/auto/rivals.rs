//! Joins clusters over columns: of all ways to settle `k` archers left of a column, only the best
//! can start a best placement, and only the first of those the first one.

use super::plan::Plan;

/// Each thread has a table, so it is smaller than those that they share.
const SHARE_OF_TABLE: usize = 8;

pub struct Rivals<'a> {
    plan: &'a Plan<'a>,
    /// For each number of archers and column, the most kills seen and the branch they were seen in.
    /// Empty if that would be too large.
    seen: Vec<[u32; 2]>,
    branch: u32,
}

impl<'a> Rivals<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        let entries = plan.archers.saturating_mul(plan.field.board.columns());
        let fits = entries <= plan.tactics.max_table_entries / SHARE_OF_TABLE;
        Self { plan, seen: vec![[0; 2]; if fits { entries } else { 0 }], branch: 0 }
    }

    /// Only within a branch is what was seen earlier also earlier in lexicographic order.
    pub fn start_branch(&mut self) {
        self.branch += 1;
    }

    /// The kills that `archers` archers must make, settled before an archer in `column`, to matter.
    pub fn to_beat(&self, archers: usize, column: usize) -> usize {
        let seen = self.seen.get(self.place(archers, column));
        let seen = seen.map_or(0, |&[kills, branch]| kills as usize + usize::from(branch == self.branch));
        seen.max(self.plan.apart.as_ref().map_or(0, |apart| apart.left_of(archers, column)))
    }

    /// Notes kills that are no fewer than [`Self::to_beat`].
    pub fn record(&mut self, archers: usize, column: usize, kills: usize) {
        let place = self.place(archers, column);
        if let Some(seen) = self.seen.get_mut(place) {
            *seen = [kills as u32, self.branch];
        }
    }

    fn place(&self, archers: usize, column: usize) -> usize {
        archers.saturating_mul(self.plan.field.board.columns()).saturating_add(column)
    }
}
