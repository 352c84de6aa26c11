//! What a job does: judge a program, run it on one input, or look for toolchains.

use std::sync::Arc;

use serde_json::json;

use super::attempts::KeptResult;
use super::jobs::Job;
use crate::execute::{LocalExecutor, Settings};
use crate::judge::{self, Judged, Options, Phase, Progress, Report, Reveal, Verdict};
use crate::locate;
use crate::problem::{Folder, Opened, Problem, case_of_text};
use crate::program::{Defect, Executor, Halt, IoStyle, Profile, Start, Trouble};
use crate::puzzle::board::{Board, Placement};
use crate::puzzle::one_board::{self, CompileError};
use crate::puzzle::{self, problem::Choice};
use crate::remedy::{self, Submission};
use crate::repair::SearchEnd;
use crate::source::{LANGUAGES, Language, Source, candidate_files};
use crate::view::app as view;
use crate::view::app::input::Compared;
use crate::view::app::result::Stage;
use crate::view::document::{Section, Topic};
use crate::view::report;

/// Each "Search longer" takes so many times as long as the search before it, up to a limit.
const PATIENCE_STEP: u32 = 4;
const MOST_PATIENCE: u32 = 16;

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
    reveal: Reveal,
}

impl Reporter<'_> {
    fn publish(&self, result: Result<Report, Trouble>, stage: Stage<'_>) -> TaskResult {
        let judged = Judged { program: self.name.to_owned(), result };
        let show = |locale| view::result::show(&judged, stage, locale).map(|shown| json!(shown));
        self.job.publish_to_keep(KeptResult::new(self.reveal, show)?);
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
        let _ = self.publish(Ok(report.clone()), Stage::default());
    }
}

/// `patience` multiplies the time of the search for a fix.
pub fn judge(
    job: &Job,
    source: Result<Source, Trouble>,
    choice: Result<Choice, Defect>,
    options: Options,
    patience: u32,
) -> TaskResult {
    let name = source.as_ref().map(|source| source.main.name.clone()).unwrap_or_default();
    let language = source.as_ref().ok().map(|source| source.language);
    let (executor, reporter) = (executor(job), Reporter { job, name: &name, reveal: options.reveal });
    let give_up =
        |trouble| reporter.publish(Err(trouble), Stage { is_final: true, language, ..Stage::default() });
    let (source, choice) = match source
        .and_then(|source| Ok((source, choice.map_err(|defect| Trouble::Problem(defect.into()))?)))
    {
        Ok(both) => both,
        Err(trouble) => return give_up(trouble),
    };
    let patience = patience.clamp(1, MOST_PATIENCE);
    let options = Options { fix_time: options.fix_time.saturating_mul(patience), ..options };
    if choice.folder().is_some() {
        job.begin(job.locale.now_preparing(), None);
    }
    let judged = choice.open(&executor).and_then(|problem| {
        Ok((
            judge::judge_source(&executor, puzzle::exercise(&*problem), &source, &options, &reporter)?,
            problem,
        ))
    });
    let (report, problem) = match unless_stopped(judged)? {
        Ok(judged) => judged,
        Err(trouble) => return give_up(trouble),
    };
    let mut submission = None;
    if report.has_right_logic() {
        reporter.publish(Ok(report.clone()), Stage::default())?;
        job.begin(job.locale.checking_submission(), None);
        submission =
            unless_stopped(accepted_submission(&executor, &*problem, &source, &report))?.unwrap_or_default();
    }
    let is_cut_short = report.repair().is_some_and(|repair| {
        repair.fix.is_none() && matches!(repair.end, SearchEnd::Budget | SearchEnd::Clock)
    });
    let longer = Some(patience * PATIENCE_STEP).filter(|&longer| is_cut_short && longer <= MOST_PATIENCE);
    let is_final = executor.check_interrupt().is_ok();
    reporter.publish(Ok(report), Stage { submission: submission.as_ref(), is_final, longer, language })?;
    if is_final { Ok(()) } else { Err(Unfinished) }
}

/// The first text made ready for an online judge that is itself accepted.
fn accepted_submission(
    executor: &dyn Executor,
    problem: &dyn Problem,
    source: &Source,
    report: &Report,
) -> Result<Option<Submission>, Halt> {
    let needs_no_aid = |submission: &Submission| remedy::advise(&submission.source).is_empty();
    for submission in
        remedy::submissions(report.remedied().unwrap_or(source), report.style(), &report.suspect_lines)
            .into_iter()
            .filter(needs_no_aid)
    {
        let is_judged = submission.source.main.text == source.main.text;
        let verdict = if is_judged {
            report.verdict()
        } else {
            judge::judge_source(
                executor,
                puzzle::exercise(problem),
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

/// Runs the program on `board`, and shows its game at the placement `at`, or one that explains its output.
pub fn trace(
    job: &Job,
    source: Result<Source, Trouble>,
    board: &Board,
    at: Option<&Placement>,
) -> TaskResult {
    publish_sections(job, source, |source| own_game(job, source, board, at))
}

/// Runs the program and the problem's reference on `input`.
pub fn run(
    job: &Job,
    source: Result<Source, Trouble>,
    folder: Result<Arc<Folder>, Defect>,
    input: &str,
) -> TaskResult {
    publish_sections(job, source, |source| beside_the_reference(job, source, &*folder?, input))
}

fn publish_sections(
    job: &Job,
    source: Result<Source, Trouble>,
    work: impl FnOnce(&Source) -> Result<Vec<Section>, Halt>,
) -> TaskResult {
    let language = source.as_ref().ok().map(|source| source.language);
    let sections = unless_stopped(source.map_err(Halt::from).and_then(|source| work(&source)))?
        .unwrap_or_else(|trouble| vec![view::toolchains::trouble("", &trouble, language, job.locale)]);
    job.publish(json!(view::markup(&sections, job.locale)?));
    Ok(())
}

fn beside_the_reference(
    job: &Job,
    source: &Source,
    folder: &Folder,
    input: &str,
) -> Result<Vec<Section>, Halt> {
    let (executor, locale) = (executor(job), job.locale);
    job.begin(locale.now_building(), None);
    let build = executor.build(source, Profile::Judged)?;
    let Some(program) = build.program else {
        let excerpt = locate::compiler_excerpt(source, &build.compiler_text);
        return Ok(vec![report::message(locale.compiler_text(), &excerpt)]);
    };
    job.begin(locale.now_preparing(), None);
    let problem = Opened::new(folder, &executor)?;
    job.begin(locale.now_running(), None);
    let (answer, limits) = (problem.answer_to(input)?, problem.limits(source.language));
    // As in the learner's IDE, the input is also in any file that the program reads.
    let style = IoStyle { files: candidate_files(&source.main.text, ""), ..IoStyle::default() };
    let given = style.input(input).expecting(answer.as_deref().unwrap_or_default());
    let run = program.run_one(given, limits, Start::Cold)?;
    program.check_setup(&run)?;
    let accepts = |answer| problem.accepts(&case_of_text(input), answer, &run.output);
    let is_right = answer.as_ref().ok().map(accepts).transpose()?;
    Ok(view::input::sections(&Compared { answer, run, limits, is_right }, locale))
}

fn own_game(job: &Job, source: &Source, board: &Board, at: Option<&Placement>) -> Result<Vec<Section>, Halt> {
    let (executor, locale) = (executor(job), job.locale);
    let traced = match one_board::trace_source(
        &executor,
        source,
        board,
        &Reporter { job, name: "", reveal: Reveal::Input },
    )? {
        Ok(traced) => traced,
        Err(CompileError(excerpt)) => return Ok(vec![report::message(locale.compiler_text(), &excerpt)]),
    };
    let mut sections = crate::view::trace::sections(&traced, at, view::wording(locale));
    // The lines are a hint, for the reader to open on the Judge screen.
    sections.retain(|section| section.topic != Topic::Line);
    Ok(sections)
}

/// `needed` are the languages of the problems' own programs.
pub fn find_toolchains(job: &Job, needed: &[&Language]) -> TaskResult {
    let executor = executor(job);
    job.begin(job.locale.finding_toolchains(), Some(LANGUAGES.len()));
    let mut searches = Vec::new();
    for language in &LANGUAGES {
        searches.push((language, unless_stopped(executor.toolchain(language))?));
        job.advance(1);
        job.publish(json!(view::toolchains::render(&searches, needed, job.locale)?));
    }
    Ok(())
}
