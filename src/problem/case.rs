//! An input, and what is known of it before any program has run.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The right output for a case.
pub type Answer = Arc<str>;

/// One input. Cases with the same text are equal.
#[derive(Clone, Debug)]
pub struct Case {
    pub text: Arc<str>,
    pub cost: Cost,
    /// Whether it is within the problem's limits. Only a user's own case may not be.
    pub is_official: bool,
}

/// What an input costs a program, as far as its problem can tell.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// Orders inputs from the simplest to read.
    pub size: [usize; 3],
    /// What a plain solution's steps are roughly proportional to. It is at least 1.
    pub work: u64,
    /// No program is too slow for it, so a timeout there is an endless loop.
    pub is_tiny: bool,
    /// It takes Python a few milliseconds.
    pub is_cheap: bool,
    /// A slow language needs a noticeable part of its time limit for it.
    pub is_costly: bool,
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

/// One of a problem's fixed inputs.
#[derive(Clone, Debug)]
pub struct Test {
    pub case: Case,
    /// The name of its file, or the id of its purpose.
    pub name: String,
    /// The id of the tests that count together in a mark.
    pub group: String,
    /// Whether the statement shows it.
    pub is_sample: bool,
}
