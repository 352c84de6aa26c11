//! The marks, for a spreadsheet and for scripts.

use std::collections::HashMap;
use std::io;

use serde::Serialize;
use serde_json::{Map, Value};

use super::Results;
use super::feedback::judged_object;
use super::summary::Summary;
use crate::grade::{Group, Reason, Row, Sheet, Trend};
use crate::view::report::{csv, json};
use crate::view::{Locale, safe};

pub fn table(rows: &[Row], locale: Locale) -> io::Result<Vec<u8>> {
    let cells = |row: &Row| {
        let summary = Summary::new(row, locale);
        let text = |text: Option<&str>| safe::line(text.unwrap_or_default());
        [
            safe::line(&row.student),
            text(row.on_roster().and_then(|each| each.id.as_deref())),
            text(row.on_roster().map(|each| &*each.name)),
            summary.verdict.to_owned(),
            row.grade().map(|grade| grade.score.to_string()).unwrap_or_default(),
            row.grade().map(|grade| grade.out_of.to_string()).unwrap_or_default(),
            summary.category_titles(locale),
            summary.line.clone(),
            text(row.record.as_ref().and_then(|record| record.program())),
            summary.change.clone().map(|(text, _)| text).unwrap_or_default(),
            summary.remarks.join("; "),
            summary.mark().map(|mark| mark.to_string()).unwrap_or_default(),
            summary.failed_groups(locale),
            row.grade()
                .and_then(|grade| grade.edits_from_right)
                .map(|edits| edits.to_string())
                .unwrap_or_default(),
            text(summary.is_late().then(|| locale.late_group())),
        ]
    };
    csv::write([locale.marks_headings().map(String::from)].into_iter().chain(rows.iter().map(cells)))
}

/// The roster as it came, with one more column, for a gradebook to import.
pub fn gradebook(sheet: &Sheet, rows: &[Row], locale: Locale) -> io::Result<Vec<u8>> {
    let marks: HashMap<usize, u8> =
        rows.iter().filter_map(|row| row.place().zip(row.grade()?.mark())).collect();
    csv::write(sheet.with_marks(locale.marks_headings()[11], |place| marks.get(&place).copied()))
}

/// What `grade --json` prints for a student. Scripts depend on its keys.
#[derive(Serialize)]
struct Student<'a> {
    student: &'a str,
    id: Option<&'a str>,
    name: Option<&'a str>,
    score: Option<usize>,
    out_of: Option<usize>,
    mark: Option<u8>,
    groups: &'a [Group],
    edits_from_right: Option<usize>,
    similar: Vec<Similar<'a>>,
    entries: &'a [String],
    late: bool,
    reused: bool,
    change: Option<Trend>,
    page: String,
    skipped: Vec<SkippedFile<'a>>,
    #[serde(flatten)]
    judged: &'a Map<String, Value>,
}

#[derive(Clone, Serialize)]
struct Similar<'a> {
    student: &'a str,
    share: f64,
}

#[derive(Serialize)]
struct SkippedFile<'a> {
    file: &'a str,
    reason: Reason,
    message: String,
}

pub fn json_lines(results: &Results<'_>) -> serde_json::Result<String> {
    let Results { rows, locale, .. } = *results;
    let mut similar = vec![Vec::new(); rows.len()];
    for pair in &results.likeness.pairs {
        let ([one, other], share) = (pair.programs, (pair.share * 100.0).floor() / 100.0);
        similar[one].push(Similar { student: &rows[other].student, share });
        similar[other].push(Similar { student: &rows[one].student, share });
    }
    let nothing_judged = judged_object(&json::Program::default());
    let line = |(row, similar): (&Row, Vec<Similar<'_>>)| {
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
            mark: row.grade().and_then(|grade| grade.mark()),
            groups: row.grade().map_or(&[], |grade| &grade.groups),
            edits_from_right: row.grade().and_then(|grade| grade.edits_from_right),
            similar,
            entries: &row.entries,
            late: record.is_some_and(|record| record.is_late),
            reused: row.status.is_reused,
            change: record.and_then(|record| record.trend()),
            page: super::student::path(&row.page),
            skipped: skipped.collect(),
            judged: record
                .and_then(|record| record.feedback.as_ref())
                .map_or(&nothing_judged, |feedback| &feedback.json),
        })
    };
    rows.iter().zip(similar).map(line).collect()
}
