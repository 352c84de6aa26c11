//! The entries of a class's folder that are hand-ins.

use std::io;
use std::path::{Path, PathBuf};

use crate::grade::name;
use crate::grade::store::Store;

/// The hand-ins in `folder`. The teacher's own `others` may lie among them, and so may the results
/// of any run.
pub fn hand_ins(folder: &Path, others: &[&Path]) -> io::Result<Vec<PathBuf>> {
    let others: Vec<PathBuf> = others.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let entries = folder.canonicalize()?.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| !(is_left_by_the_system(path) || others.contains(path) || holds_only_results(path)));
    paths.sort();
    Ok(paths)
}

/// `~$` starts the name of the lock on a file that Excel has open.
fn is_left_by_the_system(path: &Path) -> bool {
    let name = name::from_os(path.file_name().unwrap_or_default());
    name.starts_with('.')
        || name.starts_with("~$")
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

/// Whether `path` is the output of a run, or holds nothing but such outputs, as `results/week3` does.
fn holds_only_results(path: &Path) -> bool {
    let only_results_within = || {
        let mut children = path.read_dir().into_iter().flatten().flatten().peekable();
        children.peek().is_some() && children.all(|child| holds_only_results(&child.path()))
    };
    !path.is_symlink() && (Store::is_in(path) || only_results_within())
}
