//! Judges programs: language, build, run, verdict, diagnosis.
//!
//! This is no sandbox. A program runs with the user's own rights.

mod examine;
mod help;
mod language;
mod output;
mod parallel;
mod plan;
mod process;
mod program;
mod report;
mod runner;
mod scratch;
mod source;
mod toolchain;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use examine::Examiner;
pub use examine::Phase;
pub use language::{LANGUAGES, Language};
pub use plan::Case;
use plan::Plan;
use process::{Capture, Limits, Machine};
pub use process::{Crash, Ending, crash_of};
use program::{Build, Program};
pub use report::{Counterexample, Judged, Note, Origin, Report, Trouble, Verdict};
use report::{Effort, Halt, Run};
use runner::Bench;
use scratch::Scratch;
use source::Source;
use toolchain::{Finder, TOOL_LIMITS};

use crate::diagnose::Outcome;
use crate::suite;

/// A command may start any language, so it gets as few random boards as a slow one would.
const RANDOM_BOARDS_FOR_A_COMMAND: usize = 100;

#[derive(PartialEq)]
pub enum Target {
    Source(PathBuf),
    Command(String),
    /// A folder or a wildcard that stands for no source, which marks only its own row.
    Empty(PathBuf),
}

impl Target {
    pub fn source(&self) -> Option<&Path> {
        if let Self::Source(path) = self { Some(path) } else { None }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Source(path) | Self::Empty(path) => path.to_string_lossy().into_owned(),
            Self::Command(text) => text.clone(),
        }
    }
}

/// Where an option is `None`, the language decides.
pub struct Options {
    pub language: Option<&'static Language>,
    pub toolchain: Option<PathBuf>,
    pub time_limit: Option<Duration>,
    pub memory_megabytes: Option<u64>,
    pub runs: Option<usize>,
    pub seed: u64,
    pub cases: Vec<Case>,
}

/// Hears how judging goes, from any thread.
pub trait Progress: Sync {
    fn phase(&self, phase: Phase);
    fn ran_once(&self);
    fn judged_one(&self);
}

/// One result for each target, in order, or `None` once `interrupted` is set.
pub fn judge_all(
    targets: &[Target],
    options: &Options,
    progress: &dyn Progress,
    interrupted: &AtomicBool,
) -> Option<Vec<Judged>> {
    let machine = Machine::new(interrupted);
    let judge = Judge { machine: &machine, finder: Finder::new(&machine), options, progress };
    let results = parallel::map_in_order(targets, machine.cores, interrupted, |target| {
        let result = match judge.judge(target) {
            Ok(report) => Ok(report),
            Err(Halt::Trouble(trouble)) => Err(trouble),
            Err(Halt::Interrupted) => return None,
        };
        progress.judged_one();
        Some(Judged { program: target.name(), result })
    });
    results.into_iter().collect::<Option<_>>().filter(|_| !interrupted.load(Ordering::SeqCst))
}

struct Judge<'a> {
    machine: &'a Machine<'a>,
    finder: Finder<'a>,
    options: &'a Options,
    progress: &'a dyn Progress,
}

impl Judge<'_> {
    fn judge(&self, target: &Target) -> Result<Report, Halt> {
        match target {
            Target::Source(path) => self.judge_source(path),
            Target::Empty(path) => Err(match path.read_dir() {
                Err(error) if path.is_dir() => Trouble::Unreadable(error).into(),
                _ => Trouble::NoSources.into(),
            }),
            Target::Command(text) => {
                self.examine(&Program::Shell(text.clone()), self.blank_report(self.options.language))
            }
        }
    }

    fn judge_source(&self, path: &Path) -> Result<Report, Halt> {
        self.progress.phase(Phase::Building);
        // Opening a FIFO waits for a writer, and no Ctrl-C would end that wait.
        if !path.metadata().map_err(Trouble::Unreadable)?.is_file() {
            return Err(Trouble::NotAFile.into());
        }
        let language = self.options.language.or(Language::of_file(path)).ok_or(Trouble::UnknownLanguage)?;
        let source = Source::read(path, language).map_err(Trouble::Unreadable)?;
        let folder = Scratch::new()?;
        let toolchain = self.finder.find(language, path, self.options.toolchain.as_deref(), folder.path())?;
        let report = Report { notes: source.notes.clone(), ..self.blank_report(Some(language)) };

        let build = Build { language, toolchain, source, folder };
        let (has_built, compiler_text) = build.compile(self.machine)?;
        if !has_built {
            self.check_toolchain(&build)?;
            return Ok(Report {
                verdict: Verdict::CompileError,
                compiler_text: Some(output::clip(&compiler_text)),
                ..report
            });
        }
        let mut report = self.examine(&Program::Built(build), report)?;
        // Falling off the end of a function is undefined, and tends to crash only when optimised.
        let is_unexplained = report.counterexample.as_ref().is_some_and(|example| example.contrast.is_none());
        if is_unexplained && compiler_text.contains("-Wreturn-type") {
            report.notes.push(Note::MissingReturn);
            report.compiler_text = Some(output::clip(&compiler_text));
        }
        Ok(report)
    }

    fn blank_report(&self, language: Option<&'static Language>) -> Report {
        let allowance = language.unwrap_or(Language::BASE);
        let limits = Limits {
            time: self.options.time_limit.unwrap_or(Duration::from_secs(allowance.seconds)),
            memory_bytes: self
                .options
                .memory_megabytes
                .unwrap_or(allowance.megabytes)
                .saturating_mul(1 << 20),
            output_bytes: Capture::WHOLE_BYTES,
        };
        Report { own_cases: self.options.cases.len(), ..Report::accepted(language, limits) }
    }

    fn examine(&self, program: &Program, mut report: Report) -> Result<Report, Halt> {
        let random_boards =
            report.language.map_or(RANDOM_BOARDS_FOR_A_COMMAND, |language| language.random_boards);
        let runs = self.options.runs.unwrap_or(suite::fixed().len() + random_boards);
        let effort = Mutex::new(Effort::default());
        let bench = Bench {
            machine: self.machine,
            program,
            limits: report.limits,
            effort,
            on_run: &|| self.progress.ran_once(),
        };
        let examiner = Examiner {
            bench: &bench,
            plan: Plan { runs, seed: self.options.seed, cases: &self.options.cases },
            on_phase: &|phase| self.progress.phase(phase),
            check_setup: &|failed| match program {
                Program::Built(build) => self.check_toolchain(build),
                Program::Shell(_) => check_command(failed),
            },
        };
        examiner.examine(&mut report)?;
        report.effort = bench.effort.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(report)
    }

    /// Builds and runs the language's own tiny program, so that a broken toolchain is never blamed
    /// on the user's.
    fn check_toolchain(&self, failed: &Build) -> Result<(), Halt> {
        let (language, toolchain) = (failed.language, failed.toolchain.clone());
        let source = Source::new(language.hello.to_owned(), language);
        let hello = Build { language, toolchain, source, folder: Scratch::new()? };
        let (has_built, mut message) = hello.compile(self.machine)?;
        if has_built {
            let run = hello.run(
                self.machine,
                "",
                &[],
                Limits { memory_bytes: language.megabytes << 20, ..TOOL_LIMITS },
            )?;
            if output::only_number(&run.finished.stdout.text()) == Outcome::Answer(42) {
                return Ok(());
            }
            message = run.finished.stdout.text() + &run.error_text;
        }
        Err(Trouble::BrokenToolchain {
            language,
            tool: hello.toolchain.tool,
            message: output::clip(&message),
        }
        .into())
    }
}

fn check_command(failed: &Run) -> Result<(), Halt> {
    match failed.ending {
        Ending::Exited(status) if process::is_command_not_found(status, &failed.error_text) => {
            Err(Trouble::CommandNotFound { message: failed.error_text.clone() }.into())
        }
        _ => Ok(()),
    }
}
