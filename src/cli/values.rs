//! What several commands' flags share: values, and headings in their help.

use std::str::FromStr;
use std::time::Duration;

use clap::builder::Styles;

use crate::cli::locale;
use crate::view::style::paint;

/// Seconds, which may be fractional.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or(locale().bad_seconds())
}

pub fn at_least_one<T: FromStr + PartialOrd + From<u8>>(text: &str) -> Result<T, &'static str> {
    text.parse().ok().filter(|number| *number >= T::from(1)).ok_or(locale().need_at_least_one())
}

pub fn heading(text: &str) -> String {
    paint(*Styles::default().get_header(), format_args!("{text}:"))
}
