//! How many kills a placement needs in order to matter.

use crate::solve::watch::Watch;

/// One thread's copy of the best placement so far.
pub struct Goal<'a> {
    watch: &'a Watch<'a>,
    /// Placements below this are passed over, even if they beat the best so far.
    floor: usize,
    version: usize,
    kills: usize,
    best: Vec<usize>,
}

impl<'a> Goal<'a> {
    pub fn new(watch: &'a Watch<'a>, floor: usize) -> Self {
        let mut goal = Self { watch, floor, version: usize::MAX, kills: 0, best: Vec::new() };
        goal.refresh();
        goal
    }

    /// Catches up with the other threads. A stale copy only asks for too little.
    pub fn refresh(&mut self) {
        let version = self.watch.version();
        if version != self.version {
            let known = self.watch.known();
            (self.version, self.kills) = (version, known.kills());
            known.placement().columns().clone_into(&mut self.best);
        }
    }

    /// The kills needed by a placement that starts with `prefix`. It may tie if it can come first.
    pub fn needed(&self, prefix: &[usize]) -> usize {
        let may_tie = self.watch.wants_first() && prefix <= &self.best[..prefix.len()] && prefix != self.best;
        self.floor.max(self.kills + usize::from(!may_tie))
    }

    pub fn offer(&mut self, archers: &[usize], kills: usize) {
        if kills >= self.kills {
            self.watch.offer(archers, kills);
            self.refresh();
        }
    }
}
