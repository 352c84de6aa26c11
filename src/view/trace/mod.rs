//! A program's own game, for people and for programs.

mod by_hand;
pub mod json;
mod rule;
mod traced;

pub use by_hand::compare_by_hand;
pub use rule::broken_rule;
pub use traced::{document, sections};

use super::game::{OwnGame, Wording};
use super::{Locale, safe};
use crate::puzzle::trace::{Broken, Comparison, Suspect};
use crate::source::Source;
use crate::view::document::{Part, Section, Topic};
use crate::view::lines;

/// Both scores at the comparison's placement, and both games if the victims are known.
pub fn games(comparison: &Comparison, wording: Wording) -> Section {
    let locale = wording.locale;
    let heading = locale.with_archers(&wording.columns(&comparison.archers));
    let Some(played) = &comparison.played else {
        return Section::new(heading, [Part::Text(locale.true_score_only(comparison.expected))]);
    };
    let scores = Part::Text(locale.both_scores(played.kills, comparison.expected));
    // A wrong move is best seen from the board that it began with.
    let is_move = matches!(comparison.broken, Some(Broken::WrongMove(_)));
    let turn = comparison.turn().unwrap_or(0) - usize::from(is_move);
    let Some(games) = OwnGame::new(&comparison.board, played, turn) else {
        return Section::new(heading, [scores, Part::Aside(locale.only_scores_known().to_owned())]);
    };
    let caveat = match comparison.variable.as_ref().filter(|_| games.has_its_own_boards()) {
        Some(variable) if variable.moves => locale.board_is_its_own(&safe::line(&variable.name)),
        Some(variable) => locale.board_is_its_own_but_still(&safe::line(&variable.name)),
        None => locale.board_is_redrawn().to_owned(),
    };
    Section::new(heading, [scores, Part::OwnGame(Box::new(games)), Part::Aside(caveat)])
}

/// Each of `suspects`, under the reason to look at it.
pub fn suspects<'a>(
    source: &Source,
    suspects: impl IntoIterator<Item = &'a Suspect>,
    locale: Locale,
) -> Section {
    let parts = suspects.into_iter().flat_map(|Suspect { location, role }| {
        let reason = Part::Text(format!("{}: {}", lines::place(location), locale.reason_to_look(*role)));
        [reason].into_iter().chain(lines::quote(source, location))
    });
    Section::new(locale.where_to_look(), parts).on(Topic::Line)
}
