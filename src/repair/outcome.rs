//! What a search for a fix is given, and what it finds.

use std::time::Duration;

use crate::program::{IoStyle, Limit, Limits, Outcome};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::Mistake;
use crate::repair::edit::{self, Summary};
use crate::source::{Evidence, Location, Source, SourceFile};

pub struct Request<'a> {
    pub source: &'a Source,
    pub style: &'a IoStyle,
    pub limits: Limits,
    /// Boards that the program fails, each with what it did there. Its counterexample is the first.
    pub failures: &'a [(Board, Outcome)],
    /// The user's own boards with their answers, which a fix must pass too.
    pub cases: &'a [(Board, usize)],
    /// Lines to try first.
    pub locations: &'a [Location],
    pub mistakes: &'a [Mistake],
    /// No edit is tried after this long. The check of one that has been found is still finished.
    pub time: Duration,
    pub seed: u64,
}

impl Request<'_> {
    /// Whether the program ran out of time or memory.
    pub(super) fn is_slow(&self) -> bool {
        self.failures
            .iter()
            .any(|(_, outcome)| matches!(outcome, Outcome::Exceeded(Limit::Time | Limit::Memory)))
    }

    /// Whether it exceeded a limit on its counterexample, which any other failure would have been.
    pub(super) fn is_only_slow(&self) -> bool {
        matches!(self.failures.first(), Some((_, Outcome::Exceeded(_))))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Repair {
    pub fix: Option<Fix>,
    /// Only where there is no fix.
    pub hint: Option<Hint>,
    /// The lines of other likely edits that mended the same small boards as the fix, since one
    /// fault can often be made up for in several places.
    pub other_places: Vec<(usize, usize)>,
    /// How many edits were tried.
    pub tried: usize,
    pub stop: SearchEnd,
}

/// Why the search ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SearchEnd {
    /// It found a fix, or had nothing more to try.
    #[default]
    Finished,
    OutOfTime,
    Interrupted,
}

/// A program's main file, before and after some edits.
#[derive(Clone, Debug)]
pub struct Patch {
    pub original: SourceFile,
    pub edited: SourceFile,
    /// In the order of their lines.
    pub edits: Vec<Summary>,
}

/// Edits with which the program, built anew, failed no board.
#[derive(Clone, Debug)]
pub struct Fix {
    pub patch: Patch,
    pub boards: usize,
}

/// Edits that help, but are no fix.
#[derive(Clone, Debug)]
pub struct Hint {
    pub patch: Patch,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// On small boards. None that passed is broken.
    MendsMost { mended: usize, failing: usize },
    /// Built anew, it answered so many `boards` rightly, and then ran out of time on a large one.
    RightButSlow { boards: usize },
}

impl Patch {
    pub fn diff(&self) -> String {
        edit::unified_diff(&self.original, &self.edited)
    }

    /// The edited file, in the original's encoding and line endings.
    pub fn bytes(&self) -> Vec<u8> {
        edit::edited_bytes(&self.edited)
    }
}

impl Repair {
    pub fn is_right_but_slow(&self) -> bool {
        matches!(self.hint, Some(Hint { effect: Effect::RightButSlow { .. }, .. }))
    }

    /// The lines of the fix, or else of the hint.
    pub fn locations(&self) -> Vec<Location> {
        let patch = self.fix.as_ref().map(|fix| &fix.patch).or(self.hint.as_ref().map(|hint| &hint.patch));
        let Some(patch) = patch else { return Vec::new() };
        let mut locations: Vec<Location> = Vec::new();
        for &(first, last) in patch.edits.iter().flat_map(|edit| &edit.places).chain(&self.other_places) {
            let span = |first, last| Location::new(&patch.original.name, first, last, Evidence::Fix);
            let joined = |known: &Location| (known.line.min(first), known.end_line.max(last));
            let is_near = |(first, last): (usize, usize)| last - first < Location::MOST_LINES;
            match locations.iter_mut().find(|known| is_near(joined(known))) {
                Some(known) => *known = span(joined(known).0, joined(known).1),
                None => locations.push(span(first, last)),
            }
        }
        locations
    }
}
