//! Reports as HTML: fragments that any page can hold, and the judge's own page.

use askama::Template;

use super::class::Class;
use crate::view::document::{Document, LineKind, Part, Section, Tone};
use crate::view::game::{Game, OwnGame, Wording};
use crate::view::page::{Player, Shell};

/// The styles that a page with these fragments must give its [`Shell`].
pub const STYLE: &str = concat!(include_str!("report.css"), include_str!("print.css"));
/// Likewise the script, which also serves fragments that are added later.
pub const SCRIPT: &str = include_str!("copy.js");

impl Tone {
    /// The class in [`STYLE`] that gives an element this tone.
    pub fn class(self) -> &'static str {
        self.into()
    }
}

#[derive(Template)]
#[template(path = "report/sections.html")]
struct Sections<'a> {
    sections: &'a [Section],
    wording: Wording,
}

impl Sections<'_> {
    fn element(&self, kind: &LineKind) -> &'static str {
        match kind {
            LineKind::Context => "span",
            LineKind::Suspect => "mark",
            LineKind::Removed => "del",
            LineKind::Added => "ins",
        }
    }

    fn player(&self, part: &Part) -> Option<Player> {
        let locale = self.wording.locale;
        match part {
            Part::TrueGame(board, game) => Some(Player::single(&Game::new(board, &game.trace), self.wording)),
            Part::TwoGames(board, games, turn) => {
                let [truth, bent] = &**games;
                let (truth, bent) =
                    (Game::new(board, &truth.trace), Game::bent(board, bent.start.clone(), &bent.trace));
                let games = [(locale.true_game(), &truth), (locale.mistaken_game(), &bent)];
                Some(Player::pair(games, self.wording).open_at(*turn))
            }
            Part::OwnGame(own) => {
                let ([truth, its_own], titles) = (own.games(), OwnGame::titles(locale));
                Some(
                    Player::pair([(titles[0], &truth), (titles[1], &its_own)], self.wording)
                        .open_at(own.turn),
                )
            }
            _ => None,
        }
    }
}

/// The pieces of a sentence, each with whether it is code: what stands between two backticks.
fn pieces(text: &str) -> Vec<(&str, bool)> {
    if !text.matches('`').count().is_multiple_of(2) {
        return vec![(text, false)];
    }
    text.split('`').zip([false, true].into_iter().cycle()).collect()
}

/// A `<section>` for each, with an `<h3>` for its heading. Put them in an element of class `report`.
pub fn sections(sections: &[Section], wording: Wording) -> askama::Result<String> {
    Sections { sections, wording }.render()
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"<article class="card report">
<h2><bdi>{{ document.subject }}</bdi> <span class="verdict {{ document.tone.class() }}">{{ document.verdict }}</span></h2>
{{ sections|safe }}</article>"#
)]
struct Card<'a> {
    document: &'a Document,
    sections: String,
}

/// A card, headed by the subject and the verdict in an `<h2>`.
pub fn document(document: &Document, wording: Wording) -> askama::Result<String> {
    Card { document, sections: sections(&document.sections, wording)? }.render()
}

#[derive(Template)]
#[template(path = "report/report.html")]
struct Page<'a> {
    shell: Shell,
    /// Set when there are several programs.
    class: Option<&'a Class>,
    cards: Vec<String>,
}

pub fn render(documents: &[Document], class: Option<&Class>, wording: Wording) -> askama::Result<String> {
    let title = match documents {
        [only] => format!("{}: {}", only.subject, only.verdict),
        _ => wording.locale.report_title().to_owned(),
    };
    let cards = documents.iter().map(|each| document(each, wording)).collect::<Result<_, _>>()?;
    Page { shell: Shell::new(wording.locale, title, &[STYLE], &[SCRIPT]), class, cards }.render()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Locale;

    #[test]
    fn code_in_a_sentence_is_set_apart_and_stays_text() {
        let parts = ["Write `a <b` here.", "A lone ` stays."].map(|text| Part::Text(text.to_owned()));
        let html = sections(&[Section::untitled(parts)], Wording::new(Locale::En, false)).unwrap();
        assert!(html.contains("<p>Write <code>a &#60;b</code> here.</p>"), "{html}");
        assert!(html.contains("<p>A lone ` stays.</p>"), "{html}");
    }
}
