//! The `<castle-explorer>` element: a game, and on a small board every other placement's, to choose
//! from on the wall or in a chart. A page may hold one.

use askama::Template;

use super::Replay;
use crate::puzzle::board::Placement;
use crate::puzzle::board::limits::OFFICIAL_SIDE;
use crate::puzzle::game;
use crate::view::Locale;
use crate::view::game::Game;
use crate::view::page::{PackedGames, Player};

pub const STYLE: &str = include_str!("explorer.css");
pub const SCRIPT: &str =
    concat!(include_str!("wall.js"), include_str!("chart.js"), include_str!("explorer.js"));

/// The placements of three archers on the widest official wall.
const MOST_PLACEMENTS: usize = 455;

#[derive(Template)]
#[template(path = "replay/explorer.html")]
pub struct Explorer<'a> {
    locale: Locale,
    replay: &'a Replay<'a>,
    player: Player,
    /// The placements whose games it holds.
    placements: usize,
}

impl<'a> Explorer<'a> {
    pub fn new(replay: &'a Replay<'a>) -> Self {
        let Replay { game: shown, wording, .. } = replay;
        let mut packed = PackedGames::new(shown, *wording);
        let others = other_placements(shown);
        for trace in others.iter().filter_map(|placement| game::play(shown.board, placement).ok()) {
            packed.add(&Game::new(shown.board, &trace));
        }
        let player = Player::of_games(packed, *wording);
        Self { locale: wording.locale, replay, player, placements: others.len() + 1 }
    }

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

/// Every placement but the game's own, or none if their games would make the page heavy.
fn other_placements(game: &Game<'_>) -> Vec<Placement> {
    let (board, archers) = (game.board, game.trace.archers());
    let all = || Placement::all(board.columns(), archers.len());
    if board.rows().max(board.columns()) > *OFFICIAL_SIDE.end() || all().nth(MOST_PLACEMENTS).is_some() {
        return Vec::new();
    }
    all().filter(|placement| placement.columns() != archers).collect()
}
