//! What the page may ask. Each route is `POST /api/NAME`, and answers with JSON.

use std::fmt::Display;
use std::io;
use std::time::Duration;

use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::attempts::{Attempt, Attempts, Id};
use super::editor::EditorCode;
use super::follow::FollowedFile;
use super::jobs::{Job, Jobs, MOST_RUNNING, StartError};
use super::tasks;
use crate::puzzle::board::Placement;
use crate::puzzle::mistakes::Mistake;
use crate::source::SourceFile;
use crate::view::report::trouble_lines;
use crate::view::{Locale, app as view};

/// A status, and a message for the reader.
pub struct Refusal(pub StatusCode, pub String);

impl Refusal {
    pub fn internal(message: impl Display) -> Self {
        Self(StatusCode::INTERNAL_SERVER_ERROR, message.to_string())
    }

    fn bad_request(cause: impl Display, locale: Locale) -> Self {
        Self(StatusCode::BAD_REQUEST, locale.bad_request(&cause.to_string()))
    }
}

impl From<askama::Error> for Refusal {
    fn from(error: askama::Error) -> Self {
        Self::internal(error)
    }
}

type Answer = Result<Value, Refusal>;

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
struct Saving {
    attempt: Attempt,
    replaces: Option<Id>,
}

pub struct Api {
    pub jobs: Jobs,
    pub attempts: Attempts,
    followed: Option<FollowedFile>,
    fix_time: Duration,
}

impl Api {
    pub fn new(followed: Option<FollowedFile>, fix_time: Duration) -> io::Result<Self> {
        Ok(Self { jobs: Jobs::default(), attempts: Attempts::of_user()?, followed, fix_time })
    }

    pub fn answer(&self, route: &str, body: &[u8], locale: Locale) -> Answer {
        let unkept = |error: io::Error| {
            Refusal::internal(locale.cannot_keep_code(&self.attempts.folder_name(), &locale.io_cause(&error)))
        };
        match route {
            "judge" => self.judge(parse(body, locale)?, locale),
            "trace" => self.trace(parse(body, locale)?, parse(body, locale)?, locale),
            "toolchains" => self.start(locale, tasks::find_toolchains),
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
            "attempts" => Ok(json!(self.attempts.list().map_err(unkept)?)),
            "save-attempt" => {
                let Saving { attempt, replaces } = parse(body, locale)?;
                Ok(json!(self.attempts.save(&attempt, replaces.as_ref()).map_err(unkept)?))
            }
            "clear-attempts" => Ok(json!(self.attempts.clear().map_err(unkept)?)),
            _ => Err(Refusal(StatusCode::NOT_FOUND, locale.bad_request(route))),
        }
    }

    fn judge(&self, program: EditorCode, locale: Locale) -> Answer {
        let source = program.to_source(self.followed.as_ref());
        let fix_time = self.fix_time;
        self.start(locale, move |job| tasks::judge(job, source, fix_time))
    }

    fn trace(&self, program: EditorCode, AboutBoard { board, at }: AboutBoard, locale: Locale) -> Answer {
        let board = view::board::read(&board, locale).map_err(|cause| Refusal::bad_request(cause, locale))?;
        let at = at.map(Placement::new).transpose().map_err(|cause| Refusal::bad_request(cause, locale))?;
        if let Some(at) = &at {
            crate::puzzle::game::play(&board, at).map_err(|cause| Refusal::bad_request(cause, locale))?;
        }
        let source = program.to_source(self.followed.as_ref());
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
        let Some(file) = &self.followed else { return Value::Null };
        let saves = file.saves();
        match (about.seen != Some(saves)).then(|| file.read()) {
            None => json!({ "saves": saves }),
            Some(Ok(source)) => {
                json!({ "saves": saves, "file": { "name": source.main.name, "source": source.main.text } })
            }
            Some(Err(trouble)) => {
                json!({ "saves": saves, "problem": trouble_lines(&file.name(), &trouble, locale).join(" ") })
            }
        }
    }
}

fn parse<'a, Request: Deserialize<'a>>(body: &'a [u8], locale: Locale) -> Result<Request, Refusal> {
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
