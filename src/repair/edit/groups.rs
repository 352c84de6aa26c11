//! Edits that make one change in several places, as when a slip was copied and pasted.

use std::collections::BTreeMap;

use super::{Action, Edit, Fault};
use crate::source::code::Code;

const MOST_PLACES: usize = 8;
/// Only the commoner edits are repeated.
const MOST_COST: u32 = 26;

/// What the edits of a group have in common, besides their fault.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness<'a> {
    /// The same token for the same token, in one line.
    Line(usize, &'a str, &'a str),
    /// Rows for columns or columns for rows, in one line.
    Sides(usize),
    /// Rows for columns, in the headers of loops nested under the one that starts here.
    Nest(usize, &'a str),
    /// Rows for columns, in the function that starts here.
    Function(usize, &'a str),
    /// The same token for the same token, as the starting values in the function that starts here.
    Starts(usize, &'a str, &'a str),
    /// The same expression for the same expression, anywhere.
    Everywhere(&'a str, &'a str),
}

pub fn repeated(root: Code<'_>, edits: &[Edit]) -> Vec<Edit> {
    let mut groups: BTreeMap<_, Vec<&Edit>> = BTreeMap::new();
    for edit in edits.iter().filter(|edit| edit.cost <= MOST_COST) {
        for likeness in likenesses(root, edit) {
            let group = groups.entry((edit.summary.fault as u8, likeness)).or_default();
            if !group.iter().any(|member| member.overlaps(edit)) {
                group.push(edit);
            }
        }
    }
    let sized = groups.into_iter().filter(|(_, group)| (2..=MOST_PLACES).contains(&group.len()));
    sized.map(|((_, likeness), group)| joined(root, &group, &likeness)).collect()
}

fn likenesses<'a>(root: Code<'a>, edit: &'a Edit) -> Vec<Likeness<'a>> {
    let Action::Replace { old, new } = &edit.summary.action else { return Vec::new() };
    let [change] = &edit.changes[..] else { return vec![Likeness::Everywhere(old, new)] };
    let (range, line) = (change.splice.range.clone(), change.lines.0);
    let token = &root.file[range.clone()];
    let mut all = vec![Likeness::Line(line, token, &change.splice.text), Likeness::Everywhere(old, new)];
    if let Some(code) =
        root.covering(range.clone()).filter(|code| code.is_field("value") && code.number().is_none())
    {
        all.push(Likeness::Starts(code.routine().start(), token, &change.splice.text));
    }
    if edit.summary.fault == Fault::RowsForColumns
        && let Some(code) = root.covering(range)
    {
        all.extend([Likeness::Sides(line), Likeness::Function(code.routine().start(), token)]);
        if code.loops().next().and_then(Code::loop_body).is_some_and(|body| !body.holds(code)) {
            all.extend(code.loops().take(3).map(|outer| Likeness::Nest(outer.start(), token)));
        }
    }
    all
}

fn joined(root: Code<'_>, group: &[&Edit], likeness: &Likeness<'_>) -> Edit {
    let mut edit = group[0].clone();
    edit.changes = group.iter().flat_map(|member| member.changes.clone()).collect();
    edit.summary.places = group.iter().flat_map(|member| member.summary.places.clone()).collect();
    edit.cost += 6 + group.len() as u32;
    edit.summary.action = match *likeness {
        Likeness::Everywhere(..) => return edit,
        Likeness::Nest(_, old) | Likeness::Starts(_, old, _) | Likeness::Function(_, old) => {
            Action::Replace { old: old.to_owned(), new: edit.changes[0].splice.text.clone() }
        }
        Likeness::Line(..) | Likeness::Sides(_) => {
            let ranges = || edit.changes.iter().map(|change| &change.splice.range);
            let (start, end) = (
                ranges().map(|range| range.start).min().unwrap_or(0),
                ranges().map(|range| range.end).max().unwrap_or(0),
            );
            let around = root.covering(start..end).filter(|code| !code.text().contains('\n'));
            super::proposals::replacement(root.file, around.map_or(start..end, Code::range), &edit.changes)
        }
    };
    edit
}
