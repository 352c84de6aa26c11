//! What `castle solve` prints: answers, lists of placements, and what a stopped search knows.

use std::fmt::Write;

use serde::Serialize;

use super::Locale;
use super::style::{NOTE, paint};
use crate::puzzle::board::Placement;
use crate::puzzle::solve::{Progress, Solution, SolveError};

/// More archers than this would flood the terminal. JSON has them all.
const MAX_COLUMNS_IN_MESSAGE: usize = 100;

#[derive(Clone, Copy)]
pub struct Form {
    pub json: bool,
    pub batch: bool,
    /// The number of the leftmost column, in every view but JSON.
    pub first_column: usize,
}

#[derive(Serialize)]
struct Score<'a> {
    kills: usize,
    #[serde(serialize_with = "counted_from_one")]
    archers: &'a Placement,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    score: Score<'a>,
    proven: bool,
    upper_bound: usize,
}

impl<'a> Answer<'a> {
    fn proven(kills: usize, archers: &'a Placement) -> Self {
        Self { score: Score { kills, archers }, proven: true, upper_bound: kills }
    }

    fn unproven(progress: &'a Progress) -> Self {
        let score = Score { kills: progress.kills(), archers: progress.placement() };
        Self { score, proven: false, upper_bound: progress.upper_bound() }
    }
}

fn counted_from_one<S: serde::Serializer>(placement: &Placement, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(placement.columns().iter().map(|column| column + 1))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and lists are always valid JSON")
}

/// Adds the line for one board. An unproven number appears only in JSON, where it is marked.
pub fn write(out: &mut String, form: Form, result: &Result<Solution, SolveError>) {
    let _ = match result.as_ref().map_err(SolveError::progress) {
        Ok(solution) if form.json => {
            writeln!(out, "{}", json(&Answer::proven(solution.kills(), solution.placement())))
        }
        Ok(solution) => writeln!(out, "{}", solution.kills()),
        Err(Some(progress)) if form.json => writeln!(out, "{}", json(&Answer::unproven(progress))),
        Err(_) if form.batch => writeln!(out, "?"),
        Err(_) => Ok(()),
    };
}

/// The message for a search that ran out of time, or else was interrupted.
pub fn unfinished(
    locale: Locale,
    form: Form,
    number: Option<usize>,
    timed_out: bool,
    progress: &Progress,
) -> String {
    let (kills, bound) = (progress.kills(), progress.upper_bound());
    let all = progress.placement().columns();
    let shown =
        all.iter().take(MAX_COLUMNS_IN_MESSAGE).map(|column| (column + form.first_column).to_string());
    let columns: Vec<String> =
        shown.chain((all.len() > MAX_COLUMNS_IN_MESSAGE).then(|| "...".into())).collect();

    let cause = if timed_out { locale.search_timed_out() } else { locale.search_interrupted() };
    let known =
        if kills == bound { locale.ties_unsettled(kills) } else { locale.answer_between(kills, bound) };
    let mut lines = vec![
        locale.about_board(number, &format!("{}: {known}", paint(NOTE, cause))),
        format!("  {}", locale.best_so_far(kills, &columns.join(","), form.first_column)),
    ];
    if timed_out {
        lines.push(format!("  {}: {}", locale.hint_label(), locale.allow_more_time()));
    }
    lines.join("\n")
}

/// Every placement of one board: a line each, or one JSON object that has them under `placements`.
pub struct Listing {
    /// What is yet to be printed. It may be taken at any time.
    pub text: String,
    form: Form,
    best: Option<(usize, Placement)>,
}

impl Listing {
    pub fn new(form: Form) -> Self {
        Self { text: if form.json { r#"{"placements":["# } else { "" }.to_owned(), form, best: None }
    }

    pub fn add(&mut self, placement: Placement, kills: usize) {
        if self.form.json {
            self.text.extend(self.best.is_some().then_some(','));
            self.text += &json(&Score { kills, archers: &placement });
        } else {
            for (column, separator) in
                placement.columns().iter().zip(std::iter::once("").chain(std::iter::repeat(" ")))
            {
                let _ = write!(self.text, "{separator}{}", column + self.form.first_column);
            }
            let _ = writeln!(self.text, ": {kills}");
        }
        if self.best.as_ref().is_none_or(|(most, _)| kills > *most) {
            self.best = Some((kills, placement));
        }
    }

    /// The rest of the text. `stop` is what cut the list short, if anything did.
    pub fn finish(self, stop: Option<&SolveError>) -> String {
        let proven = self.best.as_ref().map(|(kills, placement)| Answer::proven(*kills, placement));
        match stop.and_then(SolveError::progress).map(Answer::unproven).or(proven) {
            // The answer's fields go into the object that is already open.
            Some(answer) if self.form.json => format!("{}],{}\n", self.text, &json(&answer)[1..]),
            _ if self.form.batch && stop.is_some() => self.text + "?\n",
            _ => self.text,
        }
    }
}
