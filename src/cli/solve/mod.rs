//! `castle solve`.

mod all;
mod batch;
pub(super) mod flags;
mod jobs;
pub(super) mod status;

use std::path::PathBuf;

use self::flags::SearchFlags;
use self::status::Status;
use super::exit::{CommandResult, Exit, Failure};
use super::input::Input;
use super::{console, locale};
use crate::solve::{SolveError, Solver};
use crate::view::answer::{self, Form};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = locale().help_board_file())]
    file: Option<PathBuf>,

    #[arg(long, help = locale().help_batch())]
    batch: bool,

    #[arg(long, help = locale().help_all())]
    all: bool,

    #[arg(long, help = locale().help_zero_based())]
    zero_based: bool,

    #[command(flatten)]
    search: SearchFlags,

    #[arg(long, help = locale().help_json())]
    json: bool,
}

impl Arguments {
    fn solver(&self) -> Solver<'static> {
        // Only JSON shows the placement.
        self.search.solver().first_best(self.json)
    }

    fn form(&self) -> Form {
        Form { json: self.json, batch: self.batch, first_column: usize::from(!self.zero_based) }
    }

    fn input(&self) -> Input<'_> {
        Input::new(self.file.as_deref())
    }
}

pub fn run(arguments: &Arguments) -> CommandResult {
    if arguments.all {
        return all::run(arguments);
    }
    if arguments.batch {
        return batch::run(arguments);
    }
    let board = arguments.input().read_board(arguments.search.archers)?;
    let result = Status::solve(arguments.solver(), &board, None);
    let mut line = String::new();
    answer::write(&mut line, arguments.form(), &result);
    console::print(&line)?;
    result.map_or_else(|error| explain(&error, arguments.form(), None), |_| Ok(Exit::Done))
}

/// Says what a stopped search found, and gives its exit code. `number` is the board's in a batch.
pub(super) fn explain(error: &SolveError, form: Form, number: Option<usize>) -> CommandResult {
    let progress = error.progress().ok_or_else(|| Failure::new(error))?;
    let timed_out = matches!(error, SolveError::TimedOut(_));
    console::tell(answer::unfinished(locale(), form, number, timed_out, progress));
    Ok(if timed_out { Exit::Unproven } else { Exit::Interrupted })
}
