//! A place in the learner's own source, and why it is suspected.

/// What points to a location, from the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Evidence {
    Fix,
    Compiler,
    Sanitizer,
    Crash,
    Game,
    HotLoop,
    Coverage,
    Io,
}

/// Lines count from 1, and `end_line` is included.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Location {
    pub file: String,
    pub line: usize,
    pub end_line: usize,
    pub evidence: Evidence,
}

impl Location {
    pub const MOST_LINES: usize = 5;

    /// A longer span keeps its first [`Self::MOST_LINES`].
    pub fn new(file: &str, line: usize, end_line: usize, evidence: Evidence) -> Self {
        let end_line = end_line.clamp(line, line + Self::MOST_LINES - 1);
        Self { file: file.to_owned(), line, end_line, evidence }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.file == other.file && self.line <= other.end_line && other.line <= self.end_line
    }
}

/// The number of the line that holds `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}
