//! The remarks that a program's runs call for.

use super::report::{Counterexample, Note, Report};
use crate::program::output::{self, Position};
use crate::program::{IoStyle, Outcome, Run};
use crate::puzzle::diagnose::{Trial, is_tiny};

/// What is wrong with how a program prints and ends, judging by one `run` in its own `style`.
pub fn on_style(style: &IoStyle, run: &Run) -> impl Iterator<Item = Note> + use<> {
    let plain = output::without_colour(&run.output);
    applicable([
        (plain != run.output, Note::ColouredOutput),
        (is_one_decimal(&plain), Note::DecimalAnswer),
        (style.position == Position::Glued, Note::GluedOutput),
        (style.any_exit_code, Note::ExitCode),
    ])
}

/// Whether `output` is one number but for its form, so that "more than the answer" would be untrue.
pub fn is_only_misshapen(style: &IoStyle, output: &str) -> bool {
    let plain = output::without_colour(output);
    style.position == Position::Last
        && (is_one_decimal(&plain) || (plain != output && output::only_number(&plain).is_answer()))
}

fn is_one_decimal(output: &str) -> bool {
    output.contains('.') && output.trim().parse::<f64>().is_ok()
}

/// Whether the program printed the very same on boards with several different answers.
pub fn ignores_input<'a>(trials: &[Trial], mut runs: impl Iterator<Item = &'a Run>) -> bool {
    let mut answers: Vec<usize> = trials.iter().map(|trial| trial.expected).collect();
    answers.sort_unstable();
    answers.dedup();
    let has_printed = |trial: &Trial| matches!(trial.outcome, Outcome::Answer(_) | Outcome::Garbled);
    let Some(first) = runs.next() else { return false };
    answers.len() >= 3 && trials.iter().all(has_printed) && runs.all(|run| run.output == first.output)
}

/// What the report's counterexample shows by itself.
pub fn on_failure(report: &Report, example: &Counterexample) -> impl Iterator<Item = Note> + use<> {
    let is_timeout = example.outcome == Outcome::TIMEOUT;
    let had_answered = output::only_number(&example.run.output).answers(example.expected);
    let is_endless = is_timeout && is_tiny(&example.board) && !report.limits.is_tight();
    let is_slow = is_timeout && report.passed > 0;
    let has_faster = report.language.is_some_and(|language| language.faster.is_some());
    applicable([
        (had_answered && (is_timeout || example.outcome == Outcome::Crashed), Note::FailsAfterAnswer),
        (is_endless, Note::NeverEnds),
        (is_slow, Note::RightWhenFinished),
        (is_slow && !is_endless && has_faster, Note::TryPypy),
        (!example.board.is_official(), Note::OutsideOfficialLimits),
    ])
}

pub fn applicable<const N: usize>(notes: [(bool, Note); N]) -> impl Iterator<Item = Note> {
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
}
