//! The record of practice.

use std::fs;

use serde_json::{Value, json};

use crate::server::App;

/// What the first release left after a wrong attempt, a right one and a draft.
const FIRST_RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/app/data-1");

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn the_first_releases_attempts_open_whole_and_stay_unchanged() {
    let data = tempfile::tempdir().unwrap();
    let files: Vec<_> = fs::read_dir(FIRST_RELEASE).unwrap().map(|entry| entry.unwrap()).collect();
    for file in &files {
        fs::copy(file.path(), data.path().join(file.file_name())).unwrap();
    }
    let app = App::start(data.path());
    let attempts = app.ask("attempts", json!({ "problem": "castle-defense" }));
    assert_eq!(column(&attempts, "verdict"), json!([null, "accepted", "wrong-answer"]));
    assert_eq!(column(&app.ask("practice", json!({})), "isSolved"), json!([true]));
    for file in &files {
        let bytes = fs::read(file.path()).unwrap();
        let stored: Value = serde_json::from_slice(&bytes).unwrap();
        let opened = attempts.as_array().unwrap().iter().find(|opened| opened["id"] == stored["id"]).unwrap();
        assert!(stored.as_object().unwrap().iter().all(|(key, value)| opened[key] == *value), "{opened}");
        assert_eq!(fs::read(data.path().join(file.file_name())).unwrap(), bytes);
    }
}

#[test]
fn a_busy_problem_drops_neither_its_solution_nor_another_problems_code() {
    let data = tempfile::tempdir().unwrap();
    let app = App::start(data.path());
    let save = |problem: &str, time: usize, verdict: &str| {
        let attempt = json!({ "id": time.to_string(), "problem": problem, "time": time, "verdict": verdict, "source": "" });
        app.ask("save-attempt", json!({ "attempt": attempt }));
    };
    save("../quiet", 0, "wrong-answer");
    save("busy", 1, "accepted");
    (2..105).for_each(|time| save("busy", time, "wrong-answer"));

    let times = column(&app.ask("attempts", json!({ "problem": "busy" })), "time");
    assert_eq!(times, (5..105).rev().chain([1]).collect::<Value>());
    let practice = app.ask("practice", json!({}));
    assert_eq!(column(&practice, "problem"), json!(["busy", "../quiet"]));
    assert_eq!(column(&practice, "isSolved"), json!([true, false]));

    app.ask("clear-attempts", json!({ "problem": "busy" }));
    assert_eq!(column(&app.ask("practice", json!({})), "problem"), json!(["../quiet"]));
    app.ask("clear-attempts", json!({}));
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 0);
}
