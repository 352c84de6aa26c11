//! The files that the arguments stand for: sources to judge, and the user's own boards.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::board::Reader;
use crate::board::limits::OFFICIAL_ARCHERS;
use crate::cli::exit::Failure;
use crate::cli::input::Input;
use crate::cli::{console, files, locale};
use crate::judge::{Case, Language};
use crate::mistakes::true_answer;
use crate::suite::cell_count;
use crate::view::safe;

/// Shrinking solves thousands of boards as large as the one that failed.
const MOST_CASE_CELLS: usize = 2500;

/// The files under `folder` that are `wanted`, by name, without what tools and editors put there.
fn walk(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>, Failure> {
    const TOOL_FOLDERS: [&str; 5] = ["node_modules", "venv", "__pycache__", "__MACOSX", "CMakeFiles"];
    let is_users_own = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || TOOL_FOLDERS.contains(&&*name))
    };
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_users_own) {
        let unreadable = |error: walkdir::Error| {
            let path = error.path().unwrap_or(folder).to_owned();
            files::cannot_read(&path, &error.into())
        };
        let path = entry.map_err(unreadable)?.into_path();
        if wanted(&path) && path.is_file() {
            found.push(path);
        }
    }
    Ok(found)
}

/// A missing file stays in the list, so that it marks only its own row.
pub fn sources(arguments: &[PathBuf], language: Option<&Language>) -> Result<Vec<PathBuf>, Failure> {
    let is_source =
        |path: &Path| language.map_or(Language::of_file(path).is_some(), |language| language.owns(path));
    let mut sources: Vec<PathBuf> = Vec::new();
    for argument in arguments {
        // Windows shells leave wildcards to the program.
        let pattern = argument.to_str().filter(|text| text.contains(['*', '?']) && !argument.exists());
        let mut found = Vec::new();
        if let Some(pattern) = pattern {
            // Brackets are common in folder names, and no wildcard to cmd.
            let pattern: String = pattern.split_inclusive(['*', '?']).map(escape_all_but_wildcard).collect();
            for path in glob::glob(&pattern).into_iter().flatten().flatten() {
                found.extend(walk(&path, is_source)?);
            }
        } else if argument.is_dir() {
            found = walk(argument, is_source)?;
        } else {
            found.push(argument.clone());
        }
        if found.is_empty() {
            return Err(Failure::new(locale().no_sources(&safe::path(argument))));
        }
        for path in found {
            if !sources.contains(&path) {
                sources.push(path);
            }
        }
    }
    Ok(sources)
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
    let paths = if path.is_dir() { walk(path, is_input)? } else { vec![path.to_owned()] };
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
