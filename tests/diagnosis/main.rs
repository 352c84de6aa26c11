//! Judges the programs in `tests/programs` and `examples/faulty`, which were written as learners
//! write them and not from the models.
#![cfg(feature = "cli")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

#[path = "../common/mod.rs"]
mod common;

fn castle(flags: &str, paths: &[&str]) -> Vec<Value> {
    let run = common::finish(common::start(common::castle(flags).args(paths).arg("--json"), ""));
    assert!(matches!(run.code, Some(0 | 1)), "{}", run.messages);
    run.objects()
}

/// Judges on the fixed boards alone.
fn judge(sources: &[&str]) -> Vec<Value> {
    castle("judge --runs 150", sources)
}

fn diagnosis(report: &Value) -> BTreeSet<&str> {
    report["diagnosis"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect()
}

/// The ids in a program's second line.
fn label(source: &str) -> BTreeSet<&str> {
    let (_, ids) = source.lines().nth(1).unwrap().split_once("diagnosis: ").unwrap();
    ids.trim().split('+').collect()
}

fn assert_named_as_labelled(report: &Value) {
    let source = fs::read_to_string(report["program"].as_str().unwrap()).unwrap();
    assert_eq!(diagnosis(report), label(&source), "{report}");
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
    let listed = castle("mistakes", &[]);
    let labels = sources.iter().flat_map(|source| label(source));
    let ids = listed.iter().map(|mistake| mistake["id"].as_str().unwrap());
    assert_eq!(BTreeSet::from_iter(labels), BTreeSet::from_iter(ids));
    for mistake in listed {
        let id = mistake["id"].as_str().unwrap();
        for locale in ["en", "ko"] {
            let text = common::run(&format!("mistakes {id} --locale {locale}"), "").output;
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
