//! The incumbent: the best placement so far, which any other must beat, or tie and come before.

use crate::puzzle::solve::monitor::Monitor;

/// One thread's copy of the best placement so far.
pub struct Incumbent<'a> {
    monitor: &'a Monitor<'a>,
    /// Placements below this are passed over, even if they beat the best so far.
    floor: usize,
    version: usize,
    kills: usize,
    best: Vec<usize>,
}

impl<'a> Incumbent<'a> {
    pub fn new(monitor: &'a Monitor<'a>, floor: usize) -> Self {
        let mut incumbent = Self { monitor, floor, version: usize::MAX, kills: 0, best: Vec::new() };
        incumbent.refresh();
        incumbent
    }

    /// Catches up with the other threads. A stale copy is safe: it only prunes less.
    pub fn refresh(&mut self) {
        let version = self.monitor.version();
        if version != self.version {
            let known = self.monitor.known();
            (self.version, self.kills) = (version, known.kills());
            known.placement().columns().clone_into(&mut self.best);
        }
    }

    /// The kills needed by a placement that starts with `prefix`. A tie is enough if it could
    /// come before the incumbent.
    pub fn needed(&self, prefix: &[usize]) -> usize {
        let may_tie =
            self.monitor.wants_first() && prefix <= &self.best[..prefix.len()] && prefix != self.best;
        self.floor.max(self.kills + usize::from(!may_tie))
    }

    pub fn offer(&mut self, archers: &[usize], kills: usize) {
        if kills >= self.kills {
            self.monitor.offer(archers, kills);
            self.refresh();
        }
    }
}
