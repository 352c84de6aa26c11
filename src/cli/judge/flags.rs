//! The flags that `judge` and `grade` share.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::{locale, values};
use crate::judge::Options;
use crate::source::{LANGUAGES, Language};

#[derive(clap::Args)]
pub struct RunFlags {
    #[arg(long, value_name = "PATH", help = locale().help_toolchain())]
    pub toolchain: Option<PathBuf>,

    #[arg(long, value_name = "SECONDS", value_parser = time_limit, help = locale().help_run_time_limit())]
    pub time_limit: Option<Duration>,

    #[arg(long, value_name = "MB", value_parser = values::at_least_one::<u64>, help = locale().help_memory_limit())]
    pub memory_limit: Option<u64>,

    #[arg(long, value_name = "N", help = locale().help_runs())]
    pub runs: Option<usize>,

    #[arg(long, value_name = "S", default_value_t = 0, help = locale().help_judge_seed())]
    pub seed: u64,
}

impl RunFlags {
    pub fn options(&self) -> Options {
        let Self { time_limit, memory_limit: memory_megabytes, runs, seed, .. } = *self;
        Options { time_limit, memory_megabytes, runs, seed, ..Options::default() }
    }
}

/// The value of `--language`.
pub fn language() -> impl TypedValueParser<Value = &'static Language> {
    let names =
        LANGUAGES.iter().map(|language| PossibleValue::new(language.name()).aliases(&language.names[1..]));
    PossibleValuesParser::new(names).try_map(|name| Language::named(&name).ok_or(name))
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    Some(values::seconds(text)?).filter(|limit| !limit.is_zero()).ok_or(locale().zero_time_limit())
}
