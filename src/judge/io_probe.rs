//! Finds what a program expects that an online judge does not give: a file, a count of cases, or
//! to have only its last number read. Each is established by a change in its behaviour.

use super::runner::Runner;
use crate::board::Board;
use crate::diagnose::Trial;
use crate::mistakes::true_answer;
use crate::program::{Halt, IoStyle, Limit, Outcome, Run, output};
use crate::source::{Source, candidate_files};
use crate::suite::redraw;

/// The help that a program needs, judging by its unaided `trials` and the `failed` run of `failure`.
pub fn find(
    runner: &Runner<'_>,
    source: Option<&Source>,
    trials: &[Trial],
    failure: &Trial,
    failed: &Run,
) -> Result<Option<IoStyle>, Halt> {
    let failed = &(failure.outcome, failed.clone());
    let lenient = IoStyle { extra_output: true, ..IoStyle::default() };
    let has_extra_output = match failure.outcome {
        Outcome::Exceeded(Limit::Output) if runner.run_one(&failure.board, &lenient)?.0.is_answer() => true,
        Outcome::Exceeded(Limit::Output) => return Ok(None),
        _ => is_noisy(failed),
    };
    let right_answers = || trials.iter().filter(|trial| trial.passed()).map(|trial| trial.expected);
    let reads_its_input = right_answers().min() != right_answers().max();
    let for_input = if reads_its_input { None } else { find_for_input(runner, source, failed)? };
    Ok(for_input.or(has_extra_output.then_some(lenient)))
}

fn find_for_input(
    runner: &Runner<'_>,
    source: Option<&Source>,
    failed: &(Outcome, Run),
) -> Result<Option<IoStyle>, Halt> {
    let lenient =
        |files: &[String], case_count| IoStyle { files: files.to_vec(), case_count, extra_output: true };
    // Each timeout takes seconds, and the failure has shown this one already.
    let unaided = match failed.0 {
        Outcome::TIMEOUT => Probe { runs: vec![failed.clone()], is_sensible: false },
        _ => Probe::run(runner, &lenient(&[], false))?,
    };
    if unaided.is_sensible {
        return Ok(None);
    }
    let files =
        source.map(|source| candidate_files(&source.main.text, &failed.1.error_text)).unwrap_or_default();
    let mut file_matters = None;
    for (has_files, case_count) in [(false, true), (true, false), (true, true)] {
        if has_files && files.is_empty() {
            break;
        }
        let help = lenient(if has_files { &files } else { &[] }, case_count);
        let probe = Probe::run(runner, &help)?;
        let help = IoStyle { extra_output: probe.runs.iter().any(is_noisy), ..help };
        if probe.is_sensible {
            return Ok(Some(help));
        }
        let is_unmoved = |run: &(Outcome, Run)| run.0 == failed.0;
        if !case_count && unaided.runs.iter().all(is_unmoved) && !probe.runs.iter().any(is_unmoved) {
            file_matters = Some(help);
        }
    }
    Ok(file_matters)
}

/// Whether it ended well with a number that has something else around it.
fn is_noisy((outcome, run): &(Outcome, Run)) -> bool {
    (outcome.is_answer() || *outcome == Outcome::Garbled)
        && output::only_number(&run.output) == Outcome::Garbled
        && output::last_number(&run.output).is_answer()
}

/// Two runs that show whether a program has understood its input, even if its logic is wrong.
struct Probe {
    runs: Vec<(Outcome, Run)>,
    is_sensible: bool,
}

impl Probe {
    fn run(runner: &Runner<'_>, help: &IoStyle) -> Result<Self, Halt> {
        // Three full columns: answers too large for misread input to reach, and far apart.
        let boards = [5, 8].map(|side| redraw(side, side, 2, |cell| cell.column < 3));
        let is_near = |run: &(Outcome, Run), board: &Board| {
            let expected = true_answer(board) as i64;
            matches!(run.0, Outcome::Answer(answer) if (expected * 3 / 8..=expected * 4).contains(&answer))
        };
        let mut runs: Vec<(Outcome, Run)> = Vec::new();
        for board in &boards {
            let run = runner.run_one(board, help)?;
            let is_sensible = is_near(&run, board) && runs.iter().all(|earlier| earlier.0 != run.0);
            runs.push(run);
            if !is_sensible {
                return Ok(Self { runs, is_sensible });
            }
        }
        Ok(Self { runs, is_sensible: true })
    }
}
