//! A user's command, as a program.

use super::parallel::run_batch;
use super::process::{self, Machine};
use crate::program::{Ending, Halt, Input, Limits, Program, Run, Start, Trouble};

pub struct ShellCommand<'a> {
    pub machine: &'a Machine<'a>,
    pub text: String,
}

impl Program for ShellCommand<'_> {
    /// It runs in the user's own folder, so it is given no files.
    fn run(&self, inputs: &[Input], limits: Limits, _: Start) -> Result<Vec<Run>, Halt> {
        run_batch(inputs, self.machine.cores, |input| {
            Ok(self.machine.run(process::shell(&self.text), input.stdin.as_bytes(), limits)?.into_run())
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
