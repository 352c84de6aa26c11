//! Each language, with its real toolchain.

use serde_json::json;

use crate::desk::{Desk, ONE_BOARD, assert_fields};
use crate::programs::{assert_accepted, fixture, right};

fn assert_right_is_accepted(file: &str, language: &str, flags: &[&str]) {
    let name = format!("내 풀이/캐슬\u{2005}디펜스.{}", file.rsplit('.').next().unwrap());
    let mut desk = Desk::with(&name, right(file, &[("\n", "\r\n")]));
    desk.set("LC_ALL", "C");
    let report = desk.report(&[&[&name, "--runs", "6"], flags].concat());
    assert_accepted(&report, &[]);
    assert_fields(&report, json!({"program": name, "language": language, "runs": 6}));
}

macro_rules! right_programs {
    ($($(#[$needs:meta])? $language:ident: $file:literal $($flag:literal)*;)*) => {
        /// Saved with CRLF, under a Korean path with a space and U+2005, and judged under `LC_ALL=C`.
        mod a_right_program_is_accepted {
            $(#[test] $(#[$needs])? fn $language() {
                super::assert_right_is_accepted($file, stringify!($language), &[$($flag),*]);
            })*
        }
    };
}

right_programs! {
    rust: "right.rs";
    #[ignore = "needs gcc"] c: "right.c";
    #[ignore = "needs g++"] cpp: "right.cpp";
    #[ignore = "needs a JDK"] java: "Main.java";
    #[ignore = "needs kotlinc"] kotlin: "right.kt";
    #[ignore = "needs Python"] python: "right.py";
    #[ignore = "needs PyPy"] pypy: "right.py" "--language" "pypy";
    #[ignore = "needs Node"] javascript: "right.js";
    #[ignore = "needs Go"] go: "right.go";
}

fn verdict_at_depth(extension: &str, depth: &str) -> String {
    let name = format!("deep.{extension}");
    let mut desk = Desk::with(&name, fixture(&format!("unruly/recursion/{name}")));
    desk.set("DEPTH", depth);
    let report = desk.report(&[&[&name, "--time-limit", "60"], &ONE_BOARD[..]].concat());
    report["verdict"].as_str().unwrap().to_owned()
}

#[test]
fn deep_recursion_passes_and_endless_recursion_crashes_in_rust() {
    // On Windows, Rust keeps the linker's own stack size.
    assert_eq!(verdict_at_depth("rs", if cfg!(windows) { "5000" } else { "2000000" }), "accepted");
    assert_eq!(verdict_at_depth("rs", "-1"), "runtime-error");
}

#[test]
#[ignore = "needs gcc, a JDK, Python, Node and Go"]
fn deep_recursion_passes_in_the_other_languages() {
    for extension in ["c", "java", "py", "go"] {
        assert_eq!(verdict_at_depth(extension, "300000"), "accepted", "{extension}");
    }
    assert_eq!(
        verdict_at_depth("js", if cfg!(target_os = "linux") { "300000" } else { "30000" }),
        "accepted"
    );
}

#[test]
#[ignore = "needs gcc, a JDK, Python, Node and Go"]
fn endless_recursion_is_stopped_in_the_other_languages() {
    for extension in ["c", "py", "js"] {
        assert_eq!(verdict_at_depth(extension, "-1"), "runtime-error", "{extension}");
    }
    // These allow a stack so large that the memory limit may come first.
    for extension in ["java", "go"] {
        assert!(
            ["runtime-error", "memory-limit"].contains(&&*verdict_at_depth(extension, "-1")),
            "{extension}"
        );
    }
}
