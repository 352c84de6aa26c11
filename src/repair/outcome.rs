//! What a search for a fix is given, and what it finds.

use std::time::Duration;

use super::disarm::Hazard;
use super::edit::{self, Kind, ProblemRules, Summary};
use crate::examine::{Oracle, Solved, Trial};
use crate::locate::SuspectLine;
use crate::program::{IoStyle, Limit, Limits, Outcome};
use crate::source::{Evidence, Location, Source, SourceFile};

/// So few inputs can be passed by luck.
const FEW_INPUTS: usize = 30;

pub struct Request<'a> {
    pub oracle: &'a Oracle<'a>,
    /// The program that was judged.
    pub source: &'a Source,
    /// Its main file as the user saved it, before any remedy. Patches start from this.
    pub saved: &'a SourceFile,
    pub style: &'a IoStyle,
    pub limits: Limits,
    /// Inputs that the program fails. There is at least one: its counterexample, which is the first.
    pub failures: &'a [Trial],
    /// The user's own, which a fix must pass too.
    pub cases: &'a [Solved],
    /// Lines to try first.
    pub locations: &'a [Location],
    /// What is known of its crashes and slow loops.
    pub suspects: &'a [SuspectLine],
    pub rules: Option<&'a dyn ProblemRules>,
    /// The work allowed, as the time that it takes on two idle cores.
    pub time: Duration,
    pub seed: u64,
}

/// Whether a program ran out of time or memory.
pub(super) fn is_slow(failures: &[Trial]) -> bool {
    failures.iter().any(|trial| matches!(trial.outcome, Outcome::Exceeded(Limit::Time | Limit::Memory)))
}

#[derive(Clone, Debug)]
pub struct Repair {
    pub fix: Option<Fix>,
    /// Without a fix, the edits that are known to help. Each starts from the one before it.
    pub steps: Vec<Step>,
    pub end: SearchEnd,
}

/// Why the search ended, or never began.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SearchEnd {
    Fixed,
    /// It had nothing more to try.
    Exhausted,
    Budget,
    /// The machine was so slow that the budget could not be spent.
    Clock,
    Unsafe(Hazard),
    Unreadable(Obstacle),
    Interrupted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Its language has no grammar.
    Language,
    /// It is too long, or nested too deeply.
    Size,
    /// It does not build or run inside a driver.
    Driver,
}

/// A program's main file, before and after some edits.
#[derive(Clone, Debug)]
pub struct Patch {
    pub original: SourceFile,
    pub edited: SourceFile,
    /// In the order of their lines, which are those of the user's file.
    pub edits: Vec<Summary>,
}

/// Edits with which the program, built anew, failed no input.
#[derive(Clone, Debug)]
pub struct Fix {
    pub patch: Patch,
    pub inputs: usize,
    /// The lines of other likely edits that passed the same tests, since one fault can often be made
    /// up for in several places.
    pub other_places: Vec<(usize, usize)>,
}

/// An edit that helps, but is no fix.
#[derive(Clone, Debug)]
pub struct Step {
    pub patch: Patch,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// On small inputs. None that passed is broken.
    Mends { mended: usize, failing: usize },
    /// The program gets past the failure that this edit is known to cure, and meets another.
    GetsFurther,
    /// Built anew, it answered so many `inputs` rightly, and then ran out of time on a large one.
    RightButSlow { inputs: usize },
}

impl Patch {
    /// The patch that makes all of `patches`, each of which starts from the one before it.
    pub fn joined<'a>(patches: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let mut joined = patches.into_iter().cloned().reduce(|earlier, later| Self {
            original: earlier.original,
            edited: later.edited,
            edits: [earlier.edits, later.edits].concat(),
        })?;
        joined.edits.sort_by_key(|summary| summary.places.first().copied());
        Some(joined)
    }

    pub fn kind(&self) -> Kind {
        self.edits.iter().map(|edit| edit.kind).max().unwrap_or(Kind::Edit)
    }

    pub fn diff(&self) -> String {
        edit::unified_diff(&self.original, &self.edited)
    }

    /// The edited file, in the original's encoding and line endings.
    pub fn bytes(&self) -> Vec<u8> {
        edit::edited_bytes(&self.edited)
    }
}

impl Fix {
    pub fn rests_on_little(&self) -> bool {
        self.inputs < FEW_INPUTS
    }
}

impl Repair {
    /// The lines of the fix, or else of the steps.
    pub fn locations(&self) -> Vec<Location> {
        let patches = self.fix.iter().map(|fix| &fix.patch).chain(self.steps.iter().map(|step| &step.patch));
        let Some(file) = patches.clone().next().map(|patch| &patch.original.name) else { return Vec::new() };
        let places = patches.flat_map(|patch| &patch.edits).flat_map(|edit| &edit.places);
        let mut locations: Vec<Location> = Vec::new();
        for &(first, last) in places.chain(self.fix.iter().flat_map(|fix| &fix.other_places)) {
            let span = |first, last| Location::new(file, first, last, Evidence::Fix);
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
