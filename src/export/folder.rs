//! Fills a folder wholly or not at all.
//!
//! The files are written to a hidden draft in the nearest folder that exists, and then renamed into
//! place. An existing folder is filled, not replaced: it may be a shell's current one, or a mount.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{ExportError, File, draft};

/// A folder that is empty, or does not exist yet.
pub struct Destination {
    /// The folder itself if it exists, or else its nearest ancestor that does.
    existing: PathBuf,
    /// The way from there to the folder.
    missing: PathBuf,
}

impl Destination {
    pub fn find(folder: &Path) -> Result<Self, ExportError> {
        let mut existing = std::path::absolute(folder)?;
        let mut names = Vec::new();
        while let Err(error) = fs::symlink_metadata(&existing) {
            let is_missing = matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
            names.push(existing.file_name().filter(|_| is_missing).ok_or(error)?.to_owned());
            existing.pop();
        }
        if !existing.is_dir() {
            return Err(ExportError::NotAFolder(existing));
        }
        draft::remove_abandoned(&existing);
        if names.is_empty() && fs::read_dir(&existing)?.next().is_some() {
            return Err(ExportError::NotEmpty);
        }
        Ok(Self { existing, missing: names.iter().rev().collect() })
    }

    /// The folder's own name, though it was given as `..` or by a link.
    pub fn name(&self) -> String {
        let existing = fs::canonicalize(&self.existing).unwrap_or_else(|_| self.existing.clone());
        existing.join(&self.missing).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn fill(&self, files: &[File], mut is_stopped: impl FnMut() -> bool) -> Result<(), ExportError> {
        let draft = draft::draft_in(&self.existing).tempdir_in(&self.existing)?;
        for (path, text) in files {
            let path = draft.path().join(&self.missing).join(path);
            fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
            fs::write(path, text)?;
            if is_stopped() {
                return Err(ExportError::Interrupted);
            }
        }
        Ok(move_entries(draft.path(), &self.existing)?)
    }
}

/// Moves all that is in `from`, or else nothing.
fn move_entries(from: &Path, to: &Path) -> io::Result<()> {
    let names = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    for (moved, name) in names.iter().enumerate() {
        // A rename would replace a file that has appeared meanwhile.
        let result = match fs::symlink_metadata(to.join(name)) {
            Ok(_) => Err(ErrorKind::AlreadyExists.into()),
            Err(_) => fs::rename(from.join(name), to.join(name)),
        };
        if result.is_err() {
            for name in &names[..moved] {
                let _ = fs::rename(to.join(name), from.join(name));
            }
            return result;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(paths: &[&str]) -> Vec<File> {
        paths.iter().map(|&path| (path.to_owned(), "ours".to_owned())).collect()
    }

    #[test]
    fn an_export_that_fails_or_is_stopped_midway_leaves_nothing() {
        let scratch = tempfile::tempdir().unwrap();
        for folder in [".", "new/deeper"] {
            let destination = Destination::find(&scratch.path().join(folder)).unwrap();
            let failed = destination.fill(&files(&["a/b", "a/b/under-a-file"]), || false);
            assert!(matches!(failed, Err(ExportError::Io(_))));
            let mut stops = [false, true].into_iter();
            let stopped = destination.fill(&files(&["a/b", "c", "d"]), || stops.next().unwrap());
            assert!(matches!(stopped, Err(ExportError::Interrupted)));
            assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
        }
    }

    #[test]
    fn a_file_that_appears_meanwhile_is_kept_and_ours_are_taken_back() {
        for theirs in ["a", "b", "c"] {
            let scratch = tempfile::tempdir().unwrap();
            let destination = Destination::find(scratch.path()).unwrap();
            fs::write(scratch.path().join(theirs), "theirs").unwrap();
            assert!(destination.fill(&files(&["a", "b", "c"]), || false).is_err());
            assert_eq!(fs::read_to_string(scratch.path().join(theirs)).unwrap(), "theirs");
            assert_eq!(fs::read_dir(&scratch).unwrap().count(), 1);
        }
    }
}
