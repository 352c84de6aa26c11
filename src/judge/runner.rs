//! Runs a program on boards under its limits, and counts every run.

use std::cell::Cell;

use super::oracle::Oracle;
use super::progress::Progress;
use super::report::Effort;
use crate::board::Board;
use crate::program::{Executor, Halt, IoStyle, Limits, Outcome, Program, Run, Start};

/// A run, and what it comes to in the style that it was read in.
#[derive(Clone)]
pub struct Attempt {
    pub outcome: Outcome,
    pub expected: usize,
    pub run: Run,
}

impl Attempt {
    pub fn passed(&self) -> bool {
        self.outcome == Outcome::Answer(self.expected as i64)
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
        progress: &'a dyn Progress,
    ) -> Self {
        Self {
            program,
            limits,
            oracle: Oracle::new(executor),
            progress,
            effort: Cell::default(),
            usual_start: Cell::new(Start::Warm),
        }
    }

    pub fn effort(&self) -> Effort {
        self.effort.get()
    }

    /// After a timeout it may give only the attempts so far.
    pub fn run(&self, boards: &[Board], style: &IoStyle, start: Start) -> Result<Vec<Attempt>, Halt> {
        let inputs: Vec<_> = boards.iter().map(|board| style.input(board)).collect();
        let runs = self.program.run(&inputs, style.limits(self.limits), start)?;
        self.effort.set(runs.iter().fold(self.effort(), Effort::with));
        self.progress.advance(runs.len());
        let attempt = |(run, board)| {
            let expected = self.oracle.answer(board)?;
            Ok(Attempt { outcome: style.outcome_given(&run, expected), expected, run })
        };
        runs.into_iter().zip(boards).map(attempt).collect()
    }

    pub fn run_one(&self, board: &Board, style: &IoStyle) -> Result<Attempt, Halt> {
        self.start_one(board, style, self.usual_start.get())
    }

    pub fn start_one(&self, board: &Board, style: &IoStyle, start: Start) -> Result<Attempt, Halt> {
        Ok(self.run(std::slice::from_ref(board), style, start)?.swap_remove(0))
    }
}
