//! Why a program got no verdict, and what to do about it.

use crate::program::Trouble;
use crate::source::{LANGUAGES, Language};
use crate::view::problem::defect_lines;
use crate::view::{Locale, safe};

/// The cause on the first line; then what the tool said, and the remedy.
pub fn trouble_lines(program: &str, trouble: &Trouble, locale: Locale) -> Vec<String> {
    let name = safe::line(program);
    let (cause, said, missing) = match trouble {
        Trouble::Unreadable(error) => (locale.cannot_read(&name, &locale.io_cause(error)), "", None),
        Trouble::NotAFile => (locale.not_a_file(&name), "", None),
        Trouble::NoSources => (locale.no_sources(&name), "", None),
        Trouble::UnknownLanguage => {
            let names: Vec<&str> = LANGUAGES.iter().map(Language::name).collect();
            (locale.unknown_language(&name, &names.join(", ")), "", None)
        }
        Trouble::NoToolchain { language, chosen: None } => {
            (locale.no_toolchain(language.title, &language.tool.commands.join(", ")), "", Some(language))
        }
        Trouble::NoToolchain { language, chosen: Some(chosen) } => {
            (locale.no_such_toolchain(language.title, &safe::line(chosen)), "", Some(language))
        }
        Trouble::BrokenToolchain { language, tool, message } => {
            (locale.broken_toolchain(language.title, &safe::line(tool)), &**message, Some(language))
        }
        Trouble::CommandNotFound { message } => (locale.command_not_found().to_owned(), &**message, None),
        Trouble::Problem(defect) => return defect_lines(defect, locale),
        Trouble::Starved => (locale.starved().to_owned(), "", None),
        Trouble::System(error) => {
            (locale.cannot_run(&locale.io_cause(error), &safe::path(&std::env::temp_dir())), "", None)
        }
    };
    let said = safe::lines(said, 9).into_iter().map(|line| format!("  | {line}"));
    [cause]
        .into_iter()
        .chain(said)
        .chain(missing.into_iter().flat_map(|language| remedy(language, locale)))
        .collect()
}

fn remedy(language: &Language, locale: Locale) -> impl Iterator<Item = String> {
    let [name, winget, apt] = language.tool.install;
    let command = match std::env::consts::OS {
        "windows" if !winget.is_empty() => Some(format!("  winget install {winget}")),
        "linux" => Some(format!("  sudo apt install {apt}   # Debian, Ubuntu")),
        _ => None,
    };
    [locale.install_hint(name)].into_iter().chain(command)
}
