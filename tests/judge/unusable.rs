//! Sources that are no programs, and a machine with nowhere to work.

use serde_json::json;

use crate::desk::{Desk, assert_fields};
use crate::programs::{judge_saved, right};

fn every_byte() -> Vec<u8> {
    (0..=u8::MAX).collect()
}

#[test]
fn an_empty_or_binary_source_does_not_compile() {
    for contents in [Vec::new(), every_byte()] {
        assert_fields(&judge_saved("a.rs", contents), json!({"verdict": "compile-error", "runs": 0}));
    }
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Python, Node and Go"]
fn an_empty_or_binary_source_is_rejected_in_the_other_languages() {
    for (name, if_empty) in [
        ("a.c", "compile-error"),
        ("a.cpp", "compile-error"),
        ("a.go", "compile-error"),
        ("a.java", "runtime-error"),
        ("a.py", "wrong-answer"),
        ("a.js", "wrong-answer"),
    ] {
        assert_fields(&judge_saved(name, ""), json!({"verdict": if_empty}));
        assert_fields(&judge_saved(name, every_byte()), json!({"verdict": "compile-error"}));
    }
}

#[test]
fn a_missing_or_enormous_source_gets_no_verdict() {
    let desk = Desk::with("enormous.rs", vec![b' '; 17 << 20]);
    desk.judge(&["enormous.rs"]).assert_refused(&["cannot read", "enormous.rs"]);
    desk.judge(&["gone.rs"]).assert_refused(&["cannot read", "gone.rs"]);
}

#[test]
#[cfg(unix)]
fn a_fifo_is_refused_rather_than_waited_for() {
    let desk = Desk::new();
    assert!(std::process::Command::new("mkfifo").arg(desk.path("a.rs")).status().unwrap().success());
    desk.judge(&["a.rs"]).assert_refused(&["a.rs is a pipe"]);
}

#[test]
fn a_temporary_folder_that_cannot_be_used_is_named() {
    let mut desk = Desk::with("a.rs", right("right.rs", &[]));
    // Permissions would not stop root.
    let read_only = cfg!(target_os = "linux").then(|| "/proc".into());
    for folder in [desk.outside("missing"), desk.path("board.txt")].into_iter().chain(read_only) {
        ["TMPDIR", "TMP", "TEMP"].into_iter().for_each(|name| desk.set(name, &folder));
        desk.judge(&["a.rs"]).assert_refused(&["temporary folder", folder.to_str().unwrap()]);
    }
}
