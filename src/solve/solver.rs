//! The settings of a search.

use std::fmt;
use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::watch::Watch;
use super::{Progress, Scores, Solution, SolveError, auto, bfs, queue};
use crate::board::Board;
use crate::board::limits::OFFICIAL_ARCHERS;

/// A method of solving. All give the same result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The fast one. It plays hundreds of placements at once in vector registers, and on large
    /// boards skips those that provably cannot win.
    #[default]
    Auto,
    /// Plays every placement on a copy of the grid. Archers aim by breadth-first search.
    Bfs,
    /// Plays every placement on a copy of the list of enemies. Archers aim with a priority queue.
    Queue,
}

/// A search's settings. One solver can serve many boards, on many threads.
///
/// ```
/// use std::time::Duration;
///
/// use castle_defense::board::Board;
/// use castle_defense::solve::{SolveError, Solver};
///
/// let board = Board::from_fn(40, 200, 4, |cell| (cell.row * 7 + cell.column * 3) % 11 == 0)?;
/// match Solver::new().archers(5).time_limit(Duration::from_secs(10)).solve(&board) {
///     Ok(solution) => println!("{} kills", solution.kills()),
///     Err(SolveError::TimedOut(known)) => println!("{} to {}", known.kills(), known.upper_bound()),
///     Err(error) => return Err(error.into()),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Solver<'a> {
    pub(super) engine: Engine,
    pub(super) archers: usize,
    threads: usize,
    pub(super) first_best: bool,
    pub(super) time_limit: Option<Duration>,
    pub(super) cancel: Option<&'a AtomicBool>,
    pub(super) on_progress: Option<&'a (dyn Fn(&Progress) + Sync)>,
}

impl<'a> Solver<'a> {
    /// Three archers, [`Engine::Auto`], every core and no time limit.
    pub const fn new() -> Self {
        Self {
            engine: Engine::Auto,
            archers: OFFICIAL_ARCHERS,
            threads: 0,
            first_best: true,
            time_limit: None,
            cancel: None,
            on_progress: None,
        }
    }

    /// Chooses the method.
    pub const fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Sets the number of archers, from 1 to the board's width.
    pub const fn archers(self, archers: usize) -> Self {
        Self { archers, ..self }
    }

    /// Sets the most threads for one board; 0 means one for each core. The result does not depend
    /// on it. Only long searches by [`Engine::Auto`] start any.
    pub const fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Whether the placement must be the first of the best ones, as it is by default.
    ///
    /// Turn this off if only the kills matter. The search then need not settle ties, which can be
    /// most of its work, and which of the best placements it returns may vary from run to run.
    pub const fn first_best(self, first_best: bool) -> Self {
        Self { first_best, ..self }
    }

    /// Gives up with [`SolveError::TimedOut`] after this long on one board. `None` never does.
    pub fn time_limit(self, limit: impl Into<Option<Duration>>) -> Self {
        Self { time_limit: limit.into(), ..self }
    }

    /// Gives up with [`SolveError::Cancelled`] soon after `flag` becomes true.
    ///
    /// A search that takes under a millisecond may finish without looking at it.
    pub const fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `report` about ten times a second, from any of the search's threads, but never from
    /// two at once. A search that takes under a tenth of a second never calls it.
    pub const fn on_progress(self, report: &'a (dyn Fn(&Progress) + Sync)) -> Self {
        Self { on_progress: Some(report), ..self }
    }

    /// Finds the most kills on `board`, and the first placement that makes them.
    ///
    /// At worst this plays a game for each way to choose the archers' columns. [`Engine::Bfs`] and
    /// [`Engine::Queue`] always do.
    ///
    /// # Errors
    /// If the archers do not fit on the wall, or the search is stopped. An unproven number is
    /// never returned as a [`Solution`].
    pub fn solve(&self, board: &Board) -> Result<Solution, SolveError> {
        self.check_fit(board)?;
        let search = match self.engine {
            Engine::Auto => return auto::solve(self, board),
            Engine::Bfs => bfs::search,
            Engine::Queue => queue::search,
        };
        let watch = Watch::new(self, board);
        auto::conclude(board, &watch, search(board, self.archers, &watch))
    }

    /// Lists every placement with its kills, in lexicographic order. Games are played as the list
    /// is read, on the calling thread, and the time limit counts from this call.
    ///
    /// # Errors
    /// If the archers do not fit on the wall.
    ///
    /// ```
    /// use castle_defense::board::Board;
    /// use castle_defense::solve::Solver;
    ///
    /// let board = Board::from_fn(3, 3, 1, |cell| cell.row <= cell.column)?;
    /// let scores: Vec<_> = Solver::new().archers(2).scores(&board)?.collect::<Result<_, _>>()?;
    /// let kills: Vec<usize> = scores.iter().map(|(_placement, kills)| *kills).collect();
    /// assert_eq!(kills, [3, 4, 5]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn scores(&self, board: &'a Board) -> Result<Scores<'a>, SolveError> {
        self.check_fit(board)?;
        Ok(Scores::new(self, board))
    }

    /// Asks the system for its cores only when called, because that reads files.
    pub(crate) fn thread_count(&self) -> usize {
        match self.threads {
            0 => std::thread::available_parallelism().map_or(1, NonZero::get),
            threads => threads,
        }
    }

    /// Whether `board` is sure to take well under a millisecond.
    #[cfg(feature = "cli")]
    pub(crate) fn is_instant(&self, board: &Board) -> bool {
        self.engine == Engine::Auto && auto::is_small(board)
    }

    /// Whether more threads can make one board faster.
    #[cfg(feature = "cli")]
    pub(crate) fn uses_threads(&self) -> bool {
        self.engine == Engine::Auto
    }

    #[cfg(feature = "cli")]
    pub(crate) fn time_limit_at_most(self, most: Duration) -> Self {
        self.time_limit(self.time_limit.map_or(most, |limit| limit.min(most)))
    }

    fn check_fit(&self, board: &Board) -> Result<(), SolveError> {
        match (self.archers, board.columns()) {
            (0, _) => Err(SolveError::NoArchers),
            (archers, columns) if archers > columns => Err(SolveError::TooFewColumns { archers, columns }),
            _ => Ok(()),
        }
    }
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Solver")
            .field("engine", &self.engine)
            .field("archers", &self.archers)
            .field("threads", &self.threads)
            .field("first_best", &self.first_best)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}
