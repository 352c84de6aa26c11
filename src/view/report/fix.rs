//! A fix, as a part of the report.

use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use super::document::{CodeLine, LineKind, Part, Section, Tone};
use crate::program::IoStyle;
use crate::repair::edit::{Action, Fault, Summary};
use crate::repair::{Effect, Fix, Hint, Patch, Repair, SearchEnd};
use crate::view::{Locale, safe};

const CONTEXT_LINES: usize = 2;

/// What the search found, with its edits. `style` is the one in which the program was judged.
pub fn sections(repair: &Repair, style: &IoStyle, locale: Locale) -> Vec<Section> {
    if let Some(fix) = &repair.fix {
        return vec![fix_section(fix, style, locale)];
    }
    let hint = repair.hint.iter().map(|hint| hint_section(hint, locale));
    hint.chain(unfinished(repair, locale).or_else(|| not_found(repair, locale))).collect()
}

/// Says that the search was cut short, if it was, and gives no edit away.
pub fn unfinished(repair: &Repair, locale: Locale) -> Option<Section> {
    let text = match repair.stop {
        SearchEnd::Finished => return None,
        SearchEnd::OutOfTime => locale.fix_out_of_time(repair.tried),
        SearchEnd::Interrupted => locale.fix_interrupted(repair.tried),
    };
    Some(Section::untitled([Part::Aside(text)]))
}

fn not_found(repair: &Repair, locale: Locale) -> Option<Section> {
    (repair.tried > 0 && !repair.is_right_but_slow())
        .then(|| Section::untitled([Part::Aside(locale.fix_not_found(repair.tried))]))
}

fn fix_section(fix: &Fix, style: &IoStyle, locale: Locale) -> Section {
    let mut parts: Vec<_> = fix.patch.edits.iter().map(|edit| Part::Text(sentence(edit, locale))).collect();
    parts.extend([diff(&fix.patch), Part::Text(locale.fix_passed(fix.boards))]);
    parts.extend((*style != IoStyle::default()).then(|| Part::Text(locale.fix_leaves_io().to_owned())));
    Section::new(locale.fix_heading(), parts).in_tone(Tone::Good)
}

/// The edit is unproven, so no fault is named by it.
fn hint_section(hint: &Hint, locale: Locale) -> Section {
    let effect = match hint.effect {
        Effect::MendsMost { mended, failing } => locale.fix_hint(mended, failing),
        Effect::RightButSlow { boards } => locale.fix_right_but_slow(boards),
    };
    let parts = [diff(&hint.patch), Part::Text(effect)];
    Section::new(locale.fix_hint_heading(), parts).in_tone(Tone::Warning)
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
    diff: String,
    boards: usize,
    edits: Vec<JsonEdit>,
}

#[derive(Serialize)]
struct JsonEdit {
    fault: Fault,
    /// In the user's language.
    summary: String,
}

impl Json {
    pub fn new(fix: &Fix, locale: Locale) -> Self {
        let edit = |edit: &Summary| JsonEdit { fault: edit.fault, summary: sentence(edit, locale) };
        Self { diff: fix.patch.diff(), boards: fix.boards, edits: fix.patch.edits.iter().map(edit).collect() }
    }
}
