//! A student's row in words, which the pages, the marks and the terminal share.

use crate::grade::{Category, Grade, Mismatch, Reason, Record, Row, Trend};
use crate::view::report::Tone;
use crate::view::{Locale, safe};

/// Users' text in it is already made safe.
pub struct Summary<'a> {
    pub row: &'a Row,
    pub student: String,
    /// Their id and name on the roster, where `student` does not show them.
    pub on_roster: String,
    pub verdict: &'static str,
    pub tone: Tone,
    pub categories: Vec<Category>,
    pub line: String,
    /// As in "improved from 120/150".
    pub change: Option<(String, Tone)>,
    /// What the teacher should know about how the row came to be.
    pub remarks: Vec<String>,
}

impl<'a> Summary<'a> {
    pub fn new(row: &'a Row, locale: Locale) -> Self {
        let (verdict, tone) = match (&row.record, row.grade().and_then(Grade::verdict)) {
            (_, Some(verdict)) if row.grade().is_some_and(Grade::is_accepted) => {
                (locale.verdict(verdict), Tone::Good)
            }
            (_, Some(verdict)) => (locale.verdict(verdict), Tone::Bad),
            (Some(record), None) if record.program().is_some() => (locale.no_verdict(), Tone::Warning),
            (Some(_), None) => (locale.no_program(), Tone::Warning),
            (None, None) => (locale.not_handed_in(), Tone::Plain),
        };
        let on_roster = row.on_roster().into_iter().flat_map(|each| each.id.iter().chain([&each.name]));
        let mut on_roster: Vec<&str> =
            on_roster.map(|text| &**text).filter(|text| !row.shows(text)).collect();
        on_roster.dedup();
        Self {
            row,
            student: safe::line(&row.student),
            on_roster: safe::line(&on_roster.join(" ")),
            verdict,
            tone,
            categories: row.categories(),
            line: safe::line(row.grade().and_then(|grade| grade.line.as_deref()).unwrap_or_default()),
            change: row.record.as_ref().and_then(|record| change(record, locale)),
            remarks: remarks(row, locale),
        }
    }

    /// As in "120/150", or empty.
    pub fn score(&self) -> String {
        self.row.grade().map(score).unwrap_or_default()
    }

    /// For where there is room for one name: a hand-in may be named by an id alone.
    pub fn label(&self) -> String {
        match self.row.on_roster().filter(|each| !self.row.shows(&each.name)) {
            Some(each) => format!("{} ({})", self.student, safe::line(&each.name)),
            None => self.student.clone(),
        }
    }

    pub fn has_improved(&self) -> bool {
        matches!(self.change, Some((_, Tone::Good)))
    }

    pub fn category_titles(&self, locale: Locale) -> String {
        self.categories.iter().map(|&category| title(category, locale)).collect::<Vec<_>>().join("; ")
    }
}

fn score(grade: &Grade) -> String {
    format!("{}/{}", grade.score, grade.out_of)
}

pub fn title(category: Category, locale: Locale) -> &'static str {
    match category {
        Category::Mistake(mistake) => locale.lesson(mistake)[0],
        Category::Unnamed => locale.unnamed_fault(),
        Category::CompileError => locale.compile_error_category(),
    }
}

pub fn id(category: Category) -> &'static str {
    match category {
        Category::Mistake(mistake) => mistake.id(),
        Category::Unnamed => "unnamed",
        Category::CompileError => "compile-error",
    }
}

fn change(record: &Record, locale: Locale) -> Option<(String, Tone)> {
    let earlier = record.earlier.as_ref()?;
    let is_verdict_new = record.grade.as_ref().is_none_or(|now| now.verdict() != earlier.verdict());
    let before = match earlier.verdict().filter(|_| is_verdict_new) {
        Some(verdict) => format!("{} {}", locale.verdict(verdict), score(earlier)),
        None => score(earlier),
    };
    Some(match record.trend() {
        Some(Trend::Improved) => (locale.improved_from(&before), Tone::Good),
        Some(Trend::Worse) => (locale.fell_from(&before), Tone::Bad),
        Some(Trend::Same) | None => (locale.resubmitted_after(&before), Tone::Plain),
    })
}

/// The remarks that are for the student too.
pub fn remarks_on_hand_in(record: &Record, locale: Locale) -> Vec<String> {
    let others = record.unused.iter().filter(|each| each.reason == Reason::NotTheBest).count();
    let program = safe::line(record.program().unwrap_or_default());
    let best = (others > 0).then(|| locale.best_of_several(others + 1, &program));
    let doubt = record.may_be_another_problem.then(|| locale.may_be_another_problem(&program));
    best.into_iter().chain(doubt).collect()
}

fn remarks(row: &Row, locale: Locale) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some(record) = &row.record {
        let is_accepted = row.grade().is_some_and(Grade::is_accepted);
        remarks.extend(record.feedback.iter().flat_map(|feedback| feedback.notes.clone()));
        remarks.extend(remarks_on_hand_in(record, locale));
        remarks.extend(record.error().and_then(|error| error.lines().next()).map(String::from));
        // Where nothing else was found, even a file that is plainly no source is worth a look.
        let matters = |reason: Reason| reason.may_hide_the_solution() || record.program().is_none();
        let telling = record.skipped().filter(|each| !is_accepted && matters(each.reason));
        let telling = telling.min_by_key(|each| !each.reason.may_hide_the_solution());
        remarks.extend(
            telling.map(|each| format!("{}: {}", safe::line(&each.file), locale.reason(each.reason))),
        );
        let is_empty = record.program().is_none() && record.skipped().next().is_none();
        remarks.extend(is_empty.then(|| locale.empty_hand_in().into()));
    }
    remarks.extend(row.status.has_left.then(|| locale.kept_from_earlier().into()));
    remarks.extend(
        row.enrolled.as_ref().and_then(|found| found.as_ref().err()).map(|&why| locale.mismatch(why).into()),
    );
    remarks
}

/// A sentence for the hand-ins that fit nobody on the roster, and one for those that fit several.
pub fn roster_warnings(rows: &[Row], locale: Locale) -> Vec<String> {
    let warn = |mismatch| {
        let rows = rows.iter().filter(|row| row.enrolled == Some(Err(mismatch)));
        let names: Vec<String> = rows.map(|row| safe::line(&row.student)).collect();
        (!names.is_empty()).then(|| format!("{}: {}", locale.mismatch(mismatch), names.join(", ")))
    };
    [Mismatch::Nobody, Mismatch::Several].into_iter().filter_map(warn).collect()
}

/// How many students fall into each of the groups that the class is summed up by.
pub struct Totals {
    pub accepted: usize,
    pub rejected: usize,
    pub not_judged: usize,
    pub missing: usize,
    pub improved: usize,
}

impl Totals {
    pub fn new(summaries: &[Summary<'_>]) -> Self {
        let count = |tone| summaries.iter().filter(|summary| summary.tone == tone).count();
        Self {
            accepted: count(Tone::Good),
            rejected: count(Tone::Bad),
            not_judged: count(Tone::Warning),
            missing: count(Tone::Plain),
            improved: summaries.iter().filter(|summary| summary.has_improved()).count(),
        }
    }
}
