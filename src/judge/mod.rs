//! One program, from its source to its [`Report`]. It works through an [`Executor`], so it starts
//! no process and opens no file.

mod examine;
mod io_probe;
mod options;
mod plan;
mod progress;
mod report;
mod runner;

use examine::Examiner;
pub use options::{Case, Options, Reveal};
use plan::Plan;
pub use progress::{Phase, Progress};
pub use report::{Counterexample, Judged, Note, Origin, Report, Score, Verdict};
use runner::Runner;

use crate::program::{Executor, Halt, Profile, Program, output};
use crate::source::{Language, Lint, Source};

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
        return Ok(Report { verdict: Verdict::CompileError, compiler_text, ..report });
    };
    examine(&**program, Some(source), options, progress, &mut report)?;
    // Falling off the end of a function is undefined, and tends to crash only when optimised.
    let is_unexplained = report.counterexample.as_ref().is_some_and(|example| example.contrast.is_none());
    if is_unexplained && build.compiler_text.contains("-Wreturn-type") {
        report.notes.push(Note::Lint(Lint::MissingReturn));
        report.compiler_text = Some(output::clip(&build.compiler_text));
    }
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

fn examine(
    program: &dyn Program,
    source: Option<&Source>,
    options: &Options,
    progress: &dyn Progress,
    report: &mut Report,
) -> Result<(), Halt> {
    let runner = Runner::new(program, report.limits, progress);
    let plan = Plan::new(options, report.language);
    Examiner { runner: &runner, source, plan, progress }.examine(report)?;
    report.effort = runner.effort();
    Ok(())
}
