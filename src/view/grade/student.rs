//! The page that is handed back to a student. It is made from their own row alone.

use askama::Template;

use super::summary::{Summary, remarks_on_hand_in};
use crate::grade::{Record, Row};
use crate::view::page::Shell;
use crate::view::report::page;
use crate::view::{Locale, safe};

pub const FOLDER: &str = "students";
/// An IDE's project may have thousands.
const MOST_SKIPPED_SHOWN: usize = 30;

/// Where the page with this `stem` goes, from the output folder.
pub fn path(stem: &str) -> String {
    format!("{FOLDER}/{stem}.html")
}

/// The files of a hand-in that were not judged, the telling ones first.
#[derive(Template)]
#[template(path = "grade/skipped.html")]
pub(super) struct SkippedList {
    files: Vec<(String, String)>,
    more: Option<String>,
}

impl SkippedList {
    pub(super) fn new(record: &Record, locale: Locale) -> Option<Self> {
        let mut skipped: Vec<_> = record.skipped().collect();
        skipped.sort_by_key(|each| !each.reason.may_hide_the_solution());
        let more = skipped.len().saturating_sub(MOST_SKIPPED_SHOWN);
        let shown = skipped.iter().take(MOST_SKIPPED_SHOWN);
        (!skipped.is_empty()).then(|| Self {
            files: shown.map(|each| (safe::line(&each.file), locale.reason(each.reason))).collect(),
            more: (more > 0).then(|| locale.more_skipped(more)),
        })
    }
}

#[derive(Template)]
#[template(path = "grade/student.html")]
struct Page<'a> {
    shell: Shell,
    problem: &'a str,
    summary: Summary<'a>,
    /// The files that were judged.
    files: Vec<String>,
    remarks: Vec<String>,
    report: Option<&'a str>,
    skipped: Option<SkippedList>,
}

/// `problem` is its title, made safe.
pub fn render(row: &Row, problem: &str, locale: Locale) -> askama::Result<String> {
    let (summary, record) = (Summary::new(row, locale), row.record.as_ref());
    let title = format!("{}: {}", summary.name, summary.verdict);
    Page {
        shell: Shell::new(locale, title, &[page::STYLE, include_str!("grade.css")], &[page::SCRIPT]),
        problem,
        summary,
        files: record.iter().flat_map(|record| &record.files).map(|file| safe::line(&file.name)).collect(),
        remarks: record.map(|record| remarks_on_hand_in(record, locale)).unwrap_or_default(),
        report: record.and_then(|record| record.feedback.as_ref()).map(|feedback| &*feedback.html),
        skipped: record.and_then(|record| SkippedList::new(record, locale)),
    }
    .render()
}
