//! A long search, as seen from outside: a line of progress at a terminal, and Ctrl-C.

use std::io::{IsTerminal, stderr};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};

use crate::board::Board;
use crate::cli::exit::{CommandResult, Exit, Failure};
use crate::cli::interrupt::{self, Deferral};
use crate::cli::{console, locale};
use crate::solve::{Progress, Solution, SolveError, Solver};
use crate::view::answer::{self, Form};

/// A shorter search would only make the line flicker.
const QUIET_TIME: Duration = Duration::from_millis(300);

/// While it lasts, Ctrl-C stops the search and not the process. Dropping it clears its line.
pub struct Status {
    /// The board's number in a batch.
    number: Option<usize>,
    started: Instant,
    is_shown: AtomicBool,
    _deferral: Deferral,
}

impl Status {
    pub fn new(number: Option<usize>) -> Self {
        Self { number, started: Instant::now(), is_shown: false.into(), _deferral: interrupt::defer() }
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
        if elapsed < QUIET_TIME || !stderr().is_terminal() {
            return;
        }
        let text = if progress.kills() == progress.upper_bound() {
            locale().seeking_first(progress.kills())
        } else {
            locale().searching(progress.kills(), progress.upper_bound())
        };
        self.is_shown.store(true, Relaxed);
        draw(&format!("{:>2}s  {}", elapsed.as_secs(), locale().about_board(self.number, &text)));
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        if self.is_shown.load(Relaxed) {
            draw("");
        }
    }
}

/// Replaces the terminal's current line. It leaves room for the echo of `^C`: a progress bar that fills the
/// line makes that echo wrap, and then the wrong line is cleared.
fn draw(text: &str) {
    let width = terminal::size().map_or(80, |(columns, _)| usize::from(columns));
    let lines = textwrap::wrap(text, width.saturating_sub("^C ".len()).max(1));
    let first = lines.first().map_or("", |line| line.as_ref());
    // Progress is a courtesy, so a failure to show it is no error.
    let _ = crossterm::execute!(stderr(), Print('\r'), Print(first), Clear(ClearType::UntilNewLine));
}

/// Says what a stopped search found, and gives its exit code. `number` is the board's in a batch.
pub fn explain(error: &SolveError, form: Form, number: Option<usize>) -> CommandResult {
    let progress = error.progress().ok_or_else(|| Failure::new(error))?;
    let timed_out = matches!(error, SolveError::TimedOut(_));
    console::tell(answer::unfinished(locale(), form, number, timed_out, progress));
    Ok(if timed_out { Exit::Unproven } else { Exit::Interrupted })
}
