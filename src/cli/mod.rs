//! The `castle` command: arguments, one file for each subcommand, and exit codes.

mod app;
mod args;
mod completions;
mod console;
mod exit;
mod export;
mod files;
mod generate;
mod grade;
mod input;
mod interrupt;
mod judge;
mod locale;
mod man;
mod mistakes;
mod problems;
mod replay;
mod solution;
mod solve;
mod status_line;
mod trace;
mod validate;
mod values;

use std::process::ExitCode;

use args::Command;
use exit::CommandResult;
use locale::locale;

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    crate::execute::watch_setup(status_line::show_setup);
    #[cfg(windows)]
    if let Some(code) = app::desktop::run() {
        return code;
    }
    exit::finish(args::with_command(dispatch))
}

fn dispatch(command: Command) -> CommandResult {
    match command {
        Command::App(arguments) => app::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Grade(arguments) => grade::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Problems(arguments) => problems::run(&arguments),
        Command::Mistakes(arguments) => mistakes::run(&arguments),
        Command::Solution(arguments) => solution::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, args::described()),
        Command::Man => man::run(&args::described()),
    }
}
