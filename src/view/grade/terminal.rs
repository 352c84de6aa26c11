//! The class as terminal text: a line for each student, and the totals.

use super::category::tally;
use super::summary::{Summary, Totals, label};
use crate::grade::Row;
use crate::view::Locale;
use crate::view::game::Block;
use crate::view::report::terminal::style;
use crate::view::style::{FAINT, STRONG, paint};

pub fn class(rows: &[Row], locale: Locale) -> String {
    let summaries: Vec<Summary<'_>> = rows.iter().map(|row| Summary::new(row, locale)).collect();
    let column = |heading: &str, cell: &dyn Fn(&Summary<'_>) -> String| -> Block {
        [paint(STRONG, heading)].into_iter().chain(summaries.iter().map(cell)).collect()
    };
    let findings = |summary: &Summary<'_>| {
        let titles = Some(summary.category_titles(locale)).filter(|titles| !titles.is_empty());
        let change = summary.change.as_ref().map(|(text, tone)| paint(style(*tone), text));
        let remarks = summary.remarks.iter().map(|remark| paint(FAINT, remark));
        titles.into_iter().chain(change).chain(remarks).collect::<Vec<_>>().join("; ")
    };
    let mark = |summary: &Summary<'_>| summary.mark().map(|mark| format!("{mark:>4}")).unwrap_or_default();
    let table = column(locale.student_column(), &|summary| label(summary.row))
        .beside(&column(locale.verdict_column(), &|summary| paint(style(summary.tone), summary.verdict)), 2)
        .beside(&column(locale.mark_column(), &mark), 2)
        .beside(&column(locale.score_column(), &|summary| format!("{:>7}", summary.score())), 2)
        .beside(&column(locale.findings_column(), &findings), 2);
    let counts: Block = tally(rows)
        .iter()
        .map(|(category, rows)| format!("{:>4}  {}", rows.len(), category.title(locale)))
        .collect();
    format!("{table}\n{}\n{counts}", locale.students_accepted(Totals::new(&summaries).accepted, rows.len()))
}
