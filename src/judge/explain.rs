//! Looks inside a program that has failed: for its own game, its suspect lines, and a fix.

use super::options::Options;
use super::progress::{Phase, Progress};
use super::report::{Counterexample, Report};
use crate::board::Board;
use crate::diagnose::Trial;
use crate::locate::{self, FailedRun};
use crate::program::{Executor, Halt, Outcome};
use crate::repair::{self, Request};
use crate::source::Source;
use crate::suite::cell_count;
use crate::trace::Tracer;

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
        // A model that fits every output leaves nothing for undefined behaviour to explain.
        if example.contrast.is_none() {
            let failure = FailedRun {
                board: &example.board,
                style: &report.style,
                run: &example.run,
                limits: report.limits,
            };
            report.suspect_lines.extend(locate::explain_failure(self.executor, &judged, &failure)?);
        }
        if example.outcome.is_answer()
            && let Ok(tracer) = Tracer::new(self.executor, &judged, &report.style, report.limits)?
        {
            report.game =
                tracer.games(&example.board, example.outcome)?.ok().and_then(|games| games.explain_output());
        }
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
