//! Finds a program's [`IoStyle`]: whether it expects a file or a count of cases, prints more than
//! the answer, or ends with a code other than 0. Each is established by its behaviour.

use super::options::Options;
use super::runner::{CheckedRun, Runner};
use crate::program::output::{self, Position};
use crate::program::{Executor, Halt, IoStyle, Limit, Outcome, Program, Run, Start};
use crate::puzzle::board::Board;
use crate::puzzle::diagnose::Trial;
use crate::puzzle::suite::{self, redraw};
use crate::source::{Source, candidate_files};

/// How many numbers may follow the answer, as a time and a memory figure do.
const MOST_NUMBERS_AFTER: usize = 4;

/// How a built program reads and prints, from a few cold runs, for when it is not to be judged.
pub fn find_style(executor: &dyn Executor, program: &dyn Program, source: &Source) -> Result<IoStyle, Halt> {
    const BOARDS: usize = 4;
    let runner = Runner::new(executor, program, Options::default().limits(Some(source.language)), &[], &());
    runner.usual_start.set(Start::Cold);
    let mut trials = Vec::new();
    for board in suite::fixed().iter().take(BOARDS).map(|fixed| fixed.board.clone()) {
        let CheckedRun { outcome, expected, run } = runner.run_one(&board, &IoStyle::default())?;
        let trial = trials.push_mut(Trial { board, expected, outcome }).clone();
        if !trial.passed() {
            return Ok(find(&runner, Some(source), &trials, &trial, &run)?.unwrap_or_default());
        }
    }
    Ok(IoStyle::default())
}

/// The style of a program, if it is not an online judge's. `trials` are its runs in that style so
/// far, and `failed` is the run of `failure`.
pub fn find(
    runner: &Runner<'_>,
    source: Option<&Source>,
    trials: &[Trial],
    failure: &Trial,
    failed: &Run,
) -> Result<Option<IoStyle>, Halt> {
    let floods = failure.outcome == Outcome::Exceeded(Limit::Output);
    if floods && !runner.run_one(&failure.board, &lenient(&[], false))?.outcome.is_answer() {
        return Ok(None);
    }
    let right_answers = || trials.iter().filter(|trial| trial.passed()).map(|trial| trial.expected);
    let reads_its_input = right_answers().min() != right_answers().max();
    let as_it_printed = IoStyle { extra_output: floods, ..IoStyle::default() }.fitted_to(failed);
    // Each timeout takes seconds, and the failure has shown this one already.
    let unaided = match failure.outcome {
        Outcome::TIMEOUT => None,
        _ if reads_its_input && as_it_printed == IoStyle::default() && !failure.is_far_too_high() => None,
        _ => Some(Probe::run(runner, lenient(&[], false))?),
    };
    let style = match &unaided {
        Some(probe) if probe.is_sensible => probe.style().fitted_to(failed),
        _ if reads_its_input => as_it_printed.clone(),
        _ => find_input(runner, source, unaided.as_ref(), failure, failed)?.unwrap_or(as_it_printed.clone()),
    };
    let style = IoStyle { extra_output: style.extra_output || floods, ..style };
    Ok(Some(style).filter(|style| *style != IoStyle::default()))
}

fn lenient(files: &[String], case_count: bool) -> IoStyle {
    IoStyle {
        files: files.to_vec(),
        case_count,
        extra_output: true,
        any_exit_code: true,
        ..IoStyle::default()
    }
}

/// Tries a count of cases, a file, and both.
fn find_input(
    runner: &Runner<'_>,
    source: Option<&Source>,
    unaided: Option<&Probe>,
    failure: &Trial,
    failed: &Run,
) -> Result<Option<IoStyle>, Halt> {
    let files =
        source.map(|source| candidate_files(&source.main.text, &failed.error_text)).unwrap_or_default();
    let fails_alike = |checked: &CheckedRun| {
        checked.outcome == failure.outcome && lacks_a_file(&checked.run) == lacks_a_file(failed)
    };
    let mut file_matters = None;
    for (has_files, case_count) in [(false, true), (true, false), (true, true)] {
        if has_files && files.is_empty() {
            break;
        }
        let probe = Probe::run(runner, lenient(if has_files { &files } else { &[] }, case_count))?;
        if probe.is_sensible {
            return Ok(Some(probe.style()));
        }
        let always_failed_alike = unaided.is_none_or(|unaided| unaided.checked_runs.iter().all(fails_alike));
        if !case_count && always_failed_alike && !probe.checked_runs.iter().any(fails_alike) {
            file_matters = Some(probe.style());
        }
    }
    Ok(file_matters)
}

fn lacks_a_file(run: &Run) -> bool {
    const COMPLAINTS: [&str; 5] = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "kind: NotFound"];
    COMPLAINTS.iter().any(|complaint| run.error_text.contains(complaint))
}

/// A few runs that show whether a program has understood its input, even if its logic is wrong.
struct Probe {
    tried: IoStyle,
    checked_runs: Vec<CheckedRun>,
    is_sensible: bool,
}

impl Probe {
    fn run(runner: &Runner<'_>, style: IoStyle) -> Result<Self, Halt> {
        // Three full columns: answers too large for misread input to reach, and far apart.
        let boards = [5, 8].map(|side| redraw(side, side, 2, |cell| cell.column < 3));
        let mut probe = Self { tried: style, checked_runs: Vec::new(), is_sensible: false };
        for board in &boards {
            if !probe.add(runner, board)? {
                return Ok(probe);
            }
        }
        let is_near = |checked: &CheckedRun| {
            let expected = checked.expected as i64;
            matches!(checked.outcome, Outcome::Answer(answer) if (expected * 3 / 8..=expected * 4).contains(&answer))
        };
        probe.is_sensible = probe.checked_runs.iter().all(is_near)
            && probe.checked_runs[0].outcome != probe.checked_runs[1].outcome;
        if !probe.is_sensible || ends_with_a_measurement(&probe.checked_runs[0].run.output) {
            probe.look_elsewhere(runner)?;
        }
        Ok(probe)
    }

    /// Runs one more board, and tells whether the program ended well and printed something.
    fn add(&mut self, runner: &Runner<'_>, board: &Board) -> Result<bool, Halt> {
        let checked = runner.run_one(board, &self.tried)?;
        let has_printed = matches!(checked.outcome, Outcome::Answer(_) | Outcome::Garbled);
        self.checked_runs.push(checked);
        Ok(has_printed)
    }

    /// Looks for the answer in other places than the last. It must be there exactly, on every board.
    fn look_elsewhere(&mut self, runner: &Runner<'_>) -> Result<(), Halt> {
        // Its best placement is neither the first nor the last, so no debug line of theirs has the answer.
        let off_centre = redraw(7, 7, 1, |cell| cell.column % 2 == 1 && cell.row >= cell.column / 2);
        let first_that_fits = |checked_runs: &[CheckedRun]| {
            let before_last = (1..=MOST_NUMBERS_AFTER).map(Position::BeforeLast);
            [Position::Last].into_iter().chain(before_last).chain([Position::First, Position::Glued]).find(
                |&position| {
                    checked_runs.iter().all(|checked| {
                        let expected = checked.expected;
                        output::number_at(position, &checked.run.output, Some(expected)).answers(expected)
                    })
                },
            )
        };
        if first_that_fits(&self.checked_runs).is_some()
            && self.add(runner, &off_centre)?
            && let Some(position) = first_that_fits(&self.checked_runs)
        {
            (self.tried.position, self.is_sensible) = (position, true);
        }
        Ok(())
    }

    /// The style that was tried, less what these runs did not need.
    fn style(&self) -> IoStyle {
        let extra_output = self.tried.position != Position::Last;
        let strict = IoStyle { extra_output, any_exit_code: false, ..self.tried.clone() };
        self.checked_runs.iter().fold(strict, |style, checked| style.fitted_to(&checked.run))
    }
}

/// Whether the last line reads like `time: 13 ms`, whose number could pass for an answer.
fn ends_with_a_measurement(output: &str) -> bool {
    const WORDS: [&str; 9] = ["time", "elapsed", "ms", "sec", "memory", "kb", "시간", "초", "메모리"];
    let last_line = output.trim_end().lines().next_back().unwrap_or_default().to_lowercase();
    WORDS.iter().any(|word| last_line.contains(word))
}
