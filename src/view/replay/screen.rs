//! One turn, laid out for a terminal of a given size.

use super::Replay;
use crate::view::game::{Block, legend};
use crate::view::style::{FAINT, paint};

const GAP: usize = 3;
/// With less room than this beside the grid, the story goes below it.
const NARROWEST_STORY: usize = 30;

/// What the viewer is looking at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// From 0. One past the last turn is the finished game.
    pub turn: usize,
    /// The lines hidden above the screen.
    pub scroll: usize,
}

/// The columns that a terminal needs to show the grid whole.
pub fn least_width(replay: &Replay<'_>) -> usize {
    // The last column stays empty, because terminals disagree on what filling it does.
    replay.game.scene(0).grid(replay.wording).width() + 1
}

/// At most `height` lines, the keys last. A scroll past the end is pulled back.
pub fn render(replay: &Replay<'_>, position: &mut Position, width: usize, height: usize) -> Block {
    let locale = replay.wording.locale;
    let width = width.saturating_sub(1).max(1);
    let mut body = body(replay, position.turn, width).lines;
    let mut keys = pack(&[locale.keys_step(), locale.keys_jump(), locale.keys_quit()], width);
    let overflows = |body: &[String]| body.len() + keys.lines.len() > height;
    if overflows(&body) {
        body.retain(|line| !line.is_empty());
    }
    if overflows(&body) {
        keys = pack(&[locale.keys_step(), locale.keys_scroll(), locale.keys_quit()], width);
    }
    let room = height.saturating_sub(keys.lines.len());
    position.scroll = position.scroll.min(body.len().saturating_sub(room));
    let keys = keys.lines.iter().map(|line| paint(FAINT, line));
    body.into_iter().skip(position.scroll).take(room).chain(keys).take(height).collect()
}

fn pack(keys: &[&str], width: usize) -> Block {
    Block::packed(keys.iter().map(ToString::to_string), width)
}

fn body(replay: &Replay<'_>, turn: usize, width: usize) -> Block {
    let wording = replay.wording;
    let scene = replay.game.scene(turn);
    let blank = || Block::from(String::new());
    let (grid, heading) = (scene.grid(wording), scene.heading(wording));
    let room = width.saturating_sub(grid.width() + GAP);
    let middle = if room >= NARROWEST_STORY {
        grid.beside(&heading.above(scene.story(wording, room)), GAP)
    } else {
        heading.above(grid).above(blank()).above(scene.story(wording, width))
    };
    let title = [format!("{}: {}", replay.name, replay.dimensions()), replay.summary()];
    let counting = Block::wrapped(&wording.locale.counting_from(wording.base), width, "");
    let title: Block = title.iter().flat_map(|line| Block::wrapped(line, width, "").lines).collect();
    title.above(blank()).above(middle).above(blank()).above(legend(&[&scene], wording, width)).above(counting)
}
