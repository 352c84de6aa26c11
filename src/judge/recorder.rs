//! A program as the [`Subject`] of a diagnosis, and the rules for which of its runs are believed.
//!
//! Warm runs only screen. The first failure, and the one that is reported, must each be repeated
//! by a cold run; a few boards always run cold; and a timeout must happen twice.

use std::collections::HashMap;

use super::runner::{CheckedRun, Runner};
use crate::program::{Halt, IoStyle, Outcome, Run, Start, output};
use crate::puzzle::board::Board;
use crate::puzzle::diagnose::{Subject, Trial};
use crate::puzzle::suite::is_costly;

/// A warm run that takes this share of the time limit is timed again, cold.
const NEAR_THE_LIMIT: f64 = 1.0 / 3.0;

/// What ends an examination early.
pub enum Abort {
    Halt(Halt),
    /// A warm and a cold run disagreed, so no warm run of this program can be trusted.
    Disagreement,
}

impl From<Halt> for Abort {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// Runs a program in one style, and keeps what it did with each board.
pub struct Recorder<'a> {
    runner: &'a Runner<'a>,
    style: IoStyle,
    /// The boards on which time and memory are measured.
    cold_boards: Vec<&'a Board>,
    checked_runs: HashMap<Board, Vec<CheckedRun>>,
    has_confirmed_failure: bool,
    has_confirmed_timeout: bool,
}

impl<'a> Recorder<'a> {
    pub fn new(runner: &'a Runner<'a>, style: IoStyle, cold_boards: Vec<&'a Board>) -> Self {
        Self {
            runner,
            style,
            cold_boards,
            checked_runs: HashMap::new(),
            has_confirmed_failure: false,
            has_confirmed_timeout: false,
        }
    }

    /// Every run so far, in no order. Their texts are clipped.
    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.checked_runs.values().flatten().map(|checked| &checked.run)
    }

    /// A cold run that ended as `trial` did, made now if there has been none.
    pub fn cold_run_of(&mut self, trial: &Trial) -> Result<Run, Abort> {
        let mut checked_runs = self.checked_runs.get(&trial.board).into_iter().flatten();
        if let Some(known) =
            checked_runs.find(|checked| checked.outcome == trial.outcome && !checked.run.is_warm)
        {
            return Ok(known.run.clone());
        }
        let cold = self.repeat(&trial.board, trial.outcome, Start::Cold)?;
        Ok(self.keep(&trial.board, cold).run.clone())
    }

    fn repeat(&self, board: &Board, outcome: Outcome, start: Start) -> Result<CheckedRun, Abort> {
        Some(self.runner.start_one(board, &self.style, start)?)
            .filter(|again| again.outcome == outcome)
            .ok_or(Abort::Disagreement)
    }

    fn keep(&mut self, board: &Board, CheckedRun { outcome, expected, run }: CheckedRun) -> &CheckedRun {
        let run = Run { output: output::clip(&run.output), error_text: output::clip(&run.error_text), ..run };
        self.checked_runs.entry(board.clone()).or_default().push_mut(CheckedRun { outcome, expected, run })
    }

    fn start_for(&self, board: &Board) -> Start {
        if self.cold_boards.contains(&board) { Start::Cold } else { self.runner.usual_start.get() }
    }

    /// The run to go by: this one, or a second where this one is not enough.
    fn confirm(&mut self, board: &Board, checked: CheckedRun) -> Result<CheckedRun, Abort> {
        if checked.outcome == Outcome::TIMEOUT {
            return self.confirm_timeout(board, checked);
        }
        let is_new_failure = !self.has_confirmed_failure && !checked.passed();
        self.has_confirmed_failure |= is_new_failure;
        let is_near_limit = checked.run.usage.cpu > self.runner.limits.time.mul_f64(NEAR_THE_LIMIT);
        match checked.run.is_warm {
            true if is_new_failure => self.repeat(board, checked.outcome, Start::Cold),
            true if is_near_limit && !self.has_confirmed_timeout => {
                let cold = self.runner.start_one(board, &self.style, Start::Cold)?;
                self.confirm(board, cold)
            }
            // The diagnosis will run warm, which is of no use if the program passes only then.
            false if is_new_failure && self.start_for(board) != self.runner.usual_start.get() => {
                self.repeat(board, checked.outcome, Start::Warm).map(|_| checked)
            }
            _ => Ok(checked),
        }
    }

    /// A machine that is busy, or has yet to load the toolchain, can time one run out.
    fn confirm_timeout(&mut self, board: &Board, checked: CheckedRun) -> Result<CheckedRun, Abort> {
        if self.has_confirmed_timeout {
            return Ok(checked);
        }
        let again = self.runner.start_one(board, &self.style, Start::Cold)?;
        self.has_confirmed_timeout = again.outcome == Outcome::TIMEOUT;
        match self.has_confirmed_timeout {
            true => Ok(again),
            false if checked.run.is_warm => Err(Abort::Disagreement),
            false => self.confirm(board, again),
        }
    }
}

impl Subject for Recorder<'_> {
    type Halt = Abort;

    fn expected(&self, board: &Board) -> Result<usize, Abort> {
        Ok(self.runner.oracle.answer(board)?)
    }

    fn run(&mut self, boards: &[Board]) -> Result<Vec<Outcome>, Abort> {
        let mut outcomes = Vec::new();
        for group in
            boards.chunk_by(|one, next| self.start_for(one) == self.start_for(next)).collect::<Vec<_>>()
        {
            let checked_runs = self.runner.run(group, &self.style, self.start_for(&group[0]))?;
            // Two costly boards that each used up the processor time confirm one another.
            let is_too_slow = |(board, CheckedRun { run, .. }): &(&Board, &CheckedRun)| {
                is_costly(board) && !run.is_warm && run.usage.cpu > self.runner.limits.time
            };
            self.has_confirmed_timeout |= group.iter().zip(&checked_runs).filter(is_too_slow).count() >= 2;

            let has_stopped = checked_runs.len() < group.len();
            for (board, checked) in group.iter().zip(checked_runs) {
                let checked = self.confirm(board, checked)?;
                outcomes.push(self.keep(board, checked).outcome);
            }
            if has_stopped || outcomes.contains(&Outcome::TIMEOUT) {
                break;
            }
        }
        Ok(outcomes)
    }
}
