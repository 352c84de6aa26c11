//! `castle mistakes`.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::IntoEnumIterator;

use super::exit::{CommandResult, Exit, Failure};
use super::files::{Kind, Outputs};
use super::judge::language;
use super::{console, locale};
use crate::puzzle::mistakes::Mistake;
use crate::source::Language;
use crate::view::game::Wording;
use crate::view::grade;
use crate::view::report::{json, lesson, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(
        hide_possible_values = true,
        value_parser = PossibleValuesParser::new(Mistake::iter().map(Mistake::id)).try_map(|id| id.parse::<Mistake>()),
        help = locale().help_mistake_id()
    )]
    id: Option<Mistake>,

    #[arg(long, value_name = "OUT", requires = "id", conflicts_with = "json", help = locale().help_lesson_html())]
    html: Option<PathBuf>,

    #[arg(
        long,
        value_name = "NAME",
        requires = "id",
        conflicts_with_all = ["json", "html"],
        ignore_case = true,
        value_parser = language(),
        help = locale().help_remedy_language()
    )]
    language: Option<&'static Language>,

    #[arg(long, help = locale().help_zero_based())]
    zero_based: bool,

    #[arg(long, help = locale().help_json())]
    json: bool,
}

pub fn run(&Arguments { id, ref html, language, zero_based, json }: &Arguments) -> CommandResult {
    let wording = Wording::new(locale(), zero_based);
    if let Some(language) = language.filter(|language| language.grammar.is_none()) {
        return Err(Failure::new(locale().no_remedy_in(language.title)));
    }
    if let Some((mistake, path)) = id.zip(html.as_deref()) {
        let page = grade::lesson::of_mistake(mistake, wording).map_err(Failure::new)?;
        Outputs::new(None::<&Path>).reserve(path, Kind::Page)?.save(page.as_bytes())?;
        return Ok(Exit::Done);
    }
    let text = match id {
        _ if json => {
            let chosen = Mistake::iter().filter(|&mistake| id.is_none_or(|id| id == mistake));
            let line = |mistake| crate::view::safe::json_line(&json::Lesson::new(mistake, locale()));
            chosen.map(line).collect::<Result<_, _>>().map_err(Failure::new)?
        }
        Some(mistake) => {
            let mut sections = lesson::on_its_smallest_board(mistake, wording);
            sections.extend(language.and_then(|language| lesson::remedy(mistake, language, locale())));
            terminal::sections(&sections, wording)
        }
        None => lesson::list(locale()),
    };
    console::print(&text)?;
    Ok(Exit::Done)
}
