//! From a program that runs to its verdict, its counterexample and its diagnosis.

use std::sync::Arc;

use super::habits::{FirstFailure, Habit};
use super::insight::{Findings, Insight};
use super::notes::{self, Note};
use super::plan::Plan;
use super::progress::{Phase, Progress};
use super::report::{Counterexample, Examination, Fault, Obstacle, Report, Standing};
use super::score::Score;
use super::search;
use super::verdict::Verdict;
use crate::examine::shrink::{self, Shrunk};
use crate::examine::{Abort, CheckedRun, Lab, Runner, Trial};
use crate::program::{Defect, Halt, IoStyle, Outcome};
use crate::source::Source;

pub struct Examiner<'a> {
    pub runner: &'a Runner<'a>,
    pub insight: Option<&'a dyn Insight>,
    pub source: Option<&'a Source>,
    pub plan: Plan<'a>,
    pub progress: &'a dyn Progress,
}

/// A failure made small, and what an [`Insight`] says of it.
type Diagnosed = (Shrunk, Option<Arc<dyn Findings>>);

impl<'a> Examiner<'a> {
    /// Fills in `report`, and gives the program's trials in its own style.
    pub fn examine(&self, report: &mut Report) -> Result<Vec<Trial>, Halt> {
        loop {
            let mut draft = report.clone();
            match self.try_examine(&mut draft) {
                Ok(lab) => {
                    draft.notes.extend(
                        (lab.has_excused_a_timeout() && draft.has_right_logic()).then_some(Note::Unfinished),
                    );
                    *report = draft;
                    return Ok(lab.trials().to_vec());
                }
                Err(Abort::Halt(halt)) => return Err(halt),
                // Cold runs alone cannot disagree with warm ones, so this happens once.
                Err(Abort::Disagreement) => self.runner.distrust_warm_runs(),
            }
        }
    }

    fn try_examine(&self, report: &mut Report) -> Result<Lab<'a>, Abort> {
        let (mut lab, failure, mut examination) = self.search(IoStyle::default())?;
        if let Some(failure) = failure {
            let failed = lab.cold_run_of(&failure)?;
            if !lab.has_answered() {
                self.runner.program.check_setup(&failed.run)?;
            }
            // A plain wrong answer is most often a mistake in the rules, so that is tried first.
            let mut named =
                if failure.has_answered() { self.name_mistakes(&mut lab, &failure)? } else { None };
            if named.is_none() {
                let first = FirstFailure {
                    runner: self.runner,
                    source: self.source,
                    trials: lab.trials(),
                    failure: &failed,
                };
                if let Some(style) =
                    self.insight.map_or_else(|| first.helpful_style(), |it| it.io_style(&first))?
                {
                    return self.examine_in(style, failed, report);
                }
                if !failure.has_answered() {
                    named = self.name_mistakes(&mut lab, &failure)?;
                }
            }
            self.conclude(&mut lab, &failure, named, &mut examination, report)?;
        }
        report.standing = Standing::Examined(examination);
        Ok(lab)
    }

    /// Judges the logic of a program that `failed` because it has this `style`.
    fn examine_in(&self, style: IoStyle, failed: CheckedRun, report: &mut Report) -> Result<Lab<'a>, Abort> {
        let verdict = Verdict::of_failure(&failed.trial.outcome);
        let is_read_unaided = style.files.is_empty() && !style.case_count;
        let sample = match is_read_unaided {
            true => failed,
            false => self.runner.run_one(&failed.trial.solved(), &style, self.runner.usual_start())?,
        };
        let is_only_misshapen = notes::is_only_misshapen(&style, &sample);
        report
            .habits
            .extend(Habit::of(&style).filter(|&habit| habit != Habit::ExtraOutput || !is_only_misshapen));
        report.notes.extend(notes::on_style(&style, &sample));

        let (mut lab, failure, mut examination) = self.search(style.clone())?;
        match failure {
            Some(failure) => {
                let named = self.name_mistakes(&mut lab, &failure)?;
                self.conclude(&mut lab, &failure, named, &mut examination, report)?;
            }
            None => report.notes.extend(notes::on_several_cases(self.runner, &style, lab.trials())?),
        }
        let obstacle = Obstacle { verdict, remedied: None, style: Some((style, sample.run)) };
        report.standing = Standing::Obstructed(Box::new(obstacle), examination);
        Ok(lab)
    }

    fn search(&self, style: IoStyle) -> Result<(Lab<'a>, Option<Trial>, Examination), Abort> {
        self.progress.phase(Phase::Searching { inputs: self.plan.len() });
        let mut lab = Lab::new(self.runner, style);
        let failure = search::search(&mut lab, self.plan)?;
        let (passed, basis) = (self.plan.count_passed(lab.trials()), lab.problem().basis());
        if failure.is_none() && passed.total() == 0 {
            return Err(Halt::from(Defect::NothingJudged).into());
        }
        let examination = Examination { passed, basis, samples: None, fault: None };
        self.progress.phase(Phase::Diagnosing);
        Ok((lab, failure, examination))
    }

    fn name_mistakes(&self, lab: &mut Lab<'_>, failure: &Trial) -> Result<Option<Diagnosed>, Abort> {
        let named = self.insight.map(|insight| insight.name_mistakes(lab, failure)).transpose()?.flatten();
        Ok(named.map(|(shrunk, findings)| (shrunk, Some(findings))))
    }

    /// Shrinks a `failure` that no mistake explains, and gathers what can be said about it.
    fn describe(&self, lab: &mut Lab<'_>, failure: &Trial) -> Result<Diagnosed, Abort> {
        let shrunk = shrink::smallest_failure(lab, failure)?;
        let insight = self.insight.filter(|_| !notes::ignores_input(lab));
        let findings = insight.map(|insight| insight.observe(lab, &shrunk.failure)).transpose()?;
        Ok((shrunk, findings))
    }

    fn conclude(
        &self,
        lab: &mut Lab<'_>,
        first_failure: &Trial,
        named: Option<Diagnosed>,
        examination: &mut Examination,
        report: &mut Report,
    ) -> Result<(), Abort> {
        let (Shrunk { failure, is_minimal }, findings) =
            named.map_or_else(|| self.describe(lab, first_failure), Ok)?;
        let is_always_silent = lab.trials().iter().all(|trial| trial.outcome == Outcome::Silent);
        report.habits.extend(is_always_silent.then_some(Habit::NoOutput));
        let failed = lab.cold_run_of(&failure)?;
        let is_unexplained =
            report.habits.is_empty() && findings.as_ref().is_none_or(|it| it.mistake_ids().is_empty());
        let is_astray =
            is_unexplained && self.source.is_some_and(|source| notes::solves_another_problem(lab, source));
        report.notes.extend(notes::applicable([
            (is_astray, Note::OtherProblem),
            (notes::ignores_input(lab), Note::IgnoresInput),
            (lab.is_erratic(), Note::Nondeterministic),
        ]));
        report.notes.extend(notes::on_failure(lab, report.language, &failed));
        report.notes.extend((!is_minimal).then_some(Note::ShrinkingStoppedEarly));
        examination.samples = self.samples(lab)?;
        let origin = self.plan.origin(&first_failure.case);
        let example = Counterexample { trial: failed.trial, run: failed.run, origin };
        examination.fault = Some(Box::new(Fault { example, findings, repair: None }));
        Ok(())
    }

    /// How the program does on the statement's samples, if there are any and all could be run.
    fn samples(&self, lab: &mut Lab<'_>) -> Result<Option<Score>, Abort> {
        let samples = || self.plan.tests().iter().filter(|test| test.is_sample).map(|test| &test.case);
        lab.run_new(samples().cloned())?;
        let passes: Option<Vec<bool>> =
            samples().map(|case| lab.trial(case).map(|trial| trial.passed)).collect();
        let score = |passes: Vec<bool>| Score {
            passed: passes.iter().filter(|&&it| it).count(),
            out_of: passes.len(),
        };
        Ok(passes.filter(|passes| !passes.is_empty()).map(score))
    }
}
