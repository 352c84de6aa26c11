//! One program, from its source to its [`Report`]. It works through an [`Executor`] and a
//! [`Problem`](crate::problem::Problem), so it starts no process, opens no file and knows no puzzle.
//!
//! `flow` has the steps. `examine` finds the verdict and the counterexample from outputs alone,
//! and `explain` then looks inside the program. A problem's [`Insight`] adds to both.

mod examine;
mod explain;
mod flow;
mod grouping;
mod habits;
mod insight;
mod notes;
mod options;
mod plan;
mod progress;
mod report;
mod rubric;
mod score;
mod search;
#[cfg(test)]
mod tests;
mod verdict;

use flow::Judge;
pub use habits::{FirstFailure, Habit};
pub use insight::{Exercise, Findings, Inside, Insight, Named};
pub use notes::Note;
pub use options::{Options, OwnCase, Reveal};
pub use progress::{Phase, Progress};
pub use report::{Counterexample, Judged, Origin, Passed, Report, Standing};
pub use rubric::{Rubric, TestGroup};
#[cfg(test)]
pub use score::Score;
pub use score::{GroupScore, Scores};
pub use verdict::Verdict;

use crate::program::{Executor, Halt};
use crate::source::{Language, Source};

/// Once there is a verdict, Ctrl-C only cuts its explanation short: the report has what is known.
pub fn judge_source(
    executor: &dyn Executor,
    exercise: Exercise<'_>,
    source: &Source,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Report, Halt> {
    Judge { executor, exercise, oracle: &options.oracle(exercise.problem), options, progress }.source(source)
}

/// Judges a shell command, under the limits of `language` if there is one.
pub fn judge_command(
    executor: &dyn Executor,
    exercise: Exercise<'_>,
    command: &str,
    language: Option<&'static Language>,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Report, Halt> {
    let oracle = &options.oracle(exercise.problem);
    Judge { executor, exercise, oracle, options, progress }.command(command, language)
}
