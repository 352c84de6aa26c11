//! Judges the programs in `tests/programs` and `examples/faulty`, which were written as learners
//! write them and not from the models.
#![cfg(feature = "cli")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn castle(arguments: &[&str]) -> Vec<Value> {
    let output = Command::new(env!("CARGO_BIN_EXE_castle")).args(arguments).arg("--json").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}", String::from_utf8_lossy(&output.stderr));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Judges on the fixed boards alone.
fn judge(sources: &[&str]) -> Vec<Value> {
    castle(&[&["judge", "--runs", "150"], sources].concat())
}

fn diagnosis(report: &Value) -> BTreeSet<&str> {
    report["diagnosis"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect()
}

/// Asserts that the diagnosis is the one in the program's second line.
fn assert_named_as_labelled(report: &Value) {
    let source = fs::read_to_string(report["program"].as_str().unwrap()).unwrap();
    let (_, label) = source.lines().nth(1).unwrap().split_once("diagnosis: ").unwrap();
    assert_eq!(diagnosis(report), label.trim().split('+').collect(), "{report}");
}

fn median(values: impl Iterator<Item = u64>) -> u64 {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

fn cells(report: &Value) -> u64 {
    let input = report["counterexample"]["input"].as_str().unwrap();
    input.split_whitespace().take(2).map(|size| size.parse::<u64>().unwrap()).product()
}

#[test]
fn the_rust_example_is_named_and_shown_on_a_tiny_board() {
    let report = &judge(&["examples/faulty/archers.rs"])[0];
    assert_named_as_labelled(report);
    assert_eq!((report["verdict"].as_str(), cells(report)), (Some("wrong-answer"), 12));
}

#[test]
fn every_listed_mistake_has_a_program_and_an_explanation() {
    let folders = ["tests/programs/mistakes", "examples/faulty"].map(|folder| fs::read_dir(folder).unwrap());
    let sources: Vec<String> =
        folders.into_iter().flatten().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let listed = castle(&["mistakes"]);
    assert_eq!(listed.len(), 27);
    for mistake in listed {
        let id = mistake["id"].as_str().unwrap();
        assert!(sources.iter().any(|source| source.contains(&format!("diagnosis: {id}\n"))), "{id}");
        for locale in ["en", "ko"] {
            let output = Command::new(env!("CARGO_BIN_EXE_castle"))
                .args(["mistakes", id, "--locale", locale])
                .output()
                .unwrap();
            let text = String::from_utf8(output.stdout).unwrap();
            assert!(
                text.contains(id) && text.contains(mistake["example"]["input"].as_str().unwrap()),
                "{text}"
            );
        }
    }
}

#[test]
#[ignore = "needs Java"]
fn the_java_example_is_named_and_its_one_line_fix_is_accepted() {
    let example = "examples/faulty/Main.java";
    assert_named_as_labelled(&judge(&[example])[0]);
    let folder = tempfile::tempdir().unwrap();
    let fixed = folder.path().join(Path::new(example).file_name().unwrap());
    fs::write(&fixed, fs::read_to_string(example).unwrap().replace("// The fix: ", "")).unwrap();
    assert_eq!(judge(&[fixed.to_str().unwrap()])[0]["verdict"], "accepted");
}

#[test]
#[ignore = "needs GCC, Go, Java, Node and Python"]
fn every_known_mistake_and_pair_gets_exactly_its_name_in_few_runs() {
    let reports = judge(&["tests/programs/mistakes"]);
    reports.iter().for_each(assert_named_as_labelled);
    assert!(median(reports.iter().map(|report| report["runs"].as_u64().unwrap())) <= 25);
}

#[test]
#[ignore = "needs GCC, Go, Java, Node and Python"]
fn every_unknown_fault_is_caught_by_the_fixed_boards_and_given_no_name() {
    let reports = judge(&["tests/programs/faulty", "tests/programs/near-misses"]);
    for report in &reports {
        assert!(!report["counterexample"].is_null() && diagnosis(report).is_empty(), "{report}");
    }
}
