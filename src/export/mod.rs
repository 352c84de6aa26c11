//! The suite in other tools' formats, and any problem's tests in our own.

mod archive;
mod domjudge;
mod draft;
mod folder;
mod kattis;
mod problem;
mod statement;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

pub use archive::{is_our_zip, zip};
pub use draft::draft_in;
pub use folder::Destination;
pub use kattis::check_name;
pub use problem::{Exported, starter_problem, tests_of};
pub use statement::statement_html;

use crate::problem::{METADATA, Metadata, STATEMENT};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::puzzle::suite;
use crate::view::Locale;

/// The statement's worked example, a range of 1 with an enemy out of reach, and a shared target.
const SAMPLES: [&str; 3] =
    [include_str!("../../examples/board.txt"), "3 6 1 100001 010010 101101", "4 3 3 000 010 000 010"];

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Oj,
    Kattis,
    Domjudge,
    Tests,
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
pub type File = (String, String);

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

/// The puzzle's suite. Where a format has one statement, it is in the language of `locale`.
pub fn suite(format: Format, locale: Locale) -> Exported {
    let tests = tests();
    let files = match format {
        Format::Oj => tests.iter().flat_map(|test| test.files("test", "out")).collect(),
        Format::Kattis => kattis::package(&tests),
        Format::Domjudge => domjudge::package(&tests, locale),
        Format::Tests => {
            let page = statement::page(locale);
            let title = Some(statement::title(page).to_owned());
            let metadata =
                Metadata { title, time: Duration::from_secs(1), any_spacing: true, ..Metadata::default() };
            let own = [(METADATA, metadata.to_yaml()), (STATEMENT, statement::markdown(page).to_owned())];
            let data = tests.iter().flat_map(|test| test.files("tests", "out"));
            own.into_iter().map(|(name, text)| (name.to_owned(), text)).chain(data).collect()
        }
    };
    Exported { files, tests: tests.len(), basis: None }
}
