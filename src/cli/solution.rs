//! `castle solution`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::exit::{CommandResult, Exit};
use super::{console, locale};
use crate::puzzle::solution::{SOLUTIONS, solution_in};
use crate::source::Language;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "LANGUAGE", ignore_case = true, value_parser = solution(), help = locale().help_solution_language())]
    solution: &'static str,
}

fn solution() -> impl TypedValueParser<Value = &'static str> {
    let languages = SOLUTIONS.into_iter().filter_map(|(name, _)| Language::named(name));
    let names = languages.map(|language| PossibleValue::new(language.name()).aliases(&language.names[1..]));
    PossibleValuesParser::new(names)
        .try_map(|name| Language::named(&name).and_then(solution_in).map(|(_, text)| text).ok_or(name))
}

pub fn run(arguments: &Arguments) -> CommandResult {
    console::print(arguments.solution)?;
    Ok(Exit::Done)
}
