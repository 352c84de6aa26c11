//! The programs that the tests judge.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::desk::{Desk, assert_fields};

/// A file under `tests/`.
pub fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)).expect(name)
}

/// A right program, with each first text replaced by the second.
#[track_caller]
pub fn right(name: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(fixture(&format!("programs/right/{name}")), |text, (old, new)| {
        assert!(text.contains(old), "{name} has no {old:?}");
        text.replace(old, new)
    })
}

/// A Rust program that is wrong, and quick to diagnose.
pub fn wrong_rust() -> String {
    right("right.rs", &[("t.0 <= d", "t.0 < d")])
}

/// As Korean Windows saves text.
pub fn cp949(text: &str) -> Vec<u8> {
    let text = text.replace('\n', "\r\n");
    let (bytes, _, has_unmappable) = encoding_rs::EUC_KR.encode(&text);
    assert!(!has_unmappable && std::str::from_utf8(&bytes).is_err());
    bytes.into_owned()
}

/// The report on a file saved under `name`, judged in the barest locale.
#[track_caller]
pub fn judge_saved(name: &str, contents: impl AsRef<[u8]>) -> Value {
    let mut desk = Desk::with(name, contents);
    desk.set("LC_ALL", "C");
    desk.report(&[name, "--runs", "6"])
}

#[track_caller]
pub fn assert_accepted(report: &Value, notes: &[&str]) {
    let expected = json!({
        "verdict": "accepted", "logic": null, "counterexample": null, "diagnosis": [], "notes": notes, "passed": 6,
    });
    assert_fields(report, expected);
}

/// Asserts that it fails unaided, and is right once it is given what it expects.
#[track_caller]
pub fn assert_right_with_help(report: &Value, diagnosis: &[&str]) {
    assert_fields(report, json!({"logic": "accepted", "counterexample": null, "diagnosis": diagnosis}));
    assert_ne!(report["verdict"], "accepted");
}
