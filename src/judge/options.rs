//! What the user may choose about judging.

use std::path::PathBuf;
use std::time::Duration;

use crate::program::Limits;
use crate::puzzle::board::Board;
use crate::source::Language;

/// How much a report tells. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Reveal {
    // The failing board, and the named mistake.
    #[default]
    Board,
    // The program's own game, and the suspect lines.
    Line,
    // The edit that mends it.
    Fix,
}

/// One of the user's own boards.
#[derive(Clone)]
pub struct Case {
    pub path: PathBuf,
    pub board: Board,
    pub answer: usize,
}

/// Where an option is `None`, the language decides.
#[derive(Clone, Default)]
pub struct Options {
    pub time_limit: Option<Duration>,
    pub memory_megabytes: Option<u64>,
    /// How many fixed and random boards to try.
    pub runs: Option<usize>,
    pub seed: u64,
    pub cases: Vec<Case>,
    pub reveal: Reveal,
    /// The most time spent searching for an edit.
    pub fix_time: Duration,
    /// Whether to go on past the first failure, to give a [`Score`](super::Score).
    pub scores: bool,
}

impl Options {
    /// How long a learner is asked to wait for a fix.
    pub const FIX_TIME: Duration = Duration::from_secs(30);

    /// A command has no `language`, and gets the problem's own limits.
    pub fn limits(&self, language: Option<&Language>) -> Limits {
        let language = language.unwrap_or(Language::BASE);
        Limits {
            time: self.time_limit.unwrap_or(Duration::from_secs(language.seconds)),
            memory_bytes: self.memory_megabytes.unwrap_or(language.megabytes).saturating_mul(1 << 20),
            output_bytes: Limits::OUTPUT_BYTES,
        }
    }
}
