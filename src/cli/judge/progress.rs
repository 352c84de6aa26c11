//! The judge's progress bar, which shows only at a terminal.

use std::io::{IsTerminal, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::cli::status_line::StatusLine;
use crate::cli::{console, locale};
use crate::judge::{Phase, Progress, Report};

/// A report as it stands, as text.
type Preview<'a> = &'a (dyn Fn(&Report) -> String + Sync);

/// Counts programs if there are several, else the one program's steps. It is cleared when dropped.
pub struct Bar<'a> {
    line: StatusLine,
    state: Mutex<State>,
    counts_programs: bool,
    preview: Option<Preview<'a>>,
    has_previewed: AtomicBool,
}

struct State {
    message: &'static str,
    done: usize,
    total: Option<usize>,
}

impl State {
    fn text(&self) -> String {
        const WIDTH: usize = 30;
        let Self { message, done, total } = *self;
        match total {
            // ASCII, because Korean consoles draw block characters twice as wide.
            Some(total) => {
                let done = done.min(total);
                format!("{message} [{:WIDTH$}] {done}/{total}", "=".repeat(WIDTH * done / total.max(1)))
            }
            None if done > 0 => format!("{message}... {done}"),
            None => format!("{message}..."),
        }
    }
}

impl<'a> Bar<'a> {
    /// At a terminal, one program's `preview` is printed before the wait for its fix.
    pub fn new(programs: usize, preview: Option<Preview<'a>>) -> Self {
        let counts_programs = programs > 1;
        let state = State {
            message: locale().phase_searching(),
            done: 0,
            total: counts_programs.then_some(programs),
        };
        let bar = Self {
            line: StatusLine::default(),
            state: Mutex::new(state),
            counts_programs,
            preview: preview.filter(|_| programs == 1 && stdout().is_terminal()),
            has_previewed: AtomicBool::new(false),
        };
        bar.update(|_| {});
        bar
    }

    pub fn judged_one(&self) {
        self.update(|state| state.done += usize::from(self.counts_programs));
    }

    /// Clears the bar, and tells whether the preview was printed.
    pub fn finish(self) -> bool {
        self.has_previewed.into_inner()
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut state);
        self.line.show(&state.text());
    }
}

impl Progress for Bar<'_> {
    fn phase(&self, phase: Phase) {
        let (message, total) = match phase {
            _ if self.counts_programs => return,
            Phase::Building => (locale().phase_building(), None),
            Phase::Searching { inputs } => (locale().phase_searching(), Some(inputs)),
            Phase::Diagnosing => (locale().phase_diagnosing(), None),
            Phase::Tracing => (locale().phase_tracing(), None),
            Phase::Repairing => (locale().phase_repairing(), None),
        };
        self.update(|state| *state = State { message, done: 0, total });
    }

    fn advance(&self, steps: usize) {
        if !self.counts_programs {
            self.update(|state| state.done += steps);
        }
    }

    fn before_repair(&self, report: &Report) {
        if let Some(preview) = self.preview {
            self.line.clear();
            self.has_previewed.store(console::print(&(preview(report) + "\n")).is_ok(), Ordering::SeqCst);
        }
    }
}
