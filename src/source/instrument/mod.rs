//! A copy of a program that logs its integers, made without knowing what any of them means.
//!
//! Each expression that may yield an integer, or a few, is wrapped in a call that logs it and
//! gives it back. Each block logs that it was entered. Both are *sites*:
//!
//! ```text
//! if (hit[i][j]) kills++;      if (v(2, hit[v(0, i)][v(1, j)])) { t(3); t(4); kills++; }
//! ```
//!
//! Every line keeps its number. The log is a list of little-endian 16-bit words: for each event,
//! `8 * site + count`, then that many values. A value that does not fit is logged as the largest.

mod expressions;
mod names;
mod render;
mod statements;
#[cfg(test)]
mod tests;
mod walk;
mod watch;

use std::ops::Range;

pub use watch::Watch;

use super::parsed::Parsed;
use super::syntax::{Grammar, Rewriter};

/// The most values in one event.
pub const MOST_VALUES: usize = 7;
/// A copy logs no more than this, and so a log of this length is incomplete.
pub const LOG_BYTES: u64 = 24 << 20;
const MOST_SITES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// A declaration, an expression or a `return`.
    Simple,
    /// The head of an `if`.
    Condition,
    /// The head of a loop.
    Loop,
    /// The head of a function.
    Function,
}

/// A simple statement, or the head of a compound one.
#[derive(Clone, Debug)]
pub struct Step {
    pub kind: StepKind,
    /// Its own text: a statement, a condition, a loop's head or a function's name.
    pub text: String,
    /// Its first and last lines, from 1.
    pub lines: (usize, usize),
    /// The last line of all that it holds.
    pub end_line: usize,
    /// The step whose body holds it.
    pub parent: Option<usize>,
    /// It is, or it guards, a `break`, `continue` or `return`.
    pub leaves: bool,
    /// It declares the variables that it writes.
    pub declares: bool,
    /// The variables and functions that it names.
    pub reads: Vec<String>,
    /// The variables that it may change. A `return` changes its function's name.
    pub writes: Vec<String>,
    /// A hash of its syntax without the names. Statements written out once for each archer share one.
    pub shape: u64,
}

#[derive(Clone, Debug)]
pub struct Site {
    /// The index of its step.
    pub step: usize,
    /// It logs no value: only that its step, or that step's body, has begun.
    pub is_tick: bool,
    place: Place,
}

/// Where a site goes in the text.
#[derive(Clone, Debug)]
enum Place {
    Around(Range<usize>, Wrapper),
    /// A statement of its own, before these statements.
    Before(Range<usize>),
    /// At the start of a body without braces, which gets them.
    Braced(Range<usize>),
    /// Before an expression, within its statement.
    Joined(Range<usize>),
}

/// What a wrapped expression is. C and C++ need to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wrapper {
    Value,
    /// It has an address, and may be assigned to.
    Object,
    /// What it points to is logged.
    Pointer,
}

/// A text's steps and sites.
#[derive(Clone, Debug)]
pub struct Instrumented {
    pub steps: Vec<Step>,
    pub sites: Vec<Site>,
    grammar: Grammar,
    text: String,
    /// What every copy needs, whichever sites it has.
    common: Rewriter,
}

impl Instrumented {
    /// `None` if the text is too long, too deeply nested, or has nothing to log.
    pub fn new(grammar: Grammar, text: &str) -> Option<Self> {
        let parsed = Parsed::new(grammar, text)?;
        let root = Some(parsed.root()).filter(|root| root.is_small())?;
        let ((steps, sites), common) = (statements::find(root), render::save_on_leaving(root));
        (1..MOST_SITES).contains(&sites.len()).then(|| Self {
            steps,
            sites,
            grammar,
            text: text.into(),
            common,
        })
    }

    /// The expression that the site with this index logs. A tick has none.
    pub fn text_of(&self, site: usize) -> &str {
        match &self.sites[site].place {
            Place::Around(range, _) => &self.text[range.clone()],
            _ => "",
        }
    }
}
