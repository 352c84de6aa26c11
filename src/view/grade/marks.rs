//! The marks, for a spreadsheet and for scripts.

use std::io;

use serde::Serialize;
use serde_json::{Map, Value};

use super::summary::Summary;
use crate::grade::{Reason, Row, Trend};
use crate::view::report::{csv, json};
use crate::view::{Locale, safe};

pub fn table(rows: &[Row], locale: Locale) -> io::Result<Vec<u8>> {
    let cells = |row: &Row| {
        let summary = Summary::new(row, locale);
        let text = |text: Option<&str>| safe::line(text.unwrap_or_default());
        [
            summary.student.clone(),
            text(row.on_roster().and_then(|each| each.id.as_deref())),
            text(row.on_roster().map(|each| &*each.name)),
            summary.verdict.to_owned(),
            row.grade().map(|grade| grade.score.to_string()).unwrap_or_default(),
            row.grade().map(|grade| grade.out_of.to_string()).unwrap_or_default(),
            summary.category_titles(locale),
            summary.line,
            text(row.record.as_ref().and_then(|record| record.program())),
            summary.change.map(|(text, _)| text).unwrap_or_default(),
            summary.remarks.join("; "),
        ]
    };
    csv::write([locale.marks_headings().map(String::from)].into_iter().chain(rows.iter().map(cells)))
}

/// What `grade --json` prints for a student. Scripts depend on its keys.
#[derive(Serialize)]
struct Student<'a> {
    student: &'a str,
    id: Option<&'a str>,
    name: Option<&'a str>,
    score: Option<usize>,
    out_of: Option<usize>,
    reused: bool,
    change: Option<Trend>,
    page: String,
    skipped: Vec<SkippedFile<'a>>,
    #[serde(flatten)]
    judged: &'a Map<String, Value>,
}

#[derive(Serialize)]
struct SkippedFile<'a> {
    file: &'a str,
    reason: Reason,
    message: String,
}

/// The judge's object for `program`, to be kept in a record.
pub fn judged_object(program: &json::Program<'_>) -> Map<String, Value> {
    match serde_json::to_value(program) {
        Ok(Value::Object(object)) => object,
        _ => unreachable!("a struct of plain data is an object"),
    }
}

pub fn json_lines(rows: &[Row], locale: Locale) -> serde_json::Result<String> {
    let nothing_judged = judged_object(&json::Program::default());
    let line = |row: &Row| {
        let record = row.record.as_ref();
        let skipped = record.into_iter().flat_map(|record| record.skipped());
        let skipped = skipped.map(|each| SkippedFile {
            file: &each.file,
            reason: each.reason,
            message: locale.reason(each.reason),
        });
        safe::json_line(&Student {
            student: &row.student,
            id: row.on_roster().and_then(|each| each.id.as_deref()),
            name: row.on_roster().map(|each| &*each.name),
            score: row.grade().map(|grade| grade.score),
            out_of: row.grade().map(|grade| grade.out_of),
            reused: row.status.is_reused,
            change: record.and_then(|record| record.trend()),
            page: super::student::path(&row.page),
            skipped: skipped.collect(),
            judged: record
                .and_then(|record| record.feedback.as_ref())
                .map_or(&nothing_judged, |feedback| &feedback.json),
        })
    };
    rows.iter().map(line).collect()
}
