//! The flags of `castle judge`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::NonEmptyStringValueParser;

use super::flags::{RunFlags, language};
use super::target::STDIN;
use crate::cli::problems::ProblemFlag;
use crate::cli::{locale, values};
use crate::judge::Reveal;
use crate::source::Language;
use crate::view::report::{Flag, Rerun};
use crate::view::safe;

#[derive(clap::Args)]
#[command(after_help = locale().help_no_sandbox())]
pub struct Arguments {
    #[arg(value_name = "SOURCE", required_unless_present = "cmd", help = locale().help_sources())]
    pub sources: Vec<PathBuf>,

    #[command(flatten)]
    pub problem: ProblemFlag,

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

    #[arg(long, value_name = "LEVEL", help = locale().help_reveal())]
    pub reveal: Option<Reveal>,

    #[arg(long, value_name = "S", value_parser = values::seconds, help = locale().help_fix_seconds())]
    pub fix_seconds: Option<Duration>,

    #[arg(long, value_name = "FILE", conflicts_with = "cmd", help = locale().help_save_fix())]
    pub save_fix: Option<PathBuf>,

    #[arg(long, conflicts_with_all = ["cmd", "save_fix"], help = locale().help_watch())]
    pub watch: bool,

    #[command(flatten)]
    pub run: RunFlags,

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
    /// How to call the judge again. A source from standard input cannot be named.
    pub fn rerun(&self) -> Option<Rerun> {
        let given = |flags: &[(&'static str, Option<String>)]| -> Vec<Flag> {
            flags.iter().filter_map(|(flag, value)| Some((*flag, value.clone()?))).collect()
        };
        let name = |path: &Option<PathBuf>| path.as_deref().map(safe::readable_path);
        let RunFlags { toolchain, time_limit, memory_limit, runs, seed } = &self.run;
        self.sources.iter().all(|source| source != STDIN).then(|| Rerun {
            is_command: self.cmd.is_some(),
            build_flags: given(&[
                ("--problem", name(&self.problem.problem)),
                ("--language", self.language.map(|language| language.name().to_owned())),
                ("--toolchain", name(toolchain)),
            ]),
            limit_flags: given(&[
                ("--time-limit", time_limit.map(|limit| limit.as_secs_f64().to_string())),
                ("--memory-limit", memory_limit.map(|limit| limit.to_string())),
            ]),
            board_flags: given(&[
                ("--runs", runs.map(|runs| runs.to_string())),
                ("--seed", (*seed != 0).then(|| seed.to_string())),
                ("--cases", name(&self.cases)),
            ]),
            saved_as: name(&self.save),
        })
    }
}
