//! What a job does: judge a program, run it on one board, or look for toolchains.

use std::time::Duration;

use serde_json::json;

use super::jobs::Job;
use crate::execute::{LocalExecutor, Settings};
use crate::judge::{self, Judged, Options, Phase, Progress, Report, Reveal, Verdict};
use crate::program::{Executor, Halt, Trouble};
use crate::puzzle::board::{Board, Placement};
use crate::puzzle::one_board::{self, CompileError};
use crate::puzzle::{self, problem::CastleDefense};
use crate::remedy::{self, Submission};
use crate::source::{LANGUAGES, Source};
use crate::view::app as view;
use crate::view::report::{self, Section, Topic};

/// A task was stopped, or could not render its result.
pub struct Unfinished;

impl From<askama::Error> for Unfinished {
    fn from(_: askama::Error) -> Self {
        Self
    }
}

pub type TaskResult = Result<(), Unfinished>;

/// Trouble is a result to show, and only Stop ends a task early.
fn unless_stopped<Made>(result: Result<Made, Halt>) -> Result<Result<Made, Trouble>, Unfinished> {
    match result {
        Ok(made) => Ok(Ok(made)),
        Err(Halt::Trouble(trouble)) => Ok(Err(trouble)),
        Err(Halt::Interrupted) => Err(Unfinished),
    }
}

fn executor(job: &Job) -> LocalExecutor<'_> {
    LocalExecutor::new(Settings::default(), &job.stop)
}

/// Passes the judge's progress on to the page.
struct Reporter<'a> {
    job: &'a Job,
    name: &'a str,
}

impl Reporter<'_> {
    fn publish(&self, result: Result<Report, Trouble>, submission: Option<&Submission>) -> TaskResult {
        let judged = Judged { program: self.name.to_owned(), result };
        self.job.publish(json!(view::result::show(&judged, submission, self.job.locale)?));
        Ok(())
    }
}

impl Progress for Reporter<'_> {
    fn phase(&self, phase: Phase) {
        let locale = self.job.locale;
        match phase {
            Phase::Building => self.job.begin(locale.now_building(), None),
            Phase::Searching { inputs } => self.job.begin(locale.now_searching(), Some(inputs)),
            Phase::Diagnosing => self.job.begin(locale.now_diagnosing(), None),
            Phase::Tracing => self.job.begin(locale.now_tracing(), None),
            Phase::Repairing => self.job.begin(locale.now_repairing(), None),
        }
    }

    fn advance(&self, steps: usize) {
        self.job.advance(steps);
    }

    fn before_repair(&self, report: &Report) {
        // If this cannot be shown, nor can the final report, which ends the task.
        let _ = self.publish(Ok(report.clone()), None);
    }
}

pub fn judge(job: &Job, source: Result<Source, Trouble>, fix_time: Duration) -> TaskResult {
    let source = match source {
        Ok(source) => source,
        Err(trouble) => return Reporter { job, name: "" }.publish(Err(trouble), None),
    };
    let (executor, reporter) = (executor(job), Reporter { job, name: &source.main.name });
    let options = Options { reveal: Reveal::Fix, fix_time, ..Options::default() };
    let report = match unless_stopped(judge::judge_source(
        &executor,
        puzzle::exercise(&CastleDefense(&executor)),
        &source,
        &options,
        &reporter,
    ))? {
        Ok(report) => report,
        Err(trouble) => return reporter.publish(Err(trouble), None),
    };
    reporter.publish(Ok(report.clone()), None)?;
    if report.has_right_logic() {
        job.begin(job.locale.checking_submission(), None);
        let submission =
            unless_stopped(accepted_submission(&executor, &source, &report))?.unwrap_or_default();
        reporter.publish(Ok(report), submission.as_ref())?;
    }
    executor.check_interrupt().map_err(|_| Unfinished)
}

/// The first text made ready for an online judge that is itself accepted.
fn accepted_submission(
    executor: &dyn Executor,
    source: &Source,
    report: &Report,
) -> Result<Option<Submission>, Halt> {
    let needs_no_aid = |submission: &Submission| remedy::advise(&submission.source).is_empty();
    for submission in remedy::submissions(report.remedied().unwrap_or(source), report.style())
        .into_iter()
        .filter(needs_no_aid)
    {
        let is_judged = submission.source.main.text == source.main.text;
        let verdict = if is_judged {
            report.verdict()
        } else {
            judge::judge_source(
                executor,
                puzzle::exercise(&CastleDefense(executor)),
                &submission.source,
                &Options::default(),
                &(),
            )?
            .verdict()
        };
        if verdict == Verdict::Accepted {
            return Ok(Some(submission));
        }
    }
    Ok(None)
}

/// Runs the program on `board`, and shows its game at the placement `at`, or where it first goes wrong.
pub fn trace(
    job: &Job,
    source: Result<Source, Trouble>,
    board: &Board,
    at: Option<&Placement>,
) -> TaskResult {
    let sections = source.map_err(Halt::from).and_then(|source| own_game(job, &source, board, at));
    let sections = unless_stopped(sections)?
        .unwrap_or_else(|trouble| vec![view::toolchains::trouble("", &trouble, job.locale)]);
    job.publish(json!(view::markup(&sections, job.locale)?));
    Ok(())
}

fn own_game(job: &Job, source: &Source, board: &Board, at: Option<&Placement>) -> Result<Vec<Section>, Halt> {
    let (executor, locale) = (executor(job), job.locale);
    let traced = match one_board::trace_source(&executor, source, board, &Reporter { job, name: "" })? {
        Ok(traced) => traced,
        Err(CompileError(excerpt)) => return Ok(vec![report::message(locale.compiler_text(), &excerpt)]),
    };
    let mut sections = crate::view::trace::sections(&traced, at, view::wording(locale));
    // The lines are a hint, for the reader to open on the Judge screen.
    sections.retain(|section| section.topic != Topic::Line);
    Ok(sections)
}

pub fn find_toolchains(job: &Job) -> TaskResult {
    let executor = executor(job);
    job.begin(job.locale.finding_toolchains(), Some(LANGUAGES.len()));
    let mut searches = Vec::new();
    for language in &LANGUAGES {
        searches.push((language, unless_stopped(executor.toolchain(language))?));
        job.advance(1);
        job.publish(json!(view::toolchains::render(&searches, job.locale)?));
    }
    Ok(())
}
