//! Folders to build and run in, which are removed when dropped.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, thread};

pub struct Scratch(PathBuf);

impl Scratch {
    /// A new one, by the path that a program in it would call its own.
    pub fn new() -> io::Result<Self> {
        // On Windows the canonical form of a path is one that many tools cannot read.
        let parent = if cfg!(unix) { fs::canonicalize(env::temp_dir())? } else { env::temp_dir() };
        Self::within(&parent, "castle-")
    }

    pub fn subfolder(&self) -> io::Result<Self> {
        Self::within(&self.0, "run-")
    }

    fn within(parent: &Path, prefix: &str) -> io::Result<Self> {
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
