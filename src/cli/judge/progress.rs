//! The judge's progress bar, which shows only at a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::locale;
use crate::judge::{Phase, Progress};

/// Counts programs if there are several, else the one program's runs. It is cleared when dropped.
pub struct Bar {
    bar: ProgressBar,
    counts_programs: bool,
}

impl Bar {
    pub fn new(programs: usize) -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        let this = Self { bar, counts_programs: programs > 1 };
        this.show(locale().phase_searching(), this.counts_programs.then_some(programs));
        this.bar.enable_steady_tick(Duration::from_millis(120));
        this
    }

    pub fn judged_one(&self) {
        self.bar.inc(u64::from(self.counts_programs));
    }

    fn show(&self, message: &'static str, length: Option<usize>) {
        let template =
            if length.is_some() { "{spinner} {msg} [{bar:30}] {pos}/{len}" } else { "{spinner} {msg}" };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        // ASCII, because Korean consoles draw block characters twice as wide.
        self.bar.set_style(style.progress_chars("=> ").tick_chars(r"|/-\ "));
        self.bar.set_length(length.unwrap_or(0) as u64);
        self.bar.set_position(0);
        self.bar.set_message(message);
    }
}

impl Progress for Bar {
    fn phase(&self, phase: Phase) {
        match phase {
            _ if self.counts_programs => {}
            Phase::Building => self.show(locale().phase_building(), None),
            Phase::Searching { boards } => self.show(locale().phase_searching(), Some(boards)),
            Phase::Diagnosing | Phase::Tracing | Phase::Repairing => {
                self.show(locale().phase_diagnosing(), None)
            }
        }
    }

    fn advance(&self, steps: usize) {
        self.bar.inc(if self.counts_programs { 0 } else { steps as u64 });
    }
}
