//! Looks inside a program that has failed: for its own game, its suspect lines, and a fix.

use super::options::Options;
use super::progress::{Phase, Progress};
use super::report::{Counterexample, Report};
use crate::locate::{self, FailedRun, SuspectLine};
use crate::program::{Executor, Halt, Outcome, both};
use crate::puzzle::board::Board;
use crate::puzzle::diagnose::Trial;
use crate::puzzle::suite::cell_count;
use crate::puzzle::trace::{Comparison, Tracer};
use crate::repair::{self, Request};
use crate::source::Source;

/// How many failing boards the search for a fix is given, besides the counterexample.
const OTHER_FAILURES: usize = 20;

pub struct Explainer<'a> {
    pub executor: &'a dyn Executor,
    pub options: &'a Options,
    pub progress: &'a dyn Progress,
    /// The user's own text.
    pub source: &'a Source,
    /// The runs that the counterexample came from.
    pub trials: &'a [Trial],
}

impl Explainer<'_> {
    /// Adds to `report` as it goes, so whatever halts it leaves all that is known.
    pub fn explain(&self, report: &mut Report) -> Result<(), Halt> {
        report.suspect_lines.extend(locate::io_lines(self.source, &report.style));
        let Some(example) = report.counterexample.clone() else { return Ok(()) };
        let judged = report.remedied.clone().unwrap_or_else(|| self.source.clone());
        self.progress.phase(Phase::Tracing);
        let inside = Inside { executor: self.executor, source: &judged, report, example: &example };
        let (game, lines) = both(|| inside.own_game(), || inside.failing_lines());
        let traced = game.map(|game| report.game = game);
        report.suspect_lines.extend(lines?);
        traced?;
        // A program need not handle a board outside the limits, so it needs no fix for one.
        if !self.options.fix_time.is_zero()
            && judged.language.grammar.is_some()
            && example.board.is_official()
        {
            self.repair(&judged, &example, report)?;
        }
        Ok(())
    }

    fn repair(&self, judged: &Source, example: &Counterexample, report: &mut Report) -> Result<(), Halt> {
        self.progress.before_repair(report);
        self.progress.phase(Phase::Repairing);
        let cases: Vec<_> = self.options.cases.iter().map(|case| (case.board.clone(), case.answer)).collect();
        let request = Request {
            source: judged,
            style: &report.style,
            limits: report.limits,
            failures: &self.failures(example),
            cases: &cases,
            locations: &report.locations(),
            mistakes: &report.diagnosis,
            time: self.options.fix_time,
            seed: self.options.seed,
        };
        let mut repair = repair::search(self.executor, &request, &|tried| self.progress.advance(tried))?;
        // What was verified includes any remedy, so the diff from the user's file must show that too.
        if let Some(fix) = &mut repair.fix {
            fix.patch.original = self.source.main.clone();
        }
        report.repair = Some(repair);
        Ok(())
    }

    /// The counterexample, and the smallest of the other official boards that failed.
    fn failures(&self, example: &Counterexample) -> Vec<(Board, Outcome)> {
        let is_other =
            |trial: &&Trial| !trial.passed() && trial.board != example.board && trial.board.is_official();
        let mut others: Vec<&Trial> = self.trials.iter().filter(is_other).collect();
        others.sort_by_key(|trial| cell_count(&trial.board));
        others.dedup_by_key(|trial| &trial.board);
        let others =
            others.into_iter().take(OTHER_FAILURES).map(|trial| (trial.board.clone(), trial.outcome));
        [(example.board.clone(), example.outcome)].into_iter().chain(others).collect()
    }
}

/// What instrumented copies of a program show on its counterexample.
struct Inside<'a> {
    executor: &'a dyn Executor,
    source: &'a Source,
    report: &'a Report,
    example: &'a Counterexample,
}

impl Inside<'_> {
    fn own_game(&self) -> Result<Option<Comparison>, Halt> {
        let Self { executor, source, report, example } = *self;
        if !example.outcome.is_answer() {
            return Ok(None);
        }
        let Ok(tracer) = Tracer::new(executor, source, &report.style, report.limits)? else {
            return Ok(None);
        };
        Ok(tracer.games(&example.board, example.outcome)?.ok().and_then(|games| games.explain_output()))
    }

    fn failing_lines(&self) -> Result<Vec<SuspectLine>, Halt> {
        let Self { executor, source, report, example } = *self;
        // A model that fits every output leaves nothing for undefined behaviour to explain.
        if example.contrast.is_some() {
            return Ok(Vec::new());
        }
        let Counterexample { board, run, .. } = example;
        let failure = FailedRun { board, run, style: &report.style, limits: report.limits };
        locate::explain_failure(executor, source, &failure)
    }
}
