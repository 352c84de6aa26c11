//! The replay as a page.

use askama::Template;

use super::Replay;
use super::explorer::{self, Explorer};
use crate::view::Locale;
use crate::view::page::Shell;

#[derive(Template)]
#[template(path = "replay/page.html")]
struct Page<'a> {
    shell: Shell,
    locale: Locale,
    replay: &'a Replay<'a>,
    explorer: Explorer<'a>,
}

pub fn render(replay: &Replay<'_>) -> askama::Result<String> {
    let locale = replay.wording.locale;
    let title = format!("{} - {}", replay.name, locale.replay_title());
    let shell = Shell::new(locale, title, &[explorer::STYLE], &[explorer::SCRIPT, include_str!("page.js")]);
    Page { shell, locale, replay, explorer: Explorer::new(replay) }.render()
}
