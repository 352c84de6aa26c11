//! `castle solve`.

use std::path::PathBuf;

use super::exit::{Exit, Failure, Outcome};
use super::input::Input;
use super::{console, locale};
use crate::board::limits::OFFICIAL_ARCHERS;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = locale().help_board_file())]
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let board = Input::new(arguments.file.as_deref()).read_board(OFFICIAL_ARCHERS)?;
    let solution = crate::solve::solve(&board).map_err(Failure::new)?;
    console::print(&format!("{}\n", solution.kills()))?;
    Ok(Exit::Done)
}
