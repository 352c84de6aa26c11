//! What the page may ask. Each route is `POST /api/NAME`, and answers with JSON.

use std::fmt::Display;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::attempts::{self, Attempt, Attempts, Id};
use super::editor::{EditorCode, as_input};
use super::follow::FollowedFile;
use super::jobs::{Job, Jobs, MOST_RUNNING, StartError};
use super::problems::Problems;
use super::tasks;
use crate::judge::{Options, Reveal};
use crate::problem::{data_folder, digest};
use crate::puzzle::board::Placement;
use crate::puzzle::mistakes::Mistake;
use crate::puzzle::problem::Choice;
use crate::source::{Source, SourceFile};
use crate::view::report::trouble_lines;
use crate::view::{Locale, app as view, safe};

/// A status, and a message for the reader.
pub struct Refusal(pub StatusCode, pub String);

impl Refusal {
    pub fn internal(message: impl Display) -> Self {
        Self(StatusCode::INTERNAL_SERVER_ERROR, message.to_string())
    }

    pub fn bad_request(cause: impl Display, locale: Locale) -> Self {
        Self(StatusCode::BAD_REQUEST, locale.bad_request(&cause.to_string()))
    }
}

impl From<askama::Error> for Refusal {
    fn from(error: askama::Error) -> Self {
        Self::internal(error)
    }
}

pub type Answer = Result<Value, Refusal>;

#[derive(Deserialize)]
struct AboutJob {
    job: u64,
    /// How many of its results the page has had.
    #[serde(default)]
    seen: usize,
}

#[derive(Deserialize)]
struct AboutBoard {
    board: String,
    /// The archers' columns, from 0.
    at: Option<Vec<usize>>,
}

#[derive(Deserialize)]
struct AboutMistake {
    id: String,
}

#[derive(Deserialize)]
struct AboutFile {
    /// How many saves the page has had. It is `None` before the first reading.
    seen: Option<usize>,
}

#[derive(Deserialize)]
struct AboutProblem {
    #[serde(default = "attempts::built_in")]
    problem: String,
}

#[derive(Deserialize)]
struct AboutAttempt {
    problem: String,
    id: Id,
}

#[derive(Deserialize)]
struct AboutInput {
    problem: String,
    input: String,
}

#[derive(Deserialize)]
struct Judging {
    #[serde(default = "attempts::built_in")]
    problem: String,
    #[serde(default)]
    patience: u32,
}

#[derive(Deserialize)]
struct Saving {
    attempt: Attempt,
    replaces: Option<Id>,
    /// The job whose result is to be kept with it.
    job: Option<u64>,
}

#[derive(Deserialize)]
struct Clearing {
    /// `None` for all.
    problem: Option<String>,
}

/// What the command line chose.
pub struct Settings {
    pub followed: Option<FollowedFile>,
    /// The key of the problem to open on.
    pub problem: Option<String>,
    pub reveal: Reveal,
    pub fix_time: Duration,
    /// The language of a browser that asks for none of ours.
    pub locale: Locale,
    /// Whether `locale` holds whatever the browser asks for.
    pub is_locale_chosen: bool,
}

pub struct Api {
    pub jobs: Jobs,
    pub attempts: Attempts,
    pub problems: Arc<Problems>,
    pub settings: Settings,
}

impl Api {
    pub fn new(settings: Settings) -> io::Result<Self> {
        let root = data_folder()?;
        let problems = Arc::new(Problems::new(&root));
        Ok(Self { jobs: Jobs::default(), attempts: Attempts { root }, problems, settings })
    }

    pub fn answer(&self, route: &str, body: &[u8], locale: Locale) -> Answer {
        let unkept = |error: io::Error| {
            Refusal::internal(
                locale.cannot_keep_code(&safe::path(&self.attempts.root), &locale.io_cause(&error)),
            )
        };
        match route {
            "judge" => self.judge(parse(body, locale)?, parse(body, locale)?, locale),
            "trace" => self.trace(parse(body, locale)?, parse(body, locale)?, locale),
            "run" => self.run(parse(body, locale)?, parse(body, locale)?, locale),
            "toolchains" => {
                let problems = self.problems.clone();
                self.start(locale, move |job| tasks::find_toolchains(job, &problems.languages_needed()))
            }
            "progress" => {
                let AboutJob { job, seen } = parse(body, locale)?;
                Ok(json!(self.jobs.status(job, seen)))
            }
            "stop" => {
                self.jobs.stop(parse::<AboutJob>(body, locale)?.job);
                Ok(Value::Null)
            }
            "colour" => {
                let program: EditorCode = parse(body, locale)?;
                Ok(json!(view::source::colour(&program.source, program.language())))
            }
            "decode" => decode(body, locale),
            "followed" => Ok(self.followed(&parse(body, locale)?, locale)),
            "board" => Ok(json!(view::board::solve(&parse::<AboutBoard>(body, locale)?.board, locale)?)),
            "mistake" => mistake(&parse(body, locale)?, locale),
            "attempts" => {
                let AboutProblem { problem } = parse(body, locale)?;
                Ok(json!(self.attempts.list(&problem).map_err(unkept)?))
            }
            "practice" => Ok(json!(self.attempts.practice().map_err(unkept)?)),
            "result" => {
                let AboutAttempt { problem, id } = parse(body, locale)?;
                let result = self.attempts.result(&problem, &id, self.settings.reveal);
                Ok(json!(result.as_ref().map(|result| result.shown_in(locale))))
            }
            "save-attempt" => {
                let Saving { attempt, replaces, job } = parse(body, locale)?;
                let result = job.and_then(|job| self.jobs.result_to_keep(job));
                Ok(json!(self.attempts.save(&attempt, result.as_ref(), replaces.as_ref()).map_err(unkept)?))
            }
            "discard-attempt" => {
                let AboutAttempt { problem, id } = parse(body, locale)?;
                Ok(json!(self.attempts.discard(&problem, &id).map_err(unkept)?))
            }
            "clear-attempts" => {
                let Clearing { problem } = parse(body, locale)?;
                Ok(json!(self.attempts.clear(problem.as_deref()).map_err(unkept)?))
            }
            _ => self.answer_about_problems(route, body, locale),
        }
    }

    fn judge(&self, program: EditorCode, Judging { problem, patience }: Judging, locale: Locale) -> Answer {
        let source = program.to_source(self.settings.followed.as_ref());
        let Settings { reveal, fix_time, .. } = self.settings;
        let options = Options { reveal, fix_time, ..Options::default() };
        let choice = self.problems.open(&problem);
        self.start(locale, move |job| tasks::judge(job, source, choice, options, patience))
    }

    fn run(&self, program: EditorCode, AboutInput { problem, input }: AboutInput, locale: Locale) -> Answer {
        let source = program.to_source(self.settings.followed.as_ref());
        let folder = match self.problems.open(&problem) {
            Ok(Choice::BuiltIn) => return Err(Refusal::bad_request(problem, locale)),
            Ok(Choice::Folder(folder)) => Ok(folder),
            Err(defect) => Err(defect),
        };
        self.start(locale, move |job| tasks::run(job, source, folder, &as_input(&input)))
    }

    fn trace(&self, program: EditorCode, AboutBoard { board, at }: AboutBoard, locale: Locale) -> Answer {
        let board = view::board::read(&board, locale).map_err(|cause| Refusal::bad_request(cause, locale))?;
        let at = at.map(Placement::new).transpose().map_err(|cause| Refusal::bad_request(cause, locale))?;
        if let Some(at) = &at {
            crate::puzzle::game::play(&board, at).map_err(|cause| Refusal::bad_request(cause, locale))?;
        }
        let source = program.to_source(self.settings.followed.as_ref());
        self.start(locale, move |job| tasks::trace(job, source, &board, at.as_ref()))
    }

    fn start(&self, locale: Locale, task: impl FnOnce(&Job) -> tasks::TaskResult + Send + 'static) -> Answer {
        match self.jobs.start(locale, |job| task(job).is_ok()) {
            Ok(job) => Ok(json!({ "job": job })),
            Err(StartError::Busy) => {
                Err(Refusal(StatusCode::TOO_MANY_REQUESTS, locale.too_many_jobs(MOST_RUNNING)))
            }
            Err(StartError::NoThread(error)) => Err(Refusal::internal(locale.io_cause(&error))),
        }
    }

    /// The followed file's text, if it has been saved since the page last had it.
    fn followed(&self, about: &AboutFile, locale: Locale) -> Value {
        let Some(file) = &self.settings.followed else { return Value::Null };
        let saves = file.saves();
        if about.seen == Some(saves) {
            return json!({ "saves": saves });
        }
        let name = file.path().file_name().unwrap_or_default().to_string_lossy();
        let (source, helpers, trouble) = match file.read() {
            Ok(Source { main, .. }) if main.text.trim().is_empty() => {
                (String::new(), String::new(), Some(locale.followed_is_empty(&safe::line(&name))))
            }
            Ok(Source { main, siblings, .. }) => {
                let texts = siblings.iter().flat_map(|file| [&*file.name, &*file.text]);
                (main.text, if siblings.is_empty() { String::new() } else { digest(texts) }, None)
            }
            Err(trouble) => {
                let lines = trouble_lines(&safe::path(file.path()), &trouble, locale);
                (String::new(), String::new(), Some(lines.join(" ")))
            }
        };
        json!({ "saves": saves, "file": { "name": name, "source": source, "helpers": helpers }, "trouble": trouble })
    }
}

pub fn parse<'a, Request: Deserialize<'a>>(body: &'a [u8], locale: Locale) -> Result<Request, Refusal> {
    serde_json::from_slice(body).map_err(|error| Refusal::bad_request(error, locale))
}

/// The text of a file that the reader opened, in whichever encoding it was saved.
fn decode(bytes: &[u8], locale: Locale) -> Answer {
    let text = SourceFile::new("", bytes).text;
    Ok(if text.contains('\0') {
        json!({ "problem": locale.not_a_source_file() })
    } else {
        json!({ "source": text })
    })
}

fn mistake(AboutMistake { id }: &AboutMistake, locale: Locale) -> Answer {
    let mistake = Mistake::iter().find(|mistake| mistake.id() == id);
    Ok(json!(view::mistake(mistake.ok_or_else(|| Refusal::bad_request(id, locale))?, locale)?))
}
