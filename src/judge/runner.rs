//! A program as the [`Subject`] of a diagnosis: boards in, outcomes out.

use std::cell::Cell;
use std::collections::HashMap;

use super::progress::Progress;
use super::report::Effort;
use crate::board::Board;
use crate::diagnose::Subject;
use crate::program::{Halt, IoStyle, Limits, Outcome, Program, Run, Start, output};

/// Runs a program under its limits, and counts every run.
pub struct Runner<'a> {
    pub program: &'a dyn Program,
    limits: Limits,
    progress: &'a dyn Progress,
    effort: Cell<Effort>,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a dyn Program, limits: Limits, progress: &'a dyn Progress) -> Self {
        Self { program, limits, progress, effort: Cell::default() }
    }

    pub fn effort(&self) -> Effort {
        self.effort.get()
    }

    pub fn run(&self, boards: &[Board], style: &IoStyle) -> Result<Vec<(Outcome, Run)>, Halt> {
        let inputs: Vec<_> = boards.iter().map(|board| style.input(board)).collect();
        let runs = self.program.run(&inputs, style.limits(self.limits), Start::Cold)?;
        self.effort.set(runs.iter().fold(self.effort(), Effort::with));
        self.progress.advance(runs.len());
        let clipped = |run: Run| Run {
            output: output::clip(&run.output),
            error_text: output::clip(&run.error_text),
            ..run
        };
        Ok(runs.into_iter().map(|run| (style.outcome(&run), clipped(run))).collect())
    }

    pub fn run_one(&self, board: &Board, style: &IoStyle) -> Result<(Outcome, Run), Halt> {
        Ok(self.run(std::slice::from_ref(board), style)?.swap_remove(0))
    }
}

/// Runs a program in one style, and keeps what it did with each board.
pub struct Recorder<'a> {
    runner: &'a Runner<'a>,
    style: IoStyle,
    runs: HashMap<Board, Vec<(Outcome, Run)>>,
    has_confirmed_timeout: bool,
}

impl<'a> Recorder<'a> {
    pub fn new(runner: &'a Runner<'a>, style: IoStyle) -> Self {
        Self { runner, style, runs: HashMap::new(), has_confirmed_timeout: false }
    }

    /// The run of `board` that ended in `outcome`.
    pub fn run_of(&self, board: &Board, outcome: Outcome) -> Option<&Run> {
        self.runs.get(board)?.iter().find(|(seen, _)| *seen == outcome).map(|(_, run)| run)
    }
}

impl Subject for Recorder<'_> {
    type Halt = Halt;

    fn run(&mut self, boards: &[Board]) -> Result<Vec<Outcome>, Halt> {
        let mut outcomes = Vec::new();
        for (board, mut run) in boards.iter().zip(self.runner.run(boards, &self.style)?) {
            // A cold or busy machine can time a run out, so the first timeout must happen twice.
            if run.0 == Outcome::TIMEOUT && !self.has_confirmed_timeout {
                run = self.runner.run_one(board, &self.style)?;
                self.has_confirmed_timeout = run.0 == Outcome::TIMEOUT;
            }
            outcomes.push(run.0);
            self.runs.entry(board.clone()).or_default().push(run);
        }
        Ok(outcomes)
    }
}
