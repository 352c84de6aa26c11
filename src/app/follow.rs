//! Notices when a program on disk changes: its main file, or a helper file that it needs.
//!
//! It looks at sizes and times whenever it is asked. Unlike a watch, that survives a save by
//! renaming and a folder that is replaced, and works on a network drive.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use crate::execute::read_source;
use crate::program::Trouble;
use crate::source::Source;

/// Long enough for an editor to finish the steps of one save.
const QUIET_TIME: Duration = Duration::from_millis(150);
/// Bounds the cost of a look at a folder of downloads.
const MOST_NEIGHBOURS: usize = 1000;

/// What a save changes. `None` while the file is missing.
type Stamp = Option<(SystemTime, u64)>;

/// A source whose saves are counted. It is only ever read.
pub struct FollowedFile {
    path: PathBuf,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    saves: usize,
    /// The program's own files.
    files: Vec<(PathBuf, Stamp)>,
    /// The files beside it, any of which may turn into a helper.
    neighbours: Vec<Stamp>,
}

impl FollowedFile {
    pub fn new(path: &Path) -> Self {
        let file = Self { path: path.to_owned(), seen: Mutex::default() };
        let seen = Seen { saves: 0, neighbours: file.neighbours(), files: file.files() };
        Self { seen: Mutex::new(seen), ..file }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn read(&self) -> Result<Source, Trouble> {
        read_source(&self.path, None)
    }

    /// How often the program has changed, counting its deletion. On seeing a change, it waits for the save to end.
    pub fn saves(&self) -> usize {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        let is_untouched = |files: &[(PathBuf, Stamp)]| files.iter().all(|(path, was)| stamp(path) == *was);
        let neighbours = self.neighbours();
        if neighbours != seen.neighbours || !is_untouched(&seen.files) {
            let files = self.files();
            thread::sleep(QUIET_TIME);
            if is_untouched(&files) {
                *seen = Seen { saves: seen.saves + usize::from(files != seen.files), files, neighbours };
            }
        }
        seen.saves
    }

    fn folder(&self) -> PathBuf {
        self.path.with_file_name(".")
    }

    fn files(&self) -> Vec<(PathBuf, Stamp)> {
        let helpers = self.read().into_iter().flat_map(|source| source.siblings);
        let paths = [self.path.clone()].into_iter().chain(helpers.map(|file| self.folder().join(file.name)));
        paths.map(|path| (path.clone(), stamp(&path))).collect()
    }

    fn neighbours(&self) -> Vec<Stamp> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten().take(MOST_NEIGHBOURS);
        entries.map(|entry| stamp(&entry.path())).collect()
    }
}

fn stamp(file: &Path) -> Stamp {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_change_of_the_program_counts_once_and_other_files_do_not() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("src");
        let write = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
        fs::create_dir(&folder).unwrap();
        write("main.py", "print(1)");
        let file = FollowedFile::new(&folder.join("main.py"));
        let rename = |from: &Path, to: &Path| fs::rename(from, to).unwrap();
        let steps: [(&str, &dyn Fn(), usize); 9] = [
            ("in place", &|| write("main.py", "print(22)"), 1),
            ("another file", &|| write("main.py~", "import rules"), 0),
            ("by renaming", &|| rename(&folder.join("main.py~"), &folder.join("main.py")), 1),
            ("a new helper", &|| write("rules.py", "a = 1"), 1),
            ("the helper", &|| write("rules.py", "a = 22"), 1),
            ("emptied", &|| write("main.py", ""), 1),
            ("its folder moved", &|| rename(&folder, &root.path().join("old")), 1),
            ("a new folder", &|| fs::create_dir(&folder).unwrap(), 0),
            ("in the new folder", &|| write("main.py", "print(333)"), 1),
        ];
        let mut saves = 0;
        for (what, change, counts) in steps {
            change();
            saves += counts;
            assert_eq!([file.saves(), file.saves()], [saves; 2], "{what}");
        }
    }
}
