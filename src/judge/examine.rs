//! From a program that runs to its verdict, its counterexample and its diagnosis.

use super::io_probe;
use super::plan::Plan;
use super::progress::{Phase, Progress};
use super::report::{Counterexample, Note, Report, Verdict};
use super::runner::{Recorder, Runner};
use crate::diagnose::{self, Findings, Lab, Trial};
use crate::mistakes::Mistake;
use crate::program::{Halt, IoStyle, Outcome, Run};
use crate::source::Source;

pub struct Examiner<'a> {
    pub runner: &'a Runner<'a>,
    pub source: Option<&'a Source>,
    pub plan: Plan<'a>,
    pub progress: &'a dyn Progress,
}

type Study<'a> = Lab<Recorder<'a>>;

fn run_of(lab: &Study<'_>, trial: &Trial) -> Run {
    lab.subject.run_of(&trial.board, trial.outcome).expect("every trial comes from a run").clone()
}

impl<'a> Examiner<'a> {
    /// Fills in `report`, which so far says that the program is accepted.
    pub fn examine(&self, report: &mut Report) -> Result<(), Halt> {
        let (mut lab, Some(failure)) = self.search(IoStyle::default(), report)? else { return Ok(()) };
        report.verdict = Verdict::of_failure(failure.outcome);
        let failed = run_of(&lab, &failure);
        if !lab.has_answered() {
            self.runner.program.check_setup(&failed)?;
        }

        // A plain wrong number is most often a mistake in the rules, so that is tried first.
        let is_plain_number = failure.outcome.is_answer();
        if is_plain_number && let Some(findings) = diagnose::explain(&mut lab, &failure)? {
            self.conclude(&lab, &failure, findings, report);
            return Ok(());
        }
        let Some(style) = io_probe::find(self.runner, self.source, lab.trials(), &failure, &failed)? else {
            return self.investigate(&mut lab, &failure, !is_plain_number, report);
        };

        report.diagnosis.extend(style.mistakes());
        report.style = style.clone();
        let (mut lab, failure) = self.search(style, report)?;
        report.logic =
            Some(failure.as_ref().map_or(Verdict::Accepted, |failure| Verdict::of_failure(failure.outcome)));
        failure.map_or(Ok(()), |failure| self.investigate(&mut lab, &failure, true, report))
    }

    fn search(&self, style: IoStyle, report: &mut Report) -> Result<(Study<'a>, Option<Trial>), Halt> {
        self.progress.phase(Phase::Searching { boards: self.plan.len() });
        let mut lab = Lab::new(Recorder::new(self.runner, style));
        let failure = diagnose::first_failure(&mut lab, self.plan.boards())?;
        report.passed = lab.trials().iter().filter(|trial| trial.passed()).count();
        self.progress.phase(Phase::Diagnosing);
        Ok((lab, failure))
    }

    fn investigate(
        &self,
        lab: &mut Study<'_>,
        failure: &Trial,
        try_models: bool,
        report: &mut Report,
    ) -> Result<(), Halt> {
        let explained = if try_models { diagnose::explain(lab, failure)? } else { None };
        let findings = explained.map_or_else(|| diagnose::describe(lab, failure), Ok)?;
        self.conclude(lab, failure, findings, report);
        Ok(())
    }

    fn conclude(&self, lab: &Study<'_>, first_failure: &Trial, findings: Findings, report: &mut Report) {
        let Findings { failure, is_minimal, explanation, patterns } = findings;
        let is_always_silent = lab.trials().iter().all(|trial| trial.outcome == Outcome::Silent);
        let is_slow = failure.outcome == Outcome::TIMEOUT && report.passed > 0;
        let ignores_input = diagnose::ignores_input(lab.trials())
            && matches!(failure.outcome, Outcome::Answer(_) | Outcome::Garbled);
        let notes = [
            (ignores_input, Note::IgnoresInput),
            (lab.is_erratic(), Note::Nondeterministic),
            (is_slow, Note::RightWhenFinished),
            (is_slow && report.language.is_some_and(|language| language.faster.is_some()), Note::TryPypy),
            (!is_minimal, Note::ShrinkingStoppedEarly),
            (!failure.board.is_official(), Note::OutsideOfficialLimits),
        ];
        report.notes.extend(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)));
        report.diagnosis.extend(is_always_silent.then_some(Mistake::NoOutput));
        report.diagnosis.extend(explanation.iter().flat_map(|explanation| &explanation.hypothesis.mistakes));
        report.patterns = if ignores_input { Vec::new() } else { patterns };
        report.counterexample = Some(Counterexample {
            run: run_of(lab, &failure),
            outcome: failure.outcome,
            board: failure.board,
            expected: failure.expected,
            origin: self.plan.origin(&first_failure.board),
            contrast: explanation.and_then(|explanation| explanation.contrast),
        });
    }
}
