//! Starts the binary.

use std::io::Write;
use std::process::{Command, Output, Stdio};

pub const CASTLE: &str = env!("CARGO_BIN_EXE_castle");

/// With archers in columns 1, 2 and 3 it has a tie, a shared target, an idle archer and escapes.
pub const BOARD: &str = include_str!("board.txt");

pub struct Run(Output);

/// Runs `castle replay` with `input` piped in, in English unless `flags` say otherwise.
pub fn replay(input: &str, flags: &[&str]) -> Run {
    let english: &[&str] = if flags.contains(&"--locale") { &[] } else { &["--locale", "en"] };
    let mut command = Command::new(CASTLE);
    command.arg("replay").args(english).args(flags).env_remove("CLICOLOR_FORCE");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A run that rejects its flags, or reads a file, closes the pipe unread.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    Run(child.wait_with_output().unwrap())
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn output(self) -> String {
        assert!(self.0.status.success(), "{}", String::from_utf8_lossy(&self.0.stderr));
        String::from_utf8(self.0.stdout).unwrap()
    }

    /// The message of a run that must have printed no result and ended with `code`.
    #[track_caller]
    pub fn error(self, code: i32) -> String {
        let message = String::from_utf8(self.0.stderr).unwrap();
        assert_eq!((self.0.status.code(), self.0.stdout.len()), (Some(code), 0), "{message}");
        message
    }
}

/// A board with an enemy on every cell.
pub fn full_board(rows: usize, columns: usize, range: usize) -> String {
    format!("{rows} {columns} {range}\n{}", format!("{}\n", "1".repeat(columns)).repeat(rows))
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
