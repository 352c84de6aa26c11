//! A program as the [`Subject`] of a study: boards in, outcomes out, on every core.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use super::help::Help;
use super::output;
use super::parallel::map_in_order;
use super::process::{Capture, Ending, Limits, Machine};
use super::program::{Execution, Program};
use super::report::{Effort, Halt, Run};
use crate::board::Board;
use crate::diagnose::{Outcome, Subject};

/// Room for a program that prints the board on every turn of every placement.
const DEBUG_OUTPUT_BYTES: u64 = 64 << 20;

/// A program ready to run, with the count of all its runs.
pub struct Bench<'a> {
    pub machine: &'a Machine<'a>,
    pub program: &'a Program,
    pub limits: Limits,
    pub effort: Mutex<Effort>,
    pub on_run: &'a (dyn Fn() + Sync),
}

impl Bench<'_> {
    pub fn run(&self, board: &Board, help: &Help) -> Result<Run, Halt> {
        let input = format!("{}{board}", if help.case_count { "1\n" } else { "" });
        let output_bytes = if help.last_number { DEBUG_OUTPUT_BYTES } else { Capture::WHOLE_BYTES };
        let limits = Limits { output_bytes, ..self.limits };
        let Execution { finished, error_text } =
            self.program.run(self.machine, &input, &help.files, limits)?;
        self.effort.lock().unwrap_or_else(PoisonError::into_inner).add(&finished);
        (self.on_run)();

        let printed = finished.stdout.text();
        let outcome = match finished.ending {
            Ending::OutOfTime => Outcome::OutOfTime,
            Ending::OutOfMemory => Outcome::OutOfMemory,
            Ending::Flooded => Outcome::Flooded,
            Ending::Exited(status) if !status.success() => Outcome::Crashed,
            Ending::Exited(_) if help.last_number => output::last_number(&printed),
            Ending::Exited(_) => output::only_number(&printed),
        };
        Ok(Run {
            outcome,
            ending: finished.ending,
            output: output::clip(&printed),
            error_text: output::clip(&error_text),
        })
    }
}

/// Runs a program with one kind of help, and keeps what it did with each board.
pub struct Runner<'a> {
    bench: &'a Bench<'a>,
    help: Help,
    runs: HashMap<Board, Vec<Run>>,
    has_confirmed_timeout: bool,
}

impl<'a> Runner<'a> {
    pub fn new(bench: &'a Bench<'a>, help: Help) -> Self {
        Self { bench, help, runs: HashMap::new(), has_confirmed_timeout: false }
    }

    /// The run of `board` that ended in `outcome`.
    pub fn run_of(&self, board: &Board, outcome: Outcome) -> Option<&Run> {
        self.runs.get(board)?.iter().find(|run| run.outcome == outcome)
    }
}

impl Subject for Runner<'_> {
    type Halt = Halt;

    fn run(&mut self, boards: &[Board]) -> Result<Vec<Outcome>, Halt> {
        let should_stop = AtomicBool::new(false);
        let runs = map_in_order(boards, self.bench.machine.cores, &should_stop, |board| {
            let run = self.bench.run(board, &self.help);
            should_stop
                .fetch_or(!run.as_ref().is_ok_and(|run| run.outcome != Outcome::OutOfTime), Ordering::SeqCst);
            run
        });
        let mut outcomes = Vec::new();
        for (board, run) in boards.iter().zip(runs) {
            let mut run = run?;
            // A cold or busy machine can time a run out, so the first timeout must happen twice.
            if run.outcome == Outcome::OutOfTime && !self.has_confirmed_timeout {
                run = self.bench.run(board, &self.help)?;
                self.has_confirmed_timeout = run.outcome == Outcome::OutOfTime;
            }
            outcomes.push(run.outcome);
            self.runs.entry(board.clone()).or_default().push(run);
        }
        Ok(outcomes)
    }
}
