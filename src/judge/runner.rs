//! Runs a program on boards under its limits, and counts every run.

use std::cell::Cell;

use super::options::Case;
use super::oracle::Oracle;
use super::progress::Progress;
use super::report::Effort;
use crate::program::{Executor, Halt, IoStyle, Limits, Outcome, Program, Run, Start};
use crate::puzzle::board::Board;

/// A run, and what it comes to in the style that it was read in.
#[derive(Clone)]
pub struct CheckedRun {
    pub outcome: Outcome,
    pub expected: usize,
    pub run: Run,
}

impl CheckedRun {
    pub fn passed(&self) -> bool {
        self.outcome.answers(self.expected)
    }
}

pub struct Runner<'a> {
    pub program: &'a dyn Program,
    pub limits: Limits,
    pub oracle: Oracle<'a>,
    progress: &'a dyn Progress,
    effort: Cell<Effort>,
    /// How a run starts, unless it must be cold.
    pub usual_start: Cell<Start>,
}

impl<'a> Runner<'a> {
    pub fn new(
        executor: &'a dyn Executor,
        program: &'a dyn Program,
        limits: Limits,
        cases: &[Case],
        progress: &'a dyn Progress,
    ) -> Self {
        Self {
            program,
            limits,
            oracle: Oracle::new(executor, cases),
            progress,
            effort: Cell::default(),
            usual_start: Cell::new(Start::Warm),
        }
    }

    pub fn effort(&self) -> Effort {
        self.effort.get()
    }

    /// After a timeout it may give only the runs so far.
    pub fn run(&self, boards: &[Board], style: &IoStyle, start: Start) -> Result<Vec<CheckedRun>, Halt> {
        let inputs: Vec<_> = boards.iter().map(|board| style.input(board)).collect();
        let runs = self.program.run(&inputs, style.limits(self.limits), start)?;
        self.effort.set(runs.iter().fold(self.effort(), Effort::with));
        self.progress.advance(runs.len());
        let checked = |(run, board)| {
            let expected = self.oracle.answer(board)?;
            Ok(CheckedRun { outcome: style.outcome_given(&run, expected), expected, run })
        };
        runs.into_iter().zip(boards).map(checked).collect()
    }

    pub fn run_one(&self, board: &Board, style: &IoStyle) -> Result<CheckedRun, Halt> {
        self.start_one(board, style, self.usual_start.get())
    }

    pub fn start_one(&self, board: &Board, style: &IoStyle, start: Start) -> Result<CheckedRun, Halt> {
        Ok(self.run(std::slice::from_ref(board), style, start)?.swap_remove(0))
    }
}
