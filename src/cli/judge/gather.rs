//! The files that the arguments stand for: sources to judge, and the user's own boards.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::target::Target;
use crate::board::Reader;
use crate::board::limits::OFFICIAL_ARCHERS;
use crate::cli::exit::Failure;
use crate::cli::input::Input;
use crate::cli::{console, files, locale};
use crate::judge::Case;
use crate::mistakes::true_answer;
use crate::source::Language;
use crate::suite::cell_count;
use crate::view::safe;

/// Shrinking solves thousands of boards as large as the one that failed.
const MOST_CASE_CELLS: usize = 2500;

/// Whether a file or folder of this name is a tool's or an editor's, and not the user's own.
fn is_litter(name: &OsStr) -> bool {
    const TOOL_FOLDERS: [&str; 5] = ["node_modules", "venv", "__pycache__", "__MACOSX", "CMakeFiles"];
    name.as_encoded_bytes().starts_with(b".") || TOOL_FOLDERS.iter().any(|folder| name == *folder)
}

/// The files under `folder` that are `wanted`, by name, and what could not be searched.
fn walk(
    folder: &Path,
    wanted: impl Fn(&Path) -> bool,
) -> impl Iterator<Item = Result<PathBuf, walkdir::Error>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    entries
        .filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.file_name()))
        .map(|entry| entry.map(walkdir::DirEntry::into_path))
        .filter(move |path| path.as_ref().map_or(true, |path| wanted(path) && path.is_file()))
}

/// What cannot be judged stays in the list, so that it marks only its own row.
pub fn sources(arguments: &[PathBuf], language: Option<&Language>) -> Vec<Target> {
    let is_source =
        |path: &Path| language.map_or(Language::of_file(path).is_some(), |language| language.owns(path));
    let in_folder = |folder: &Path| -> Vec<Target> {
        let unreadable = |error: walkdir::Error| Target::Empty(error.path().unwrap_or(folder).to_owned());
        walk(folder, is_source).map(|found| found.map_or_else(unreadable, Target::Source)).collect()
    };
    let in_match = |path: PathBuf| match language {
        // As when a shell expands the wildcard, the extension does not matter then.
        Some(_) if path.is_file() => vec![Target::Source(path)],
        _ => in_folder(&path),
    };
    let mut targets = Vec::new();
    for argument in arguments {
        // Windows shells leave wildcards to the program.
        let mut found = match argument.to_str().filter(|text| text.contains(['*', '?']) && !argument.exists())
        {
            Some(pattern) => matches(pattern).flat_map(in_match).collect(),
            None if argument.is_dir() => in_folder(argument),
            None => vec![Target::Source(argument.clone())],
        };
        if found.is_empty() {
            found.push(Target::Empty(argument.clone()));
        }
        for target in found {
            if !targets.contains(&target) {
                targets.push(target);
            }
        }
    }
    targets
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

/// The boards in a file, or in a folder's `.in` and `.txt` files.
pub fn cases(path: &Path) -> Result<Vec<Case>, Failure> {
    let is_input = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_answer = ["output", "answer", "expected", "readme"].iter().any(|word| name.contains(word));
        name.ends_with(".in") || (!is_answer && (name.ends_with(".txt") || !name.contains('.')))
    };
    let unreadable = |error: walkdir::Error| {
        let place = error.path().unwrap_or(path).to_owned();
        files::cannot_read(&place, &error.into())
    };
    let paths = if path.is_dir() {
        walk(path, is_input).collect::<Result<_, _>>().map_err(unreadable)?
    } else {
        vec![path.to_owned()]
    };
    let mut cases = Vec::new();
    for path in paths {
        let (input, first) = (Input { path: Some(&path) }, cases.len());
        for board in Reader::new(input.open()?).for_archers(OFFICIAL_ARCHERS) {
            let board = board.map_err(|error| input.failure(&error))?;
            if cell_count(&board) > MOST_CASE_CELLS {
                return Err(Failure::new(locale().case_too_large(&input.name(), MOST_CASE_CELLS)));
            }
            cases.push(Case { path: path.clone(), board });
        }
        if let [only] = &cases[first..] {
            check_stated_answer(only);
        }
    }
    if cases.is_empty() {
        return Err(Failure::new(locale().no_cases(&safe::path(path))));
    }
    Ok(cases)
}

/// Answers copied from a blog can be wrong, and would otherwise be contradicted in silence.
fn check_stated_answer(case: &Case) {
    for file in ["out", "ans"].map(|extension| case.path.with_extension(extension)) {
        let stated = fs::read_to_string(&file).ok().and_then(|text| text.trim().parse::<usize>().ok());
        if let Some(stated) = stated.filter(|&stated| stated != true_answer(&case.board)) {
            console::note(locale().case_answer_differs(&safe::path(&file), stated, true_answer(&case.board)));
        }
    }
}
