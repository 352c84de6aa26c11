//! The public face of a search: its settings, and the call that runs it.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::auto;
use super::conclusion::conclude;
use super::engine::Engine;
use super::monitor::Monitor;
use super::outcome::{Progress, Solution, SolveError};
use super::scores::Scores;
use super::settings::Settings;
use crate::puzzle::board::Board;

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
    engine: Engine,
    settings: Settings<'a>,
}

impl<'a> Solver<'a> {
    /// Three archers, [`Engine::Auto`], every core and no time limit.
    pub const fn new() -> Self {
        Self { engine: Engine::Auto, settings: Settings::DEFAULT }
    }

    /// Chooses the method.
    pub const fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Sets the number of archers, from 1 to the board's width.
    pub const fn archers(self, archers: usize) -> Self {
        Self { settings: Settings { archers, ..self.settings }, ..self }
    }

    /// Sets the most threads for one board; 0 means one for each core. The result does not depend
    /// on it. Only long searches by [`Engine::Auto`] start any.
    pub const fn threads(self, threads: usize) -> Self {
        Self { settings: Settings { threads, ..self.settings }, ..self }
    }

    /// Whether the placement must be the first of the best ones, as it is by default.
    ///
    /// Turn this off if only the kills matter. The search then need not settle ties, which can be
    /// most of its work, and which of the best placements it returns may vary from run to run.
    pub const fn first_best(self, first_best: bool) -> Self {
        Self { settings: Settings { first_best, ..self.settings }, ..self }
    }

    /// Gives up with [`SolveError::TimedOut`] after this long on one board. `None` never does.
    pub fn time_limit(self, limit: impl Into<Option<Duration>>) -> Self {
        Self { settings: Settings { time_limit: limit.into(), ..self.settings }, ..self }
    }

    /// Gives up with [`SolveError::Cancelled`] soon after `flag` becomes true.
    ///
    /// A search that takes under a millisecond may finish without looking at it.
    pub const fn cancel_on(self, flag: &'a AtomicBool) -> Self {
        Self { settings: Settings { cancel: Some(flag), ..self.settings }, ..self }
    }

    /// Calls `report` about ten times a second, from any of the search's threads, but never from
    /// two at once. A search that takes under a tenth of a second never calls it.
    pub const fn on_progress(self, report: &'a (dyn Fn(&Progress) + Sync)) -> Self {
        Self { settings: Settings { on_progress: Some(report), ..self.settings }, ..self }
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
        if self.is_instant(board) {
            return Ok(auto::solve_small(board, &self.settings));
        }
        let monitor = Monitor::new(&self.settings, board);
        conclude(board, &monitor, self.engine.search(board, self.settings.archers, &monitor))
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
        Ok(Scores::new(self.engine, &self.settings, board))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn thread_count(&self) -> usize {
        self.settings.thread_count()
    }

    /// Whether `board` is sure to take well under a millisecond.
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
        self.time_limit(self.settings.time_limit.map_or(most, |limit| limit.min(most)))
    }

    fn check_fit(&self, board: &Board) -> Result<(), SolveError> {
        match (self.settings.archers, board.columns()) {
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
            .field("archers", &self.settings.archers)
            .field("threads", &self.settings.threads)
            .field("first_best", &self.settings.first_best)
            .field("time_limit", &self.settings.time_limit)
            .finish_non_exhaustive()
    }
}
