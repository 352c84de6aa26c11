//! The judge's progress bar, which shows only at a terminal.

use std::io::{IsTerminal, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::{console, locale};
use crate::judge::{Phase, Progress, Report};

/// A report as it stands, as text.
type Preview<'a> = &'a (dyn Fn(&Report) -> String + Sync);

/// Counts programs if there are several, else the one program's runs. It is cleared when dropped.
pub struct Bar<'a> {
    bar: ProgressBar,
    counts_programs: bool,
    preview: Option<Preview<'a>>,
    has_previewed: AtomicBool,
}

impl<'a> Bar<'a> {
    /// At a terminal, one program's `preview` is printed before the wait for its fix.
    pub fn new(programs: usize, preview: Option<Preview<'a>>) -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        let preview = preview.filter(|_| programs == 1 && stdout().is_terminal());
        let this =
            Self { bar, counts_programs: programs > 1, preview, has_previewed: AtomicBool::new(false) };
        this.show(locale().phase_searching(), if programs > 1 { COUNTING } else { WAITING }, programs);
        this.bar.enable_steady_tick(Duration::from_millis(120));
        this
    }

    pub fn judged_one(&self) {
        self.bar.inc(u64::from(self.counts_programs));
    }

    /// Clears the bar, and tells whether the preview was printed.
    pub fn finish(self) -> bool {
        self.bar.finish_and_clear();
        self.has_previewed.into_inner()
    }

    fn show(&self, message: &'static str, template: &str, length: usize) {
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        // ASCII, because Korean consoles draw block characters twice as wide.
        self.bar.set_style(style.progress_chars("=> ").tick_chars(r"|/-\ "));
        self.bar.set_length(length as u64);
        self.bar.set_position(0);
        self.bar.set_message(message);
    }
}

// The terminal echoes `^C` at the cursor. After a full-width last line that would wrap, and the bar
// would then be cleared one line too low; so each template ends with an empty line.
const WAITING: &str = "{spinner} {msg}\n";
const COUNTING: &str = "{spinner} {msg} [{bar:30}] {pos}/{len}\n";
const COUNTING_WITHOUT_END: &str = "{spinner} {msg} {pos}\n";

impl Progress for Bar<'_> {
    fn phase(&self, phase: Phase) {
        match phase {
            _ if self.counts_programs => {}
            Phase::Building => self.show(locale().phase_building(), WAITING, 0),
            Phase::Searching { boards } => self.show(locale().phase_searching(), COUNTING, boards),
            Phase::Diagnosing => self.show(locale().phase_diagnosing(), WAITING, 0),
            Phase::Tracing => self.show(locale().phase_tracing(), WAITING, 0),
            Phase::Repairing => self.show(locale().phase_repairing(), COUNTING_WITHOUT_END, 0),
        }
    }

    fn advance(&self, steps: usize) {
        self.bar.inc(if self.counts_programs { 0 } else { steps as u64 });
    }

    fn before_repair(&self, report: &Report) {
        if let Some(preview) = self.preview {
            let printed = self.bar.suspend(|| console::print(&preview(report)));
            self.has_previewed.store(printed.is_ok(), Ordering::SeqCst);
        }
    }
}
