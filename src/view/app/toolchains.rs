//! Which languages this computer can run, and what to install for the others.

use askama::Template;

use super::markup;
use crate::execute::Found;
use crate::program::Trouble;
use crate::source::Language;
use crate::view::report::{Part, Section, Tone, path_hint, pip_command, trouble_lines};
use crate::view::{Locale, safe};

const MOST_MESSAGE_LINES: usize = 9;

#[derive(Template)]
#[template(path = "app/toolchains.html")]
struct List {
    toolchains: Vec<Toolchain>,
}

struct Toolchain {
    title: &'static str,
    state: &'static str,
    tone: Tone,
    details: String,
}

pub fn render(searches: &[(&Language, Result<Found, Trouble>)], locale: Locale) -> askama::Result<String> {
    let describe = |(language, search): &(&Language, Result<Found, Trouble>)| {
        let (state, tone, parts) = match search {
            Ok(Found { path, version }) => {
                let version = version.iter().map(|version| Part::Text(safe::line(version)));
                (
                    locale.toolchain_found(),
                    Tone::Good,
                    version.chain([Part::Aside(safe::line(path))]).collect(),
                )
            }
            Err(Trouble::NoToolchain { .. }) => {
                (locale.toolchain_missing(), Tone::Plain, remedy(language, locale))
            }
            Err(other) => {
                (locale.toolchain_broken(), Tone::Warning, trouble(language.title, other, locale).parts)
            }
        };
        Ok(Toolchain {
            title: language.title,
            state,
            tone,
            details: markup(&[Section::untitled(parts)], locale)?,
        })
    };
    List { toolchains: searches.iter().map(describe).collect::<askama::Result<_>>()? }.render()
}

/// Why the program called `name` got no verdict. The command line's remedies name flags, so these differ.
pub fn trouble(name: &str, trouble: &Trouble, locale: Locale) -> Section {
    Section::untitled(match trouble {
        Trouble::UnknownLanguage => vec![Part::Text(locale.choose_language().to_owned())],
        Trouble::NoToolchain { language, .. } => [Part::Text(locale.cannot_run_here(language.title))]
            .into_iter()
            .chain(remedy(language, locale))
            .collect(),
        Trouble::BrokenToolchain { language, tool, message } => {
            let said = Some(safe::lines(message, MOST_MESSAGE_LINES)).filter(|lines| !lines.is_empty());
            let cause = Part::Text(locale.toolchain_fails(&safe::line(tool)));
            let hint = path_hint(trouble, std::env::consts::OS, locale).map(Part::Text);
            [cause]
                .into_iter()
                .chain(said.map(Part::Verbatim))
                .chain(hint)
                .chain(remedy(language, locale))
                .collect()
        }
        _ => trouble_lines(name, trouble, locale).into_iter().map(Part::Text).collect(),
    })
}

fn remedy(language: &Language, locale: Locale) -> Vec<Part> {
    let [name, winget, apt] = language.tool.install;
    let command = match std::env::consts::OS {
        "windows" if !winget.is_empty() => {
            Some((locale.paste_in_powershell(), format!("winget install {winget}")))
        }
        "linux" => Some((locale.paste_in_terminal(), format!("sudo apt install {apt}"))),
        _ => None,
    };
    let command = command.map(|(how, command)| [Part::Aside(how.to_owned()), Part::Verbatim(vec![command])]);
    let pip = pip_command(language)
        .map(|pip| [Part::Aside(locale.or_with_pip().to_owned()), Part::Verbatim(vec![pip])]);
    let ways = command.into_iter().chain(pip).flatten();
    [Part::Text(locale.install_then_restart(name))].into_iter().chain(ways).collect()
}
