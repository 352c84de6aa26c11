//! The parts of a report that quote the user's source: advice, suspect lines and the fix.

use std::collections::BTreeSet;

use super::{fix, puzzle};
use crate::judge::{Report, Reveal};
use crate::locate::{Cause, SuspectLine};
use crate::source::{Evidence, Location};
use crate::view::document::{Part, Section, Tone, Topic};
use crate::view::lines;
use crate::view::{Locale, safe};

pub(super) fn advice(report: &Report, locale: Locale) -> Option<Section> {
    let source = report.source.as_ref()?;
    Some(Section::untitled(
        report.advice.iter().flat_map(|advice| lines::advice_parts(source, advice, locale)),
    ))
}

/// The lines that are no hint about the logic: a compile error's, or how it reads and prints.
pub(super) fn around_the_logic(report: &Report, locale: Locale) -> Option<Section> {
    let is_advised = |location: &Location| {
        report.advice.iter().flat_map(|advice| &advice.location).any(|other| other.overlaps(location))
    };
    let suspect_lines = report
        .suspect_lines
        .iter()
        .filter(|suspect| report.reveal >= Reveal::Line && !is_about_logic(suspect));
    let locations: Vec<Location> = suspect_lines
        .map(|suspect| suspect.location.clone())
        .filter(|location| !is_advised(location))
        .collect();
    let section = lines::suspects(report.source.as_ref()?, &locations, &report.suspect_lines, locale);
    Some(Section { heading: None, ..section })
}

fn is_about_logic(suspect: &SuspectLine) -> bool {
    !matches!(suspect.location.evidence, Evidence::Compiler | Evidence::Io)
}

/// Where the logic goes wrong. A proven fix makes the lines that were only guessed needless.
pub(super) fn in_the_logic(report: &Report, locale: Locale) -> Option<Section> {
    let is_guess =
        |suspect: &SuspectLine| matches!(suspect.cause, Cause::Covered { .. } | Cause::PrintsWrong);
    let is_mended = report.repair().is_some_and(|repair| repair.fix.is_some());
    let is_shown = |suspect: &&SuspectLine| is_about_logic(suspect) && !(is_mended && is_guess(suspect));
    let of_causes =
        report.suspect_lines.iter().filter(is_shown).take(3).map(|suspect| suspect.location.clone());
    let source = report.source.as_ref()?;
    let mut section = lines::suspects(source, &Vec::from_iter(of_causes), &report.suspect_lines, locale);
    if !is_mended {
        section.parts.extend(puzzle::suspect_lines(report, source, locale));
    }
    Some(section.on(Topic::Line))
}

/// What the search for an edit came to, as far as the report may tell.
pub fn after_repair(report: &Report, locale: Locale) -> Vec<Section> {
    let Some((repair, source)) = report.repair().zip(report.source.as_ref()) else {
        return Vec::new();
    };
    let mut sections = Vec::new();
    if report.reveal == Reveal::Fix {
        let place = fix_places(report, locale).map(Part::Text);
        sections.push(Section::untitled(place).in_tone(Tone::Warning).on(Topic::Line));
        sections.extend(
            fix::sections(repair, report.style(), locale).into_iter().map(|section| section.on(Topic::Fix)),
        );
    } else {
        let locations: Vec<Location> =
            report.locations().into_iter().filter(|location| location.evidence == Evidence::Fix).collect();
        sections.push(lines::suspects(source, &locations, &[], locale).on(Topic::Line));
        sections.extend(fix::ending(repair, locale).map(|section| section.on(Topic::Line)));
    }
    sections.retain(|section| !section.parts.is_empty());
    sections
}

/// Says which lines the fix changes, if there is one to show.
pub(super) fn fix_places(report: &Report, locale: Locale) -> Option<String> {
    let patch = &report.fix()?.patch;
    let lines: BTreeSet<usize> = patch.edits.iter().flat_map(|edit| edit.lines()).collect();
    let places: Vec<String> =
        lines.iter().map(|line| format!("{}:{line}", safe::line(&patch.original.name))).collect();
    Some(locale.fix_is_at(&places.join(", ")))
}
