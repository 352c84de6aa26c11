//! Where tools may be installed.

use std::path::{Path, PathBuf};
use std::{cmp, env};

use crate::source::Tool;

/// `--toolchain` may name the tool, by path or as on the PATH, or a folder that holds it.
pub fn chosen_candidates(tool: &Tool, chosen: &Path) -> Vec<PathBuf> {
    if chosen.is_dir() {
        return in_folders(tool, [chosen.to_owned(), chosen.join("bin"), chosen.join("Scripts")]);
    }
    let found = which::which(chosen).ok().or_else(|| chosen.is_file().then(|| chosen.to_owned()));
    found.and_then(|found| std::path::absolute(found).ok()).into_iter().collect()
}

/// Whether `--toolchain` names a `tool` of this kind, as `g++-14` does and `python3` does not.
pub fn is_chosen(tool: &Tool, chosen: &Path) -> bool {
    let is_named_so = |found: &PathBuf| {
        let name = found.file_stem().unwrap_or_default().to_string_lossy();
        tool.commands
            .contains(&name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '-'))
            || tool.commands.contains(&&*name)
    };
    chosen_candidates(tool, chosen).iter().any(is_named_so)
}

/// Those on the PATH, then those in [`Tool::places`]. Each place is searched only when it is reached.
pub fn candidates<'a>(tool: &'a Tool, source_folder: Option<&'a Path>) -> impl Iterator<Item = PathBuf> + 'a {
    let on_path = tool.commands.iter().flat_map(|name| which::which_all_global(name).into_iter().flatten());
    let elsewhere = tool.places.iter().flat_map(move |place| in_folders(tool, expand(place, source_folder)));
    on_path.filter_map(|found| std::path::absolute(found).ok()).chain(elsewhere)
}

pub fn in_folders(tool: &Tool, folders: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let folders = folders.into_iter().filter_map(|folder| std::path::absolute(folder).ok());
    folders
        .flat_map(|folder| tool.commands.iter().filter_map(move |name| which::which(folder.join(name)).ok()))
        .collect()
}

/// The folders that one of [`Tool::places`] stands for, the latest version first.
fn expand(place: &str, source_folder: Option<&Path>) -> Vec<PathBuf> {
    if let Some(relative) = place.strip_prefix('^') {
        return source_folder
            .into_iter()
            .flat_map(Path::ancestors)
            .map(|folder| folder.join(relative))
            .collect();
    }
    let (root, rest) = place.split_once('/').unwrap_or((place, ""));
    let root = match root.strip_prefix('$') {
        Some(variable) => env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from),
        None if root == "~" => env::home_dir(),
        None => Some(PathBuf::new()),
    };
    let Some(root) = root else { return Vec::new() };
    let matches = glob::glob_with(
        &format!("{}/{rest}", glob::Pattern::escape(&root.to_string_lossy())),
        glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() },
    );
    let mut folders: Vec<PathBuf> = matches.into_iter().flatten().flatten().collect();
    folders.sort_by(|first, second| compare_versions(second, first, &root));
    folders
}

/// Compares two paths from their first digits below `root`, so that a vendor's name does not count.
fn compare_versions(first: &Path, second: &Path, root: &Path) -> cmp::Ordering {
    let version = |path: &Path| {
        let below = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
        below.trim_start_matches(|letter: char| !letter.is_ascii_digit()).to_owned()
    };
    alphanumeric_sort::compare_str(version(first), version(second))
}
