//! What the page may ask about problems and libraries.

use std::path::Path;

use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{Answer, Api, Refusal, parse};
use super::problems::{self, Library, Shelved, Typed};
use crate::execute::{Confinement, confinement};
use crate::problem::Libraries;
use crate::program::Defect;
use crate::puzzle::problem::CastleDefense;
use crate::view::app::problem::{Subject, defect_text};
use crate::view::{Locale, safe};

const MOST_LISTED: usize = 50;

/// The fields of all these requests. Each route reads the ones that it needs.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Request {
    problem: String,
    words: String,
    /// Of a file.
    name: String,
    path: String,
    refresh: bool,
    typed: Option<Typed>,
}

fn refusal(locale: Locale) -> impl Fn(Defect) -> Refusal {
    move |defect| Refusal(StatusCode::UNPROCESSABLE_ENTITY, defect_text(&defect, locale).join("\n"))
}

impl Api {
    pub(super) fn answer_about_problems(&self, route: &str, body: &[u8], locale: Locale) -> Answer {
        let request = || parse::<Request>(body, locale);
        let (problems, refuse) = (&self.problems, refusal(locale));
        match route {
            "search" => {
                let found = problems::matching(problems.all(locale).map_err(refuse)?, &request()?.words);
                Ok(json!({ "count": found.len(), "problems": found[..found.len().min(MOST_LISTED)] }))
            }
            "suggest" => {
                let Request { name, problem, .. } = request()?;
                Ok(json!(problems::suggestion(&name, &problem, || problems.all(locale).unwrap_or_default())))
            }
            "libraries" => {
                if request()?.refresh {
                    problems.refresh();
                }
                Ok(problems
                    .libraries()
                    .map_err(refuse)?
                    .iter()
                    .map(|library| describe(library, locale))
                    .collect())
            }
            "add-library" => {
                // Explorer's "Copy as path" puts quotes around it.
                let path = request()?.path.trim().trim_matches('"').to_owned();
                if !Path::new(&path).is_absolute() {
                    return Err(Refusal(
                        StatusCode::UNPROCESSABLE_ENTITY,
                        locale.needs_full_path().to_owned(),
                    ));
                }
                let count = Libraries::of_user().and_then(|mut user| user.add(Path::new(&path)));
                problems.refresh();
                Ok(json!(Shelved::Library(count.map_err(refuse)?)))
            }
            "remove-library" => Ok(json!(problems.remove_library(&request()?.path).map_err(refuse)?)),
            "typed-problem" => Ok(json!(problems.shelf.typed(&request()?.problem))),
            "save-problem" => {
                let Request { typed, problem, .. } = request()?;
                let typed = typed.ok_or_else(|| Refusal::bad_request("typed", locale))?;
                if let Some(lack) = lack(&typed, locale) {
                    return Err(Refusal(StatusCode::UNPROCESSABLE_ENTITY, lack.to_owned()));
                }
                Ok(json!(Shelved::Problem(problems.shelf.save(&typed, Some(&problem)).map_err(refuse)?)))
            }
            "remove-problem" => Ok(json!(problems.shelf.remove(&request()?.problem).map_err(refuse)?)),
            _ => Err(Refusal(StatusCode::NOT_FOUND, locale.bad_request(route))),
        }
    }

    /// `has_consent` is whether the reader has been warned that its programs cannot be confined.
    pub(super) fn add_zip(&self, name: &str, bytes: &[u8], has_consent: bool, locale: Locale) -> Answer {
        let may_run = has_consent || confinement() != Confinement::None;
        Ok(json!(self.problems.shelf.add_zip(name, bytes, may_run).map_err(refusal(locale))?))
    }

    /// The problem that a page opens on. One that cannot be read still has its page, for the sake of its attempts.
    pub(super) fn subject(&self, asked: Option<String>) -> Subject {
        let practice = || self.attempts.practice().unwrap_or_default().into_iter();
        // A followed file would be judged at once, so it does not inherit yesterday's problem.
        let latest = || self.settings.followed.is_none().then(practice)?.next().map(|latest| latest.problem);
        let key = asked.or_else(|| self.settings.problem.clone()).or_else(latest);
        let key = key.unwrap_or_else(|| CastleDefense::ID.to_owned());
        let choice = self.problems.open(&key);
        let title = match &choice {
            Ok(choice) => {
                choice.folder().map(|folder| folder.metadata.title.as_ref().unwrap_or(&folder.id).clone())
            }
            Err(_) => {
                Some(practice().find(|it| it.problem == key).map_or_else(|| key.clone(), |it| it.title))
            }
        };
        let own = self.problems.shelf.path_of(&key);
        Subject { is_own: own.is_some(), is_typed: own.is_some_and(|path| path.is_dir()), key, title, choice }
    }
}

fn describe(library: &Library, locale: Locale) -> Value {
    let runnable = library.problems.iter().filter(|listed| listed.is_runnable).count();
    let state = match &library.defect {
        Some(defect) => defect_text(defect, locale).join(" "),
        None => locale.library_holds(library.problems.len(), runnable),
    };
    json!({ "path": safe::path(&library.root), "state": state, "isRemembered": library.is_remembered })
}

/// What keeps a typed problem from being judged on, in the form's own words.
fn lack(typed: &Typed, locale: Locale) -> Option<&'static str> {
    let Typed { title, samples, reference, generator, .. } = typed;
    let is_blank = |text: &String| text.trim().is_empty();
    let has_unknown = [reference, generator].iter().any(|it| !it.is_blank() && it.language().is_none());
    let lacks = [
        (is_blank(title), locale.needs_title()),
        (samples.is_empty() && generator.is_blank(), locale.needs_sample()),
        (samples.iter().any(|[input, _]| is_blank(input)), locale.needs_sample_input()),
        (
            reference.is_blank() && samples.iter().any(|[_, answer]| is_blank(answer)),
            locale.needs_sample_answer(),
        ),
        (reference.is_blank() && !generator.is_blank(), locale.generator_needs_reference()),
        (has_unknown, locale.needs_helper_language()),
    ];
    lacks.into_iter().find_map(|(is_lacking, text)| is_lacking.then_some(text))
}
