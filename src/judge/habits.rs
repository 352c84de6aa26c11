//! Habits of reading and printing that keep a program from being accepted, whatever its logic.
//!
//! Many problems do begin with a count or print many lines. So, without an
//! [`Insight`](super::Insight), a habit is named only if putting it aside makes the program pass.

use crate::examine::{CheckedRun, Runner, Solved, Trial};
use crate::problem::Family;
use crate::program::output::Position;
use crate::program::{Halt, IoStyle, Run};
use crate::source::{Source, candidate_files};

/// How many inputs a style is tried on.
const PROBES: usize = 4;

/// A mistake around the rules. Its id is its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    ReadsFile,
    ExpectsCaseCount,
    ExtraOutput,
    NoOutput,
}

impl Habit {
    /// What having `style` amounts to.
    pub(super) fn of(style: &IoStyle) -> impl Iterator<Item = Self> + use<> {
        let habits = [
            (!style.files.is_empty(), Self::ReadsFile),
            (style.case_count, Self::ExpectsCaseCount),
            (style.extra_output, Self::ExtraOutput),
        ];
        habits.into_iter().filter_map(|(has_it, habit)| has_it.then_some(habit))
    }
}

/// A program that has failed in an online judge's style.
pub struct FirstFailure<'a> {
    pub runner: &'a Runner<'a>,
    /// A command has none.
    pub source: Option<&'a Source>,
    /// All of its runs so far.
    pub trials: &'a [Trial],
    pub failure: &'a CheckedRun,
}

impl FirstFailure<'_> {
    /// The files that it may be trying to read.
    pub fn candidate_files(&self) -> Vec<String> {
        let named = |source: &Source| candidate_files(&source.main.text, &self.failure.run.error_text);
        self.source.map(named).unwrap_or_default()
    }

    /// The simplest style in which the program passes most probes, if it does not do so unaided.
    pub(super) fn helpful_style(&self) -> Result<Option<IoStyle>, Halt> {
        // Each timeout takes seconds.
        if self.trials.iter().any(Trial::timed_out) {
            return Ok(None);
        }
        let (probes, files) = (self.probes()?, self.candidate_files());
        let ways_to_read = [(false, false), (false, true), (true, false), (true, true)];
        for (has_files, case_count) in ways_to_read.into_iter().take(if files.is_empty() { 2 } else { 4 }) {
            let lenient = IoStyle::lenient(if has_files { files.clone() } else { Vec::new() }, case_count);
            let mut runs: Vec<Run> = Vec::new();
            for probe in &probes {
                let checked = self.runner.run_one(probe, &lenient, self.runner.usual_start())?;
                if !checked.trial.outcome.has_ended_well() && runs.is_empty() || checked.trial.timed_out() {
                    break;
                }
                runs.push(checked.run);
            }
            let mut passed_before = 0;
            for style in readings(lenient) {
                let check = |(probe, run)| {
                    self.runner.check(probe, run, &style).map(|trial| usize::from(trial.passed))
                };
                let passed = probes.iter().zip(&runs).map(check).sum::<Result<usize, Halt>>()?;
                // What is printed on some inputs only is a fault of logic, such as a missing `return`.
                if 2 * passed > probes.len() && passed_before == 0 {
                    return Ok(Some(style).filter(|style| *style != IoStyle::default()));
                }
                if !style.extra_output {
                    passed_before = passed_before.max(passed);
                }
            }
            if passed_before > 0 && !has_files && !case_count && self.trials.iter().any(|trial| trial.passed)
            {
                break;
            }
        }
        Ok(None)
    }

    /// A few cheap inputs whose answers all differ, so that no constant passes most of them.
    fn probes(&self) -> Result<Vec<Solved>, Halt> {
        let oracle = self.runner.oracle;
        let tests = oracle.problem.tests().iter().map(|test| Ok(test.case.clone()));
        let cases =
            tests.chain(oracle.problem.generate(0, Family::Small { near: Vec::new() })).take(4 * PROBES);
        let cases = cases.collect::<Result<Vec<_>, Halt>>()?.into_iter().filter(|case| !case.cost.is_costly);
        let mut probes: Vec<Solved> = Vec::new();
        for solved in oracle.solve(cases)?.into_iter().chain([self.failure.trial.solved()]) {
            if probes.len() < PROBES && probes.iter().all(|probe| probe.answer != solved.answer) {
                probes.push(solved);
            }
        }
        Ok(probes)
    }
}

/// The ways to read the outputs of runs in a `lenient` style, the strictest first.
fn readings(lenient: IoStyle) -> impl Iterator<Item = IoStyle> {
    let positions = [None, Some(Position::Last), Some(Position::First), Some(Position::BeforeLast(1))];
    let choices = positions.into_iter().flat_map(|position| [(position, false), (position, true)]);
    choices.map(move |(position, any_exit_code)| IoStyle {
        extra_output: position.is_some(),
        position: position.unwrap_or_default(),
        any_exit_code,
        ..lenient.clone()
    })
}
