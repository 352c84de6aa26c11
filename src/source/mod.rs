//! A program's text: its language, its syntax, and the copy that is built.

mod adapt;
mod copy;
pub mod edit;
mod file;
mod file_names;
pub mod instrument;
mod language;
mod lint;
mod location;
pub mod syntax;

use std::io;
use std::path::{Path, PathBuf};

pub use copy::BuildCopy;
pub use file::SourceFile;
pub use file_names::candidate_files;
pub use language::{JDK, LANGUAGES, Language, Tool};
pub use lint::Lint;
pub use location::{Evidence, Location};

/// A learner's program, as they wrote it.
#[derive(Clone, Debug)]
pub struct Source {
    pub language: &'static Language,
    /// The file in which the program starts.
    pub main: SourceFile,
    /// The other files that it needs: Java classes, local headers or Python modules. Each is named
    /// by its path from the folder of `main`.
    pub siblings: Vec<SourceFile>,
    /// Where `main` is saved, if it is. A virtual environment is looked for there.
    pub folder: Option<PathBuf>,
}

impl Source {
    /// A program of one file, which need not be on disk.
    pub fn new(language: &'static Language, main: SourceFile) -> Self {
        Self { language, main, siblings: Vec::new(), folder: None }
    }

    pub fn read(path: &Path, language: &'static Language) -> io::Result<Self> {
        let folder = std::path::absolute(path)?.parent().map(Path::to_owned);
        Ok(Self { folder, ..Self::new(language, SourceFile::read(path)?) })
    }

    /// The same program with other text in its main file.
    pub fn with_main_text(&self, text: String) -> Self {
        Self { main: self.main.with_text(text), ..self.clone() }
    }

    pub fn build_copy(&self) -> BuildCopy {
        let mut copy = BuildCopy::new(self.main.text.clone(), self.language.file_name);
        (self.language.adapt)(&mut copy);
        copy.renames.insert(0, (copy.file_name.clone(), self.main.name.clone()));
        copy
    }
}
