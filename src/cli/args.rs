//! The list of subcommands, and the flags that they all take.

use clap::parser::ValueSource;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::{judge, locale, mistakes, replay, solve};
use crate::view::Locale;

#[derive(Parser)]
#[command(name = "castle", bin_name = "castle", version, about = locale().help_about())]
#[group(skip)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    // Bare `castle` is `castle solve`.
    #[command(flatten)]
    solve: solve::Arguments,

    // `locale()` reads this flag before the parser does, which only checks and lists it.
    #[arg(long, global = true, value_name = "LOCALE", help = locale().help_locale())]
    locale: Option<Locale>,

    #[arg(long, global = true, value_name = "WHEN", default_value_t, help = locale().help_color())]
    pub color: ColorChoice,
}

impl Arguments {
    /// The process's arguments. On bad usage, or after printing help, the process ends.
    pub fn from_process() -> Self {
        let mut parser = Self::command();
        let matches = parser.get_matches_mut();
        // A flag of the bare command would be silently ignored in front of a subcommand.
        if let Some(subcommand) = matches.subcommand_name() {
            let was_given = |flag: &&clap::Arg| {
                matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
            };
            let is_own = |flag: &&clap::Arg| {
                !flag.is_global_set() && matches.try_contains_id(flag.get_id().as_str()).is_ok()
            };
            let misplaced = parser.get_arguments().filter(is_own).find(was_given).map(ToString::to_string);
            if let Some(flag) = misplaced {
                parser
                    .error(
                        clap::error::ErrorKind::ArgumentConflict,
                        locale().flag_before_command(&flag, subcommand),
                    )
                    .exit();
            }
        }
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    pub fn into_command(self) -> Command {
        self.command.unwrap_or(Command::Solve(self.solve))
    }
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = locale().help_solve())]
    Solve(solve::Arguments),
    #[command(about = locale().help_replay())]
    Replay(replay::Arguments),
    #[command(about = locale().help_judge())]
    Judge(judge::Arguments),
    #[command(about = locale().help_mistakes())]
    Mistakes(mistakes::Arguments),
}

/// Parses a flag's value in seconds, which may be fractional.
pub fn seconds(text: &str) -> Result<std::time::Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| std::time::Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or(locale().bad_seconds())
}
