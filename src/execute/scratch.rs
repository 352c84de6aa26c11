//! Folders to build and run in, which are removed when dropped.
//!
//! A process that is killed drops nothing. So each folder has a lock file beside it, and whoever
//! finds one unlocked removes both.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, io, iter, thread};

use super::process::lock;

const LOCK_EXTENSION: &str = "castle-lock";

pub struct Scratch {
    path: PathBuf,
    /// A subfolder has none.
    lock: Option<File>,
}

impl Scratch {
    /// A new one, by the path that a program in it would call its own.
    pub fn new() -> io::Result<Self> {
        let usual = env::temp_dir();
        if cfg!(unix) {
            return Self::within(&fs::canonicalize(usual)?, "castle-");
        }
        // MinGW's assembler and linker fail in the temporary folder of an account with a Korean name.
        let shared = ["ProgramData", "PUBLIC"].into_iter().filter_map(env::var_os).map(PathBuf::from);
        let mut plain = iter::once(usual.clone()).chain(shared).filter(|path| path.as_os_str().is_ascii());
        plain
            .find_map(|path| Self::within(&path, "castle-").ok())
            .map_or_else(|| Self::within(&usual, "castle-"), Ok)
    }

    pub fn subfolder(&self) -> io::Result<Self> {
        Self::unlocked(&self.path, "run-")
    }

    pub fn within(parent: &Path, prefix: &str) -> io::Result<Self> {
        static SWEPT: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
        let mut swept = lock(&SWEPT);
        if !swept.iter().any(|folder| folder == parent) {
            swept.push(parent.to_owned());
            remove_abandoned(parent);
        }
        let mut scratch = Self::unlocked(parent, prefix)?;
        let file = scratch.lock.insert(File::create_new(scratch.path.with_extension(LOCK_EXTENSION))?);
        // Its length says that it has been locked. Where nothing can be, nothing is swept.
        let _ = file.lock().and_then(|()| file.set_len(1));
        Ok(scratch)
    }

    fn unlocked(parent: &Path, prefix: &str) -> io::Result<Self> {
        Ok(Self { path: tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?.keep(), lock: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    /// On Windows, a process that is still dying or a virus scanner can hold a file for a moment.
    fn drop(&mut self) {
        for milliseconds in [5, 20, 100, 500, 0] {
            if remove(&self.path) {
                // If it stays, it is swept later.
                let _ = self.lock.take().map(|_| fs::remove_file(self.path.with_extension(LOCK_EXTENSION)));
                return;
            }
            thread::sleep(Duration::from_millis(milliseconds));
        }
    }
}

/// Whether it is gone.
fn remove(folder: &Path) -> bool {
    fs::remove_dir_all(folder).is_ok() || !folder.exists()
}

fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == LOCK_EXTENSION)
            && entry.metadata().is_ok_and(|file| file.is_file() && file.len() == 1)
            && File::open(&path).is_ok_and(|file| file.try_lock().is_ok())
            && remove(&path.with_extension(""))
        {
            // Another process may be sweeping too.
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_whose_owner_is_gone_is_swept() {
        let parent = tempfile::tempdir().unwrap();
        let [live, abandoned] = [(); 2].map(|()| Scratch::within(parent.path(), "castle-").unwrap());
        let users = parent.path().join("castle-mine");
        fs::create_dir(&users).unwrap();
        abandoned.lock.as_ref().unwrap().unlock().unwrap();
        remove_abandoned(parent.path());
        assert_eq!([live.path(), abandoned.path(), &users].map(Path::exists), [true, false, true]);
        drop(live);
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
    }
}
