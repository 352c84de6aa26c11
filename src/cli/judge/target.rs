//! What the arguments name to be judged.

use std::path::{Path, PathBuf};

use crate::cli::exit::Failure;
use crate::cli::files;
use crate::execute::read_source;
use crate::program::Trouble;
use crate::source::{Language, Source, SourceFile, guess_language};
use crate::view::safe;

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
            Self::Source(path) | Self::Empty(path) => safe::readable_path(path),
            Self::Command(text) => text.clone(),
        }
    }
}

/// The SOURCE that stands for standard input.
pub const STDIN: &str = "-";

/// The source on standard input, if a target is [`STDIN`]. Its name is settled with its language.
pub fn read_pasted(targets: &[Target]) -> Result<Option<SourceFile>, Failure> {
    let is_pasted = targets.iter().filter_map(Target::source).any(|path| path == STDIN);
    let read = || SourceFile::from_reader("", std::io::stdin().lock());
    is_pasted.then(read).transpose().map_err(|error| files::cannot_read(Path::new(STDIN), &error))
}

/// The program that a [`Target::Source`] names.
pub fn open(
    path: &Path,
    pasted: Option<&SourceFile>,
    language: Option<&'static Language>,
) -> Result<Source, Trouble> {
    let Some(pasted) = pasted.filter(|_| path == STDIN) else { return read_source(path, language) };
    let language = language.or_else(|| guess_language(&pasted.text)).ok_or(Trouble::UnknownLanguage)?;
    Ok(Source::new(language, SourceFile { name: language.file_name.to_owned(), ..pasted.clone() }))
}

/// Why a [`Target::Empty`] has no source.
pub fn why_empty(path: &Path) -> Trouble {
    match path.read_dir() {
        Err(error) if path.is_dir() => Trouble::Unreadable(error),
        _ => Trouble::NoSources,
    }
}
