//! Libraries, which are folders or zips of problems at any depth, and the ids that they give.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::{env, fs, thread};

use etcetera::BaseStrategy;

use super::folder::layout::{Layout, is_problem};
use super::folder::{Folder, Metadata, check_usable};
use super::tree::{Contents, Tree, is_zip, readable, relative, unreadable};
use crate::execute::map_in_order;
use crate::program::Defect;

/// The file in the data folder that lists the user's libraries.
const LIST: &str = "libraries.json";
/// The folder in which testcase.ac's repository keeps its problems. It is no part of their ids.
const SHELF: &str = "testcase";

/// `CASTLE_DATA`, or else the system's folder for this user's data.
pub fn data_folder() -> io::Result<PathBuf> {
    if let Some(folder) = env::var_os("CASTLE_DATA").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let system = etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
    Ok(system.data_dir().join("castle-defense"))
}

#[derive(Default)]
pub struct Libraries {
    /// Those that the user has added.
    pub remembered: Vec<PathBuf>,
    /// Those that serve this process only, such as `CASTLE_PROBLEMS` names.
    pub others: Vec<PathBuf>,
}

pub struct Entry {
    pub id: String,
    pub title: Option<String>,
    pub path: PathBuf,
    /// Whether it has the files that judging needs. They may yet turn out broken.
    pub is_runnable: bool,
}

#[derive(Default)]
pub struct Listing {
    /// In the order of their ids.
    pub problems: Vec<Entry>,
    /// Why libraries were left out.
    pub unreadable: Vec<Defect>,
}

impl Libraries {
    pub fn of_user() -> Result<Self, Defect> {
        let remembered = match data_folder().map(|folder| folder.join(LIST)) {
            Ok(list) if list.exists() => {
                let read = fs::read(&list).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
                read.map_err(|error| unreadable(&list, error))?
            }
            _ => Vec::new(),
        };
        let named = env::var_os("CASTLE_PROBLEMS").unwrap_or_default();
        let others = env::split_paths(&named).filter(|path| !path.as_os_str().is_empty()).collect();
        Ok(Self { remembered, others })
    }

    /// Each library once.
    pub fn roots(&self) -> Vec<PathBuf> {
        let mut roots = Vec::new();
        for root in self.remembered.iter().chain(&self.others).map(|root| full_path(root)) {
            if !roots.contains(&root) {
                roots.push(root);
            }
        }
        roots
    }

    /// Remembers a library, and counts its problems.
    pub fn add(&mut self, path: &Path) -> Result<usize, Defect> {
        let root = full_path(path);
        let count = Library::open(&root)?.problems.len();
        if count == 0 {
            return Err(Defect::EmptyLibrary(path.to_owned()));
        }
        if !self.remembered.contains(&root) {
            self.remembered.push(root);
            self.save()?;
        }
        Ok(count)
    }

    /// Forgets a library, and tells whether it was remembered. Its files stay.
    pub fn remove(&mut self, path: &Path) -> Result<bool, Defect> {
        let root = full_path(path);
        let Some(at) = self.remembered.iter().position(|known| *known == root) else { return Ok(false) };
        self.remembered.remove(at);
        self.save().map(|()| true)
    }

    fn save(&self) -> Result<(), Defect> {
        let folder = data_folder().map_err(|error| Defect::Unwritable { path: LIST.into(), error })?;
        let write = || {
            fs::create_dir_all(&folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(&folder)?;
            draft.write_all(&serde_json::to_vec_pretty(&self.remembered)?)?;
            draft.as_file().sync_all()?;
            draft.persist(folder.join(LIST))?;
            Ok(())
        };
        write().map_err(|error| Defect::Unwritable { path: folder.join(LIST), error })
    }

    /// The problems that have each of `words` in their id or title.
    pub fn list(&self, words: &[String]) -> Listing {
        let words: Vec<String> =
            words.iter().flat_map(|words| words.split_whitespace()).map(folded).collect();
        let mut listing = Listing::default();
        for root in self.roots() {
            match Library::open(&root) {
                Ok(Library { tree, problems }) => {
                    listing.problems.extend(
                        in_parallel(&problems, |found| found.entry(&tree, &words)).into_iter().flatten(),
                    );
                }
                Err(defect) => listing.unreadable.push(defect),
            }
        }
        listing.problems.sort_by(|left, right| alphanumeric_sort::compare_str(&left.id, &right.id));
        listing
    }

    /// The problem with the id `name`, or else the only one whose id ends so.
    pub fn find(&self, name: &Path) -> Result<Folder, Defect> {
        let wanted = relative(Path::new(""), name).replace('\\', "/");
        let (mut libraries, mut unreadable) = (Vec::new(), None);
        for root in self.roots() {
            match Library::open(&root) {
                Ok(library) => libraries.push(library),
                Err(defect) => unreadable = Some(defect),
            }
        }
        let all =
            libraries.iter().flat_map(|library| library.problems.iter().map(|found| (&library.tree, found)));
        let ends_so =
            |id: &str| id.strip_suffix(&wanted).is_some_and(|rest| rest.is_empty() || rest.ends_with('/'));
        let mut matches: Vec<_> = all.filter(|(_, found)| ends_so(&found.id)).collect();
        if matches.iter().any(|(_, found)| found.id == wanted) {
            matches.retain(|(_, found)| found.id == wanted);
        }
        // One library may lie within another. The longer id says more.
        matches.sort_by_key(|(_, found)| (&found.path, std::cmp::Reverse(found.id.len())));
        matches.dedup_by_key(|(_, found)| found.path.clone());
        match matches[..] {
            [(tree, found)] => Folder::read(tree, &found.path, found.id.clone()),
            [] => Err(unreadable
                .filter(|_| libraries.is_empty())
                .unwrap_or(Defect::NotFound { name: name.to_owned(), has_libraries: !libraries.is_empty() })),
            _ => Err(ambiguous(name, &matches.iter().map(|&(_, found)| found).collect::<Vec<_>>())),
        }
    }
}

/// The problem at `path`, if that is one, or a zip of one.
pub fn at_path(path: &Path) -> Result<Option<Folder>, Defect> {
    let full = full_path(path);
    if is_zip(&full) {
        let Library { tree, problems } = Library::open(&full)?;
        return match &problems[..] {
            [] => Err(Defect::EmptyLibrary(path.to_owned())),
            [found] => Folder::read(&tree, &found.path, own_name(&found.path)).map(Some),
            _ => Err(Defect::Ambiguous {
                name: path.to_owned(),
                candidates: problems
                    .iter()
                    .map(|found| path.join(relative(&full, &found.path)).display().to_string())
                    .collect(),
            }),
        };
    }
    let tree = Tree::around(&full)?;
    match tree.list(&full) {
        Ok(contents) if is_problem(&contents) => Folder::read(&tree, &full, own_name(&full)).map(Some),
        Err(defect) if full.is_dir() => Err(defect),
        _ => Ok(None),
    }
}

fn ambiguous(name: &Path, matches: &[&Found]) -> Defect {
    let is_shared = |id: &str| matches.iter().filter(|found| found.id == id).count() > 1;
    let describe = |found: &&Found| {
        if is_shared(&found.id) { found.path.display().to_string() } else { found.id.clone() }
    };
    Defect::Ambiguous { name: name.to_owned(), candidates: matches.iter().map(describe).collect() }
}

struct Library {
    tree: Tree,
    problems: Vec<Found>,
}

struct Found {
    id: String,
    path: PathBuf,
    contents: Contents,
}

impl Library {
    fn open(root: &Path) -> Result<Self, Defect> {
        let tree = Tree::around(root)?;
        let top = top_of(&tree, root)?;
        let (mut problems, mut level) = (Vec::new(), vec![(top.clone(), false)]);
        while !level.is_empty() {
            // One locked folder must not hide the rest.
            let listed =
                in_parallel(&level, |(path, _)| tree.list(path).ok().map(|it| (is_problem(&it), it)));
            for ((path, is_linked), listed) in std::mem::take(&mut level).into_iter().zip(listed) {
                match listed {
                    Some((true, contents)) => {
                        let id = if path == top { own_name(&path) } else { relative(&top, &path) };
                        problems.push(Found { id, path, contents });
                    }
                    Some((false, contents)) => level.extend(
                        contents.below(is_linked).map(|(name, is_linked)| (path.join(name), is_linked)),
                    ),
                    None => {}
                }
            }
        }
        Ok(Self { tree, problems })
    }
}

/// The folder from which ids count: past what a download or a zip is wrapped in, and past [`SHELF`].
fn top_of(tree: &Tree, root: &Path) -> Result<PathBuf, Defect> {
    let contents = tree.list(root)?;
    // A repository's own `tests` folder does not make it a problem.
    let has_shelf = |folder: &Path, contents: &Contents| {
        !is_problem(&Contents { files: contents.files.clone(), ..Contents::default() })
            && tree.list(&folder.join(SHELF)).is_ok_and(|shelf| !is_problem(&shelf))
    };
    if has_shelf(root, &contents) {
        return Ok(root.join(SHELF));
    }
    if let ([], [only]) = (&contents.files[..], &contents.folders[..]) {
        let inner = root.join(only);
        let is_wrapper = is_zip(root) && !is_problem(&contents) && own_name(&inner) == own_name(root);
        if is_wrapper || tree.list(&inner).is_ok_and(|contents| has_shelf(&inner, &contents)) {
            return top_of(tree, &inner);
        }
    }
    Ok(root.to_owned())
}

impl Found {
    fn entry(&self, tree: &Tree, words: &[String]) -> Option<Entry> {
        let metadata = Metadata::read(tree, &self.path).ok();
        let title = metadata.as_ref().and_then(|metadata| metadata.title.clone());
        let text = folded(&format!("{} {}", self.id, title.as_deref().unwrap_or_default()));
        words.iter().all(|word| text.contains(word)).then_some(())?;
        let is_runnable = metadata.is_some_and(|metadata| {
            let layout = Layout::of(tree, &self.path, &self.contents);
            layout.and_then(|layout| check_usable(&self.path, &layout, &metadata)).is_ok()
        });
        Some(Entry { id: self.id.clone(), title, path: self.path.clone(), is_runnable })
    }
}

fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    map_in_order(items, thread::available_parallelism().map_or(1, usize::from), &AtomicBool::new(false), work)
}

fn folded(text: &str) -> String {
    readable(text.as_bytes()).to_lowercase()
}

fn own_name(path: &Path) -> String {
    let name = if is_zip(path) { path.file_stem() } else { path.file_name() };
    readable(name.unwrap_or_default().as_encoded_bytes())
}

/// `path` from the root, and without links or `..` as far as it exists.
fn full_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = path.ancestors().find_map(|above| {
        let rest = path.strip_prefix(above).ok()?;
        Some(dunce::canonicalize(above).ok()?.components().chain(rest.components()).collect())
    });
    resolved.unwrap_or(path)
}
