//! Every placement's kills, one after another.

use std::collections::VecDeque;
use std::fmt;
use std::iter::FusedIterator;

use super::auto::BatchScorer;
use super::conclusion::stopped;
use super::engine::Engine;
use super::monitor::{Monitor, Stop};
use super::outcome::SolveError;
use super::settings::Settings;
use super::{bfs, queue};
use crate::puzzle::board::{Board, Placement};

/// Every placement with its kills, in lexicographic order. See [`Solver::scores`](super::Solver::scores).
///
/// If the time limit passes or the search is cancelled, the last item is that error.
pub struct Scores<'a> {
    board: &'a Board,
    engine: Engine,
    archers: usize,
    scorer: Option<BatchScorer<'a>>,
    monitor: Monitor<'a>,
    unplayed: Box<dyn Iterator<Item = Placement> + Send>,
    played: VecDeque<(Placement, usize)>,
}

impl<'a> Scores<'a> {
    pub(super) fn new(engine: Engine, settings: &Settings<'a>, board: &'a Board) -> Self {
        Self {
            board,
            engine,
            archers: settings.archers,
            scorer: None,
            monitor: Monitor::new(settings, board),
            unplayed: Box::new(Placement::all(board.columns(), settings.archers)),
            played: VecDeque::new(),
        }
    }

    fn play_more(&mut self) -> Result<(), Stop> {
        let count = if self.engine == Engine::Auto { BatchScorer::capacity(self.archers) } else { 1 };
        let placements: Vec<Placement> = self.unplayed.by_ref().take(count).collect();
        let archers = placements.iter().map(Placement::columns);
        let scores: Result<Vec<usize>, Stop> = match self.engine {
            Engine::Auto => {
                self.scorer.get_or_insert_with(|| BatchScorer::new(self.board)).play(archers, &self.monitor)
            }
            Engine::Bfs => archers.map(|archers| bfs::play(self.board, archers, &self.monitor)).collect(),
            Engine::Queue => archers.map(|archers| queue::play(self.board, archers, &self.monitor)).collect(),
        };
        for (placement, kills) in placements.into_iter().zip(scores?) {
            self.monitor.offer(placement.columns(), kills);
            self.played.push_back((placement, kills));
        }
        Ok(())
    }
}

impl Iterator for Scores<'_> {
    type Item = Result<(Placement, usize), SolveError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.played.is_empty()
            && let Err(stop) = self.play_more()
        {
            self.unplayed = Box::new(std::iter::empty());
            return Some(Err(stopped(self.board, &self.monitor, stop)));
        }
        self.played.pop_front().map(Ok)
    }
}

impl FusedIterator for Scores<'_> {}

impl fmt::Debug for Scores<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Scores").finish_non_exhaustive()
    }
}
