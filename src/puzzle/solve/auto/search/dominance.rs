//! Dominance: drops a prefix when another leaves the same choices open and has more kills.
//!
//! Once the next archer is independent of those before it, the rest of the search is the same whichever
//! way those were placed. So for each number of archers and next column, only the best prefix matters,
//! and of equal ones only the first:
//!
//! ```text
//!   . A A . . . . . A ? ? ?     7 kills before the third archer
//!   A . . A . . . . A ? ? ?     9 kills, so the line above cannot start a best placement
//! ```

use super::context::Context;

/// Each thread has its own table, so it gets only this fraction of a shared table's size.
const SHARE_OF_TABLE: usize = 8;

pub struct Dominance<'a> {
    context: &'a Context<'a>,
    /// For each number of archers and column, the most kills seen and the branch they were seen in.
    /// Empty if that would be too large.
    seen: Vec<[u32; 2]>,
    branch: u32,
}

impl<'a> Dominance<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        let entries = context.archers.saturating_mul(context.instance.board.columns());
        let fits = entries <= context.tactics.max_table_entries / SHARE_OF_TABLE;
        Self { context, seen: vec![[0; 2]; if fits { entries } else { 0 }], branch: 0 }
    }

    /// A thread takes branches in any order, so an equal prefix that it saw in another branch may
    /// come later in lexicographic order, and does not dominate.
    pub fn start_branch(&mut self) {
        self.branch += 1;
    }

    /// The kills that a prefix of `archers` archers needs, if the next is independent and in `column`.
    pub fn needed(&self, archers: usize, column: usize) -> usize {
        let seen = self.seen.get(self.index(archers, column));
        let seen = seen.map_or(0, |&[kills, branch]| kills as usize + usize::from(branch == self.branch));
        seen.max(self.context.independent.as_ref().map_or(0, |best| best.left_of(archers, column)))
    }

    /// Records a prefix whose kills have reached [`Self::needed`].
    pub fn record(&mut self, archers: usize, column: usize, kills: usize) {
        let index = self.index(archers, column);
        if let Some(seen) = self.seen.get_mut(index) {
            *seen = [kills as u32, self.branch];
        }
    }

    fn index(&self, archers: usize, column: usize) -> usize {
        archers.saturating_mul(self.context.instance.board.columns()).saturating_add(column)
    }
}
