//! The command line of `castle solve`.

use std::path::PathBuf;

use super::flags::SearchFlags;
use crate::cli::input::Input;
use crate::cli::locale;
use crate::puzzle::solve::Solver;
use crate::view::answer::Form;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = locale().help_board_file())]
    file: Option<PathBuf>,

    #[arg(long, help = locale().help_batch())]
    pub(super) batch: bool,

    #[arg(long, help = locale().help_all())]
    pub(super) all: bool,

    #[arg(long, help = locale().help_zero_based())]
    zero_based: bool,

    #[command(flatten)]
    pub(super) search: SearchFlags,

    #[arg(long, help = locale().help_json())]
    pub(super) json: bool,
}

impl Arguments {
    pub(super) fn solver(&self) -> Solver<'static> {
        // Only JSON shows the placement.
        self.search.solver().first_best(self.json)
    }

    pub(super) fn form(&self) -> Form {
        Form { json: self.json, batch: self.batch, first_column: usize::from(!self.zero_based) }
    }

    pub(super) fn input(&self) -> Input<'_> {
        Input::new(self.file.as_deref())
    }
}
