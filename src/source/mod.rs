//! A program's text: its language, its syntax, and the copy that is built.

mod adapt;
pub mod code;
mod copy;
mod dialect;
mod entry_point;
mod file;
mod file_names;
mod guess;
mod highlight;
pub mod imports;
pub mod in_place;
pub mod instrument;
pub mod java;
mod language;
mod lint;
mod location;
mod parsed;
pub mod scope;
mod siblings;
pub mod syntax;
#[cfg(test)]
pub mod testing;
pub mod types;
pub mod variables;

use std::io;
use std::path::{Path, PathBuf};

pub use copy::BuildCopy;
pub use dialect::looks_like_cpp;
pub use entry_point::has_entry_point;
pub use file::SourceFile;
pub use file_names::candidate_files;
pub use guess::{guess_language, language_of};
pub use highlight::highlight;
pub use language::{Dialects, Kit, LANGUAGES, Language, Precompile, Tool, Words, WorkerCode, WorkerRecipe};
pub use lint::Lint;
pub use location::{Evidence, Location, line_at};
pub use parsed::{Parsed, stop_parsing_on};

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

    /// The program that starts in the file at `path`, with the neighbours that it needs.
    pub fn read(path: &Path, language: &'static Language) -> io::Result<Self> {
        let main = SourceFile::read(path)?;
        let folder = std::path::absolute(path)?.parent().map(Path::to_owned);
        let on_disk = |folder| siblings::find(language, &main, &siblings::OnDisk(folder));
        let siblings = folder.as_deref().map(on_disk).unwrap_or_default();
        Ok(Self { language, main, siblings, folder })
    }

    /// The program that starts in `main`, with those of `files` that it needs. All are named by
    /// their paths from one folder, with `/` between the parts.
    pub fn from_files(language: &'static Language, main: &SourceFile, files: &[SourceFile]) -> Self {
        let (folder, name) = main.name.rsplit_once('/').unwrap_or(("", &main.name));
        let main = SourceFile { name: name.to_owned(), ..main.clone() };
        let siblings = siblings::find(language, &main, &siblings::InMemory { folder, files });
        Self { language, main, siblings, folder: None }
    }

    /// The main file, then its siblings.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        std::iter::once(&self.main).chain(&self.siblings)
    }

    pub fn file(&self, name: &str) -> Option<&SourceFile> {
        self.files().find(|file| file.name == name)
    }

    /// `None` if the language has no grammar, or if the file is too large or too deep to study.
    pub fn parse<'a>(&self, file: &'a SourceFile) -> Option<Parsed<'a>> {
        let parsed = Parsed::new(self.language.grammar?, &file.text)?.named(&file.name);
        parsed.root().is_small().then_some(parsed)
    }

    pub fn parse_main(&self) -> Option<Parsed<'_>> {
        self.parse(&self.main)
    }

    pub fn parse_all(&self) -> impl Iterator<Item = Parsed<'_>> {
        self.files().filter_map(|file| self.parse(file))
    }

    /// The same program with other text in its main file.
    pub fn with_main_text(&self, text: String) -> Self {
        Self { main: self.main.with_text(text), ..self.clone() }
    }

    /// The same program with other text in the file called `name`.
    pub fn with_text(&self, name: &str, text: String) -> Self {
        let mut source = self.clone();
        if let Some(file) =
            [&mut source.main].into_iter().chain(&mut source.siblings).find(|file| file.name == name)
        {
            file.text = text;
        }
        source
    }

    pub fn build_copy(&self) -> BuildCopy {
        let mut copy = BuildCopy::new(&self.main, &self.siblings, self.language.file_name);
        (self.language.adapt)(&mut copy);
        if self.language.grammar.is_some_and(syntax::Grammar::is_c) {
            adapt::flatten_includes(&mut copy);
        }
        let ours = std::iter::once(&copy.file_name).chain(copy.siblings.iter().map(|sibling| &sibling.name));
        let files: Vec<_> = ours.cloned().zip(self.files().map(|file| file.name.clone())).collect();
        copy.renames.extend(files);
        copy
    }
}

/// A regular expression that is written in this crate.
pub fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("the tests use every pattern")
}
