//! The parser's errors, in the user's language and with the user's words made safe.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::cli::exit::Failure;
use crate::cli::locale;
use crate::view::safe;

pub fn failure(error: &Error) -> Failure {
    Failure::with_hint(cause(error), remedy(error))
}

/// One of the things that `error` is about, if it has it.
fn detail(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(|value| safe::line(&value.to_string())).filter(|text| !text.is_empty())
}

fn cause(error: &Error) -> String {
    let flag = detail(error, ContextKind::InvalidArg).unwrap_or_default();
    let value = detail(error, ContextKind::InvalidValue);
    let command = detail(error, ContextKind::InvalidSubcommand);
    match (error.kind(), value, command) {
        (ErrorKind::InvalidValue, None, _) => locale().missing_value(&flag),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, value, _) => {
            locale().bad_value(&value.unwrap_or_default(), &flag)
        }
        (ErrorKind::TooManyValues, ..) => locale().takes_no_value(&flag),
        (ErrorKind::UnknownArgument, ..) if flag.starts_with('-') => locale().unknown_flag(&flag),
        (ErrorKind::UnknownArgument, ..) => locale().unexpected_word(&flag),
        (ErrorKind::InvalidSubcommand, _, Some(command)) => locale().unknown_command(&command),
        (ErrorKind::MissingRequiredArgument, ..) => locale().missing_arguments(&flag),
        (ErrorKind::ArgumentConflict, ..) => match detail(error, ContextKind::PriorArg) {
            Some(other) if other == flag => locale().repeated_flag(&flag),
            Some(other) => locale().conflicting_flags(&flag, &other),
            None => locale().bad_usage().to_owned(),
        },
        (ErrorKind::InvalidUtf8, ..) => locale().argument_not_unicode().to_owned(),
        _ => locale().bad_usage().to_owned(),
    }
}

fn remedy(error: &Error) -> String {
    use ContextKind::{SuggestedArg, SuggestedSubcommand, SuggestedValue, ValidValue};
    let similar = [SuggestedArg, SuggestedValue, SuggestedSubcommand].into_iter().find_map(|kind| {
        match error.get(kind)? {
            // The most similar comes last.
            ContextValue::Strings(names) => names.last().cloned(),
            name => Some(name.to_string()),
        }
    });
    match (error.source(), similar, detail(error, ValidValue)) {
        (Some(reason), ..) if reason.is::<ParseIntError>() => locale().need_whole_number().to_owned(),
        (Some(reason), ..) => safe::line(&reason.to_string()),
        (None, Some(similar), _) => locale().did_you_mean(&similar),
        (None, None, Some(values)) => locale().possible_values(&values),
        (None, None, None) => locale().see_help().to_owned(),
    }
}
