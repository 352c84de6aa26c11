//! A problem package in Kattis's legacy format.

use super::{ExportError, File, Test, statement};
use crate::view::Locale;

/// Files that go from this folder into the package, under the same paths.
macro_rules! copied {
    ($($path:literal),+ $(,)?) => { [$(($path, include_str!(concat!("package/", $path)))),+] };
}

const COPIED: &[(&str, &str)] = &copied![
    "problem.yaml",
    "input_validators/validate.py",
    "submissions/accepted/bfs.cpp",
    "submissions/accepted/scan.py",
    "submissions/wrong_answer/columns_from_rows.py",
    "submissions/wrong_answer/double_count.py",
    "submissions/wrong_answer/immediate_removal.py",
    "submissions/wrong_answer/no_reset.py",
    "submissions/wrong_answer/tie_lowest_row.py",
];

/// The folder's name is the problem's id.
pub fn check_name(name: &str) -> Result<(), ExportError> {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if name.is_empty() || !name.bytes().all(is_allowed) {
        return Err(ExportError::BadName(name.to_owned()));
    }
    Ok(())
}

pub(super) fn package(tests: &[Test]) -> Vec<File> {
    let copied = COPIED.iter().map(|&(path, text)| (path.to_owned(), text.to_owned()));
    let statements = [Locale::En, Locale::Ko].map(|locale| {
        let path = format!("problem_statement/problem.{}.tex", locale.tag());
        (path, statement::to_tex(statement::page(locale)))
    });
    let data = tests
        .iter()
        .flat_map(|test| test.files(if test.is_sample { "data/sample" } else { "data/secret" }, "ans"));
    copied.chain(statements).chain(data).collect()
}
