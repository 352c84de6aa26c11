//! A report as the Judge screen shows it: the verdict at once, and the rest as hints.

use std::collections::BTreeMap;

use serde::Serialize;

use super::problem::MOST_INPUT_BYTES;
use super::{markup, toolchains, wording};
use crate::judge::{Counterexample, Judged, Report, Verdict};
use crate::remedy::Submission;
use crate::source::{Evidence, Language, Location};
use crate::view::Locale;
use crate::view::document::{Part, Section, Tone, Topic};
use crate::view::report;

/// Stands for the verdict of a program that fails only by how it reads, prints or builds.
pub const RIGHT_LOGIC: &str = "right-logic";

const HINTS: [(&str, Topic); 4] =
    [("board", Topic::Board), ("game", Topic::Game), ("line", Topic::Line), ("fix", Topic::Fix)];

/// How far judging has come.
#[derive(Clone, Copy, Default)]
pub struct Stage<'a> {
    /// A text that has itself been accepted.
    pub submission: Option<&'a Submission>,
    pub is_final: bool,
    /// The patience with which a search for a fix might get further.
    pub longer: Option<u32>,
    /// The program's, if it is known.
    pub language: Option<&'static Language>,
}

/// What `result.js` calls `Result`. Attempts keep it on disk.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shown<'a> {
    verdict: Option<&'static str>,
    headline: &'static str,
    tone: &'static str,
    summary: String,
    notes: String,
    hints: BTreeMap<&'static str, String>,
    suspects: Vec<Location>,
    input: Option<&'a str>,
    mended: Option<&'a str>,
    submission: Option<Ready<'a>>,
    is_final: bool,
    longer: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ready<'a> {
    source: &'a str,
    changes: String,
    is_changed: bool,
}

pub fn show<'a>(judged: &'a Judged, stage: Stage<'a>, locale: Locale) -> askama::Result<Shown<'a>> {
    let document = report::describe(judged, None, wording(locale));
    let mut sections = match &judged.result {
        Ok(_) => document.sections,
        Err(trouble) => vec![toolchains::trouble(&judged.program, trouble, stage.language, locale)],
    };
    let report = judged.result.as_ref().ok();
    let example = report.and_then(Report::counterexample);
    reword_flags(&mut sections, example, locale);
    // Without a failing input there is no puzzle to spoil.
    let hints = HINTS.iter().filter(|_| example.is_some()).map(|&(name, topic)| {
        let sections: Vec<_> = sections.extract_if(.., |section| section.topic == topic).collect();
        Ok((name, markup(&sections, locale)?))
    });
    let hints = hints.collect::<askama::Result<_>>()?;
    let (summary, notes) =
        sections.split_at(sections.iter().take_while(|section| is_summary(section)).count());
    let (verdict, headline, tone) = match report {
        Some(report) if report.has_right_logic() && report.verdict() != Verdict::Accepted => {
            let tone = if stage.submission.is_some() { Tone::Good } else { Tone::Warning };
            (Some(RIGHT_LOGIC), locale.right_logic(), tone)
        }
        _ => (report.map(|report| report.verdict().id()), document.verdict, document.tone),
    };
    Ok(Shown {
        verdict,
        headline,
        tone: tone.class(),
        summary: markup(summary, locale)?,
        notes: markup(notes, locale)?,
        hints,
        suspects: report.map(|report| suspects(report, &judged.program)).unwrap_or_default(),
        input: example.map(|example| &*example.trial.case.text).filter(|text| text.len() <= MOST_INPUT_BYTES),
        mended: report.and_then(|report| mended(report, &judged.program)),
        submission: stage.submission.map(|submission| ready(submission, locale)).transpose()?,
        is_final: stage.is_final,
        longer: stage.longer,
    })
}

/// The page has buttons where the terminal's report names flags.
fn reword_flags(sections: &mut [Section], example: Option<&Counterexample>, locale: Locale) {
    let bytes = example.map_or(0, |example| example.trial.case.text.len());
    let is_aside = |part: &Part, said: &str| matches!(part, Part::Aside(text) if text == said);
    for Section { parts, .. } in sections {
        parts.retain(|part| !is_aside(part, locale.fix_seconds_advice()));
        for part in parts.iter_mut().filter(|part| is_aside(part, &locale.input_is_cut(bytes))) {
            *part = Part::Aside(locale.input_is_cut_in_app(bytes));
        }
    }
}

/// Whether it is plain sentences, which explain the verdict, and not advice about a line or a habit.
fn is_summary(section: &Section) -> bool {
    let is_text = section.parts.iter().all(|part| matches!(part, Part::Text(_)));
    is_text && section.heading.is_none() && section.tone == Tone::Plain
}

/// The lines to mark in the file called `name`. A fix settles where the fault is.
fn suspects(report: &Report, name: &str) -> Vec<Location> {
    let is_settled = report.fix().is_some();
    let is_marked = |place: &Location| place.file == name && (!is_settled || place.evidence == Evidence::Fix);
    report.locations().into_iter().filter(is_marked).collect()
}

/// The editor holds only the file called `name`, so a fix in another cannot be applied.
fn mended<'a>(report: &'a Report, name: &str) -> Option<&'a str> {
    let edited = &report.fix()?.patch.edited;
    (edited.name == name).then_some(&edited.text)
}

fn ready(submission: &Submission, locale: Locale) -> askama::Result<Ready<'_>> {
    let changes: Vec<String> =
        submission.adjustments.iter().map(|&adjustment| locale.adjustment(adjustment).into()).collect();
    let is_changed = !changes.is_empty();
    let parts = if changes.is_empty() {
        vec![Part::Text(locale.submit_as_it_is().to_owned())]
    } else {
        vec![Part::Text(locale.submit_with_changes().to_owned()), Part::List(changes)]
    };
    Ok(Ready {
        source: &submission.source.main.text,
        changes: markup(&[Section::untitled(parts)], locale)?,
        is_changed,
    })
}
