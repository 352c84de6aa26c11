//! The small edits that may mend a program, written in its author's own style and names.
//!
//! Each rule in [`rules`] looks at the syntax tree, and proposes edits with a cost. The lower the
//! cost, the commoner the slip that the edit undoes, and the more likely a person is to write it.
//! Types are only guessed, so a few edits do not compile.

mod change;
mod groups;
mod protected;
mod rules;
mod saved;
mod summary;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use crate::source::code::Code;
pub use change::{Change, Switch};
pub use saved::{edited_bytes, unified_diff};
pub use summary::{Action, Fault, Summary};

use crate::source::syntax::{self, Grammar};

/// Several times the size of a long solution. The number of edits grows faster than the program.
const MOST_NODES: usize = 12_000;
/// Some rules recurse into expressions.
const MOST_DEPTH: u32 = 120;
/// An edit that needs a build of its own takes a thousand times as long to try, so it must be likely.
const MOST_COST_OF_A_BUILD: u32 = 20;

#[derive(Clone, Debug)]
pub struct Edit {
    pub changes: Vec<Change>,
    pub cost: u32,
    pub summary: Summary,
}

impl Edit {
    /// Whether it can be built together with others, behind a switch.
    pub fn is_switchable(&self) -> bool {
        self.changes.iter().all(|change| change.switch.is_some())
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.changes.iter().any(|ours| other.changes.iter().any(|theirs| ours.overlaps(theirs)))
    }
}

/// Every edit of the program under `root`, the cheapest first.
pub fn propose(root: Code<'_>) -> Vec<Edit> {
    if !root.is_within(MOST_NODES, MOST_DEPTH) {
        return Vec::new();
    }
    let mut edits = rules::propose(root);
    edits.extend(groups::repeated(root, &edits));
    edits.retain(|edit| {
        edit.is_switchable() || root.grammar == Grammar::Python || edit.cost <= MOST_COST_OF_A_BUILD
    });
    edits.sort_by_key(|edit| edit.cost);

    let mut seen = HashSet::new();
    edits.retain(|edit| {
        let splices =
            edit.changes.iter().map(|change| (change.splice.range.clone(), change.splice.text.clone()));
        seen.insert(splices.collect::<Vec<_>>())
    });
    edits
}

pub fn apply<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    syntax::apply(text, edits.into_iter().flat_map(|edit| &edit.changes).map(|change| change.splice.clone()))
}
