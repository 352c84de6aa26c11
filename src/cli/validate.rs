//! `castle validate`.

use std::path::PathBuf;

use super::exit::{CommandResult, Exit};
use super::input::Input;
use super::{console, locale};
use crate::puzzle::board::strict;
use crate::view::violations;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = locale().help_board_file())]
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> CommandResult {
    let input = Input::new(arguments.file.as_deref());
    if input.is_typed() {
        console::note(locale().type_to_validate());
    }
    let found = strict::violations(input.open()?).map_err(|error| input.failure(&error.into()))?;
    console::print_verdict(&violations::render(locale(), &input.name(), &found))?;
    Ok(if found.is_empty() { Exit::Done } else { Exit::Rejected })
}
