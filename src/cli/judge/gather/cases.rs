//! The user's own boards: a file of them, or a folder in which answers and programs lie beside them.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use super::folder::{Skipped, has_extension, walk};
use crate::cli::exit::Failure;
use crate::cli::input::Input;
use crate::cli::{console, files, interrupt, locale};
use crate::judge::OwnCase;
use crate::problem::answer_names;
use crate::puzzle::board::limits::OFFICIAL_ARCHERS;
use crate::puzzle::board::{Board, ReadErrorKind, Reader};
use crate::puzzle::problem::{answer_of, case_of};
use crate::puzzle::solve::{SolveError, Solver};
use crate::puzzle::suite::cell_count;
use crate::source::Language;
use crate::view::safe;

/// Shrinking solves thousands of boards as large as the one that failed.
const MOST_CASE_CELLS: usize = 2500;
const MOST_CASES: usize = 100_000;
const SOLVING_TIME: Duration = Duration::from_secs(5);
/// Room for the answers to the most cases.
const MOST_ANSWER_BYTES: u64 = 1 << 20;

/// The boards in a file, or in a folder's `.in` and `.txt` files and those with no extension.
pub fn cases(path: &Path) -> Result<Vec<OwnCase>, Failure> {
    interrupt::install();
    let mut cases = Vec::new();
    for file in if path.is_dir() { inputs_in(path)? } else { vec![path.to_owned()] } {
        let (input, mut answers) = (Input { path: Some(&file) }, Vec::new());
        for board in Reader::new(input.open()?).for_archers(OFFICIAL_ARCHERS) {
            let board = board.map_err(|error| input.failure(&error))?;
            if cases.len() == MOST_CASES {
                return Err(Failure::new(locale().too_many_cases(&safe::path(path), MOST_CASES)));
            }
            let answer = solve(&board, input)?;
            answers.push(answer);
            cases.push(OwnCase { path: file.clone(), case: case_of(&board), answer: answer_of(answer) });
        }
        check_stated_answers(&file, &answers);
    }
    if cases.is_empty() {
        return Err(Failure::new(locale().no_cases(&safe::path(path))));
    }
    Ok(cases)
}

fn solve(board: &Board, input: Input<'_>) -> Result<usize, Failure> {
    if cell_count(board) > MOST_CASE_CELLS {
        return Err(Failure::new(locale().case_too_large(&input.name(), MOST_CASE_CELLS)));
    }
    match Solver::new().first_best(false).time_limit(SOLVING_TIME).cancel_on(interrupt::flag()).solve(board) {
        Ok(solution) => Ok(solution.kills()),
        Err(SolveError::Cancelled { .. }) => Err(Failure::Interrupted),
        Err(_) => Err(Failure::new(locale().case_too_hard(&input.name(), SOLVING_TIME.as_secs()))),
    }
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let (mut inputs, mut skipped) = (Vec::new(), Skipped::default());
    for found in walk(folder) {
        let path = found.map_err(|error| {
            let place = error.path().unwrap_or(folder).to_owned();
            files::cannot_read(&place, &error.into())
        })?;
        match role(&path) {
            Role::Input => inputs.push(path),
            Role::Companion => {}
            Role::Unknown => skipped.add(path),
        }
    }
    skipped.tell(locale().not_a_case());
    Ok(inputs)
}

/// What a file in a folder of cases is.
enum Role {
    Input,
    /// An answer or a program, which is expected there.
    Companion,
    Unknown,
}

fn role(path: &Path) -> Role {
    if !path.is_file() {
        return Role::Unknown;
    }
    if has_extension(path, &["in"]) {
        return Role::Input;
    }
    if Language::of_file(path).is_some() || read_answers(path).is_some() {
        return Role::Companion;
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named_otherwise =
        ["output", "answer", "expected", "readme"].iter().any(|word| name.contains(word));
    if is_named_otherwise || !(has_extension(path, &["txt"]) || path.extension().is_none()) {
        return Role::Unknown;
    }
    // A faulty board is an input too, so that its fault is reported.
    let first = File::open(path).ok().and_then(|file| Reader::new(file).next()?.err());
    match first.as_ref().map(|error| error.kind()) {
        Some(ReadErrorKind::NotText { format: None }) if path.extension().is_none() => Role::Companion,
        Some(ReadErrorKind::NoBoard | ReadErrorKind::WrongCount { found: 0, .. }) => Role::Unknown,
        _ => Role::Input,
    }
}

/// The numbers in a file that has one on each line, and nothing else.
fn read_answers(path: &Path) -> Option<Vec<usize>> {
    let mut bytes = Vec::new();
    path.is_file().then(|| File::open(path).ok())??.take(MOST_ANSWER_BYTES).read_to_end(&mut bytes).ok()?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let answers: Option<Vec<usize>> = text.trim().lines().map(|line| line.trim().parse().ok()).collect();
    answers.filter(|answers| !answers.is_empty())
}

/// Answers copied from a blog can be wrong, and would otherwise be contradicted in silence.
fn check_stated_answers(input: &Path, answers: &[usize]) {
    let names = answer_names(&input.to_string_lossy().replace(MAIN_SEPARATOR, "/"));
    for file in BTreeSet::from_iter(names.into_iter().map(PathBuf::from)) {
        let stated = read_answers(&file).filter(|stated| stated.len() == answers.len()).unwrap_or_default();
        if let Some((&stated, &answer)) = stated.iter().zip(answers).find(|(stated, answer)| stated != answer)
        {
            console::note(locale().case_answer_differs(&safe::path(&file), stated, answer));
        }
    }
}
