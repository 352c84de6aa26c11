//! How a front end follows the judge.

use super::report::Report;

/// What the judge is doing with a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Building,
    Searching {
        inputs: usize,
    },
    Diagnosing,
    /// Recovering the program's own game, and the suspect lines.
    Tracing,
    /// Searching for an edit.
    Repairing,
}

/// Hears how judging goes, from any thread.
pub trait Progress: Sync {
    fn phase(&self, _phase: Phase) {}

    /// So many more runs have ended, or so many more edits have been tried.
    fn advance(&self, _steps: usize) {}

    /// The report as it stands before the search for an edit, which may take a while.
    fn before_repair(&self, _report: &Report) {}
}

/// Hears nothing.
impl Progress for () {}
