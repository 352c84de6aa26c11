//! The suite in other tools' formats.

mod domjudge;
mod folder;
mod kattis;
mod statement;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

pub use domjudge::is_domjudge_zip;
use folder::Destination;
pub use statement::statement_html;

use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::puzzle::suite;
use crate::view::Locale;

/// The statement's worked example, a range of 1 with an enemy out of reach, and a shared target.
const SAMPLES: [&str; 3] =
    [include_str!("../../examples/board.txt"), "3 6 1 100001 010010 101101", "4 3 3 000 010 000 010"];

/// A format that is a folder.
#[derive(Clone, Copy)]
pub enum Format {
    Oj,
    Kattis,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("the folder is not empty")]
    NotEmpty,
    #[error("{0} is not a folder")]
    NotAFolder(PathBuf),
    #[error("the format forbids a folder called {0}")]
    BadName(String),
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A path within the export, and its text.
type File = (String, String);

struct Test {
    name: String,
    board: Board,
    is_sample: bool,
}

impl Test {
    fn answer(&self) -> usize {
        true_answer(&self.board)
    }

    fn files(&self, folder: &str, answer_extension: &str) -> [File; 2] {
        let stem = format!("{folder}/{}", self.name);
        [
            (format!("{stem}.in"), self.board.to_string()),
            (format!("{stem}.{answer_extension}"), format!("{}\n", self.answer())),
        ]
    }
}

/// The samples, then the fixed boards in their order. No board comes twice, which Kattis forbids.
fn tests() -> Vec<Test> {
    let mut tests = Vec::new();
    for (number, text) in (1..).zip(SAMPLES) {
        let board = text.parse().expect("a test exports every sample");
        tests.push(Test { name: format!("sample-{number}"), board, is_sample: true });
    }
    for (number, fixed) in (1..).zip(suite::fixed()) {
        if tests.iter().all(|test| test.board != fixed.board) {
            let name = format!("{number:03}-{}", fixed.purpose.id());
            tests.push(Test { name, board: fixed.board.clone(), is_sample: false });
        }
    }
    tests
}

/// Fills `folder`, which must be new or empty, and gives the number of tests. If that fails, or `stop`
/// is set, nothing is left behind.
pub fn write(format: Format, folder: &Path, stop: &AtomicBool) -> Result<usize, ExportError> {
    let destination = Destination::find(folder)?;
    let tests = tests();
    let files = match format {
        Format::Oj => tests.iter().flat_map(|test| test.files("test", "out")).collect(),
        Format::Kattis => {
            kattis::check_name(&destination.name())?;
            kattis::package(&tests)
        }
    };
    destination.fill(&files, || stop.load(Ordering::SeqCst))?;
    Ok(tests.len())
}

/// The zip that DOMjudge imports, and its number of tests.
pub fn domjudge_zip(locale: Locale) -> io::Result<(Vec<u8>, usize)> {
    let tests = tests();
    Ok((domjudge::package(&tests, locale)?, tests.len()))
}
