//! The smaller commands, the help, usage errors and the forms of input, run as a user runs them.
#![cfg(feature = "cli")]

mod export;
mod generate;
mod reading;
#[path = "../solve/run.rs"]
#[allow(dead_code, reason = "it also serves the solver's tests")]
mod run;
mod usage;
mod validate;

use std::path::Path;

use run::Run;

/// Its answer is 7.
const BOARD: &str = include_str!("../../examples/board.txt");

fn run_in(folder: &Path, flags: &str) -> Run {
    run::finish(run::start(run::castle(flags).current_dir(folder), ""))
}

/// Runs `castle FLAGS in.txt` on a file of these bytes.
fn run_on_file(flags: &str, bytes: impl AsRef<[u8]>) -> Run {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("in.txt"), bytes).unwrap();
    run_in(scratch.path(), &format!("{flags} in.txt"))
}

/// As Windows PowerShell's `>` saves it.
fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
