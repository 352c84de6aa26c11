//! The small edits that may mend a program, written in its author's own style and names.
//!
//! Each rule in [`rules`] looks at the syntax tree, and proposes edits with a cost. The lower the
//! cost, the commoner the slip that the edit undoes, and the more likely a person is to write it.
//! Types are only guessed, so a few edits do not compile.

pub mod change;
pub mod checks;
mod groups;
mod header;
mod place;
pub mod proposals;
mod protected;
pub mod review;
pub mod rules;
mod saved;
pub mod spelling;
mod summary;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod values;

use std::collections::HashSet;

use crate::source::code::Code;
pub use change::{Change, Switch};
use checks::Check;
use place::Place;
use proposals::{Context, Proposals};
pub use saved::{edited_bytes, unified_diff};
pub use summary::{Action, Fault, Kind, Summary};

use crate::source::syntax::{self, Grammar, Splice};
use crate::source::variables::Variable;

/// Several times the size of a long solution. The number of edits grows faster than the program.
const MOST_NODES: usize = 12_000;
/// Some rules recurse into expressions.
const MOST_DEPTH: u32 = 120;
/// An edit that needs a build of its own takes a thousand times as long to try, so it must be likely.
const MOST_COST_OF_A_BUILD: u32 = 20;

#[derive(Clone, Debug)]
pub struct Edit {
    pub changes: Vec<Change>,
    /// Removes what the changes leave unused. It makes no difference to a run, so it needs no switch.
    pub tidying: Vec<Splice>,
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

/// What one problem knows about the programs that solve it.
pub trait ProblemRules: Sync {
    /// Adds its own edits.
    fn propose(&self, out: &mut Proposals<'_, '_>);

    /// The checks of its own that code at `offset` may lack.
    fn checks<'a>(&self, out: &Proposals<'_, 'a>, usable: &[&Variable<'a>], offset: usize) -> Vec<Check>;

    /// Drops the edits that contradict its statement, explains others, and makes the likely ones cheaper.
    fn review(&self, out: &mut Proposals<'_, '_>);
}

/// Every edit of the program under `root`, the cheapest first, or `None` if it is too large or too deep.
/// `answers` are the right outputs of some tests that it fails.
pub fn propose<'a>(
    root: Code<'a>,
    own: Option<&'a dyn ProblemRules>,
    answers: &'a [&'a str],
) -> Option<Vec<Edit>> {
    if !root.is_within(MOST_NODES, MOST_DEPTH) {
        return None;
    }
    let context = Context::new(root, own, answers);
    let places: Vec<_> = context.gaps.iter().filter_map(|&gap| Place::at(&context.scope, gap)).collect();
    let mut out = Proposals { context: &context, places: &places, edits: Vec::new(), rule: ("", 0) };
    rules::propose(&mut out);
    own.inspect(|own| own.propose(&mut out));
    review::drop_nonsense(&mut out);
    let repeated = groups::repeated(root, &out.edits);
    out.edits.extend(repeated);
    review::rank_workarounds(&mut out);
    own.inspect(|own| own.review(&mut out));

    let mut edits = out.edits;
    edits.retain(|edit| {
        edit.is_switchable() || root.grammar == Grammar::Python || edit.cost <= MOST_COST_OF_A_BUILD
    });
    edits.sort_by_key(|edit| (edit.cost, edit.changes.first().map(|change| change.splice.range.start)));

    let mut seen = HashSet::new();
    edits.retain(|edit| {
        let splices =
            edit.changes.iter().map(|change| (change.splice.range.clone(), change.splice.text.clone()));
        seen.insert(splices.collect::<Vec<_>>())
    });
    Some(edits)
}

pub fn apply<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let splices = |edit: &'a Edit| edit.changes.iter().map(|change| &change.splice).chain(&edit.tidying);
    syntax::apply(text, edits.into_iter().flat_map(splices).cloned())
}
