//! The remarks that a program's runs call for.

use std::collections::HashSet;

use crate::examine::{CheckedRun, Lab, Runner, Trial};
use crate::program::output::{self, Position};
use crate::program::{Halt, Input, IoStyle, Outcome, Start};
use crate::source::{Language, Source};

/// Something worth knowing that does not change the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    DecimalAnswer,
    ColouredOutput,
    GluedOutput,
    ExitCode,
    FailsAfterAnswer,
    NeverEnds,
    IgnoresInput,
    Nondeterministic,
    RightWhenFinished,
    TryPypy,
    ShrinkingStoppedEarly,
    OutsideOfficialLimits,
    FailsOnSeveralCases,
    Unfinished,
    OtherProblem,
}

impl Note {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// What is wrong with how a program prints and ends, judging by one run in its own `style`.
pub fn on_style(style: &IoStyle, sample: &CheckedRun) -> impl Iterator<Item = Note> + use<> {
    applicable([
        (output::without_colour(&sample.run.output) != sample.run.output, Note::ColouredOutput),
        (has_needless_point(sample), Note::DecimalAnswer),
        (style.position == Position::Glued, Note::GluedOutput),
        (style.any_exit_code, Note::ExitCode),
    ])
}

/// Whether the output is the answer but for its form, so that "more than the answer" would be untrue.
pub fn is_only_misshapen(style: &IoStyle, sample: &CheckedRun) -> bool {
    let plain = output::without_colour(&sample.run.output);
    let words = |text: &str| text.split_whitespace().count();
    let is_only_coloured = plain != sample.run.output && words(&plain) == words(&sample.trial.answer);
    style.position == Position::Last && (has_needless_point(sample) || is_only_coloured)
}

/// Whether one decimal number is printed where a whole one is wanted.
fn has_needless_point(CheckedRun { trial, run }: &CheckedRun) -> bool {
    let plain = output::without_colour(&run.output);
    output::only_number(&trial.answer).is_some() && plain.contains('.') && plain.trim().parse::<f64>().is_ok()
}

/// Whether the program printed the very same on inputs with several different answers.
pub fn ignores_input(lab: &Lab<'_>) -> bool {
    let answers: HashSet<&str> = lab.trials().iter().map(|trial| &*trial.answer).collect();
    let outputs: HashSet<&str> = lab.runs().map(|run| &*run.output).collect();
    answers.len() >= 3
        && outputs.len() == 1
        && lab.trials().iter().all(|trial| trial.outcome.text().is_some())
}

/// Whether a program is right on no more than a constant could be, and its text suggests another problem.
pub fn solves_another_problem(lab: &Lab<'_>, source: &Source) -> bool {
    const WAYS_TO_READ: [&str; 6] = ["input(", "stdin", "scanf", "cin", "System.in", "ReadLine"];
    let (signs, file) = (lab.problem().signs(), &source.main);
    let right: HashSet<&str> =
        lab.trials().iter().filter(|trial| trial.passed).map(|trial| &*trial.answer).collect();
    let has_other_words = signs.are_lacking_in(source.files(), 1)
        && !source.files().any(|file| signs.has_variables_in(file))
        && WAYS_TO_READ.iter().any(|way| file.text.contains(way))
        && lab.first_timeout().is_none();
    right.len() <= 1 && (has_other_words || signs.are_contradicted_by(file))
}

/// What the run on a counterexample shows by itself.
pub fn on_failure(
    lab: &Lab<'_>,
    language: Option<&Language>,
    CheckedRun { trial, run }: &CheckedRun,
) -> impl Iterator<Item = Note> + use<> {
    let trials = lab.trials();
    let had_answered = !run.output.trim().is_empty() && run.output.trim_ascii() == trial.answer.trim_ascii();
    let is_endless = trial.timed_out() && trial.case.cost.is_tiny && !lab.runner().limits.is_tight();
    let is_slow = trial.timed_out()
        && trials.iter().any(|other| other.passed)
        && trials.iter().all(|other| other.passed || other.timed_out());
    let has_faster = language.is_some_and(|language| language.faster.is_some());
    applicable([
        (had_answered && (trial.timed_out() || trial.outcome == Outcome::Crashed), Note::FailsAfterAnswer),
        (is_endless, Note::NeverEnds),
        (is_slow, Note::RightWhenFinished),
        (is_slow && !is_endless && has_faster, Note::TryPypy),
        (!trial.case.is_official, Note::OutsideOfficialLimits),
    ])
}

/// Whether a program that reads a count of cases, and passed `trials` one at a time, keeps something
/// from one case to the next. Two cases are given in either order, and the last answer is checked.
pub fn on_several_cases(
    runner: &Runner<'_>,
    style: &IoStyle,
    trials: &[Trial],
) -> Result<Option<Note>, Halt> {
    if !style.case_count || style.position == Position::First {
        return Ok(None);
    }
    let mut cheap = Vec::from_iter(trials.iter().filter(|trial| trial.passed && !trial.case.cost.is_costly));
    cheap.sort_by_key(|trial| (trial.outcome.number(), trial.case.cost.size));
    let Some((&low, &high)) = cheap.first().zip(cheap.last()) else { return Ok(None) };
    let (middle, style) = (cheap[cheap.len() / 2], IoStyle { extra_output: true, ..style.clone() });
    let alone = IoStyle { case_count: false, ..style.clone() };
    for (first, last) in [(high, low), (low, high), (high, middle), (middle, middle)] {
        let text = format!("2\n{}\n{}", first.case.text.trim_ascii_end(), last.case.text);
        let input: Input = alone.input(&text);
        let run = runner.program.run_one(input, style.limits(runner.limits), Start::Cold)?;
        let trial = runner.check(&last.solved(), &run, &style)?;
        // Answers with nothing between them are a matter of printing, not of what is kept.
        let ends_right = run.output.trim_ascii_end().ends_with(last.answer.trim_ascii_end())
            && run.output.trim_ascii().starts_with(first.answer.trim_ascii());
        if !trial.passed && !ends_right && !trial.timed_out() {
            return Ok(Some(Note::FailsOnSeveralCases));
        }
    }
    Ok(None)
}

pub fn applicable<const N: usize>(notes: [(bool, Note); N]) -> impl Iterator<Item = Note> {
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
}
