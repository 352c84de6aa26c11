//! Finds what a program expects that an online judge does not give: a file, a count of cases, or
//! to have only its last number read. Each is established by a change in its behaviour.

use std::path::PathBuf;

use super::output;
use super::program::Program;
use super::report::{Halt, Run};
use super::runner::Bench;
use super::source::candidate_files;
use crate::board::Board;
use crate::diagnose::{Outcome, Trial};
use crate::mistakes::{Mistake, true_answer};
use crate::suite::redraw;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// The board is also written to each of these.
    pub files: Vec<PathBuf>,
    pub case_count: bool,
    pub last_number: bool,
}

impl Help {
    /// What needing this help amounts to.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> + use<> {
        let needs = [
            (!self.files.is_empty(), Mistake::ReadsFile),
            (self.case_count, Mistake::ExpectsCaseCount),
            (self.last_number, Mistake::ExtraOutput),
        ];
        needs.into_iter().filter_map(|(is_needed, mistake)| is_needed.then_some(mistake))
    }
}

/// The help that a program needs, judging by its unaided `trials` and the `failed` run of `failure`.
pub fn find(
    bench: &Bench<'_>,
    trials: &[Trial],
    failure: &Trial,
    failed: &Run,
) -> Result<Option<Help>, Halt> {
    let lenient = Help { last_number: true, ..Help::default() };
    let has_extra_output = match failure.outcome {
        Outcome::Flooded if bench.run(&failure.board, &lenient)?.outcome.is_answer() => true,
        Outcome::Flooded => return Ok(None),
        _ => is_noisy(failed),
    };
    let right_answers = || trials.iter().filter(|trial| trial.passed()).map(|trial| trial.expected);
    let reads_its_input = right_answers().min() != right_answers().max();
    let for_input = if reads_its_input { None } else { find_for_input(bench, failed)? };
    Ok(for_input.or(has_extra_output.then_some(lenient)))
}

fn find_for_input(bench: &Bench<'_>, failed: &Run) -> Result<Option<Help>, Halt> {
    let lenient =
        |files: &[PathBuf], case_count| Help { files: files.to_vec(), case_count, last_number: true };
    // Each timeout takes seconds, and the failure has shown this one already.
    let unaided = match failed.outcome {
        Outcome::OutOfTime => Probe { runs: vec![failed.clone()], is_sensible: false },
        _ => Probe::run(bench, &lenient(&[], false))?,
    };
    if unaided.is_sensible {
        return Ok(None);
    }
    let files = match bench.program {
        Program::Built(build) => candidate_files(&build.source.text, &failed.error_text),
        Program::Shell(_) => Vec::new(),
    };
    let mut file_matters = None;
    for (has_files, case_count) in [(false, true), (true, false), (true, true)] {
        if has_files && files.is_empty() {
            break;
        }
        let help = lenient(if has_files { &files } else { &[] }, case_count);
        let probe = Probe::run(bench, &help)?;
        let help = Help { last_number: probe.runs.iter().any(is_noisy), ..help };
        if probe.is_sensible {
            return Ok(Some(help));
        }
        let is_unmoved = |run: &Run| run.outcome == failed.outcome;
        if !case_count && unaided.runs.iter().all(is_unmoved) && !probe.runs.iter().any(is_unmoved) {
            file_matters = Some(help);
        }
    }
    Ok(file_matters)
}

/// Whether it ended well with a number that has something else around it.
fn is_noisy(run: &Run) -> bool {
    (run.outcome.is_answer() || run.outcome == Outcome::Garbled)
        && output::only_number(&run.output) == Outcome::Garbled
        && output::last_number(&run.output).is_answer()
}

/// Two runs that show whether a program has understood its input, even if its logic is wrong.
struct Probe {
    runs: Vec<Run>,
    is_sensible: bool,
}

impl Probe {
    fn run(bench: &Bench<'_>, help: &Help) -> Result<Self, Halt> {
        // Three full columns: answers too large for misread input to reach, and far apart.
        let boards = [5, 8].map(|side| redraw(side, side, 2, |cell| cell.column < 3));
        let is_near = |run: &Run, board: &Board| {
            let expected = true_answer(board) as i64;
            matches!(run.outcome, Outcome::Answer(answer) if (expected * 3 / 8..=expected * 4).contains(&answer))
        };
        let mut runs: Vec<Run> = Vec::new();
        for board in &boards {
            let run = bench.run(board, help)?;
            let is_sensible =
                is_near(&run, board) && runs.iter().all(|earlier| earlier.outcome != run.outcome);
            runs.push(run);
            if !is_sensible {
                return Ok(Self { runs, is_sensible });
            }
        }
        Ok(Self { runs, is_sensible: true })
    }
}
