//! The learner's attempts and drafts, kept on disk so that a restart loses no code and no result.
//!
//! ```text
//! attempt-ID.json                  Castle Defense's, where the first release put them
//! result-ID.json                   that attempt's result, in every language
//! attempts/14502-DIGEST/...        the same for each other problem
//! ```
//!
//! Each is a file of its own, so several tabs, and several running apps, need no lock.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::editor::EditorCode;
use crate::judge::{Reveal, Verdict};
use crate::problem::digest;
use crate::puzzle::problem::CastleDefense;
use crate::view::Locale;
use crate::view::app::result::RIGHT_LOGIC;

/// For each problem.
const MOST_KEPT: usize = 100;
const ATTEMPT: &str = "attempt-";
const RESULT: &str = "result-";

/// A name that the page made up. It names a file, so it has only letters, digits and hyphens.
#[derive(Deserialize, PartialEq, Serialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if is_plain && (1..=64).contains(&text.len()) { Ok(Self(text)) } else { Err("not an id") }
    }
}

/// The first release stored no `problem`, `title` or `opened`.
#[derive(Deserialize, Serialize)]
pub struct Attempt {
    id: Id,
    #[serde(default = "built_in")]
    problem: String,
    /// The problem's, for when its library has gone.
    #[serde(default)]
    title: String,
    /// Milliseconds since 1970.
    time: u64,
    /// A draft has none.
    verdict: Option<String>,
    /// The hints that the learner has seen.
    #[serde(default)]
    opened: Vec<String>,
    #[serde(flatten)]
    program: EditorCode,
}

pub fn built_in() -> String {
    CastleDefense::ID.to_owned()
}

impl Attempt {
    fn solves(&self) -> bool {
        self.verdict.as_deref().is_some_and(|id| [Verdict::Accepted.id(), RIGHT_LOGIC].contains(&id))
    }
}

/// A result as the page shows it.
#[derive(Clone, Deserialize, Serialize)]
pub struct KeptResult {
    format: u32,
    /// How many levels of hints it gives away, after the first.
    reveal: u8,
    en: Value,
    ko: Value,
}

impl KeptResult {
    /// Raise it when the page can no longer show what was kept before. Those attempts then show their verdict alone.
    const FORMAT: u32 = 1;

    pub fn new<Error>(reveal: Reveal, show: impl Fn(Locale) -> Result<Value, Error>) -> Result<Self, Error> {
        Ok(Self { format: Self::FORMAT, reveal: reveal as u8, en: show(Locale::En)?, ko: show(Locale::Ko)? })
    }

    pub fn shown_in(&self, locale: Locale) -> &Value {
        match locale {
            Locale::En => &self.en,
            Locale::Ko => &self.ko,
        }
    }
}

/// How the learner stands with one problem.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Practice {
    pub problem: String,
    pub title: String,
    is_solved: bool,
    /// Not counting drafts.
    attempts: usize,
    /// The latest.
    verdict: Option<String>,
    time: u64,
}

pub struct Attempts {
    /// The data folder. It may hold the user's own files too, which are left alone.
    pub root: PathBuf,
}

impl Attempts {
    /// The newest first.
    pub fn list(&self, problem: &str) -> io::Result<Vec<Attempt>> {
        attempts_in(&self.folder(problem))
    }

    /// Every problem that has been worked on, the latest first.
    pub fn practice(&self) -> io::Result<Vec<Practice>> {
        let mut all = Vec::new();
        for folder in self.folders()? {
            let attempts = attempts_in(&folder)?;
            let verdicts = || attempts.iter().filter_map(|attempt| attempt.verdict.clone());
            all.extend(attempts.first().map(|latest| Practice {
                problem: latest.problem.clone(),
                title: latest.title.clone(),
                is_solved: attempts.iter().any(Attempt::solves),
                attempts: verdicts().count(),
                verdict: verdicts().next(),
                time: latest.time,
            }));
        }
        all.sort_by_key(|practice| Reverse(practice.time));
        Ok(all)
    }

    /// `None` if it was not kept, or tells more than `reveal` allows.
    pub fn result(&self, problem: &str, id: &Id, reveal: Reveal) -> Option<KeptResult> {
        let result: KeptResult = read(&file(&self.folder(problem), RESULT, id))?;
        (result.format == KeptResult::FORMAT && result.reveal <= reveal as u8).then_some(result)
    }

    /// Removes what it `replaces`, and the problem's oldest beyond [`MOST_KEPT`], only once `attempt` is safe.
    /// The latest that solves the problem always stays.
    pub fn save(
        &self,
        attempt: &Attempt,
        result: Option<&KeptResult>,
        replaces: Option<&Id>,
    ) -> io::Result<()> {
        let folder = self.folder(&attempt.problem);
        fs::create_dir_all(&folder)?;
        write(&file(&folder, ATTEMPT, &attempt.id), attempt)?;
        result.map_or(Ok(()), |result| write(&file(&folder, RESULT, &attempt.id), result))?;
        let discard = |id: &Id| self.discard(&attempt.problem, id);
        replaces.filter(|&id| *id != attempt.id).map_or(Ok(()), discard)?;
        if files(&folder, ATTEMPT)?.len() <= MOST_KEPT {
            return Ok(());
        }
        let attempts = attempts_in(&folder)?;
        let solution = attempts.iter().find(|attempt| attempt.solves()).map(|attempt| &attempt.id);
        let old = attempts.iter().skip(MOST_KEPT).map(|attempt| &attempt.id);
        old.filter(|&id| Some(id) != solution && *id != attempt.id).try_for_each(discard)
    }

    pub fn discard(&self, problem: &str, id: &Id) -> io::Result<()> {
        [RESULT, ATTEMPT].iter().try_for_each(|kind| remove(&file(&self.folder(problem), kind, id)))
    }

    /// Those of one problem, or of all.
    pub fn clear(&self, problem: Option<&str>) -> io::Result<()> {
        for folder in problem.map_or_else(|| self.folders(), |problem| Ok(vec![self.folder(problem)]))? {
            [files(&folder, RESULT)?, files(&folder, ATTEMPT)?]
                .concat()
                .iter()
                .try_for_each(|file| remove(file))?;
            if folder != self.root {
                // These fail, as they should, while a folder holds anything else.
                let _ = fs::remove_dir(&folder).and_then(|()| fs::remove_dir(self.others()));
            }
        }
        Ok(())
    }

    fn others(&self) -> PathBuf {
        self.root.join("attempts")
    }

    /// An id may be any text, so a digest tells them apart, and a few of its letters help a person.
    fn folder(&self, problem: &str) -> PathBuf {
        if problem == CastleDefense::ID {
            return self.root.clone();
        }
        let name = problem.rsplit(['/', '\\']).next().unwrap_or_default();
        let letters: String = name.chars().filter(char::is_ascii_alphanumeric).take(24).collect();
        self.others().join(format!("{letters}-{}", &digest([problem])[..16]))
    }

    fn folders(&self) -> io::Result<Vec<PathBuf>> {
        let others = entries(&self.others())?.into_iter().filter(|path| path.is_dir());
        Ok(others.chain([self.root.clone()]).collect())
    }
}

/// The newest first. One that another app has just replaced, or that is damaged, is left out.
fn attempts_in(folder: &Path) -> io::Result<Vec<Attempt>> {
    let mut attempts: Vec<Attempt> = files(folder, ATTEMPT)?.iter().filter_map(|file| read(file)).collect();
    attempts.sort_by_key(|attempt| Reverse(attempt.time));
    Ok(attempts)
}

fn file(folder: &Path, kind: &str, id: &Id) -> PathBuf {
    folder.join(format!("{kind}{}.json", id.0))
}

/// A result counts as ours only beside its attempt, since a user may well have a `result-1.json`.
fn files(folder: &Path, kind: &str) -> io::Result<Vec<PathBuf>> {
    let id = |path: &PathBuf| {
        let name = path.file_name()?.to_str()?.strip_prefix(ATTEMPT)?.strip_suffix(".json")?;
        Id::try_from(name.to_owned()).ok()
    };
    Ok(entries(folder)?.iter().filter_map(id).map(|id| file(folder, kind, &id)).collect())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => Ok(entries?.flatten().map(|entry| entry.path()).collect()),
    }
}

fn read<Data: DeserializeOwned>(file: &Path) -> Option<Data> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

fn write(path: &Path, data: &impl Serialize) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.with_file_name("."))?;
    file.write_all(&serde_json::to_vec(data)?)?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}

/// Another tab may have removed it first.
fn remove(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}
