//! The `castle` command: arguments, one file for each subcommand, and exit codes.

mod args;
mod completions;
mod console;
mod exit;
mod export;
mod files;
mod generate;
mod input;
mod interrupt;
mod judge;
mod locale;
mod man;
mod mistakes;
mod replay;
mod solve;
mod validate;

use std::process::ExitCode;

use args::Command;
use exit::Outcome;
use locale::locale;

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    exit::finish(args::with_command(dispatch))
}

fn dispatch(command: Command) -> Outcome {
    match command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Mistakes(arguments) => mistakes::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments),
        Command::Man => man::run(),
    }
}
