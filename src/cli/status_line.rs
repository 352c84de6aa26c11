//! One line of progress on standard error, if that is a terminal.
//!
//! It leaves room for the terminal's echo of `^C`. After a progress bar that fills its line, that echo
//! wraps, and the wrong line is then cleared.

use std::io::{IsTerminal, stderr};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};

use super::{console, locale};

/// It is cleared when dropped.
#[derive(Default)]
pub struct StatusLine {
    is_shown: AtomicBool,
}

impl StatusLine {
    pub fn show(&self, text: &str) {
        if stderr().is_terminal() {
            self.is_shown.store(true, Relaxed);
            draw(text);
        }
    }

    pub fn clear(&self) {
        if self.is_shown.swap(false, Relaxed) {
            draw("");
        }
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Shows a tool's long first build. It is announced even where there is no terminal.
pub fn show_setup(tool: &str, elapsed: Option<Duration>) {
    static LINE: StatusLine = StatusLine { is_shown: AtomicBool::new(false) };
    match elapsed {
        Some(Duration::ZERO) => {
            LINE.show("");
            console::tell(locale().first_build(tool));
        }
        Some(elapsed) => LINE.show(&locale().setting_up(tool, elapsed.as_secs())),
        None => LINE.clear(),
    }
}

fn draw(text: &str) {
    let width = terminal::size().map_or(80, |(columns, _)| usize::from(columns));
    let lines = textwrap::wrap(text, width.saturating_sub("^C ".len()).max(1));
    let first = lines.first().map_or("", |line| line.as_ref());
    // Progress is a courtesy, so a failure to show it is no error.
    let _ = crossterm::execute!(stderr(), Print('\r'), Print(first), Clear(ClearType::UntilNewLine));
}
