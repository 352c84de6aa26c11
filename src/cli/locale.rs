//! The language of this run.

use std::sync::OnceLock;

use clap::ValueEnum;

use crate::view::Locale;

/// The language that `--locale` or `CASTLE_LOCALE` names, or else the system's.
pub fn locale() -> Locale {
    static LOCALE: OnceLock<Locale> = OnceLock::new();
    *LOCALE.get_or_init(|| chosen_locale().unwrap_or_else(system_locale))
}

pub fn chosen_locale() -> Option<Locale> {
    let name = early_flag("--locale").or_else(|| std::env::var("CASTLE_LOCALE").ok())?;
    Locale::from_str(&name, false).ok()
}

/// The value of a flag that shapes the parser's own help and errors, and so cannot wait for it.
pub fn early_flag(flag: &str) -> Option<String> {
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let mut arguments = arguments.skip(1).take_while(|argument| argument != "--");
    let mut value = None;
    while let Some(argument) = arguments.next() {
        match argument.strip_prefix(flag) {
            Some("") => value = arguments.next(),
            Some(rest) => value = rest.strip_prefix('=').map(str::to_owned).or(value),
            None => {}
        }
    }
    value
}

fn system_locale() -> Locale {
    let tag = sys_locale::get_locale().unwrap_or_default();
    if tag.split(['-', '_']).next() == Some("ko") { Locale::Ko } else { Locale::En }
}
