//! The replay as a page. On a small board it holds every placement's game, to choose from.

use askama::Template;

use super::Replay;
use crate::board::Placement;
use crate::board::limits::OFFICIAL_SIDE;
use crate::game;
use crate::view::Locale;
use crate::view::game::Game;
use crate::view::page::{Player, Reel, Shell};

/// The placements of three archers on the widest official wall.
const MOST_PLACEMENTS: usize = 455;

const KEYS: &str = include_str!("keys.js");
const EXPLORER: [&str; 4] =
    [KEYS, include_str!("wall.js"), include_str!("chart.js"), include_str!("explorer.js")];

#[derive(Template)]
#[template(path = "replay/page.html")]
struct Page<'a> {
    shell: Shell,
    locale: Locale,
    replay: &'a Replay<'a>,
    player: Player,
    /// The placements whose games the page holds.
    placements: usize,
}

pub fn render(replay: &Replay<'_>) -> askama::Result<String> {
    let Replay { game: shown, wording, .. } = replay;
    let mut reel = Reel::new(shown, *wording);
    let others = other_placements(shown);
    for trace in others.iter().filter_map(|placement| game::play(shown.board, placement).ok()) {
        reel.add(&Game::new(shown.board, &trace));
    }
    let locale = wording.locale;
    let title = format!("{} - {}", replay.name, locale.replay_title());
    let scripts: &[&str] = if others.is_empty() { &[KEYS] } else { &EXPLORER };
    let shell = Shell::new(locale, title, &[include_str!("page.css")], scripts);
    Page { shell, locale, replay, player: Player::of_reel(reel, *wording), placements: others.len() + 1 }
        .render()
}

/// Every placement but the game's own, or none if their games would make the page heavy.
fn other_placements(game: &Game<'_>) -> Vec<Placement> {
    let (board, archers) = (game.board, game.trace.archers());
    let all = || Placement::all(board.columns(), archers.len());
    if board.rows().max(board.columns()) > *OFFICIAL_SIDE.end() || all().nth(MOST_PLACEMENTS).is_some() {
        return Vec::new();
    }
    all().filter(|placement| placement.columns() != archers).collect()
}

impl Page<'_> {
    /// The texts that the script puts together, with blanks in braces.
    fn labels(&self) -> serde_json::Value {
        let locale = self.locale;
        serde_json::json!({
            "archers": locale.archers_at(self.replay.game.trace.archers().len(), "{columns}"),
            "oneKill": locale.kill_count(1),
            "kills": locale.kills_blank("{kills}"),
            "best": locale.is_best(),
            "behind": locale.behind_best("{gap}"),
            "moveHere": locale.move_archer_here("{column}"),
            "pickUp": locale.pick_up_archer("{column}"),
        })
    }
}
