//! `castle solve`.

mod all;
mod batch;
mod jobs;
pub(super) mod status;

use std::path::PathBuf;
use std::time::Duration;

use self::status::Status;
use super::exit::{Exit, Failure, Outcome};
use super::input::Input;
use super::{args, console, locale};
use crate::board::limits::OFFICIAL_ARCHERS;
use crate::solve::{Engine, SolveError, Solver};
use crate::view::answer::{self, Form};

/// More would only cost memory.
const MAX_THREADS: usize = 1024;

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

    #[arg(long, value_name = "K", default_value_t = OFFICIAL_ARCHERS, value_parser = at_least_one)]
    #[arg(help = locale().help_solve_archers())]
    archers: usize,

    #[arg(long, value_enum, default_value = "auto", help = locale().help_engine())]
    engine: EngineName,

    #[arg(long, value_name = "T", value_parser = at_least_one, help = locale().help_solve_threads())]
    threads: Option<usize>,

    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = args::seconds)]
    #[arg(help = locale().help_solve_time_limit())]
    time_limit: Duration,

    #[arg(long, help = locale().help_json())]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineName {
    Auto,
    Bfs,
    Queue,
}

fn at_least_one(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&number| number > 0).ok_or(locale().need_at_least_one())
}

impl Arguments {
    fn solver(&self) -> Solver<'static> {
        let engine = match self.engine {
            EngineName::Auto => Engine::Auto,
            EngineName::Bfs => Engine::Bfs,
            EngineName::Queue => Engine::Queue,
        };
        Solver::new()
            .engine(engine)
            .archers(self.archers)
            .threads(self.threads.unwrap_or(0).min(MAX_THREADS))
            .time_limit(Some(self.time_limit).filter(|limit| !limit.is_zero()))
            // Only JSON shows the placement.
            .first_best(self.json)
    }

    fn form(&self) -> Form {
        Form { json: self.json, batch: self.batch, first_column: usize::from(!self.zero_based) }
    }

    fn input(&self) -> Input<'_> {
        Input::new(self.file.as_deref())
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    if arguments.all {
        return all::run(arguments);
    }
    if arguments.batch {
        return batch::run(arguments);
    }
    let board = arguments.input().read_board(arguments.archers)?;
    let result = Status::solve(arguments.solver(), &board, None);
    let mut line = String::new();
    answer::write(&mut line, arguments.form(), &result);
    console::print(&line)?;
    result.map_or_else(|error| explain(&error, arguments.form(), None), |_| Ok(Exit::Done))
}

/// Says what a stopped search found, and gives its exit code. `number` is the board's in a batch.
fn explain(error: &SolveError, form: Form, number: Option<usize>) -> Outcome {
    let progress = error.progress().ok_or_else(|| Failure::new(error))?;
    let timed_out = matches!(error, SolveError::TimedOut(_));
    console::tell(answer::unfinished(locale(), form, number, timed_out, progress));
    Ok(if timed_out { Exit::Unproven } else { Exit::Interrupted })
}
