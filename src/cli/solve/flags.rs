//! The flags of every command that searches for the best placement.

use std::time::Duration;

use crate::cli::{locale, values};
use crate::puzzle::board::limits::OFFICIAL_ARCHERS;
use crate::puzzle::solve::{Engine, Solver};

/// More would only cost memory.
const MAX_THREADS: usize = 256;

#[derive(clap::Args)]
#[group(skip)]
pub struct SearchFlags {
    #[arg(long, value_name = "K", default_value_t = OFFICIAL_ARCHERS, value_parser = values::at_least_one::<usize>)]
    #[arg(help = locale().help_solve_archers())]
    pub archers: usize,

    #[arg(long, value_enum, default_value = "auto", help = locale().help_engine())]
    engine: EngineName,

    #[arg(long, value_name = "T", value_parser = thread_count, help = locale().help_solve_threads(MAX_THREADS))]
    threads: Option<usize>,

    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = values::seconds)]
    #[arg(help = locale().help_solve_time_limit())]
    time_limit: Duration,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineName {
    Auto,
    Bfs,
    Queue,
}

fn thread_count(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MAX_THREADS).contains(count));
    count.ok_or_else(|| locale().thread_count_limits(MAX_THREADS))
}

impl SearchFlags {
    pub fn solver(&self) -> Solver<'static> {
        let engine = match self.engine {
            EngineName::Auto => Engine::Auto,
            EngineName::Bfs => Engine::Bfs,
            EngineName::Queue => Engine::Queue,
        };
        Solver::new()
            .engine(engine)
            .archers(self.archers)
            .threads(self.threads.unwrap_or(0))
            .time_limit(Some(self.time_limit).filter(|limit| !limit.is_zero()))
    }
}
