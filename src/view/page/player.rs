//! The `<castle-player>` element: one game, or two side by side, and the controls that step them.

use askama::Template;

use super::PackedGames;
use crate::view::Locale;
use crate::view::game::{Game, Wording};

/// Write it into a page's template as `{{ player|safe }}`.
#[derive(Template)]
#[template(path = "page/player.html")]
pub struct Player {
    locale: Locale,
    base: usize,
    panes: Vec<Pane>,
    turn: usize,
}

struct Pane {
    title: Option<String>,
    packed: PackedGames,
}

impl Player {
    pub fn single(game: &Game<'_>, wording: Wording) -> Self {
        Self::of_games(PackedGames::new(game, wording), wording)
    }

    /// Shows the first game. The page's own script may switch to the others.
    pub fn of_games(packed: PackedGames, wording: Wording) -> Self {
        Self::new(vec![Pane { title: None, packed }], wording)
    }

    /// Two games, each under its title, stepped together.
    pub fn pair(games: [(&str, &Game<'_>); 2], wording: Wording) -> Self {
        let panes = games
            .map(|(title, game)| Pane { title: Some(title.into()), packed: PackedGames::new(game, wording) });
        Self::new(panes.into(), wording)
    }

    /// Opens on the turn with this index, from 0, or on the finished game if there is none.
    pub fn open_at(self, turn: usize) -> Self {
        Self { turn, ..self }
    }

    fn new(panes: Vec<Pane>, Wording { locale, base }: Wording) -> Self {
        Self { locale, base, panes, turn: 0 }
    }

    /// The texts that the script puts together, with blanks in braces.
    fn labels(&self) -> serde_json::Value {
        let locale = self.locale;
        serde_json::json!({
            "turn": locale.turn_of(&"{turn}", &"{turns}"),
            "over": locale.game_over(),
            "play": locale.play(),
            "pause": locale.pause(),
            "board": locale.board_label(),
            "emptyBoard": locale.empty_board_label(),
            "column": locale.escape_columns(1, "{columns}"),
            "columns": locale.escape_columns(2, "{columns}"),
        })
    }
}
