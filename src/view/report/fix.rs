//! A fix, as a part of the report.

use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use crate::program::IoStyle;
use crate::repair::edit::{Action, Fault, Kind, Summary};
use crate::repair::{Effect, Fix, Obstacle, Patch, Repair, SearchEnd, Step};
use crate::view::document::{CodeLine, LineKind, Part, Section, Tone};
use crate::view::{Locale, safe};

const CONTEXT_LINES: usize = 2;

/// What the search found, with its edits. `style` is the one in which the program was judged.
pub fn sections(repair: &Repair, style: &IoStyle, locale: Locale) -> Vec<Section> {
    if let Some(fix) = &repair.fix {
        return vec![fix_section(fix, style, locale)];
    }
    let steps = steps_section(&repair.steps, locale);
    let is_explained = steps.is_some() && repair.end == SearchEnd::Exhausted;
    steps.into_iter().chain(ending(repair, locale).filter(|_| !is_explained)).collect()
}

/// Says why there is no fix, and gives no edit away.
pub fn ending(repair: &Repair, locale: Locale) -> Option<Section> {
    let reason = match &repair.end {
        SearchEnd::Fixed => return None,
        SearchEnd::Exhausted => locale.fix_not_found().to_owned(),
        SearchEnd::Budget => locale.fix_out_of_budget().to_owned(),
        SearchEnd::Clock => locale.fix_out_of_time().to_owned(),
        SearchEnd::Interrupted => locale.fix_interrupted().to_owned(),
        SearchEnd::Unsafe(hazard) => {
            locale.fix_unsafe(&safe::line(&hazard.file), hazard.line, &quoted(&hazard.name))
        }
        SearchEnd::Unreadable(Obstacle::Language) => locale.fix_other_language().to_owned(),
        SearchEnd::Unreadable(Obstacle::Size) => locale.fix_too_large().to_owned(),
        SearchEnd::Unreadable(Obstacle::Driver) => locale.fix_no_driver().to_owned(),
    };
    let advice = (repair.end == SearchEnd::Budget).then(|| locale.fix_seconds_advice().to_owned());
    Some(Section::untitled(std::iter::once(reason).chain(advice).map(Part::Aside)))
}

fn fix_section(fix: &Fix, style: &IoStyle, locale: Locale) -> Section {
    let (heading, caveat) = match fix.patch.kind() {
        Kind::Edit => (locale.fix_heading(), None),
        Kind::Rewrite => (locale.fix_rewrite_heading(), Some(locale.fix_is_rewrite())),
        Kind::Workaround => (locale.fix_workaround_heading(), Some(locale.fix_is_workaround())),
    };
    let passed =
        if fix.rests_on_little() { locale.fix_passed_few(fix.inputs) } else { locale.fix_passed(fix.inputs) };
    let remarks = caveat.into_iter().chain((*style != IoStyle::default()).then(|| locale.fix_leaves_io()));
    let mut parts = patch_parts(&fix.patch, locale);
    parts.extend(std::iter::once(passed).chain(remarks.map(str::to_owned)).map(Part::Text));
    let is_sure = fix.patch.kind() != Kind::Workaround && !fix.rests_on_little();
    Section::new(heading, parts).in_tone(if is_sure { Tone::Good } else { Tone::Warning })
}

/// The steps make one diff, whose lines are those of the user's file.
fn steps_section(steps: &[Step], locale: Locale) -> Option<Section> {
    let patch = Patch::joined(steps.iter().map(|step| &step.patch))?;
    let is_slow = matches!(steps[0].effect, Effect::RightButSlow { .. });
    let mut parts = Vec::from_iter((!is_slow).then(|| Part::Text(locale.fix_several_faults().to_owned())));
    parts.extend(steps.iter().map(|step| Part::Text(step_summary(step, locale))).chain([diff(&patch)]));
    Some(Section::new(locale.fix_steps_heading(), parts).in_tone(Tone::Warning))
}

fn patch_parts(patch: &Patch, locale: Locale) -> Vec<Part> {
    patch.edits.iter().map(|edit| Part::Text(sentence(edit, locale))).chain([diff(patch)]).collect()
}

fn step_summary(step: &Step, locale: Locale) -> String {
    let effect = match step.effect {
        Effect::Mends { mended, failing } => locale.fix_mends(mended, failing),
        Effect::GetsFurther => locale.fix_gets_further().to_owned(),
        Effect::RightButSlow { inputs } => locale.fix_right_but_slow(inputs),
    };
    step.patch.edits.iter().map(|edit| sentence(edit, locale)).chain([effect]).collect::<Vec<_>>().join(" ")
}

/// "Line 49: a value is off by one. Change `N - 1` to `N`."
fn sentence(edit: &Summary, locale: Locale) -> String {
    let lines = edit.lines();
    let place = match lines[..] {
        [line] => locale.fix_line(line),
        _ => locale.fix_lines(&lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")),
    };
    let fault = locale.why(edit);
    let action = match &edit.action {
        Action::Replace { old, new } => locale.fix_replace(&quoted(old), &quoted(new)),
        Action::Add(code) => locale.fix_add(&quoted(code)),
        Action::Remove(code) => locale.fix_remove(&quoted(code)),
        Action::Restructure => return format!("{place}: {fault}."),
        Action::Move(code) => locale.fix_move(&quoted(code)),
    };
    format!("{place}: {fault}. {action}")
}

/// `code` on one line.
fn quoted(code: &str) -> String {
    safe::lines(&code.split_whitespace().collect::<Vec<_>>().join(" "), 1).concat()
}

fn diff(patch: &Patch) -> Part {
    let diff = TextDiff::from_lines(&patch.original.text, &patch.edited.text);
    let mut lines = Vec::new();
    for hunk in diff.grouped_ops(CONTEXT_LINES) {
        if !lines.is_empty() {
            lines.push(CodeLine { number: None, kind: LineKind::Context, text: "...".to_owned() });
        }
        lines.extend(hunk.iter().flat_map(|operation| diff.iter_changes(operation)).map(|change| CodeLine {
            number: change.old_index().map(|index| index + 1),
            kind: match change.tag() {
                ChangeTag::Equal => LineKind::Context,
                ChangeTag::Delete => LineKind::Removed,
                ChangeTag::Insert => LineKind::Added,
            },
            text: safe::lines(change.value(), 1).concat(),
        }));
    }
    let is_code = |line: &&mut CodeLine| line.number.is_some() || line.kind == LineKind::Added;
    let mut code: Vec<_> = lines.iter_mut().filter(is_code).filter(|line| !line.text.is_empty()).collect();
    let indent = code.iter().map(|line| line.text.len() - line.text.trim_start_matches(' ').len()).min();
    for line in &mut code {
        line.text.drain(..indent.unwrap_or(0));
    }
    Part::Code(lines)
}

/// The `fix` object of `judge --json`.
#[derive(Serialize)]
pub struct Json {
    kind: Kind,
    diff: String,
    /// How many inputs it passed.
    boards: usize,
    edits: Vec<JsonEdit>,
}

#[derive(Serialize)]
struct JsonEdit {
    fault: Fault,
    rule: &'static str,
    /// In the user's language.
    summary: String,
}

impl Json {
    pub fn new(Fix { patch, inputs, .. }: &Fix, locale: Locale) -> Self {
        let edit =
            |edit: &Summary| JsonEdit { fault: edit.fault, rule: edit.rule, summary: sentence(edit, locale) };
        Self {
            kind: patch.kind(),
            diff: patch.diff(),
            boards: *inputs,
            edits: patch.edits.iter().map(edit).collect(),
        }
    }
}

/// One of the `steps` of `judge --json`.
#[derive(Serialize)]
pub struct JsonStep {
    diff: String,
    summary: String,
}

impl JsonStep {
    pub fn new(step: &Step, locale: Locale) -> Self {
        Self { diff: step.patch.diff(), summary: step_summary(step, locale) }
    }
}
