//! Searching a folder, and owning up to what was left out.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cli::{console, locale};
use crate::view::safe;

/// Whether a file or folder of this name is a tool's or an editor's, and not the user's own.
pub(super) fn is_litter(name: &OsStr) -> bool {
    const TOOL_FOLDERS: [&str; 5] = ["node_modules", "venv", "__pycache__", "__MACOSX", "CMakeFiles"];
    const SYSTEM_FILES: [&str; 2] = ["Thumbs.db", "desktop.ini"];
    name.as_encoded_bytes().starts_with(b".")
        || TOOL_FOLDERS.iter().chain(&SYSTEM_FILES).any(|litter| name == *litter)
}

/// Whether `path` ends in a dot and one of `extensions`, in either case.
pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

/// All under `folder` but folders and litter, by name, and what could not be searched.
/// A link to a folder is listed and not followed, since it may lead anywhere.
pub(super) fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, walkdir::Error>> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    entries
        .filter_entry(|entry| !is_litter(entry.file_name()))
        .filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()))
        .map(|entry| entry.map(walkdir::DirEntry::into_path))
}

/// What a search passed over, by the reason.
#[derive(Default)]
pub(super) struct Skipped {
    archives: BTreeSet<PathBuf>,
    links: BTreeSet<PathBuf>,
    others: BTreeSet<PathBuf>,
}

impl Skipped {
    /// Notes `path`, unless a compiler or an IDE made it.
    pub fn add(&mut self, path: PathBuf) {
        const BUILT: [&str; 12] =
            ["class", "exe", "o", "obj", "out", "pyc", "pdb", "ilk", "iml", "sln", "vcxproj", "filters"];
        if path.is_symlink() && !path.is_file() {
            self.links.insert(path);
        } else if has_extension(&path, &["zip", "7z", "rar", "egg", "alz", "tar", "gz", "tgz", "jar"]) {
            self.archives.insert(path);
        } else if !has_extension(&path, &BUILT) {
            self.others.insert(path);
        }
    }

    /// Forgets `path`, which was named on its own as well.
    pub fn remove(&mut self, path: &Path) {
        self.others.remove(path);
    }

    /// Prints a note for each reason. `why_others` explains the files that are no archive and no link.
    pub fn tell(&self, why_others: &str) {
        const MOST_NAMED: usize = 8;
        let reasons = [
            (&self.archives, locale().archive_not_opened()),
            (&self.links, locale().link_not_followed()),
            (&self.others, why_others),
        ];
        for (paths, reason) in reasons.into_iter().filter(|(paths, _)| !paths.is_empty()) {
            let mut names =
                paths.iter().take(MOST_NAMED).map(|path| safe::path(path)).collect::<Vec<_>>().join(", ");
            if paths.len() > MOST_NAMED {
                names = locale().and_more_files(&names, paths.len() - MOST_NAMED);
            }
            console::note(locale().skipped_files(&names, reason));
        }
    }
}
