//! Every placement's kills, one after another.

use std::collections::VecDeque;
use std::fmt;
use std::iter::FusedIterator;

use super::watch::{Stop, Watch};
use super::{Engine, SolveError, Solver, bfs, queue};
use crate::board::{Board, Placement};

/// Every placement with its kills, in lexicographic order. See [`Solver::scores`].
///
/// If the time limit passes or the search is cancelled, the last item is that error.
pub struct Scores<'a> {
    board: &'a Board,
    engine: Engine,
    watch: Watch<'a>,
    unplayed: Box<dyn Iterator<Item = Placement> + Send>,
    played: VecDeque<(Placement, usize)>,
}

impl<'a> Scores<'a> {
    pub(super) fn new(solver: &Solver<'a>, board: &'a Board) -> Self {
        Self {
            board,
            engine: solver.engine,
            watch: Watch::new(solver, board),
            unplayed: Box::new(Placement::all(board.columns(), solver.archers)),
            played: VecDeque::new(),
        }
    }

    fn play_more(&mut self) -> Result<(), Stop> {
        let play = match self.engine {
            Engine::Bfs => bfs::play,
            Engine::Auto | Engine::Queue => queue::play,
        };
        if let Some(placement) = self.unplayed.next() {
            let kills = play(self.board, placement.columns(), &self.watch)?;
            self.watch.offer(placement.columns(), kills);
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
            return Some(Err(self.watch.explain(stop)));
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
