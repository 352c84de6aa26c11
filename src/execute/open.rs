//! Reads the program that a path names.

use std::path::Path;

use crate::program::Trouble;
use crate::source::{Language, Source, language_of};

/// Reads the program at `path`, in `language` or else in that of its extension.
pub fn read_source(path: &Path, language: Option<&'static Language>) -> Result<Source, Trouble> {
    // Opening a FIFO waits for a writer, and no Ctrl-C would end that wait.
    if !path.metadata().map_err(Trouble::Unreadable)?.is_file() {
        return Err(Trouble::NotAFile);
    }
    let language = language.or(language_of(path)).ok_or(Trouble::UnknownLanguage)?;
    Source::read(path, language).map_err(Trouble::Unreadable)
}
