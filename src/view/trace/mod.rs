//! A program's own game, for people and for programs.

mod by_hand;
pub mod json;
mod rule;
mod traced;

pub use by_hand::compare_by_hand;
pub use rule::broken_rule;
pub use traced::{document, sections};

use super::game::{OwnGame, Wording};
use super::report::{Part, Section};
use crate::puzzle::trace::Comparison;

/// Both scores at the comparison's placement, and both games if the victims are known.
pub fn games(comparison: &Comparison, wording: Wording) -> Section {
    let locale = wording.locale;
    let heading = locale.with_archers(&wording.columns(&comparison.archers));
    let Some(played) = &comparison.played else {
        return Section::new(heading, [Part::Text(locale.true_score_only(comparison.expected))]);
    };
    let scores = Part::Text(locale.both_scores(played.kills, comparison.expected));
    let games = match OwnGame::new(&comparison.board, played, comparison.turn().unwrap_or(0)) {
        Some(games) => Part::OwnGame(Box::new(games)),
        None => Part::Aside(locale.only_scores_known().to_owned()),
    };
    let caveat = played.victims.is_some().then(|| Part::Aside(locale.board_is_redrawn().to_owned()));
    Section::new(heading, [scores, games].into_iter().chain(caveat))
}
