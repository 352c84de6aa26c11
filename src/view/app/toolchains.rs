//! Which languages this computer can run, and what to install for the others.

use askama::Template;
use serde_json::{Value, json};

use super::markup;
use super::problem::defect_text;
use crate::execute::Found;
use crate::program::Trouble;
use crate::source::Language;
use crate::view::document::{Part, Section, Tone};
use crate::view::report::{path_hint, pip_command, trouble_lines};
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

/// Two pieces of markup: every language, and those of `needed` that cannot run.
pub fn render(
    searches: &[(&Language, Result<Found, Trouble>)],
    needed: &[&Language],
    locale: Locale,
) -> askama::Result<Value> {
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
                (locale.toolchain_broken(), Tone::Warning, trouble(language.title, other, None, locale).parts)
            }
        };
        Ok(Toolchain {
            title: language.title,
            state,
            tone,
            details: markup(&[Section::untitled(parts)], locale)?,
        })
    };
    let list = List { toolchains: searches.iter().map(describe).collect::<askama::Result<_>>()? };
    let is_needed = |language: &Language| needed.iter().any(|other| other.title == language.title);
    let lacking = searches.iter().filter(|(language, search)| search.is_err() && is_needed(language));
    let needs = lacking.map(|(language, _)| {
        let parts =
            [Part::Text(locale.problems_need(language.title))].into_iter().chain(remedy(language, locale));
        Section::untitled(parts).in_tone(Tone::Warning)
    });
    Ok(json!({ "toolchains": list.render()?, "needs": markup(&Vec::from_iter(needs), locale)? }))
}

/// Why the program called `name` got no verdict. The command line's remedies name flags, so these differ.
/// `own` is its language, which the problem's programs need not share.
pub fn trouble(name: &str, trouble: &Trouble, own: Option<&Language>, locale: Locale) -> Section {
    let whose = match trouble {
        Trouble::NoToolchain { language, .. } | Trouble::BrokenToolchain { language, .. } => own
            .filter(|own| own.title != language.title)
            .map(|_| Part::Text(locale.problem_needs(language.title))),
        _ => None,
    };
    let parts: Vec<Part> = match trouble {
        Trouble::Problem(defect) => defect_text(defect, locale).into_iter().map(Part::Text).collect(),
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
    };
    Section::untitled(whose.into_iter().chain(parts))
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
