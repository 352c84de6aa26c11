//! From a program that runs to its verdict, its counterexample and its diagnosis.

use super::plan::Plan;
use super::progress::{Phase, Progress};
use super::recorder::{Abort, Recorder};
use super::report::{Counterexample, Note, Report, Verdict};
use super::runner::Runner;
use super::{io_probe, notes, search};
use crate::program::{Halt, IoStyle, Outcome, Start};
use crate::puzzle::diagnose::{self, Findings, Lab, Trial};
use crate::puzzle::mistakes::Mistake;
use crate::source::Source;

pub struct Examiner<'a> {
    pub runner: &'a Runner<'a>,
    pub source: Option<&'a Source>,
    pub plan: Plan<'a>,
    pub progress: &'a dyn Progress,
}

type Study<'a> = Lab<Recorder<'a>>;

impl<'a> Examiner<'a> {
    /// Fills in `report`, which so far says that the program is accepted, and gives the program's
    /// trials in its own style.
    pub fn examine(&self, report: &mut Report) -> Result<Vec<Trial>, Halt> {
        loop {
            let mut draft = report.clone();
            match self.try_examine(&mut draft) {
                Ok(lab) => {
                    *report = draft;
                    return Ok(lab.trials().to_vec());
                }
                Err(Abort::Halt(halt)) => return Err(halt),
                // Cold runs alone cannot disagree with warm ones, so this happens once.
                Err(Abort::Disagreement) => self.runner.usual_start.set(Start::Cold),
            }
        }
    }

    fn try_examine(&self, report: &mut Report) -> Result<Study<'a>, Abort> {
        let (mut lab, failure) = self.search(IoStyle::default(), report)?;
        let Some(failure) = failure else { return Ok(lab) };
        report.verdict = Verdict::of_failure(failure.outcome);
        let failed = lab.subject.cold_run_of(&failure)?;
        if !lab.has_answered() {
            self.runner.program.check_setup(&failed)?;
        }

        // A plain wrong number is most often a mistake in the rules, so that is tried first.
        let is_plain_number = failure.outcome.is_answer();
        if is_plain_number && let Some(findings) = diagnose::explain(&mut lab, &failure)? {
            return self.conclude(lab, &failure, findings, report);
        }
        let Some(style) = io_probe::find(self.runner, self.source, lab.trials(), &failure, &failed)? else {
            return self.investigate(lab, &failure, !is_plain_number, report);
        };

        let is_read_unaided = style.files.is_empty() && !style.case_count;
        let sample = if is_read_unaided { failed } else { self.runner.run_one(&failure.board, &style)?.run };
        let is_only_misshapen = notes::is_only_misshapen(&style, &sample.output);
        report.diagnosis.extend(
            style.mistakes().filter(|&mistake| mistake != Mistake::ExtraOutput || !is_only_misshapen),
        );
        report.notes.extend(notes::on_style(&style, &sample));
        report.style = style.clone();
        report.sample = Some(sample);

        let (lab, failure) = self.search(style, report)?;
        report.logic =
            Some(failure.as_ref().map_or(Verdict::Accepted, |failure| Verdict::of_failure(failure.outcome)));
        match failure {
            Some(failure) => self.investigate(lab, &failure, true, report),
            None => Ok(lab),
        }
    }

    fn search(&self, style: IoStyle, report: &mut Report) -> Result<(Study<'a>, Option<Trial>), Abort> {
        self.progress.phase(Phase::Searching { boards: self.plan.len() });
        let mut lab = Lab::new(Recorder::new(self.runner, style, self.plan.cold_boards()));
        let failure = search::search(&mut lab, self.plan, self.runner.limits)?;
        report.passed = lab.trials().iter().filter(|trial| trial.passed()).count();
        self.progress.phase(Phase::Diagnosing);
        Ok((lab, failure))
    }

    fn investigate(
        &self,
        mut lab: Study<'a>,
        failure: &Trial,
        try_models: bool,
        report: &mut Report,
    ) -> Result<Study<'a>, Abort> {
        let explained = if try_models { diagnose::explain(&mut lab, failure)? } else { None };
        let findings = explained.map_or_else(|| diagnose::describe(&mut lab, failure), Ok)?;
        self.conclude(lab, failure, findings, report)
    }

    fn conclude(
        &self,
        mut lab: Study<'a>,
        first_failure: &Trial,
        findings: Findings,
        report: &mut Report,
    ) -> Result<Study<'a>, Abort> {
        let Findings { failure, is_minimal, explanation, patterns } = findings;
        let is_always_silent = lab.trials().iter().all(|trial| trial.outcome == Outcome::Silent);
        report.diagnosis.extend(is_always_silent.then_some(Mistake::NoOutput));
        report.diagnosis.extend(explanation.iter().flat_map(|explanation| &explanation.hypothesis.mistakes));
        let example = Counterexample {
            run: lab.subject.cold_run_of(&failure)?,
            outcome: failure.outcome,
            board: failure.board,
            expected: failure.expected,
            origin: self.plan.origin(&first_failure.board),
            contrast: explanation.and_then(|explanation| explanation.contrast),
        };
        let ignores_input = notes::ignores_input(lab.trials(), lab.subject.runs());
        report.notes.extend(notes::applicable([
            (ignores_input, Note::IgnoresInput),
            (lab.is_erratic(), Note::Nondeterministic),
        ]));
        report.notes.extend(notes::on_failure(report, &example));
        report.notes.extend((!is_minimal).then_some(Note::ShrinkingStoppedEarly));
        report.patterns = if ignores_input { Vec::new() } else { patterns };
        report.counterexample = Some(example);
        Ok(lab)
    }
}
