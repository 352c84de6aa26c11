//! The programs that the arguments name: files, folders and wildcards.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::folder::{Skipped, is_litter, walk};
use crate::cli::judge::target::Target;
use crate::cli::locale;
use crate::source::Language;

/// What cannot be judged stays in the list, so that it marks only its own row. What a folder or a
/// wildcard holds besides sources is named in a note.
pub fn sources(arguments: &[PathBuf], language: Option<&Language>) -> Vec<Target> {
    let mut search = Search { language, skipped: Skipped::default() };
    let mut seen = HashSet::new();
    let mut targets: Vec<Target> = arguments.iter().flat_map(|argument| search.argument(argument)).collect();
    targets.retain(|target| seen.insert(target.clone()));
    targets.iter().filter_map(Target::source).for_each(|path| search.skipped.remove(path));
    search.skipped.tell(if language.is_some() {
        locale().not_of_the_language()
    } else {
        locale().not_a_source()
    });
    targets
}

struct Search<'a> {
    language: Option<&'a Language>,
    skipped: Skipped,
}

impl Search<'_> {
    fn argument(&mut self, argument: &Path) -> Vec<Target> {
        // Windows shells leave wildcards to the program.
        let found = match argument.to_str().filter(|text| text.contains(['*', '?']) && !argument.exists()) {
            Some(pattern) => matches(pattern).flat_map(|path| self.matched(path)).collect(),
            None if argument.is_dir() => self.folder(argument),
            None => vec![Target::Source(argument.to_owned())],
        };
        if found.is_empty() { vec![Target::Empty(argument.to_owned())] } else { found }
    }

    fn matched(&mut self, path: PathBuf) -> Vec<Target> {
        if path.is_dir() {
            self.folder(&path)
        } else if self.language.is_some() {
            // As when a shell expands the wildcard, the extension does not matter then.
            vec![Target::Source(path)]
        } else {
            self.entry(path).into_iter().collect()
        }
    }

    fn folder(&mut self, folder: &Path) -> Vec<Target> {
        let unreadable =
            |error: walkdir::Error| Some(Target::Empty(error.path().unwrap_or(folder).to_owned()));
        walk(folder).filter_map(|found| found.map_or_else(unreadable, |path| self.entry(path))).collect()
    }

    /// A broken link with a source's name is a source, so that its row says what is wrong.
    fn entry(&mut self, path: PathBuf) -> Option<Target> {
        let is_source =
            self.language.map_or(Language::of_file(&path).is_some(), |language| language.owns(&path));
        if is_source && !path.is_dir() {
            return Some(Target::Source(path));
        }
        self.skipped.add(path);
        None
    }
}

/// The paths that `pattern` matches, with no litter but what it spells out.
fn matches(pattern: &str) -> impl Iterator<Item = PathBuf> {
    // Brackets are common in folder names, and no wildcard to cmd.
    let escaped: String = pattern.split_inclusive(['*', '?']).map(escape_all_but_wildcard).collect();
    let options = glob::MatchOptions { case_sensitive: !cfg!(windows), ..Default::default() };
    let is_wanted =
        move |name: &OsStr| !is_litter(name) || Path::new(pattern).iter().any(|part| part == name);
    let paths = glob::glob_with(&escaped, options).into_iter().flatten().flatten();
    paths.filter(move |path| path.iter().all(is_wanted))
}

fn escape_all_but_wildcard(piece: &str) -> String {
    let literal = piece.trim_end_matches(['*', '?']);
    glob::Pattern::escape(literal) + &piece[literal.len()..]
}
