//! The parts of a report that only Castle Defense has: the rule that is broken, and the games.

use super::lesson;
use crate::judge::{Counterexample, Report, Reveal, Verdict};
use crate::puzzle::board::Board;
use crate::puzzle::diagnose::Diagnosis;
use crate::puzzle::mistakes::{Contrast, Playthrough};
use crate::puzzle::problem::board_of;
use crate::source::Source;
use crate::view::document::{Part, Section, Tone, Topic};
use crate::view::game::{MAX_DRAWN_SIDE, Wording};
use crate::view::{Locale, trace};

/// What the program's own game shows, and the mistakes that are named.
pub(super) fn broken_rules(report: &Report, wording: Wording) -> Vec<Section> {
    let (Diagnosis { mistakes, game, .. }, locale) = (Diagnosis::of(report), wording.locale);
    let seen = game.iter().map(|game| {
        let rule = Part::Text(trace::broken_rule(game, wording));
        Section::new(locale.what_goes_wrong(), [rule]).in_tone(Tone::Bad).on(Topic::Game)
    });
    // What to look for is of no use once the line has been found.
    let says_where = report.locations().is_empty();
    let named = |&mistake| {
        lesson::in_words(mistake, locale.your_program_label(), says_where, locale).on(Topic::Board)
    };
    seen.chain(mistakes.iter().map(named)).collect()
}

/// The lines that the program's own game points to, as far as the report may tell.
pub(super) fn suspect_lines(report: &Report, source: &Source, locale: Locale) -> Vec<Part> {
    let shown = report.locations();
    let suspects = Diagnosis::of(report).game.iter().flat_map(|game| &game.suspects);
    trace::suspects(source, suspects.filter(|suspect| shown.contains(&suspect.location)), locale).parts
}

/// The usual remedy of each named mistake, if the program has no fix of its own.
pub(super) fn remedies(report: &Report, locale: Locale) -> Vec<Section> {
    let language = report.language.filter(|_| report.reveal == Reveal::Fix && report.fix().is_none());
    Diagnosis::of(report)
        .mistakes
        .iter()
        .filter_map(|&mistake| lesson::remedy(mistake, language?, locale))
        .collect()
}

pub(super) fn offer_solution(report: &Report, locale: Locale) -> Option<Section> {
    let is_solved = report.is_built_in && report.verdict() == Verdict::Accepted;
    is_solved.then(|| lesson::offer_solution(report.language, locale))
}

/// What the failures share, where nothing better is known.
pub(super) fn observations(report: &Report, locale: Locale) -> Option<Section> {
    let Diagnosis { patterns, game, .. } = Diagnosis::of(report);
    let sentences = Part::List(patterns.iter().map(|&pattern| locale.pattern(pattern)).collect());
    (!patterns.is_empty() && game.is_none() && report.fix().is_none())
        .then(|| Section::new(locale.observed_in(report.effort.runs), [sentences]))
}

/// The games on the counterexample, and the archers that play them.
pub(super) fn games(
    report: &Report,
    example: &Counterexample,
    wording: Wording,
) -> (Vec<Section>, Option<Vec<usize>>) {
    if !report.is_built_in {
        return (Vec::new(), None);
    }
    let (Diagnosis { contrast, game, .. }, board) = (Diagnosis::of(report), board_of(&example.trial.case));
    let own_game = game.as_ref().map(|game| (trace::games(game, wording), game.archers.to_vec()));
    let (games, archers) = own_game.or_else(|| modelled_games(&board, contrast.as_ref(), wording)).unzip();
    let is_unexplained =
        game.is_none() && contrast.is_none() && report.fix().is_none() && example.trial.has_answered();
    let by_hand = is_unexplained.then(|| trace::compare_by_hand(&board, report.language, wording));
    (games.into_iter().chain(by_hand).map(|section| section.on(Topic::Game)).collect(), archers)
}

/// The true game, beside that of the mistake's model if there is one; and the archers that play it.
fn modelled_games(
    board: &Board,
    contrast: Option<&Contrast>,
    wording: Wording,
) -> Option<(Section, Vec<usize>)> {
    if board.enemy_count() == 0 || board.rows().max(board.columns()) > MAX_DRAWN_SIDE {
        return None;
    }
    let best = Playthrough::best(board)?;
    let archers = best.trace.archers().to_vec();
    let names_best = Part::Text(wording.locale.best_placement_is(&wording.columns(&archers), best.points()));
    Some(match contrast {
        Some(contrast) => {
            let mut section = lesson::in_games(board, contrast, wording);
            section.parts.extend((contrast.truth.points() != best.points()).then_some(names_best));
            (section, contrast.truth.trace.archers().to_vec())
        }
        None => (
            Section::new(wording.locale.true_game(), [names_best, Part::TrueGame(board.clone(), best)]),
            archers,
        ),
    })
}
