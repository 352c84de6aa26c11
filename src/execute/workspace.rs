//! The current folder of a run. Each has its own, so that runs cannot see each other's files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use super::faults;
use super::scratch::Scratch;
use crate::program::{Input, LOG_FILE};

pub struct Workspace {
    pub root: Scratch,
    /// `depth` levels below `root`.
    pub folder: PathBuf,
    pub depth: usize,
    /// Files and folders in `folder` that every run finds there.
    permanent: Vec<PathBuf>,
}

impl Workspace {
    /// How deep a folder must lie for the files of `input`, such as `../input.txt`, to stay inside.
    pub fn depth_for(input: &Input) -> usize {
        let climb = |(name, _): &(String, String)| {
            Path::new(name).components().take_while(|part| *part == Component::ParentDir).count()
        };
        input.files.iter().map(climb).max().unwrap_or(0)
    }

    pub fn new(root: Scratch, depth: usize, permanent: &[(&str, &str)]) -> io::Result<Self> {
        let folder = (0..depth).fold(root.path().to_owned(), |folder, _| folder.join("in"));
        if depth > 0 {
            fs::create_dir_all(&folder)?;
        }
        write_files(&folder, permanent.iter().copied())?;
        let permanent = permanent.iter().map(|(name, _)| folder.join(name)).collect();
        Ok(Self { root, folder, depth, permanent })
    }

    /// The relative path of the folder `height` levels above `root`. It is plain ASCII even where
    /// the temporary folder's path is not.
    pub fn path_up(&self, height: usize) -> String {
        vec![".."; self.depth + height].join("/")
    }

    pub fn supply(&self, input: &Input) -> io::Result<()> {
        let files = input.files.iter().filter(|(name, _)| !self.permanent.contains(&self.folder.join(name)));
        for (name, text) in files {
            match write_files(&self.folder, [(name.as_str(), text.as_str())]) {
                Err(error) if faults::is_shortage(&error) => return Err(error),
                // The names are guesses, and some cannot be files at all.
                _ => {}
            }
        }
        Ok(())
    }

    pub fn read_log(&self, most_bytes: u64) -> io::Result<Vec<u8>> {
        let (path, mut log) = (self.folder.join(LOG_FILE), Vec::new());
        if most_bytes > 0 && path.is_file() {
            File::open(path)?.take(most_bytes).read_to_end(&mut log)?;
        }
        Ok(log)
    }

    pub fn is_empty(&self) -> bool {
        self.depth == 0 && fs::read_dir(&self.folder).is_ok_and(|mut entries| entries.next().is_none())
    }

    /// Removes all that a run has left.
    pub fn clear(&self) -> io::Result<()> {
        self.clear_below(self.root.path())
    }

    fn clear_below(&self, folder: &Path) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (path, is_folder) = (entry.path(), entry.file_type()?.is_dir());
            let is_kept = self.permanent.iter().chain([&self.folder]).any(|kept| kept.starts_with(&path));
            match (is_kept, is_folder) {
                (true, true) => self.clear_below(&path)?,
                (true, false) => {}
                // Windows cannot remove a file that a run has left open, but it can empty it.
                (false, true) => fs::remove_dir_all(&path).or_else(|_| self.clear_below(&path))?,
                (false, false) => fs::remove_file(&path).or_else(|_| fs::write(&path, ""))?,
            }
        }
        Ok(())
    }
}

/// Writes each relative path and its text in `folder`, making folders as needed.
pub fn write_files<'a>(folder: &Path, files: impl IntoIterator<Item = (&'a str, &'a str)>) -> io::Result<()> {
    files.into_iter().try_for_each(|(name, text)| {
        let path = folder.join(name);
        path.parent().filter(|parent| !parent.is_dir()).map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)
    })
}

/// Copies all that is in `from` into `to`.
pub fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if entry.file_type()?.is_dir() { copy_files(&from, &to) } else { fs::write(to, fs::read(from)?) }
    })
}
