//! A student's row in words, which the pages, the marks and the terminal share.

use super::category::Category;
use crate::grade::{Grade, Mismatch, Reason, Record, Row, Trend};
use crate::view::document::Tone;
use crate::view::{Locale, safe};

/// Users' text in it is already made safe.
pub struct Summary<'a> {
    pub row: &'a Row,
    pub name: String,
    /// What tells them from a namesake.
    pub id: Option<String>,
    pub verdict: &'static str,
    pub tone: Tone,
    pub categories: Vec<Category>,
    pub line: String,
    /// As in "improved from 57".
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
        Self {
            row,
            name: safe::line(row.name()),
            id: id(row).map(safe::line),
            verdict,
            tone,
            categories: row.grade().map(Category::of).unwrap_or_default(),
            line: safe::line(row.grade().and_then(|grade| grade.line.as_deref()).unwrap_or_default()),
            change: row.record.as_ref().and_then(|record| change(record, locale)),
            remarks: remarks(row, locale),
        }
    }

    /// As in "120/150", or empty.
    pub fn score(&self) -> String {
        self.row.grade().map(score).unwrap_or_default()
    }

    pub fn mark(&self) -> Option<u8> {
        self.row.grade()?.mark()
    }

    pub fn is_one_edit_away(&self) -> bool {
        self.row.grade().is_some_and(|grade| grade.edits_from_right == Some(1))
    }

    pub fn is_late(&self) -> bool {
        self.row.record.as_ref().is_some_and(|record| record.is_late)
    }

    pub fn failed_groups(&self, locale: Locale) -> String {
        let failed =
            self.row.grade().into_iter().flat_map(|grade| &grade.groups).filter(|group| !group.counts());
        failed.map(|group| locale.group_title(&group.id)).collect::<Vec<_>>().join("; ")
    }

    pub fn has_improved(&self) -> bool {
        matches!(self.change, Some((_, Tone::Good)))
    }

    pub fn category_titles(&self, locale: Locale) -> String {
        self.categories.iter().map(|category| category.title(locale)).collect::<Vec<_>>().join("; ")
    }
}

fn score(grade: &Grade) -> String {
    format!("{}/{}", grade.score, grade.out_of)
}

/// The roster's id, or else the name of their record if that says more than their own.
fn id(row: &Row) -> Option<&str> {
    let id = row.on_roster().map_or(Some(&row.student), |enrolled| enrolled.id.as_ref());
    id.map(String::as_str).filter(|&id| id != row.name())
}

/// For where there is room for one name.
pub fn label(row: &Row) -> String {
    safe::line(&id(row).map_or_else(|| row.name().to_owned(), |id| format!("{} ({id})", row.name())))
}

fn change(record: &Record, locale: Locale) -> Option<(String, Tone)> {
    let earlier = record.earlier.as_ref()?;
    let is_verdict_new = record.grade.as_ref().is_none_or(|now| now.verdict() != earlier.verdict());
    let figure = earlier.mark().map_or_else(|| score(earlier), |mark| locale.marks(mark));
    let before = match earlier.verdict().filter(|_| is_verdict_new) {
        Some(verdict) => format!("{} {figure}", locale.verdict(verdict)),
        None => figure,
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
    let late = record.is_late.then(|| locale.handed_in_late().to_owned());
    let skipped: usize = record.grade.iter().flat_map(|grade| &grade.groups).map(|group| group.skipped).sum();
    let skipped = (skipped > 0).then(|| locale.tests_were_skipped(skipped));
    [late, best, doubt, skipped].into_iter().flatten().collect()
}

fn remarks(row: &Row, locale: Locale) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some(record) = &row.record {
        let is_accepted = row.grade().is_some_and(Grade::is_accepted);
        remarks.extend(
            row.grade().and_then(|grade| grade.edits_from_right).map(|edits| locale.edits_away(edits)),
        );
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
        let labels: Vec<String> = record.senders.iter().map(|sender| safe::line(&sender.label)).collect();
        remarks.extend((labels.len() > 1).then(|| locale.joined_from(&labels.join(", "))));
        let is_empty = record.program().is_none() && record.skipped().next().is_none();
        remarks.extend(is_empty.then(|| locale.empty_hand_in().into()));
    }
    remarks.extend(row.status.has_left.then(|| locale.kept_from_earlier().into()));
    remarks.extend(
        row.enrolled.as_ref().and_then(|found| found.as_ref().err()).map(|&why| locale.mismatch(why).into()),
    );
    remarks
}

/// A sentence for each way in which hand-ins miss the roster, and then the remedy.
pub fn roster_warnings(rows: &[Row], locale: Locale) -> Vec<String> {
    let unmatched = |mismatch| rows.iter().filter(move |row| row.enrolled == Some(Err(mismatch)));
    let warn = |mismatch| {
        let names: Vec<String> = unmatched(mismatch).map(|row| safe::line(&row.student)).collect();
        (!names.is_empty()).then(|| format!("{}: {}", locale.mismatch(mismatch), names.join(", ")))
    };
    let mismatches = [Mismatch::Nobody, Mismatch::Several, Mismatch::Contested];
    let remedy = mismatches.into_iter().flat_map(unmatched).next().map(|row| {
        let example = |name: &str| safe::shell_word(&format!("{name}={}", locale.id_placeholder()));
        locale.say_whose_it_is(&example(&row.student).or_else(|| example("NAME")).unwrap_or_default())
    });
    mismatches.into_iter().filter_map(warn).chain(remedy).collect()
}

/// How many students fall into each of the groups that the class is summed up by.
pub struct Totals {
    pub accepted: usize,
    pub rejected: usize,
    pub not_judged: usize,
    pub missing: usize,
    pub improved: usize,
    pub one_edit_away: usize,
    pub late: usize,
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
            one_edit_away: summaries.iter().filter(|summary| summary.is_one_edit_away()).count(),
            late: summaries.iter().filter(|summary| summary.is_late()).count(),
        }
    }
}
