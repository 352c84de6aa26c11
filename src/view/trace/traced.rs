//! What `castle trace` shows: the output, the broken rule and its lines, then both games.

use super::{broken_rule, compare_by_hand, games, suspects};
use crate::program::output;
use crate::puzzle::board::Placement;
use crate::puzzle::trace::{Comparison, Games, Played, Traced, WhyNot};
use crate::view::document::{Document, Part, Section, Tone};
use crate::view::game::{Block, Wording};
use crate::view::safe;

const MOST_PLACEMENTS_LISTED: usize = 12;
const LIST_WIDTH: usize = 80;

/// Shows the game at `at`; else the first that differs.
pub fn document(traced: &Traced, at: Option<&Placement>, wording: Wording) -> Document {
    let locale = wording.locale;
    let (verdict, tone) = match &traced.games {
        Err(_) => (locale.no_game(), Tone::Warning),
        Ok(games) if !games.is_right() => (locale.games_differ(), Tone::Bad),
        Ok(games) if !games.unseen().is_empty() => (locale.some_games_unseen(), Tone::Warning),
        Ok(games) if games.played.iter().any(|played| played.victims.is_none()) => {
            (locale.scores_agree(), Tone::Good)
        }
        Ok(_) => (locale.games_agree(), Tone::Good),
    };
    let sections = showing(traced, at, Games::first_difference, wording);
    Document { subject: safe::line(&traced.source.main.name), verdict, tone, next_step: None, sections }
}

/// Shows the game at `at`; else the one that accounts for a wrong output; else the first that differs.
pub fn sections(traced: &Traced, at: Option<&Placement>, wording: Wording) -> Vec<Section> {
    showing(traced, at, |games| games.explain_output().or_else(|| games.first_difference()), wording)
}

fn showing(
    traced: &Traced,
    at: Option<&Placement>,
    choose: fn(&Games) -> Option<Comparison>,
    wording: Wording,
) -> Vec<Section> {
    let locale = wording.locale;
    let mut facts = vec![(locale.expected_label(), traced.expected.to_string())];
    if let Some(answer) = traced.outcome.number() {
        facts.push((locale.output_label(), answer.to_string()));
    }
    let all = match &traced.games {
        Ok(all) => all,
        Err(why) => {
            let mut sections =
                vec![Section::untitled([Part::Facts(facts), Part::Text(locale.why_no_game(*why).into())])];
            let said = output::clip(&(traced.run.output.clone() + &traced.run.error_text));
            sections.push(match why {
                WhyNot::NoAnswer if said.is_empty() => return sections,
                WhyNot::NoAnswer => {
                    Section::untitled([Part::Verbatim(said.lines().map(safe::line).collect())])
                }
                _ => compare_by_hand(&traced.board, Some(traced.source.language), wording),
            });
            return sections;
        }
    };
    let wrong: Vec<&Played> = all.played.iter().filter(|played| !all.agrees(played)).collect();
    facts.push((locale.games_label(), locale.games_played(all.played.len(), wrong.len())));
    let mut sections = vec![Section::untitled([Part::Facts(facts)])];
    let its_best =
        || all.played.iter().find(|played| played.kills == all.answer).map(|best| all.of(best.archers));
    let comparison = at.and_then(|placement| all.at(placement)).or_else(|| choose(all)).or_else(its_best);
    if let Some(comparison) = &comparison {
        sections.push(Section::untitled([Part::Text(broken_rule(comparison, wording))]));
        if !comparison.suspects.is_empty() {
            sections.push(suspects(&traced.source, &comparison.suspects, locale));
        }
    }
    sections.extend(wrong_scores(&wrong, wording));
    sections.extend(unseen(all, wording));
    sections.extend(comparison.map(|comparison| games(&comparison, wording)));
    sections
}

/// One alone is already told by the game that is shown.
fn wrong_scores(wrong: &[&Played], wording: Wording) -> Option<Section> {
    let entry = |played: &&Played| {
        format!("{}: {} / {}", packed(&played.archers, wording), played.kills, played.expected)
    };
    let entries: Vec<String> =
        wrong.iter().filter(|played| played.kills != played.expected as i64).map(entry).collect();
    (entries.len() > 1).then(|| Section::new(wording.locale.wrong_placements(), [list(entries, wording)]))
}

fn unseen(all: &Games, wording: Wording) -> Option<Section> {
    let locale = wording.locale;
    let entries: Vec<String> =
        all.unseen().iter().map(|placement| packed(placement.columns(), wording)).collect();
    let (heading, caveat) = if all.unread == 0 {
        (locale.placements_never_scored(entries.len()), locale.skipping_must_be_safe())
    } else {
        (locale.placements_not_seen(entries.len()), locale.some_archers_unread())
    };
    (!entries.is_empty())
        .then(|| Section::new(heading, [list(entries, wording), Part::Text(caveat.to_owned())]))
}

fn packed(columns: &[usize], wording: Wording) -> String {
    wording.columns(columns).replace(' ', "")
}

fn list(mut entries: Vec<String>, wording: Wording) -> Part {
    let rest = entries.split_off(entries.len().min(MOST_PLACEMENTS_LISTED));
    entries.extend((!rest.is_empty()).then(|| wording.locale.and_more_placements(rest.len())));
    Part::Verbatim(Block::packed(entries, LIST_WIDTH).lines)
}
