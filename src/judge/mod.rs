//! One program, from its source to its [`Report`]. It works through an [`Executor`], so it starts
//! no process and opens no file.

mod examine;
mod explain;
mod io_probe;
mod notes;
mod options;
mod plan;
mod progress;
mod recorder;
mod report;
mod runner;
mod score;
mod search;
#[cfg(test)]
mod tests;

use examine::Examiner;
use explain::Explainer;
pub use options::{Case, Options, Reveal};
use plan::Plan;
pub use progress::{Phase, Progress};
pub use report::{Counterexample, Judged, Note, Origin, Report, Score, Verdict};
use runner::Runner;

use crate::diagnose::{Lab, Trial, first_failure};
use crate::program::{Executor, Halt, IoStyle, Profile, Program, Start, output};
use crate::source::{Language, Lint, Source};
use crate::suite;
use recorder::{Recorder, Stop};

/// Once there is a verdict, Ctrl-C only cuts its explanation short: the report has what is known.
pub fn judge_source(
    executor: &dyn Executor,
    source: &Source,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Report, Halt> {
    progress.phase(Phase::Building);
    let build = executor.build(source, Profile::Judged)?;
    let mut report = Report::new(Some(source.language), options);
    report.notes.extend(source.build_copy().lints.into_iter().map(Note::Lint));
    let Some(program) = &build.program else {
        let compiler_text = Some(output::clip(&build.compiler_text));
        let score = options
            .scores
            .then(|| Score { passed: 0, out_of: Plan::new(options, None).fixed_boards().count() });
        return Ok(Report { verdict: Verdict::CompileError, compiler_text, score, ..report });
    };
    report.source = Some(source.clone());
    let trials = examine(&**program, Some(source), options, progress, &mut report)?;
    // Falling off the end of a function is undefined, and tends to crash only when optimised.
    let is_unexplained = report.counterexample.as_ref().is_some_and(|example| example.contrast.is_none());
    if is_unexplained && build.compiler_text.contains("-Wreturn-type") {
        report.notes.push(Note::Lint(Lint::MissingReturn));
        report.compiler_text = Some(output::clip(&build.compiler_text));
    }
    // The verdict stands, whatever becomes of its explanation.
    let _ = Explainer { executor, source, trials: &trials, options, progress }.explain(&mut report);
    Ok(report)
}

/// Judges a shell command, under the limits of `language` if there is one.
pub fn judge_command(
    executor: &dyn Executor,
    command: &str,
    language: Option<&'static Language>,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Report, Halt> {
    let mut report = Report::new(language, options);
    examine(&*executor.command(command), None, options, progress, &mut report)?;
    Ok(report)
}

/// How a built program reads and prints, from a few runs, for when it is not to be judged.
pub fn find_style(program: &dyn Program, source: &Source) -> Result<IoStyle, Halt> {
    const BOARDS: usize = 4;
    let runner = Runner::new(program, Options::default().limits(Some(source.language)), &());
    runner.usual_start.set(Start::Cold);
    let mut lab = Lab::new(Recorder::new(&runner, IoStyle::default(), Vec::new()));
    let find = |lab: &mut Lab<Recorder<'_>>| -> Result<Option<IoStyle>, Stop> {
        let boards = suite::fixed().iter().take(BOARDS).map(|fixed| fixed.board.clone());
        let Some(failure) = first_failure(lab, boards)?.or(lab.first_timeout().cloned()) else {
            return Ok(None);
        };
        let failed = lab.subject.cold_run_of(&failure)?;
        Ok(io_probe::find(&runner, Some(source), lab.trials(), &failure, &failed)?)
    };
    match find(&mut lab) {
        Ok(style) => Ok(style.unwrap_or_default()),
        Err(Stop::Halt(halt)) => Err(halt),
        Err(Stop::Disagreement) => Ok(IoStyle::default()),
    }
}

/// Fills in what the program's outputs tell, and gives its trials in its own style.
fn examine(
    program: &dyn Program,
    source: Option<&Source>,
    options: &Options,
    progress: &dyn Progress,
    report: &mut Report,
) -> Result<Vec<Trial>, Halt> {
    let runner = Runner::new(program, report.limits, progress);
    let plan = Plan::new(options, report.language);
    let trials = Examiner { runner: &runner, source, plan, progress }.examine(report)?;
    report.score = options.scores.then(|| score::score(&runner, &report.style, plan, &trials)).transpose()?;
    (report.effort, report.usual_runs) = (runner.effort(), plan.usual_runs);
    Ok(trials)
}
