//! The students in a class's folder: one for each name among its entries.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::name;
use super::store::Store;

pub struct Student {
    pub name: String,
    /// Usually one. `kim.py` and `kim.zip` are both Kim's.
    pub entries: Vec<PathBuf>,
}

/// The students in `folder`. The teacher's own `others` may lie among them, and so may the results
/// of any run.
pub fn students(folder: &Path, others: &[&Path]) -> io::Result<Vec<Student>> {
    let others: Vec<PathBuf> = others.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut by_name: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for entry in folder.canonicalize()?.read_dir()? {
        let path = entry?.path();
        let whole = name::from_os(path.file_name().unwrap_or_default());
        if is_left_by_the_system(&whole) || others.contains(&path) || holds_only_results(&path) {
            continue;
        }
        let stem = whole.rsplit_once('.').filter(|_| !path.is_dir()).map_or(&*whole, |(stem, _)| stem);
        by_name.entry(stem.to_owned()).or_default().push(path);
    }
    let student = |(name, mut entries): (String, Vec<PathBuf>)| {
        entries.sort();
        Student { name, entries }
    };
    Ok(by_name.into_iter().map(student).collect())
}

/// `~$` starts the name of the lock on a file that Excel has open.
fn is_left_by_the_system(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Whether `path` is the output of a run, or holds nothing but such outputs, as `results/week3` does.
fn holds_only_results(path: &Path) -> bool {
    let only_results_within = || {
        let mut children = path.read_dir().into_iter().flatten().flatten().peekable();
        children.peek().is_some() && children.all(|child| holds_only_results(&child.path()))
    };
    !path.is_symlink() && (Store::is_in(path) || only_results_within())
}
