//! Folders to build and run in, which are removed when dropped.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, iter, thread};

pub struct Scratch(PathBuf);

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
        Self::within(&self.0, "run-")
    }

    pub fn within(parent: &Path, prefix: &str) -> io::Result<Self> {
        Ok(Self(tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    /// On Windows, a process that is still dying or a virus scanner can hold a file for a moment.
    fn drop(&mut self) {
        for milliseconds in [5, 20, 100, 500, 0] {
            if fs::remove_dir_all(&self.0).is_ok() || !self.0.exists() {
                return;
            }
            thread::sleep(Duration::from_millis(milliseconds));
        }
    }
}
