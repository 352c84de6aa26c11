//! The problems that the page can open. Each has a key, under which its attempts are kept:
//!
//! | Key | Problem |
//! | --- | --- |
//! | `castle-defense` | The built-in one |
//! | `my/NAME` | One that the learner pasted or dropped, in the data folder |
//! | `boj/14502` | A library's, by its id |
//! | A full path | One that `--problem` names by its path, or whose id an earlier library has taken |

mod search;
mod shelf;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub use search::{matching, suggestion};
use serde::Serialize;
pub use shelf::{Shelf, Shelved, Typed};

use super::jobs::lock;
use crate::problem::{self, Entry, Libraries};
use crate::program::Defect;
use crate::puzzle::problem::{CastleDefense, Choice};
use crate::source::Language;
use crate::view::{Locale, safe};

/// How many of a library's problems are opened to learn which languages it needs.
const SAMPLED: usize = 12;

/// A problem in a list.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub key: String,
    /// Empty for the learner's own, whose names say nothing.
    pub id: String,
    pub title: String,
    pub is_runnable: bool,
    #[serde(skip)]
    path: PathBuf,
}

impl Listed {
    fn of(Entry { id, title, path, is_runnable }: Entry) -> Self {
        Self { key: id.clone(), title: title.unwrap_or_else(|| id.clone()), id, is_runnable, path }
    }

    fn built_in(locale: Locale) -> Self {
        let (key, title) = (CastleDefense::ID.to_owned(), locale.app_title().to_owned());
        Self { id: key.clone(), key, title, is_runnable: true, path: PathBuf::new() }
    }
}

pub struct Library {
    pub root: PathBuf,
    /// If not, `CASTLE_PROBLEMS` names it.
    pub is_remembered: bool,
    pub problems: Vec<Listed>,
    pub defect: Option<Defect>,
}

pub struct Problems {
    pub shelf: Shelf,
    /// Listing thousands of problems takes seconds, so it is done once for a set of libraries.
    libraries: Mutex<Arc<Vec<Library>>>,
    /// Where each key was last found.
    paths: Mutex<HashMap<String, PathBuf>>,
}

impl Problems {
    pub fn new(data_folder: &Path) -> Self {
        Self { shelf: Shelf::new(data_folder), libraries: Mutex::default(), paths: Mutex::default() }
    }

    /// The key of what `--problem` named.
    pub fn key_of(name: &Path) -> Result<String, Defect> {
        Ok(match Choice::of(Some(name))? {
            Choice::BuiltIn => CastleDefense::ID.to_owned(),
            Choice::Folder(folder) if problem::at_path(name)?.is_some() => folder.path.display().to_string(),
            Choice::Folder(folder) => folder.id.clone(),
        })
    }

    /// Reads a problem. Nothing is built or run.
    pub fn open(&self, key: &str) -> Result<Choice, Defect> {
        if key == CastleDefense::ID {
            return Ok(Choice::BuiltIn);
        }
        let missing = || Defect::NotFound { name: key.into(), has_libraries: true };
        let known = self.shelf.path_of(key).or_else(|| lock(&self.paths).get(key).cloned());
        let known = known.or_else(|| Some(PathBuf::from(key)).filter(|path| path.is_absolute()));
        let folder = match known.as_deref().map(problem::at_path).transpose()?.flatten() {
            Some(folder) => folder,
            None => match Libraries::of_user()?.find(Path::new(key)) {
                Ok(folder) if folder.id == key => folder,
                Ok(_) => return Err(missing()),
                Err(Defect::Ambiguous { .. }) => {
                    let listed = self.all(Locale::En)?.into_iter().find(|listed| listed.key == key);
                    problem::at_path(&listed.ok_or_else(missing)?.path)?.ok_or_else(missing)?
                }
                Err(defect) => return Err(defect),
            },
        };
        lock(&self.paths).insert(key.to_owned(), folder.path.clone());
        Ok(Choice::Folder(Arc::new(folder)))
    }

    pub fn all(&self, locale: Locale) -> Result<Vec<Listed>, Defect> {
        let libraries = self.libraries()?;
        let theirs = libraries.iter().flat_map(|library| library.problems.iter().cloned());
        Ok([Listed::built_in(locale)].into_iter().chain(self.shelf.list()).chain(theirs).collect())
    }

    pub fn libraries(&self) -> Result<Arc<Vec<Library>>, Defect> {
        let (user, mut known) = (Libraries::of_user()?, lock(&self.libraries));
        let roots = user.roots();
        if !roots.iter().eq(known.iter().map(|library| &library.root)) {
            let mut keys = HashSet::from([CastleDefense::ID.to_owned()]);
            let list = |root: PathBuf| {
                let mut listing = Libraries { others: vec![root.clone()], ..Libraries::default() }.list(&[]);
                let mut problems: Vec<Listed> = listing.problems.into_iter().map(Listed::of).collect();
                for listed in problems.iter_mut().filter(|listed| !keys.insert(listed.id.clone())) {
                    listed.key = listed.path.display().to_string();
                }
                let is_remembered = user.remembered.contains(&root);
                Library { root, is_remembered, problems, defect: listing.unreadable.pop() }
            };
            *known = Arc::new(roots.into_iter().map(list).collect());
            let listed = known.iter().flat_map(|library| &library.problems);
            *lock(&self.paths) = listed.map(|listed| (listed.key.clone(), listed.path.clone())).collect();
        }
        Ok(known.clone())
    }

    /// The next listing reads the libraries again.
    pub fn refresh(&self) {
        *lock(&self.libraries) = Arc::default();
        lock(&self.paths).clear();
    }

    /// Forgets a library. Its files stay, unless they are our copy of a dropped zip.
    pub fn remove_library(&self, name: &str) -> Result<(), Defect> {
        let mut user = Libraries::of_user()?;
        if let Some(root) = user.remembered.iter().find(|root| safe::path(root) == name).cloned() {
            user.remove(&root)?;
            self.shelf.remove_library(&root)?;
        }
        self.refresh();
        Ok(())
    }

    /// The languages in which the problems' own programs are written, as far as a sample shows.
    pub fn languages_needed(&self) -> Vec<&'static Language> {
        let (libraries, own) = (self.libraries().unwrap_or_default(), self.shelf.list());
        let lists = libraries.iter().map(|library| &library.problems).chain([&own]);
        let sample = lists.flat_map(|list| list.iter().step_by(list.len().div_ceil(SAMPLED).max(1)));
        let folders = sample.filter_map(|listed| problem::at_path(&listed.path).ok().flatten());
        let mut languages: Vec<_> =
            folders.flat_map(|folder| crate::view::app::problem::languages(&folder)).collect();
        languages.sort_by_key(|language| language.title);
        languages.dedup_by_key(|language| language.title);
        languages
    }
}
