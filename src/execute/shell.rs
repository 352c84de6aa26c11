//! A user's command, as a program.

use super::parallel::run_batch;
use super::process::{self, Machine};
use crate::program::{Ending, Halt, Input, Limits, Program, Run, Start, Trouble};

pub struct ShellCommand<'a> {
    pub machine: &'a Machine<'a>,
    pub text: String,
}

impl Program for ShellCommand<'_> {
    /// It runs in the user's own folder, so it is given no files, nor any arguments but its own.
    fn run(&self, inputs: &[Input], limits: Limits, _: Start) -> Result<Vec<Run>, Halt> {
        run_batch(inputs, self.machine.cores, |input| {
            let stdin = process::standard_input(&input.stdin, &std::env::temp_dir())?;
            let run = self.machine.run(process::shell(&self.text), stdin, limits, input.output_room)?;
            Ok(Run { ending: process::ending_in_shell(run.ending), ..run })
        })
    }

    fn check_setup(&self, failed: &Run) -> Result<(), Halt> {
        match failed.ending {
            Ending::Exited(code) if process::is_command_not_found(code, &failed.error_text) => {
                Err(Trouble::CommandNotFound { message: failed.error_text.clone() }.into())
            }
            _ => Ok(()),
        }
    }
}
