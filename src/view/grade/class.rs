//! The teacher's page: the class in figures, its mistakes, and a table that sorts and filters.

use askama::Template;

use super::category::{Category, tally};
use super::student::SkippedList;
use super::summary::{self, Summary, Totals, roster_warnings};
use super::{Results, lesson, similar, student};
use crate::grade::Row;
use crate::view::document::Tone;
use crate::view::page::Shell;
use crate::view::report::page;

#[derive(Template)]
#[template(path = "grade/class.html")]
struct Page<'a> {
    shell: Shell,
    results: &'a Results<'a>,
    tables: &'a [String],
    similar: Vec<similar::Heading>,
    warnings: Vec<String>,
    totals: Totals,
    tally: Vec<(Category, Vec<usize>)>,
    /// The mistakes that the lesson covers.
    taught: Vec<Category>,
    summaries: Vec<Summary<'a>>,
}

impl Page<'_> {
    /// The buttons above the table: the group that each shows, its label, its size and its tone.
    fn filters(&self) -> Vec<(&'static str, &'static str, usize, Tone)> {
        let (locale, totals) = (self.shell.locale, &self.totals);
        let by_tone = |label, count, tone: Tone| (tone.class(), label, count, tone);
        let groups = [
            by_tone(locale.accepted_group(), totals.accepted, Tone::Good),
            by_tone(locale.rejected_group(), totals.rejected, Tone::Bad),
            by_tone(locale.not_judged_group(), totals.not_judged, Tone::Warning),
            by_tone(locale.missing_group(), totals.missing, Tone::Plain),
            ("one-edit", locale.one_edit_group(), totals.one_edit_away, Tone::Warning),
            ("late", locale.late_group(), totals.late, Tone::Plain),
            ("improved", locale.improved_group(), totals.improved, Tone::Good),
        ];
        groups.into_iter().filter(|&(_, _, count, _)| count > 0).collect()
    }

    fn title(&self, category: &Category) -> &'static str {
        category.title(self.shell.locale)
    }

    fn titles(&self, summary: &Summary<'_>) -> String {
        summary.category_titles(self.shell.locale)
    }

    fn failed_groups(&self, summary: &Summary<'_>) -> String {
        summary.failed_groups(self.shell.locale)
    }

    fn skipped(&self, row: &Row) -> Option<(String, SkippedList)> {
        let (locale, record) = (self.shell.locale, row.record.as_ref()?);
        Some((locale.files_skipped(record.skipped().count()), SkippedList::new(record, locale)?))
    }
}

/// `tables` are the names that this run's marks have. `notices` go above everything else.
pub fn render(results: &Results<'_>, tables: &[String], notices: &[String]) -> askama::Result<String> {
    let &Results { ref class, ref problem, rows, locale, .. } = results;
    let styles = [page::STYLE, include_str!("grade.css"), include_str!("class.css")];
    let summaries: Vec<Summary<'_>> = rows.iter().map(|row| Summary::new(row, locale)).collect();
    Page {
        shell: Shell::new(
            locale,
            format!("{class}: {}", locale.class_title(problem)),
            &styles,
            &[include_str!("class.js")],
        ),
        results,
        tables,
        similar: similar::headings(results),
        warnings: notices.iter().cloned().chain(roster_warnings(rows, locale)).collect(),
        totals: Totals::new(&summaries),
        tally: tally(rows),
        taught: lesson::commonest(rows)
            .into_iter()
            .filter(|_| results.has_lesson)
            .map(|(mistake, _)| Category::Mistake(mistake))
            .collect(),
        summaries,
    }
    .render()
}
