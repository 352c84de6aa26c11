//! The steps from a source to its report: build, examine, put aside what is not logic, explain.

use super::examine::Examiner;
use super::explain::Explainer;
use super::insight::{Exercise, Findings};
use super::notes::Note;
use super::options::{Options, Reveal};
use super::plan::Plan;
use super::progress::{Phase, Progress};
use super::report::{Obstacle, Report, Standing};
use super::score::{Scores, score};
use super::verdict::Verdict;
use crate::examine::{Oracle, Runner, Trial};
use crate::locate;
use crate::program::{Build, Executor, Halt, Profile, Program, output};
use crate::remedy::{self, Advice};
use crate::source::{Language, Lint, Source};

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub executor: &'a dyn Executor,
    pub exercise: Exercise<'a>,
    pub oracle: &'a Oracle<'a>,
    pub options: &'a Options,
    pub progress: &'a dyn Progress,
}

/// What a program's outputs tell.
struct Examined {
    report: Report,
    /// Its runs, in its own style.
    trials: Vec<Trial>,
}

impl Judge<'_> {
    pub fn source(self, source: &Source) -> Result<Report, Halt> {
        let mut examined = self.build_and_examine(source)?;
        examined.report.add_advice(remedy::advise(source));
        // A `main` that Java 11 cannot start has started.
        if examined.trials.iter().any(Trial::has_answered)
            && examined.report.note_ids().contains(&Lint::JavaMain.into())
        {
            examined.report.add_advice([Lint::NewerJava.into()]);
        }
        let Examined { mut report, trials } = match examined.report.verdict() {
            Verdict::CompileError => self.remedy_build(source, examined)?,
            _ if has_missed_its_input(&examined) || prints_invisible(&examined) => {
                self.remedy_run(source, examined)?
            }
            _ => examined,
        };
        if self.options.reveal >= Reveal::Line {
            let Self { executor, exercise, oracle, options, progress } = self;
            // The verdict stands, whatever becomes of its explanation.
            let _ = Explainer {
                executor,
                insight: exercise.insight,
                oracle,
                options,
                progress,
                source,
                trials: &trials,
            }
            .explain(&mut report);
        }
        Ok(report)
    }

    pub fn command(self, command: &str, language: Option<&'static Language>) -> Result<Report, Halt> {
        let report = Report::new(self.exercise.problem, language, self.options);
        Ok(self.examine(&*self.executor.command(command), None, report)?.report)
    }

    fn build_and_examine(self, source: &Source) -> Result<Examined, Halt> {
        self.progress.phase(Phase::Building);
        let Build { program, compiler_text, lints } = self.executor.build(source, Profile::Judged)?;
        let mut report = Report {
            source: Some(source.clone()),
            ..Report::new(self.exercise.problem, Some(source.language), self.options)
        };
        report.add_advice(lints.into_iter().map(Advice::from));
        let Some(program) = program else {
            report.scores = self.options.rubric.as_deref().map(Scores::of_nothing);
            report.compiler_text = Some(compiler_text);
            return Ok(Examined { report, trials: Vec::new() });
        };
        let Examined { mut report, trials } = self.examine(&*program, Some(source), report)?;
        // Falling off the end of a function is undefined, and tends to crash only when optimised.
        let is_unexplained =
            report.fault().is_some() && !report.findings().is_some_and(Findings::explains_output);
        if is_unexplained && let Some(advice) = remedy::missing_return(source, &compiler_text) {
            report.add_advice([advice]);
            report.compiler_text = Some(output::clip(&compiler_text));
        }
        Ok(Examined { report, trials })
    }

    fn examine(
        self,
        program: &dyn Program,
        source: Option<&Source>,
        mut report: Report,
    ) -> Result<Examined, Halt> {
        let Self { exercise: Exercise { problem, insight }, progress, .. } = self;
        let on_runs = |runs| progress.advance(runs);
        let runner = Runner::new(self.oracle, program, report.limits, &on_runs);
        let plan = Plan::new(problem, self.options, report.language);
        let trials = Examiner { runner: &runner, insight, source, plan, progress }.examine(&mut report)?;
        let rubric = self.options.rubric.as_deref();
        report.scores = rubric.map(|rubric| score(&runner, report.style(), rubric, &trials)).transpose()?;
        report.effort = runner.effort();
        Ok(Examined { report, trials })
    }

    /// Advises a program that does not compile, and judges its logic if the advice can be taken safely.
    fn remedy_build(self, source: &Source, mut original: Examined) -> Result<Examined, Halt> {
        let compiler_text = original.report.compiler_text.take().unwrap_or_default();
        let remedy = remedy::remedy_build(self.executor, source, &compiler_text)?;
        original.report.add_advice(remedy.advice);
        original.report.suspect_lines = locate::compile_errors(source, &compiler_text);
        original.report.compiler_text = Some(output::clip(&locate::compiler_excerpt(source, &compiler_text)));
        match remedy.source {
            Some(remedied) => Ok(original.with_logic_of(self.build_and_examine(&remedied)?, remedied)),
            None => Ok(original),
        }
    }

    /// The same, for one that runs. Its advice is believed only if taking it changes what the program does.
    fn remedy_run(self, source: &Source, mut original: Examined) -> Result<Examined, Halt> {
        let remedy = remedy::remedy_run(source);
        let examined = remedy.source.as_ref().map(|remedied| self.build_and_examine(remedied)).transpose()?;
        let has_helped = |examined: &Examined| {
            examined.report.verdict() != Verdict::CompileError
                && !has_missed_its_input(examined)
                && !prints_invisible(examined)
        };
        let Some((examined, remedied)) = examined.filter(has_helped).zip(remedy.source) else {
            let ignores_input = original.report.notes.contains(&Note::IgnoresInput);
            let explains = |advice: &Advice| ignores_input && advice.lint == Lint::PastedBoard;
            original.report.add_advice(remedy.advice.into_iter().filter(explains));
            return Ok(original);
        };
        original.report.add_advice(remedy.advice);
        Ok(original.with_logic_of(examined, remedied))
    }
}

/// Whether a program failed without ever showing that it had read its input.
fn has_missed_its_input(Examined { report, trials }: &Examined) -> bool {
    let answers = || trials.iter().filter(|trial| trial.has_answered()).map(|trial| &trial.outcome);
    let is_constant = answers().all(|answer| Some(answer) == answers().next());
    report.fault().is_some() && is_constant
}

fn prints_invisible(Examined { report, trials }: &Examined) -> bool {
    let padded = report.obstacle().and_then(|obstacle| obstacle.style.as_ref()).map(|(_, run)| run);
    let mut runs = padded.into_iter().chain(report.counterexample().map(|example| &example.run));
    runs.any(|run| run.output.contains(remedy::is_invisible))
        && !trials.iter().any(|trial| trial.answer.contains(remedy::is_invisible))
}

impl Examined {
    /// This program's verdict and text, with its logic as the copy that took its advice showed it.
    fn with_logic_of(self, Self { report: copy, trials }: Self, remedied: Source) -> Self {
        let (style, examination) = match copy.standing {
            Standing::Unbuilt => return self,
            Standing::Examined(examination) => (None, examination),
            Standing::Obstructed(obstacle, examination) => (obstacle.style, examination),
        };
        let obstacle = Obstacle { verdict: self.report.verdict(), remedied: Some(remedied), style };
        let mut report = Report {
            standing: Standing::Obstructed(Box::new(obstacle), examination),
            limits: copy.limits,
            habits: copy.habits,
            notes: copy.notes,
            scores: copy.scores,
            ..self.report
        };
        report.add_advice(copy.advice);
        Self { report, trials }
    }
}
