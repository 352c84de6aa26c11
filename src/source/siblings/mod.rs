//! Finds the other files that a program needs.
//!
//! A learner's folder holds many programs, some of them broken, so a neighbour is taken only when a
//! file that is already taken refers to it. Neighbours are looked up by name. A folder is searched
//! only for what no name leads to, and only if it is small, so the cost of one program does not
//! grow with its folder.

mod c;
mod java;
mod python;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use super::file::SourceFile;
use super::imports::{folder_of, join};
use super::language::Language;
use super::parsed::MOST_PARSED_BYTES;
use super::syntax::Grammar;

const MOST_SIBLINGS: usize = 64;
/// A folder with more entries is not searched.
const MOST_SEARCHED: usize = 200;

/// The files around a main file. Paths start from its folder, and have `/` between their parts.
pub trait Neighbours {
    fn read(&self, path: &str) -> Option<SourceFile>;

    /// The names in `folder`: all of them, or more than [`MOST_SEARCHED`].
    fn list(&self, folder: &str) -> Vec<String>;
}

pub struct OnDisk<'a>(pub &'a Path);

impl Neighbours for OnDisk<'_> {
    fn read(&self, path: &str) -> Option<SourceFile> {
        let path = self.0.join(path);
        fs::metadata(&path).ok().filter(|file| file.is_file() && file.len() <= MOST_PARSED_BYTES as u64)?;
        SourceFile::read(&path).ok()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries =
            fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten().take(MOST_SEARCHED + 1);
        entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    }
}

pub struct InMemory<'a> {
    /// The main file's folder, as the names of `files` have it.
    pub folder: &'a str,
    pub files: &'a [SourceFile],
}

impl Neighbours for InMemory<'_> {
    fn read(&self, path: &str) -> Option<SourceFile> {
        let path = join(self.folder, path);
        self.files.iter().find(|file| file.name == path && file.saved.len() <= MOST_PARSED_BYTES).cloned()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let folder = join(self.folder, folder);
        let inside = self.files.iter().filter(|file| folder_of(&file.name) == folder).take(MOST_SEARCHED + 1);
        inside.map(|file| file.name[folder.len()..].trim_start_matches('/').to_owned()).collect()
    }
}

pub fn find(language: &Language, main: &SourceFile, neighbours: &dyn Neighbours) -> Vec<SourceFile> {
    let mut search = Search { neighbours, taken: vec![main.clone()] };
    let add_needs = match language.grammar {
        Some(Grammar::C | Grammar::Cpp) => c::add_needs,
        Some(Grammar::Java) => java::add_needs,
        Some(Grammar::Python) => python::add_needs,
        None => return Vec::new(),
    };
    let mut done = 0;
    while let Some(file) = search.taken.get(done).cloned() {
        add_needs(&mut search, &file);
        done += 1;
    }
    search.taken.split_off(1)
}

struct Search<'a> {
    neighbours: &'a dyn Neighbours,
    /// The main file, then its siblings.
    taken: Vec<SourceFile>,
}

impl Search<'_> {
    fn read(&self, path: &str) -> Option<SourceFile> {
        Some(SourceFile { name: path.to_owned(), ..self.neighbours.read(path)? })
    }

    /// The files of a small `folder` whose names are `wanted`, in the order of their names.
    fn read_all(&self, folder: &str, wanted: fn(&str) -> bool) -> Vec<SourceFile> {
        let mut names = self.neighbours.list(folder);
        if names.len() > MOST_SEARCHED {
            return Vec::new();
        }
        names.sort();
        names.iter().filter(|name| wanted(name)).filter_map(|name| self.read(&join(folder, name))).collect()
    }

    fn take(&mut self, file: SourceFile) {
        // A path that climbs out of the folder and back in gives a file a second name.
        let is_same = |other: &SourceFile| {
            other.name == file.name
                || file.name.rsplit('/').next() == Some(&other.name)
                    && other.text == file.text
                    && file.name.starts_with("..")
        };
        if self.taken.len() <= MOST_SIBLINGS && !self.taken.iter().any(is_same) {
            self.taken.push(file);
        }
    }
}
