//! The copy of a program that is built: UTF-8, under plain names, with every line in its place.

use super::file::SourceFile;
use super::lint::Lint;
use super::syntax::{Splice, apply};

pub struct BuildCopy {
    pub text: String,
    pub file_name: String,
    /// What the user calls the main file.
    pub users_name: String,
    pub siblings: Vec<CopiedFile>,
    pub main_class: String,
    /// Names in the copy, each with the user's own, to restore in messages.
    pub renames: Vec<(String, String)>,
    pub lints: Vec<Lint>,
}

pub struct CopiedFile {
    /// Once adapted, a relative path that only descends.
    pub name: String,
    pub text: String,
    /// It is given to the compiler, rather than included or imported.
    pub is_compiled: bool,
}

impl BuildCopy {
    pub fn new(main: &SourceFile, siblings: &[SourceFile], file_name: &str) -> Self {
        let copy = |file: &SourceFile| CopiedFile {
            name: file.name.clone(),
            text: file.text.clone(),
            is_compiled: false,
        };
        Self {
            text: main.text.clone(),
            file_name: file_name.to_owned(),
            users_name: main.name.clone(),
            siblings: siblings.iter().map(copy).collect(),
            main_class: String::new(),
            renames: Vec::new(),
            lints: Vec::new(),
        }
    }

    /// The name and the text of each file to write, the main one first.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let siblings = self.siblings.iter().map(|file| (&*file.name, &*file.text));
        [(&*self.file_name, &*self.text)].into_iter().chain(siblings)
    }

    /// The files to give the compiler, the main one first.
    pub fn compiled_names(&self) -> impl Iterator<Item = &str> {
        let siblings = self.siblings.iter().filter(|file| file.is_compiled).map(|file| &*file.name);
        [&*self.file_name].into_iter().chain(siblings)
    }

    /// A tool's `message` about the copy, as it would read about the user's own files. Only whole
    /// names are replaced, and each once.
    pub fn restore_names(&self, message: String) -> String {
        let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        let mut found = Vec::new();
        for (ours, theirs) in &self.renames {
            for (start, _) in message.match_indices(ours.as_str()) {
                let end = start + ours.len();
                if !message[..start].ends_with(is_in_word) && !message[end..].starts_with(is_in_word) {
                    found.push(Splice::replace(start..end, theirs));
                }
            }
        }
        // `Castle0Name.java` goes before the `Castle0Name` in it.
        found.sort_by_key(|splice| std::cmp::Reverse(splice.range.len()));
        apply(&message, found)
    }
}
