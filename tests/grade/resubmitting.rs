//! Grading the same class again.

use serde_json::json;

use crate::common::{assert_fields, assert_has};
use crate::school::{REMOVES_AT_ONCE, RIGHT, School};

const FLAGS: &str = "--runs 4 --reveal board";

#[test]
#[ignore = "needs Python"]
fn only_what_changed_is_judged_and_the_improved_are_shown() {
    let school = School::new();
    school.write("class/kim.py", REMOVES_AT_ONCE);
    school.write("class/lee.py", RIGHT);
    let (first, _) = school.grade(FLAGS);
    assert_fields(&first["kim"], json!({"verdict": "wrong-answer", "reused": false, "change": null}));
    school.write("class/kim.py", RIGHT);
    let (second, messages) = school.grade(FLAGS);
    assert_fields(&second["kim"], json!({"verdict": "accepted", "reused": false, "change": "improved"}));
    assert_fields(
        &second["lee"],
        json!({"verdict": "accepted", "reused": true, "runs": first["lee"]["runs"]}),
    );
    assert_has(&messages, &["1 graded, 1 unchanged"]);
    assert_has(&school.read("out/index.html"), &["improved from wrong answer"]);
    for flag in ["--rejudge", "--locale ko"] {
        assert!(
            school.grade(&format!("{FLAGS} {flag}")).0.values().all(|row| row["reused"] == false),
            "{flag}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_missing_toolchain_is_no_mark_and_is_tried_again() {
    let school = School::new();
    school.write("class/kim.py", RIGHT);
    for _ in 0..2 {
        let (rows, messages) = school.grade("--toolchain nowhere");
        assert_fields(&rows["kim"], json!({"verdict": null, "score": null, "reused": false}));
        assert_has(&messages, &["found no Python toolchain"]);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn an_interrupted_run_resumes() {
    use crate::common::{finish, interrupt, start};

    let school = School::new();
    school.write("class/a.py", RIGHT);
    school.write("class/b.py", "input()\nwhile True:\n    pass\n");
    // With more boards, the endless program could take every core.
    let flags = "--runs 1 --reveal board --time-limit 600";
    let child = start(&mut school.command(&format!("grade class --out out --fix-seconds 0 {flags}")), "");
    let store = || school.path("out/.castle-grade").read_dir().into_iter().flatten().flatten();
    let is_a_result = |name: &str| name.ends_with(".jsonl") && name != "ledger.jsonl";
    let started = std::time::Instant::now();
    while !store().any(|entry| is_a_result(&entry.file_name().to_string_lossy()))
        && started.elapsed().as_secs() < 120
    {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    interrupt(&child);
    finish(child).is(130, "", "after 1 of 2 students");
    school.write("class/b.py", RIGHT);
    let (rows, _) = school.grade(flags);
    assert_eq!([&rows["a"]["reused"], &rows["b"]["reused"]], [true, false]);
}
