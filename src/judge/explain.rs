//! Looks inside a program that has failed: for what its problem's insight can see, its suspect
//! lines, and a fix.

use super::insight::{Findings, Inside, Insight};
use super::options::{Options, OwnCase};
use super::progress::{Phase, Progress};
use super::report::{Counterexample, Report};
use crate::examine::{Oracle, Solved, Trial};
use crate::locate::{self, Coverage, FailedRun, SuspectLine};
use crate::program::{Executor, Halt, Run, both, output};
use crate::repair::{self, Request};
use crate::source::Source;

/// How many failing inputs the search for a fix is given, besides the counterexample.
const OTHER_FAILURES: usize = 20;

pub struct Explainer<'a> {
    pub executor: &'a dyn Executor,
    pub insight: Option<&'a dyn Insight>,
    pub oracle: &'a Oracle<'a>,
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
        let is_one_number = self.trials.iter().all(|trial| output::only_number(&trial.answer).is_some());
        let strays = match report.has_right_logic() && report.style().extra_output {
            true => self.covered_lines(report, None)?,
            false => Vec::new(),
        };
        report.suspect_lines.extend(locate::io_lines(
            self.source,
            report.style(),
            is_one_number && strays.is_empty(),
        ));
        report.suspect_lines.extend(strays);
        let Some(Counterexample { trial: failure, run, .. }) = report.counterexample().cloned() else {
            return Ok(());
        };
        let judged = report.remedied().unwrap_or(self.source).clone();
        self.progress.phase(Phase::Tracing);
        let inside = Inside {
            executor: self.executor,
            source: &judged,
            style: report.style(),
            limits: report.limits,
            failure: &failure,
            findings: report.findings(),
        };
        let look_inside = || self.insight.map_or(Ok(None), |insight| insight.look_inside(&inside));
        let look_inside = || (look_inside(), self.covered_lines(report, Some(&failure)));
        let ((findings, covered), lines) = both(look_inside, || self.failing_lines(&inside, &run));
        if let (Some(fault), Ok(Some(findings))) = (report.fault_mut(), &findings) {
            fault.findings = Some(findings.clone());
        }
        report.suspect_lines.extend(lines?);
        let mut covered = covered?;
        covered.retain(|new| !report.suspect_lines.iter().any(|old| old.location.overlaps(&new.location)));
        report.suspect_lines.extend(covered);
        findings?;
        // A program need not handle an input outside the limits, so it needs no fix for one.
        if !self.options.fix_time.is_zero() && failure.case.is_official {
            self.repair(&judged, &failure, report)?;
        }
        Ok(())
    }

    fn failing_lines(&self, inside: &Inside<'_>, run: &Run) -> Result<Vec<SuspectLine>, Halt> {
        let Inside { executor, source, style, limits, failure, findings } = *inside;
        // Mistakes that fit every output leave nothing for undefined behaviour to explain.
        if findings.is_some_and(Findings::explains_output) {
            return Ok(Vec::new());
        }
        let workload = self.insight.map(|insight| insight.workload(&failure.case));
        locate::explain_failure(executor, source, &FailedRun { trial: failure, run, style, limits, workload })
    }

    /// What coverage says of a wrong or padded output, where no insight knows better.
    fn covered_lines(&self, report: &Report, failure: Option<&Trial>) -> Result<Vec<SuspectLine>, Halt> {
        const MOST_OF_EACH: usize = 16;
        if self.insight.is_some() || failure.is_some_and(|failure| !failure.outcome.has_ended_well()) {
            return Ok(Vec::new());
        }
        let is_usable = |trial: &&Trial| {
            trial.outcome.has_ended_well()
                && !trial.case.cost.is_costly
                && Some(&trial.case) != failure.map(|it| &it.case)
        };
        let (mut passing, mut failing): (Vec<_>, Vec<_>) =
            self.trials.iter().filter(is_usable).partition(|trial| trial.passed);
        // Small failures run the fewest innocent lines, and large passes clear the most.
        failing.sort_by_key(|trial| trial.case.cost.size);
        passing.sort_by_key(|trial| std::cmp::Reverse(trial.case.cost.size));
        let others = [failing, passing].into_iter().flat_map(|trials| trials.into_iter().take(MOST_OF_EACH));
        let (source, style) = (report.remedied().unwrap_or(self.source), report.style());
        let coverage =
            Coverage { executor: self.executor, oracle: self.oracle, source, style, limits: report.limits };
        coverage.lines(&Vec::from_iter(failure.into_iter().chain(others).cloned()))
    }

    fn repair(&self, judged: &Source, failure: &Trial, report: &mut Report) -> Result<(), Halt> {
        self.progress.before_repair(report);
        self.progress.phase(Phase::Repairing);
        let own = |own: &OwnCase| Solved { case: own.case.clone(), answer: own.answer.clone() };
        let rules = self.insight.map(|insight| insight.repair_rules(report.findings()));
        let request = Request {
            oracle: self.oracle,
            source: judged,
            saved: &self.source.main,
            style: report.style(),
            limits: report.limits,
            failures: &self.failures(failure),
            cases: &Vec::from_iter(self.options.cases.iter().map(own)),
            locations: &report.locations(),
            suspects: &report.suspect_lines,
            rules: rules.as_deref(),
            time: self.options.fix_time,
            seed: self.options.seed,
        };
        let repair = repair::search(self.executor, &request, &|tried| self.progress.advance(tried))?;
        if let Some(fault) = report.fault_mut() {
            fault.repair = Some(repair);
        }
        Ok(())
    }

    /// The counterexample, and the smallest of the other official inputs that failed.
    fn failures(&self, example: &Trial) -> Vec<Trial> {
        let is_other = |trial: &&Trial| !trial.passed && trial.case != example.case && trial.case.is_official;
        let mut others: Vec<&Trial> = self.trials.iter().filter(is_other).collect();
        others.sort_by_key(|trial| trial.case.cost.size[0]);
        others.dedup_by_key(|trial| &trial.case);
        [example].into_iter().chain(others.into_iter().take(OTHER_FAILURES)).cloned().collect()
    }
}
