//! The terminal, borrowed whole and given back as it was.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::cli::{console, interrupt};
use crate::view::game::Block;

/// The columns and rows of standard output, if it is a terminal that can be drawn on.
pub fn size() -> Option<(usize, usize)> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !io::stdout().is_terminal() {
        return None;
    }
    let (columns, rows) = terminal::size().ok()?;
    (columns > 0 && rows > 0).then_some((columns.into(), rows.into()))
}

/// Raw keys and a screen of our own. Dropping it restores the terminal, after a panic too.
pub struct Terminal {
    interrupted: &'static AtomicBool,
}

impl Terminal {
    /// Keys come from the terminal itself, so standard input may be a pipe.
    pub fn take() -> io::Result<Self> {
        // Signals become flags first, so that none can end the process with the terminal raw.
        let interrupted = interrupt::watch();
        terminal::enable_raw_mode()?;
        let taken = Self { interrupted };
        execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        Ok(taken)
    }

    /// Whether a signal has asked the process to end.
    pub fn is_signalled(&self) -> bool {
        self.interrupted.load(Ordering::SeqCst)
    }

    /// Overwrites line by line, since clearing the screen first would flicker.
    pub fn draw(&self, screen: &Block) -> io::Result<()> {
        let mut stdout = io::stdout();
        queue!(stdout, cursor::MoveTo(0, 0))?;
        for (row, line) in (0..).zip(&screen.lines) {
            queue!(stdout, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            console::print(line)?;
        }
        queue!(stdout, Clear(ClearType::FromCursorDown))?;
        stdout.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // These fail only when the terminal is gone, and then there is nothing to restore.
        let _ =
            execute!(io::stdout(), cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
