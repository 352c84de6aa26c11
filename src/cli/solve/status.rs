//! A long search, as seen from outside: a line of progress at a terminal, and Ctrl-C.

use std::time::{Duration, Instant};

use crate::cli::exit::{CommandResult, Exit, Failure};
use crate::cli::interrupt::{self, Deferral};
use crate::cli::status_line::StatusLine;
use crate::cli::{console, locale};
use crate::puzzle::board::Board;
use crate::puzzle::solve::{Progress, Solution, SolveError, Solver};
use crate::view::answer::{self, Form};

/// A shorter search would only make the line flicker.
const QUIET_TIME: Duration = Duration::from_millis(300);

/// While it lasts, Ctrl-C stops the search and not the process. Dropping it clears its line.
pub struct Status {
    /// The board's number in a batch.
    number: Option<usize>,
    started: Instant,
    line: StatusLine,
    _deferral: Deferral,
}

impl Status {
    pub fn new(number: Option<usize>) -> Self {
        Self { number, started: Instant::now(), line: StatusLine::default(), _deferral: interrupt::defer() }
    }

    /// Solves `board`, showing progress and heeding Ctrl-C unless it takes no time at all.
    pub fn solve(solver: Solver, board: &Board, number: Option<usize>) -> Result<Solution, SolveError> {
        if solver.is_instant(board) {
            return solver.solve(board);
        }
        let status = Self::new(number);
        solver.cancel_on(interrupt::flag()).on_progress(&|progress| status.show(progress)).solve(board)
    }

    pub fn show(&self, progress: &Progress) {
        let elapsed = self.started.elapsed();
        if elapsed < QUIET_TIME {
            return;
        }
        let text = if progress.kills() == progress.upper_bound() {
            locale().seeking_first(progress.kills())
        } else {
            locale().searching(progress.kills(), progress.upper_bound())
        };
        self.line.show(&format!("{:>2}s  {}", elapsed.as_secs(), locale().about_board(self.number, &text)));
    }
}

/// Says what a stopped search found, and gives its exit code. `number` is the board's in a batch.
pub fn explain(error: &SolveError, form: Form, number: Option<usize>) -> CommandResult {
    let progress = error.progress().ok_or_else(|| Failure::new(error))?;
    let timed_out = matches!(error, SolveError::TimedOut(_));
    console::tell(answer::unfinished(locale(), form, number, timed_out, progress));
    Ok(if timed_out { Exit::Unproven } else { Exit::Interrupted })
}
