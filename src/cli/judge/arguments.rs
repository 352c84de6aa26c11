//! The flags of `castle judge`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{NonEmptyStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::{locale, values};
use crate::source::{LANGUAGES, Language};

#[derive(clap::Args)]
#[command(after_help = locale().help_no_sandbox())]
pub struct Arguments {
    #[arg(value_name = "SOURCE", required_unless_present = "cmd", help = locale().help_sources())]
    pub sources: Vec<PathBuf>,

    #[arg(
        long,
        value_name = "COMMAND",
        value_parser = NonEmptyStringValueParser::new(),
        conflicts_with_all = ["sources", "toolchain"],
        help = locale().help_cmd()
    )]
    pub cmd: Option<String>,

    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = language(), help = locale().help_language())]
    pub language: Option<&'static Language>,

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

    #[arg(long, value_name = "DIR", help = locale().help_cases())]
    pub cases: Option<PathBuf>,

    #[arg(long, value_name = "FILE", help = locale().help_save())]
    pub save: Option<PathBuf>,

    #[arg(long, value_name = "OUT", help = locale().help_report_html())]
    pub html: Option<PathBuf>,

    #[arg(long, value_name = "OUT", help = locale().help_csv())]
    pub csv: Option<PathBuf>,

    #[arg(long, help = locale().help_json())]
    pub json: bool,

    #[arg(long, help = locale().help_zero_based())]
    pub zero_based: bool,
}

impl Arguments {
    /// The flags that were given and that affect a run, each with its value.
    pub fn run_flags(&self) -> Vec<(&'static str, String)> {
        let flags = [
            ("--language", self.language.map(|language| language.name().to_owned())),
            ("--toolchain", self.toolchain.as_ref().map(|path| path.to_string_lossy().into_owned())),
            ("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string())),
        ];
        flags.into_iter().filter_map(|(flag, value)| Some((flag, value?))).collect()
    }
}

fn language() -> impl TypedValueParser<Value = &'static Language> {
    let names =
        LANGUAGES.iter().map(|language| PossibleValue::new(language.name()).aliases(&language.names[1..]));
    PossibleValuesParser::new(names).try_map(|name| Language::named(&name).ok_or(name))
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    Some(values::seconds(text)?).filter(|limit| !limit.is_zero()).ok_or(locale().zero_time_limit())
}
