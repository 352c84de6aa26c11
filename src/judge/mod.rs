//! One program, from its source to its [`Report`]. It works through an [`Executor`], so it starts
//! no process and opens no file.
//!
//! `flow` has the steps. `examine` finds the verdict and the counterexample from outputs alone,
//! and `explain` then looks inside the program.

mod examine;
mod explain;
mod flow;
mod io_probe;
mod notes;
mod one_board;
mod options;
mod oracle;
mod plan;
mod progress;
mod recorder;
mod report;
mod runner;
mod score;
mod search;
#[cfg(test)]
mod tests;

use flow::Judge;
pub use one_board::{CompileError, trace_source};
pub use options::{Case, Options, Reveal};
pub use progress::{Phase, Progress};
pub use report::{Counterexample, Judged, Note, Origin, Report, Verdict};

use crate::program::{Executor, Halt};
use crate::source::{Language, Source};

/// Once there is a verdict, Ctrl-C only cuts its explanation short: the report has what is known.
pub fn judge_source(
    executor: &dyn Executor,
    source: &Source,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Report, Halt> {
    Judge { executor, options, progress }.source(source)
}

/// Judges a shell command, under the limits of `language` if there is one.
pub fn judge_command(
    executor: &dyn Executor,
    command: &str,
    language: Option<&'static Language>,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Report, Halt> {
    Judge { executor, options, progress }.command(command, language)
}
