//! Keeps other people's code away from the user's files. Only Linux offers a way.

#[cfg(target_os = "linux")]
mod linux;

use std::path::{Path, PathBuf};

#[cfg(target_os = "linux")]
pub use linux::{apply, confinement};

/// What this system can keep from a confined program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux confines"))]
pub enum Confinement {
    None,
    Files,
    FilesAndTcp,
}

/// What a confined process may use, besides the system's own files.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux confines"))]
pub struct Access {
    pub writable: Vec<PathBuf>,
    readable: Vec<PathBuf>,
    /// These may be read, but for anything private inside them.
    pub installations: Vec<PathBuf>,
}

impl Access {
    pub fn new<'a>(writable: &Path, readable: impl IntoIterator<Item = &'a Path>) -> Self {
        let readable = readable.into_iter().map(Path::to_owned).collect();
        Self { writable: vec![writable.to_owned()], readable, installations: Vec::new() }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn confinement() -> Confinement {
    Confinement::None
}

#[cfg(not(target_os = "linux"))]
pub fn apply(_: &mut std::process::Command, _: &Access, _hidden: &[PathBuf]) -> std::io::Result<()> {
    Ok(())
}
