//! The smaller commands, the help, usage errors and the forms of input, run as a user runs them.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod export;
mod folders;
mod generate;
mod outputs;
mod problems;
mod reading;
#[cfg(unix)]
mod signals;
mod usage;
mod validate;

use std::path::Path;

use common::Run;

/// Its answer is 7.
const BOARD: &str = include_str!("../../examples/board.txt");

fn run_in(folder: &Path, flags: &str) -> Run {
    common::finish(common::start(common::castle(flags).current_dir(folder), ""))
}

/// A scratch folder that holds these files.
fn folder_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let scratch = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = scratch.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    scratch
}

/// Runs `castle FLAGS in.txt` on a file of these bytes.
fn run_on_file(flags: &str, bytes: impl AsRef<[u8]>) -> Run {
    let scratch = folder_with(&[("in.txt", bytes.as_ref())]);
    run_in(scratch.path(), &format!("{flags} in.txt"))
}

/// As Windows PowerShell's `>` saves it.
fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
