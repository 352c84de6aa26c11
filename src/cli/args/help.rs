//! The parser with all that clap would say in English put in the user's language.

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, Command};

use crate::cli::locale;
use crate::cli::values::heading;
use crate::view::style::{STRONG, paint};

pub fn translate(mut parser: Command) -> Command {
    // Only now do -h, -V, `help` and the deferred flags exist.
    parser.build();
    let examples = locale().examples().lines().filter_map(|line| line.split_once("  "));
    let examples = examples.map(|(typed, meaning)| format!("  {}  {meaning}\n", paint(STRONG, typed)));
    describe(parser, &format!("{}\n{}\n", heading(locale().examples_heading()), examples.collect::<String>()))
}

fn describe(command: Command, opening: &str) -> Command {
    let mut template = format!("{{about}}\n\n{opening}{} {{usage}}", heading(locale().usage_heading()));
    for (is_needed, title, list) in [
        (command.has_subcommands(), locale().commands_heading(), "{subcommands}"),
        (command.get_positionals().next().is_some(), locale().arguments_heading(), "{positionals}"),
        (command.get_arguments().next().is_some(), locale().options_heading(), "{options}"),
    ] {
        if is_needed {
            template += &format!("\n\n{}\n{list}", heading(title));
        }
    }
    let command = if command.get_name() == "help" { command.about(locale().help_help()) } else { command };
    command
        .help_template(template + "{after-help}")
        .mut_args(describe_flag)
        .mut_subcommands(|subcommand| describe(subcommand, ""))
}

fn describe_flag(flag: Arg) -> Arg {
    match flag.get_action() {
        ArgAction::Help => flag.help(locale().help_help_flag()),
        ArgAction::Version => flag.help(locale().help_version_flag()),
        action if action.takes_values() => describe_values(flag),
        _ => flag,
    }
}

fn describe_values(flag: Arg) -> Arg {
    let mut help = flag.get_help().map(ToString::to_string).unwrap_or_default();
    let values = flag.get_possible_values();
    if !values.is_empty() && !flag.is_hide_possible_values_set() {
        let names: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
        help = format!("{help} [{}]", locale().possible_values(&names.join(", ")));
    }
    if let [default] = flag.get_default_values() {
        help = format!("{help} [{}]", locale().default_value(&default.to_string_lossy()));
    }
    // So that `--threads -1` is called a bad value, not an unknown flag.
    let is_option = !flag.is_positional();
    flag.help(help).hide_possible_values(true).hide_default_value(true).allow_negative_numbers(is_option)
}
