//! `castle completions`.

use clap_complete::Shell;

use super::exit::{CommandResult, Exit};
use super::{console, locale};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true, help = locale().help_shell())]
    shell: Shell,
}

pub fn run(arguments: &Arguments, mut parser: clap::Command) -> CommandResult {
    // The generator panics if it cannot write, so it gets no pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut parser, "castle", &mut script);
    console::print(&String::from_utf8_lossy(&script))?;
    Ok(Exit::Done)
}
