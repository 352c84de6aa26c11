//! The learner's attempts and drafts, kept on disk so that a restart loses no code.
//!
//! Each is a file of its own, so several tabs, and several running apps, need no lock.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::editor::EditorCode;
use crate::view::safe;

const MOST_KEPT: usize = 100;

/// A name that the page made up. It names a file, so it has only letters, digits and hyphens.
#[derive(Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Id(String);

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if is_plain && (1..=64).contains(&text.len()) { Ok(Self(text)) } else { Err("not an id") }
    }
}

#[derive(Deserialize, Serialize)]
pub struct Attempt {
    id: Id,
    /// Milliseconds since 1970.
    time: u64,
    /// A draft has none.
    verdict: Option<String>,
    #[serde(flatten)]
    program: EditorCode,
}

pub struct Attempts {
    folder: PathBuf,
}

impl Attempts {
    const PREFIX: &str = "attempt-";

    /// Those in `CASTLE_DATA`, or else in the system's folder for this user's data.
    pub fn of_user() -> io::Result<Self> {
        let folder = match env::var_os("CASTLE_DATA").filter(|folder| !folder.is_empty()) {
            Some(folder) => folder.into(),
            None => {
                let system = etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
                system.data_dir().join("castle-defense")
            }
        };
        Ok(Self { folder })
    }

    pub fn folder_name(&self) -> String {
        safe::path(&self.folder)
    }

    /// The newest first. One that another app has just replaced, or that is damaged, is left out.
    pub fn list(&self) -> io::Result<Vec<Attempt>> {
        let read = |file| serde_json::from_slice(&fs::read(file).ok()?).ok();
        let mut attempts: Vec<Attempt> = self.files()?.into_iter().filter_map(read).collect();
        attempts.sort_by_key(|attempt| Reverse(attempt.time));
        Ok(attempts)
    }

    /// Removes what it `replaces`, and the oldest beyond [`MOST_KEPT`], only once `attempt` is safe.
    pub fn save(&self, attempt: &Attempt, replaces: Option<&Id>) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(&serde_json::to_vec(attempt)?)?;
        file.as_file().sync_all()?;
        file.persist(self.file(&attempt.id))?;
        replaces.filter(|id| id.0 != attempt.id.0).map_or(Ok(()), |id| remove(self.file(id)))?;
        let mut files = self.files()?;
        files.sort_by_cached_key(|file| Reverse(fs::metadata(file).and_then(|file| file.modified()).ok()));
        files.into_iter().skip(MOST_KEPT).try_for_each(remove)
    }

    pub fn clear(&self) -> io::Result<()> {
        self.files()?.into_iter().try_for_each(remove)
    }

    fn file(&self, id: &Id) -> PathBuf {
        self.folder.join(format!("{}{}.json", Self::PREFIX, id.0))
    }

    /// The folder may hold the user's own files too, which are left alone.
    fn files(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let is_ours = |name: &str| name.starts_with(Self::PREFIX) && name.ends_with(".json");
        let ours = entries.flatten().filter(|entry| entry.file_name().to_str().is_some_and(is_ours));
        Ok(ours.map(|entry| entry.path()).collect())
    }
}

/// Another tab may have removed it first.
fn remove(file: PathBuf) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}
