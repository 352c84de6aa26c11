//! Starts the binary, for every test that uses it as a user does.
#![allow(dead_code, reason = "each test binary uses a part of this")]

use std::io::{Seek, Write};
use std::process::{Child, Command, Stdio};

pub const CASTLE: &str = env!("CARGO_BIN_EXE_castle");

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub output: String,
    pub messages: String,
}

/// `castle` with `flags`, split at spaces, in English unless they say otherwise.
pub fn castle(flags: &str) -> Command {
    let mut command = Command::new(CASTLE);
    command.args(flags.split_whitespace()).env_remove("CLICOLOR_FORCE");
    if !flags.contains("--locale") {
        command.args(["--locale", "en"]);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(flags: &str, input: &str) -> Run {
    finish(start(&mut castle(flags), input))
}

/// Gives the input as a file, so that no amount of output can block its writing.
pub fn start(command: &mut Command, input: &str) -> Child {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).spawn().unwrap()
}

pub fn finish(child: Child) -> Run {
    let ended = child.wait_with_output().unwrap();
    let [output, messages] = [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: ended.status.code(), output, messages }
}

impl Run {
    /// The JSON objects that it printed, one a line.
    #[track_caller]
    pub fn objects(&self) -> Vec<serde_json::Value> {
        self.output.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Checks the exit code and the whole output, and that the messages contain `message`.
    #[track_caller]
    pub fn is(&self, code: i32, output: &str, message: &str) {
        assert_eq!((self.code, self.output.as_str()), (Some(code), output), "{}", self.messages);
        assert!(self.messages.contains(message), "{message:?} is not in:\n{}", self.messages);
    }
}

/// Sends what Ctrl-C does.
#[cfg(unix)]
pub fn interrupt(child: &Child) {
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// Asserts that `object` has each of the fields of the object `expected`.
#[track_caller]
pub fn assert_fields(object: &serde_json::Value, expected: serde_json::Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&object[key], value, "{key} in {object}");
    }
}

/// Runs one file of `tests/browser`.
pub fn browser_test(script: &str) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser");
    let status =
        Command::new("node").args(["--test", script]).current_dir(folder).env("CASTLE", CASTLE).status();
    assert!(status.expect("Node is not installed").success(), "has `npm ci` been run in {folder}?");
}
