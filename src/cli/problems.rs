//! `castle problems`, and the `--problem` flag of other commands.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::exit::{CommandResult, Exit, Failure};
use super::status_line::StatusLine;
use super::{console, files, interrupt, locale};
use crate::execute::{LocalExecutor, Settings};
use crate::export::{Destination, starter_problem};
use crate::problem::{self, Checked, Finding, Libraries, Problem};
use crate::program::{Defect, Executor, Halt};
use crate::puzzle::problem::Choice;
use crate::view::report::trouble_lines;
use crate::view::{Locale, problem as view, safe};

#[derive(clap::Args)]
pub struct ProblemFlag {
    #[arg(long, value_name = "P", help = locale().help_problem())]
    pub problem: Option<PathBuf>,
}

impl ProblemFlag {
    pub fn choose(&self) -> Result<Choice, Failure> {
        Ok(Choice::of(self.problem.as_deref())?)
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,

    #[arg(value_name = "WORDS", help = locale().help_problem_words())]
    words: Vec<String>,

    #[arg(long, help = locale().help_json())]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    #[command(about = locale().help_problems_add())]
    Add {
        #[arg(help = locale().help_library())]
        path: PathBuf,
    },
    #[command(about = locale().help_problems_remove())]
    Remove {
        #[arg(help = locale().help_library())]
        path: PathBuf,
    },
    #[command(about = locale().help_problems_new())]
    New {
        #[arg(help = locale().help_new_problem())]
        dir: PathBuf,
    },
    #[command(about = locale().help_problems_check())]
    Check {
        #[arg(value_name = "P", help = locale().help_a_problem())]
        problem: PathBuf,

        #[arg(long, help = locale().help_json())]
        json: bool,
    },
}

pub fn run(Arguments { action, words, json }: &Arguments) -> CommandResult {
    match action {
        None => return list(words, *json),
        Some(Action::Check { problem, json: json_too }) => return check(problem, *json || *json_too),
        Some(Action::Add { path }) => {
            console::note(locale().library_added(Libraries::of_user()?.add(path)?, &safe::path(path)));
        }
        Some(Action::Remove { path }) => remove(path)?,
        Some(Action::New { dir }) => {
            let written = Destination::find(dir).and_then(|new| new.fill(&starter_problem(), || false));
            written.map_err(|error| files::folder_failure(dir, error))?;
            let name = safe::path(dir);
            console::note(locale().problem_written(&safe::shell_word(&name).unwrap_or(name)));
        }
    }
    Ok(Exit::Done)
}

fn list(words: &[String], json: bool) -> CommandResult {
    let libraries = Libraries::of_user()?;
    let listing = libraries.list(words);
    console::print(&if json {
        let lines = listing.problems.iter().map(|entry| safe::json_line(&view::entry_json(entry)));
        lines.collect::<Result<String, _>>().map_err(io::Error::from)?
    } else {
        view::listing_text(&listing.problems, locale())
    })?;
    listing
        .unreadable
        .iter()
        .for_each(|defect| console::note(view::defect_lines(defect, locale()).join("\n")));
    if libraries.roots().is_empty() {
        console::note(format_args!("{}\n{}", locale().no_libraries(), locale().add_a_library()));
    } else if listing.problems.is_empty() {
        console::note(locale().no_problem_matches());
    }
    Ok(Exit::Done)
}

fn remove(path: &Path) -> Result<(), Failure> {
    let mut libraries = Libraries::of_user()?;
    if libraries.remove(path)? {
        console::note(locale().library_removed(&safe::path(path)));
        return Ok(());
    }
    let names: Vec<String> = libraries.remembered.iter().map(|root| safe::path(root)).collect();
    let hint = if names.is_empty() {
        locale().no_libraries().to_owned()
    } else {
        locale().libraries_are(&names.join(", "))
    };
    Err(Failure::with_hint(locale().no_such_library(&safe::path(path)), hint))
}

fn check(name: &Path, json: bool) -> CommandResult {
    let (id, checked) = match Choice::of(Some(name)) {
        Ok(Choice::BuiltIn) => return Err(Failure::new(locale().built_in_needs_no_check())),
        Ok(Choice::Folder(folder)) => {
            let executor = LocalExecutor::new(Settings::default(), interrupt::watch());
            (folder.id.clone(), waiting(Locale::working_on_problem, || problem::check(&folder, &executor))?)
        }
        // These are faults of the problem. The others keep it from being checked at all.
        Err(
            defect @ (Defect::BadYaml { .. }
            | Defect::BadValue { .. }
            | Defect::NoAnswers(_)
            | Defect::NoInputs(_)
            | Defect::NeedsChecker),
        ) => (
            safe::readable_path(name),
            Checked { findings: vec![Finding::Defect(defect, 1)], ..Checked::default() },
        ),
        Err(defect) => return Err(defect.into()),
    };
    console::print_verdict(&if json {
        safe::json_line(&view::checked_json(&id, &checked, locale())).map_err(io::Error::from)?
    } else {
        view::checked_text(&id, &checked, locale())
    })?;
    Ok(if checked.findings.is_empty() { Exit::Done } else { Exit::Rejected })
}

/// Opens the problem, and shows progress if its helpers have to be built.
pub fn open<'a>(choice: &'a Choice, executor: &'a dyn Executor) -> Result<Box<dyn Problem + 'a>, Failure> {
    Ok(waiting(Locale::preparing_problem, || choice.open(executor))?)
}

/// Counts on the status line the seconds that `work` takes.
pub fn waiting<T>(status: fn(Locale, u64) -> String, work: impl FnOnce() -> T) -> T {
    let (is_working, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let line = StatusLine::default();
            let is_late =
                |_: &u64| ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout);
            (1..).take_while(is_late).for_each(|seconds| line.show(&status(locale(), seconds)));
        });
        let _until_done = is_working;
        work()
    })
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Interrupted => Self::Interrupted,
            Halt::Trouble(trouble) => Self::new(trouble_lines("", &trouble, locale()).join("\n")),
        }
    }
}

impl From<Defect> for Failure {
    fn from(defect: Defect) -> Self {
        Self::new(view::defect_lines(&defect, locale()).join("\n"))
    }
}
