//! Several programs at a glance: a row for each, and how often each mistake occurs.

use std::cmp::Reverse;

use strum::IntoEnumIterator;

use super::program::{findings, headline};
use crate::judge::{Judged, Verdict};
use crate::puzzle::mistakes::Mistake;
use crate::view::document::Tone;
use crate::view::{Locale, safe};

pub struct Class {
    pub rows: Vec<Row>,
    pub summary: String,
    /// The mistakes that occur, the commonest first.
    pub tallies: Vec<Tally>,
}

pub struct Row {
    pub program: String,
    pub verdict: &'static str,
    pub tone: Tone,
    pub findings: String,
}

pub struct Tally {
    pub count: usize,
    pub id: &'static str,
    pub title: &'static str,
}

impl Class {
    pub fn new(results: &[Judged], locale: Locale) -> Self {
        let reports = || results.iter().filter_map(|judged| judged.result.as_ref().ok());
        let tally = |mistake: Mistake| Tally {
            count: reports().filter(|report| report.mistake_ids().contains(&mistake.id())).count(),
            id: mistake.id(),
            title: locale.lesson(mistake)[0],
        };
        let mut tallies: Vec<Tally> = Mistake::iter().map(tally).filter(|tally| tally.count > 0).collect();
        tallies.sort_by_key(|tally| Reverse(tally.count));
        let row = |judged: &Judged| {
            let (verdict, tone) = headline(judged, locale);
            let findings =
                judged.result.as_ref().map(|report| findings(report, locale).join("; ")).unwrap_or_default();
            Row { program: safe::line(&judged.program), verdict, tone, findings }
        };
        let accepted = reports().filter(|report| report.verdict() == Verdict::Accepted).count();
        Self {
            rows: results.iter().map(row).collect(),
            summary: locale.accepted_of(accepted, results.len()),
            tallies,
        }
    }
}
