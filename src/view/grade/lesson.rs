//! Mistakes for a projector, one to a screen. They are shown on our own boards by our own models,
//! so nothing in them comes from a student but how many made each.

use askama::Template;

use super::category::{Category, tally};
use crate::grade::Row;
use crate::puzzle::mistakes::Mistake;
use crate::view::game::Wording;
use crate::view::page::Shell;
use crate::view::report::{lesson, page};

pub const FILE: &str = "lesson.html";
/// As many as the first screen has room to list.
const MOST_MISTAKES: usize = 8;

struct Slide {
    id: &'static str,
    title: &'static str,
    /// How many students made the mistake.
    count: usize,
    sections: String,
}

#[derive(Template)]
#[template(path = "grade/lesson.html")]
struct Page {
    shell: Shell,
    /// How many students were judged, or `None` for one mistake by itself.
    judged: Option<usize>,
    slides: Vec<Slide>,
}

/// The mistakes to teach, each with how many made it, the commonest first.
pub(super) fn commonest(rows: &[Row]) -> Vec<(Mistake, usize)> {
    let named = tally(rows).into_iter().filter_map(|(category, rows)| match category {
        Category::Mistake(mistake) => Some((mistake, rows.len())),
        _ => None,
    });
    named.take(MOST_MISTAKES).collect()
}

pub fn of_class(rows: &[Row], wording: Wording) -> askama::Result<String> {
    let judged = rows.iter().filter(|row| row.grade().is_some()).count();
    render(wording.locale.lesson_title(), &commonest(rows), Some(judged), wording)
}

pub fn of_mistake(mistake: Mistake, wording: Wording) -> askama::Result<String> {
    render(wording.locale.lesson(mistake)[0], &[(mistake, 0)], None, wording)
}

fn render(
    title: &str,
    mistakes: &[(Mistake, usize)],
    judged: Option<usize>,
    wording: Wording,
) -> askama::Result<String> {
    let slide = |&(mistake, count): &(Mistake, usize)| {
        let mut sections = lesson::on_its_smallest_board(mistake, wording);
        // The slide's own title says the same.
        sections[0].heading = None;
        let title = wording.locale.lesson(mistake)[0];
        Ok(Slide { id: mistake.id(), title, count, sections: page::sections(&sections, wording)? })
    };
    let styles = [page::STYLE, include_str!("grade.css"), include_str!("lesson.css")];
    let shell = Shell::new(wording.locale, title, &styles, &[page::SCRIPT, include_str!("lesson.js")]);
    Page { shell, judged, slides: mistakes.iter().map(slide).collect::<askama::Result<_>>()? }.render()
}
