//! The list of subcommands, and the flags that they all take.
//!
//! A run that parses pays for nothing else: help and errors come from a second, fuller parser.

mod help;
mod mix_up;
mod usage_error;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ContextKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use super::exit::{CommandResult, Exit, Failure};
use super::locale::early_flag;
use super::{
    app, completions, console, export, generate, grade, judge, locale, mistakes, problems, replay, solution,
    solve, trace, validate,
};
use crate::view::Locale;

#[derive(Parser)]
#[command(name = "castle", bin_name = "castle", version, about = locale().help_about())]
#[group(skip)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    // Bare `castle` is `castle solve`.
    #[command(flatten)]
    solve: solve::Arguments,

    // `locale()` reads this flag before the parser does, which only checks and lists it.
    #[arg(long, global = true, value_name = "LOCALE", help = locale().help_locale())]
    locale: Option<Locale>,

    #[arg(long, global = true, value_name = "WHEN", default_value_t, help = locale().help_color())]
    color: ColorChoice,
}

// Only the subcommand that is named has its flags built, which keeps start-up short.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = locale().help_app())]
    App(app::Arguments),
    #[command(about = locale().help_solve())]
    Solve(solve::Arguments),
    #[command(about = locale().help_replay())]
    Replay(replay::Arguments),
    #[command(about = locale().help_judge())]
    Judge(judge::Arguments),
    #[command(about = locale().help_trace())]
    Trace(trace::Arguments),
    #[command(about = locale().help_grade())]
    Grade(grade::Arguments),
    #[command(about = locale().help_problems())]
    Problems(problems::Arguments),
    #[command(about = locale().help_mistakes())]
    Mistakes(mistakes::Arguments),
    #[command(about = locale().help_solution())]
    Solution(solution::Arguments),
    #[command(about = locale().help_gen())]
    Gen(generate::Arguments),
    #[command(about = locale().help_validate())]
    Validate(validate::Arguments),
    #[command(about = locale().help_export())]
    Export(export::Arguments),
    #[command(about = locale().help_completions())]
    Completions(completions::Arguments),
    #[command(about = locale().help_man())]
    Man,
}

/// Gives `run` the command that the process's arguments name, unless they are bad or ask for help.
pub fn with_command(run: impl FnOnce(Command) -> CommandResult) -> CommandResult {
    let mut parser = Arguments::command();
    let parsed = parser
        .try_get_matches_from_mut(std::env::args_os())
        .and_then(|matches| Ok((Arguments::from_arg_matches(&matches)?, matches)));
    let (arguments, matches) = match parsed {
        Ok(parsed) => parsed,
        Err(error) => return explain(error),
    };
    console::choose_color(arguments.color);
    refuse_mix_up(&parser, &matches)?;
    refuse_misplaced_flag(&parser, &matches)?;
    run(arguments.command.unwrap_or(Command::Solve(arguments.solve)))
}

/// The whole tree of commands, for help, usage errors, completions and the man page.
pub fn described() -> clap::Command {
    help::translate(Arguments::command())
}

/// Prints the help or the version that stopped the parser, or says what is wrong.
fn explain(error: clap::Error) -> CommandResult {
    let color = early_flag("--color").and_then(|name| ColorChoice::from_str(&name, false).ok());
    console::choose_color(color.unwrap_or_default());
    let error = described().try_get_matches_from(words_to_explain(&error)).err().unwrap_or(error);
    if !error.use_stderr() {
        console::print(&error.render().ansi().to_string())?;
        return Ok(Exit::Done);
    }
    // In `castle judg Main.java` the parser blames the second word, but the first is at fault.
    if let Ok(matches) = Arguments::command().ignore_errors(true).try_get_matches() {
        refuse_mix_up(&Arguments::command(), &matches)?;
    }
    Err(usage_error::failure(&error))
}

/// The process's arguments, less the flags that `castle help gen --locale ko` would take for commands.
fn words_to_explain(error: &clap::Error) -> impl Iterator<Item = OsString> + use<> {
    let flag = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    let flag = flag.filter(|word| word.starts_with('-')).map(OsString::from);
    std::env::args_os().take_while(move |word| Some(word) != flag.as_ref())
}

fn refuse_mix_up(parser: &clap::Command, matches: &ArgMatches) -> Result<(), Failure> {
    matches.get_one::<PathBuf>("file").and_then(|file| mix_up::failure(parser, file)).map_or(Ok(()), Err)
}

/// A flag of the bare command would be silently ignored in front of a subcommand.
fn refuse_misplaced_flag(parser: &clap::Command, matches: &ArgMatches) -> Result<(), Failure> {
    let Some(subcommand) = matches.subcommand_name() else { return Ok(()) };
    let is_misplaced = |flag: &&clap::Arg| {
        let id = flag.get_id().as_str();
        !flag.is_global_set()
            && matches.try_contains_id(id).is_ok()
            && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    match parser.get_arguments().find(is_misplaced) {
        Some(flag) => Err(Failure::new(locale().flag_before_command(&flag.to_string(), subcommand))),
        None => Ok(()),
    }
}
