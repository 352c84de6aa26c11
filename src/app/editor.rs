//! The code in the page's editor, and the [`Source`] that it stands for.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::follow::FollowedFile;
use crate::program::Trouble;
use crate::source::{Language, Source, SourceFile, guess_language};

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EditorCode {
    /// Empty for code that was pasted.
    #[serde(default)]
    name: String,
    pub source: String,
    /// The reader's choice.
    language: Option<String>,
    /// It came from the followed file, so it may use that file's neighbours and virtual environment.
    #[serde(default)]
    is_followed: bool,
    /// A digest of those neighbours when it was judged, by which the page tells whether a result still holds.
    #[serde(default)]
    helpers: String,
}

impl EditorCode {
    pub fn language(&self) -> Option<&'static Language> {
        match &self.language {
            Some(chosen) => Language::named(chosen),
            None => Language::of_file(Path::new(&self.name)).or_else(|| guess_language(&self.source)),
        }
    }

    pub fn to_source(&self, followed: Option<&FollowedFile>) -> Result<Source, Trouble> {
        let language = self.language().ok_or(Trouble::UnknownLanguage)?;
        let on_disk = followed.filter(|_| self.is_followed).and_then(|file| file.read().ok());
        if let Some(source) = on_disk.filter(|source| source.main.name == self.name) {
            return Ok(Source { language, ..source.with_main_text(self.source.clone()) });
        }
        // A name is only shown, so no folder in it may reach the disk.
        let name = Path::new(&self.name)
            .file_name()
            .map_or(language.file_name.into(), |name| name.to_string_lossy());
        Ok(Source::new(language, SourceFile::new(name, self.source.as_bytes())))
    }
}

/// A pasted input as a validator expects it: no spaces at the ends of lines, and one line break at its end.
pub fn as_input(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
