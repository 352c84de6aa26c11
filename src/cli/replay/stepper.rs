//! Stepping through a game with the keyboard.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use super::terminal::{self, Terminal};
use crate::cli::exit::Exit;
use crate::view::replay::Replay;
use crate::view::replay::screen::{self, Position};

/// How long a signal may wait to be noticed.
const PATIENCE: Duration = Duration::from_millis(100);

pub fn run(replay: &Replay<'_>, terminal: Terminal) -> io::Result<Exit> {
    let last = replay.game.trace.turns().len();
    let mut position = Position::default();
    loop {
        if let Some((width, height)) = terminal::size() {
            terminal.draw(&screen::render(replay, &mut position, width, height))?;
        }
        let Some(event) = next_event(&terminal)? else { return Ok(Exit::Interrupted) };
        // Anything else, such as a new size, only calls for drawing again.
        let Event::Key(key) = event else { continue };
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            // Windows also reports each key going up.
            _ if key.kind == KeyEventKind::Release => {}
            KeyCode::Char('c') if is_control => return Ok(Exit::Interrupted),
            KeyCode::Char('d') if is_control => return Ok(Exit::Done),
            // A keyboard in Hangul mode types ㅂ for q.
            KeyCode::Char('q' | 'Q' | 'ㅂ') | KeyCode::Esc => return Ok(Exit::Done),
            KeyCode::Right | KeyCode::PageDown | KeyCode::Enter | KeyCode::Char(' ') => {
                position.turn = last.min(position.turn + 1)
            }
            KeyCode::Left | KeyCode::PageUp | KeyCode::Backspace => {
                position.turn = position.turn.saturating_sub(1)
            }
            KeyCode::Home => position.turn = 0,
            KeyCode::End => position.turn = last,
            KeyCode::Down => position.scroll += 1,
            KeyCode::Up => position.scroll = position.scroll.saturating_sub(1),
            _ => {}
        }
    }
}

/// Waits for the next event, or gives `None` at a signal.
fn next_event(terminal: &Terminal) -> io::Result<Option<Event>> {
    while !terminal.is_signalled() {
        if event::poll(PATIENCE)? {
            return event::read().map(Some);
        }
    }
    Ok(None)
}
