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
    let hint = path_hint(trouble, std::env::consts::OS, locale);
    let remedy = missing.into_iter().flat_map(|language| remedy(language, locale));
    [cause].into_iter().chain(said).chain(hint).chain(remedy).collect()
}

/// Why a C or C++ compiler is broken, if its own path tells.
pub fn path_hint(trouble: &Trouble, system: &str, locale: Locale) -> Option<String> {
    let Trouble::BrokenToolchain { language, tool, .. } = trouble else { return None };
    let is_mingw = system == "windows" && language.tool.install[0] == "GCC" && !tool.ends_with("zig.exe");
    (is_mingw && !tool.is_ascii()).then(|| locale.linker_needs_ascii().to_owned())
}

/// The command that installs a compiler for `language` through Python, if there is one.
pub fn pip_command(language: &Language) -> Option<String> {
    Some(format!("pip install {}", language.tool.alternative?.wheel?))
}

fn remedy(language: &Language, locale: Locale) -> impl Iterator<Item = String> {
    let [name, winget, apt] = language.tool.install;
    let command = match std::env::consts::OS {
        "windows" if !winget.is_empty() => Some(format!("  winget install {winget}")),
        "linux" => Some(format!("  sudo apt install {apt}   # Debian, Ubuntu")),
        _ => None,
    };
    let others = pip_command(language).map(|command| {
        [locale.or_with_pip().to_owned(), format!("  {command}"), locale.or_exported_tests().to_owned()]
    });
    [locale.install_hint(name)].into_iter().chain(command).chain(others.into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_in_the_path_is_blamed_only_for_mingw() {
        for (language, tool, system, is_blamed) in [
            ("cpp", r"C:\Users\홍길동\mingw64\bin\g++.exe", "windows", true),
            ("cpp", r"C:\mingw64\bin\g++.exe", "windows", false),
            ("cpp", "/home/홍길동/g++", "linux", false),
            ("java", r"C:\Users\홍길동\javac.exe", "windows", false),
        ] {
            let language = Language::named(language).unwrap();
            let trouble = Trouble::BrokenToolchain { language, tool: tool.into(), message: String::new() };
            assert_eq!(path_hint(&trouble, system, Locale::En).is_some(), is_blamed, "{tool}");
        }
    }
}
