//! Looks inside a program that has failed: for its own game, its suspect lines, and a fix.

use super::options::{Options, Reveal};
use super::progress::{Phase, Progress};
use super::report::Report;
use crate::board::Board;
use crate::diagnose::Trial;
use crate::program::{Executor, Halt};
use crate::repair::{self, Request};
use crate::source::{Location, Source};
use crate::suite::cell_count;
use crate::trace::Tracer;

/// How many failing boards the search for a fix is given, besides the counterexample.
const OTHER_FAILURES: usize = 20;
const MOST_LOCATIONS: usize = 3;

pub struct Explainer<'a> {
    pub executor: &'a dyn Executor,
    /// The text that was run.
    pub source: &'a Source,
    /// Its runs, in its own style.
    pub trials: &'a [Trial],
    pub options: &'a Options,
    pub progress: &'a dyn Progress,
}

impl Explainer<'_> {
    /// Adds to `report` as it goes, so whatever halts it leaves the verdict and all that is known.
    pub fn explain(&self, report: &mut Report) -> Result<(), Halt> {
        if self.options.reveal == Reveal::Board {
            return Ok(());
        }
        self.progress.phase(Phase::Tracing);
        self.trace(report)?;
        self.repair(report)
    }

    fn trace(&self, report: &mut Report) -> Result<(), Halt> {
        let Some(example) = report.counterexample.as_ref().filter(|example| example.outcome.is_answer())
        else {
            return Ok(());
        };
        let Ok(tracer) = Tracer::new(self.executor, self.source, &report.style, report.limits)? else {
            return Ok(());
        };
        report.game =
            tracer.games(&example.board, example.outcome)?.ok().and_then(|games| games.explain_output());
        let of_game = report.game.iter().flat_map(|game| game.locations.clone());
        report.locations = likeliest(report.locations.iter().cloned().chain(of_game));
        Ok(())
    }

    fn repair(&self, report: &mut Report) -> Result<(), Halt> {
        let Some(example) = &report.counterexample else { return Ok(()) };
        // A program need not handle a board outside the limits, so it needs no fix for one.
        if self.options.fix_time.is_zero()
            || self.source.language.grammar.is_none()
            || !example.board.is_official()
        {
            return Ok(());
        }
        self.progress.before_repair(report);
        self.progress.phase(Phase::Repairing);
        let mut others: Vec<&Trial> =
            self.trials.iter().filter(|trial| !trial.passed() && trial.board != example.board).collect();
        others.sort_by_key(|trial| cell_count(&trial.board));
        others.dedup_by_key(|trial| &trial.board);
        let others = others.into_iter().filter(|trial| trial.board.is_official()).take(OTHER_FAILURES);
        let failures: Vec<_> = [(example.board.clone(), example.outcome)]
            .into_iter()
            .chain(others.map(|trial| (trial.board.clone(), trial.outcome)))
            .collect();
        let cases: Vec<Board> = self.options.cases.iter().map(|case| case.board.clone()).collect();
        let request = Request {
            source: self.source,
            style: &report.style,
            limits: report.limits,
            failures: &failures,
            cases: &cases,
            locations: &report.locations,
            mistakes: &report.diagnosis,
            time: self.options.fix_time,
            seed: self.options.seed,
        };
        let repair = repair::search(self.executor, &request, &|tried| self.progress.advance(tried))?;
        report.locations = likeliest(repair.locations().into_iter().chain(report.locations.clone()));
        report.repair = Some(repair);
        self.executor.check_interrupt()
    }
}

/// The first few of `locations`, less any that overlaps an earlier one.
pub fn likeliest(locations: impl IntoIterator<Item = Location>) -> Vec<Location> {
    let mut kept: Vec<Location> = Vec::new();
    for location in locations {
        if kept.len() < MOST_LOCATIONS && !kept.iter().any(|earlier| earlier.overlaps(&location)) {
            kept.push(location);
        }
    }
    kept
}
