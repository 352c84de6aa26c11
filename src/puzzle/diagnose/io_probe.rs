//! Finds a program's [`IoStyle`]: whether it expects a file or a count of cases, prints more than
//! the answer, or ends with a code other than 0. Each is established by its behaviour:
//! an answer near the right one shows that the board was understood, even if the logic is wrong.

use super::study::Trial;
use crate::examine::{CheckedRun, Runner, Solved};
use crate::judge::FirstFailure;
use crate::program::output::{self, Position};
use crate::program::{Ending, Halt, IoStyle, Limit, Outcome, Run, Start};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::puzzle::problem::{answer_of, case_of, kills_of};
use crate::puzzle::suite::redraw;
use crate::source::Source;

/// How many numbers may follow the answer, as a time and a memory figure do.
const MOST_NUMBERS_AFTER: usize = 4;

/// How a built program reads and prints, from a few cold runs, for when it is not to be judged.
pub fn find_style(runner: &Runner<'_>, source: &Source) -> Result<IoStyle, Halt> {
    const BOARDS: usize = 4;
    runner.distrust_warm_runs();
    let mut trials = Vec::new();
    for solved in runner
        .oracle
        .solve(runner.oracle.problem.tests().iter().take(BOARDS).map(|test| test.case.clone()))?
    {
        let checked = runner.run_one(&solved, &IoStyle::default(), Start::Cold)?;
        trials.push(checked.trial.clone());
        if !checked.trial.passed {
            let first = FirstFailure { runner, source: Some(source), trials: &trials, failure: &checked };
            return Ok(find(&first)?.unwrap_or_default());
        }
    }
    Ok(IoStyle::default())
}

/// The style of a program, if it is not an online judge's.
pub fn find(first: &FirstFailure<'_>) -> Result<Option<IoStyle>, Halt> {
    let FirstFailure { runner, trials, failure: CheckedRun { trial: failure, run: failed }, .. } = *first;
    let unaided = IoStyle::lenient(Vec::new(), false);
    let floods = failure.outcome == Outcome::Exceeded(Limit::Output);
    if floods && !runner.run_one(&failure.solved(), &unaided, runner.usual_start())?.trial.has_answered() {
        return Ok(None);
    }
    let right_answers = || trials.iter().filter(|trial| trial.passed).map(|trial| &trial.answer);
    let reads_its_input = right_answers().min() != right_answers().max();
    let as_it_printed = fitted(IoStyle { extra_output: floods, ..IoStyle::default() }, failed);
    // Each timeout takes seconds, and the failure has shown this one already.
    let unaided = match failure.outcome {
        Outcome::TIMEOUT => None,
        _ if reads_its_input
            && as_it_printed == IoStyle::default()
            && !is_far_too_high(&Trial::new(failure)) =>
        {
            None
        }
        _ => Some(Probe::run(runner, unaided)?),
    };
    let style = match &unaided {
        Some(probe) if probe.is_sensible => fitted(probe.style(), failed),
        _ if reads_its_input => as_it_printed,
        _ => find_input(first, unaided.as_ref())?.unwrap_or(as_it_printed),
    };
    let style = IoStyle { extra_output: style.extra_output || floods, ..style };
    Ok(Some(style).filter(|style| *style != IoStyle::default()))
}

/// Whether it printed far more than there are enemies, as when debug digits run into the answer.
fn is_far_too_high(trial: &Trial) -> bool {
    trial.printed.is_some_and(|printed| printed > 3 * trial.board.enemy_count() as i64)
}

/// `style`, with whatever more it takes to read a number from `run`.
fn fitted(style: IoStyle, run: &Run) -> IoStyle {
    let has_number = output::last_number(&run.output).is_some();
    let exits_with_code = has_number && run.has_only_an_exit_code();
    let is_noisy = has_number
        && (exits_with_code || run.ending == Ending::SUCCESS)
        && output::only_number(&run.output).is_none();
    IoStyle {
        extra_output: style.extra_output || is_noisy,
        any_exit_code: style.any_exit_code || exits_with_code,
        ..style
    }
}

/// Tries a count of cases, a file, and both.
fn find_input(first: &FirstFailure<'_>, unaided: Option<&Probe>) -> Result<Option<IoStyle>, Halt> {
    let (runner, files, failure) = (first.runner, first.candidate_files(), first.failure);
    let fails_alike = |checked: &CheckedRun| {
        let [this, that] = [checked, failure].map(|checked| &checked.trial.outcome);
        let are_both_garbled =
            [this, that].iter().all(|outcome| outcome.text().is_some() && outcome.number().is_none());
        (this == that || are_both_garbled) && lacks_a_file(&checked.run) == lacks_a_file(&failure.run)
    };
    let mut file_matters = None;
    for (has_files, case_count) in [(false, true), (true, false), (true, true)] {
        if has_files && files.is_empty() {
            break;
        }
        let probe = Probe::run(
            runner,
            IoStyle::lenient(if has_files { files.clone() } else { Vec::new() }, case_count),
        )?;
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
            let expected = kills_of(&checked.trial.answer) as i64;
            checked
                .trial
                .outcome
                .number()
                .is_some_and(|printed| (expected * 3 / 8..=expected * 4).contains(&printed))
        };
        probe.is_sensible = probe.checked_runs.iter().all(is_near)
            && probe.checked_runs[0].trial.outcome != probe.checked_runs[1].trial.outcome;
        if !probe.is_sensible || ends_with_a_measurement(&probe.checked_runs[0].run.output) {
            probe.look_elsewhere(runner)?;
        }
        Ok(probe)
    }

    /// Runs one more board, and tells whether the program ended well and printed something.
    fn add(&mut self, runner: &Runner<'_>, board: &Board) -> Result<bool, Halt> {
        let solved = Solved { case: case_of(board), answer: answer_of(true_answer(board)) };
        let checked = runner.run_one(&solved, &self.tried, runner.usual_start())?;
        let has_printed = checked.trial.outcome.text().is_some();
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
                    checked_runs.iter().all(|CheckedRun { trial, run }| {
                        output::answer_at(position, &run.output, &trial.answer).as_deref()
                            == Some(trial.answer.trim_ascii())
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
        self.checked_runs.iter().fold(strict, |style, checked| fitted(style, &checked.run))
    }
}

/// Whether the last line reads like `time: 13 ms`, whose number could pass for an answer.
fn ends_with_a_measurement(output: &str) -> bool {
    const WORDS: [&str; 9] = ["time", "elapsed", "ms", "sec", "memory", "kb", "시간", "초", "메모리"];
    let last_line = output.trim_end().lines().next_back().unwrap_or_default().to_lowercase();
    WORDS.iter().any(|word| last_line.contains(word))
}
