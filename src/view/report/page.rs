//! A report as one page.

use askama::Template;

use super::class::Class;
use super::document::{Document, Part, Tone};
use crate::view::game::{Game, Wording};
use crate::view::page::{Player, Shell};

#[derive(Template)]
#[template(path = "report/report.html")]
struct Page<'a> {
    shell: Shell,
    wording: Wording,
    /// Set when there are several programs.
    class: Option<&'a Class>,
    documents: &'a [Document],
}

impl Page<'_> {
    fn tone(&self, tone: &Tone) -> &'static str {
        tone.into()
    }

    fn player(&self, part: &Part) -> Option<Player> {
        let locale = self.wording.locale;
        match part {
            Part::TrueGame(board, game) => Some(Player::single(&Game::new(board, &game.trace), self.wording)),
            Part::TwoGames(board, games, turn) => {
                let [truth, bent] = &**games;
                let (truth, bent) =
                    (Game::new(board, &truth.trace), Game::bent(board, bent.start.clone(), &bent.trace));
                Some(
                    Player::pair(
                        [(locale.true_game(), &truth), (locale.mistaken_game(), &bent)],
                        self.wording,
                    )
                    .open_at(*turn),
                )
            }
            _ => None,
        }
    }
}

pub fn render(documents: &[Document], class: Option<&Class>, wording: Wording) -> askama::Result<String> {
    let title = match documents {
        [only] => format!("{}: {}", only.subject, only.verdict),
        _ => wording.locale.report_title().to_owned(),
    };
    let shell = Shell::new(wording.locale, title, &[include_str!("report.css")], &[]);
    Page { shell, wording, class, documents }.render()
}
