//! What `castle trace` shows: the output, the broken rule and its lines, then both games.

use super::{broken_rule, compare_by_hand, games};
use crate::program::output;
use crate::puzzle::board::Placement;
use crate::puzzle::trace::{Comparison, Games, Traced, WhyNot};
use crate::view::game::{Block, Wording};
use crate::view::report::{Document, Part, Section, Tone, Topic, lines};
use crate::view::safe;

const MOST_PLACEMENTS_LISTED: usize = 12;
const LIST_WIDTH: usize = 80;

/// The game at `at`; else the first that differs; else the program's best.
fn comparison(games: &Games, at: Option<&Placement>) -> Option<Comparison> {
    let best = || {
        let best = games.played.iter().find(|played| played.kills == games.answer)?;
        Some(games.at(&Placement::new(best.archers.iter().copied()).ok()?))
    };
    at.map(|placement| games.at(placement)).or_else(|| games.first_difference()).or_else(best)
}

pub fn document(traced: &Traced, at: Option<&Placement>, wording: Wording) -> Document {
    let (verdict, tone) = match traced.games.as_ref().map(Games::first_difference) {
        Ok(None) => (wording.locale.games_agree(), Tone::Good),
        Ok(Some(_)) => (wording.locale.games_differ(), Tone::Bad),
        Err(_) => (wording.locale.no_game(), Tone::Warning),
    };
    let (subject, sections) = (safe::line(&traced.source.main.name), sections(traced, at, wording));
    Document { subject, verdict, tone, next_step: None, sections }
}

pub fn sections(traced: &Traced, at: Option<&Placement>, wording: Wording) -> Vec<Section> {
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
    let mut wrong: Vec<usize> = (0..all.played.len()).filter(|&at| !all.agrees(at)).collect();
    facts.push((locale.games_label(), locale.games_played(all.played.len(), wrong.len())));
    let mut sections = vec![Section::untitled([Part::Facts(facts)])];
    let comparison = comparison(all, at);
    if let Some(comparison) = &comparison {
        sections.push(Section::untitled([Part::Text(broken_rule(comparison, wording))]));
        if !comparison.locations.is_empty() {
            sections
                .push(lines::suspects(&traced.source, &comparison.locations, &[], locale).on(Topic::Line));
        }
    }
    wrong.retain(|&at| all.played[at].kills != all.played[at].expected as i64);
    sections.extend((wrong.len() > 1).then(|| wrong_placements(all, &wrong, wording)));
    sections.extend(comparison.map(|comparison| games(&comparison, wording)));
    sections
}

fn wrong_placements(all: &Games, wrong: &[usize], wording: Wording) -> Section {
    let entry = |&at: &usize| {
        let played = &all.played[at];
        format!(
            "{}: {} / {}",
            wording.columns(&played.archers).replace(' ', ""),
            played.kills,
            played.expected
        )
    };
    let (listed, rest) = wrong.split_at(wrong.len().min(MOST_PLACEMENTS_LISTED));
    let more = (!rest.is_empty()).then(|| wording.locale.and_more_placements(rest.len()));
    let lines = Block::packed(listed.iter().map(entry).chain(more), LIST_WIDTH).lines;
    Section::new(wording.locale.wrong_placements(), [Part::Verbatim(lines)])
}
