//! What the arguments name to be judged.

use std::path::{Path, PathBuf};

use crate::program::Trouble;
use crate::source::{Language, Source};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Target {
    Source(PathBuf),
    Command(String),
    /// A folder or a wildcard that stands for no source, which marks only its own row.
    Empty(PathBuf),
}

impl Target {
    pub fn source(&self) -> Option<&Path> {
        if let Self::Source(path) = self { Some(path) } else { None }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Source(path) | Self::Empty(path) => path.to_string_lossy().into_owned(),
            Self::Command(text) => text.clone(),
        }
    }
}

/// Reads the program at `path`, in `language` or else in that of its extension.
pub fn read_source(path: &Path, language: Option<&'static Language>) -> Result<Source, Trouble> {
    // Opening a FIFO waits for a writer, and no Ctrl-C would end that wait.
    if !path.metadata().map_err(Trouble::Unreadable)?.is_file() {
        return Err(Trouble::NotAFile);
    }
    let language = language.or(Language::of_file(path)).ok_or(Trouble::UnknownLanguage)?;
    Source::read(path, language).map_err(Trouble::Unreadable)
}

/// Why a [`Target::Empty`] has no source.
pub fn why_empty(path: &Path) -> Trouble {
    match path.read_dir() {
        Err(error) if path.is_dir() => Trouble::Unreadable(error),
        _ => Trouble::NoSources,
    }
}
