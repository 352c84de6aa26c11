//! The `castle` command: arguments, one file for each subcommand, and exit codes.

mod args;
mod console;
mod exit;
mod files;
mod input;
mod interrupt;
mod judge;
mod locale;
mod mistakes;
mod replay;
mod solve;

use std::process::ExitCode;

use args::{Arguments, Command};
use exit::Outcome;
use locale::locale;

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let arguments = Arguments::from_process();
    console::choose_color(arguments.color);
    exit::finish(dispatch(arguments.into_command()))
}

fn dispatch(command: Command) -> Outcome {
    match command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Mistakes(arguments) => mistakes::run(&arguments),
    }
}
