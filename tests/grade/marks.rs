//! Groups, private tests, and another problem.

use serde_json::{Value, json};

use crate::common::{assert_fields, assert_has};
use crate::school::{REMOVES_AT_ONCE, RIGHT, School};

fn failed_groups(row: &Value) -> Vec<&str> {
    let failed = row["groups"].as_array().unwrap().iter().filter(|group| group["passed"] != group["out_of"]);
    failed.map(|group| group["id"].as_str().unwrap()).collect()
}

#[test]
#[ignore = "needs Python"]
fn one_slip_costs_its_own_group_and_playing_no_game_earns_nothing() {
    let school = School::new();
    school.write("class/slip.py", REMOVES_AT_ONCE);
    school.write("class/counts.py", "input()\nimport sys\nprint(sys.stdin.read().count('1'))\n");
    let (rows, _) = school.grade("--runs 4 --reveal board");
    assert_eq!(failed_groups(&rows["slip"]), ["shared-targets", "whole-game"]);
    assert_eq!([&rows["slip"]["mark"], &rows["counts"]["mark"]], [71, 0]);
}

#[test]
#[ignore = "needs Python"]
fn a_private_board_counts_and_is_never_shown_but_a_sample_is() {
    let school = School::new();
    let failing_on = |range| format!("{RIGHT}if {range} == d:\n    raise ValueError(n, m, d)\n");
    school.write("class/private.py", failing_on(9));
    school.write("class/sample.py", failing_on(8));
    school.write("class/tests/secret.in", "3 3 9\n1 0 1\n0 1 0\n1 0 1\n");
    school.write("class/tests/sample1.in", "3 3 8\n1 0 1\n0 1 0\n1 0 1\n");
    let (rows, _) = school.grade("--runs 3 --cases class/tests");
    assert_eq!(rows.len(), 2);
    assert_fields(&rows["private"], json!({"verdict": "runtime-error", "counterexample": null, "mark": 10}));
    assert_eq!([failed_groups(&rows["private"]), failed_groups(&rows["sample"])], [["private"], ["samples"]]);
    let page = school.read("out/students/private.html");
    assert!(page.contains("private tests") && !page.contains("secret") && !page.contains("ValueError"));
    assert_has(&school.read("out/students/sample.html"), &["3 3 8"]);
}

#[test]
#[ignore = "needs Python"]
fn another_problem_is_marked_by_its_folders_and_a_table_of_answers_earns_little() {
    let school = School::new();
    let tests = [
        ("sum/sample1", 1, 2),
        ("sum/tests/plus/1", 30, 4),
        ("sum/tests/minus/1", -5, 2),
        ("own/1", 7001, 8),
    ];
    for (name, a, b) in tests {
        school.write(&format!("{name}.in"), format!("{a} {b}\n"));
        school.write(&format!("{name}.out"), format!("{}\n", a + b));
    }
    school.write("class/right/a.py", "a, b = map(int, input().split())\nprint(a + b)\n");
    school.write("class/right/b.py", "print(input())\n");
    school.write("class/absolute.py", "a, b = map(int, input().split())\nprint(abs(a) + b)\n");
    school.write("class/table.py", "print({'1 2': 3, '30 4': 34, '-5 2': -3}[input()])\n");
    let (rows, _) = school.grade("--problem sum --cases own");
    assert_eq!(["right", "absolute", "table"].map(|student| &rows[student]["mark"]), [100, 75, 10]);
    assert_eq!(failed_groups(&rows["absolute"]), ["minus"]);
    for page in ["students/table.html", "students/absolute.html"] {
        let page = school.read(&format!("out/{page}"));
        assert!(page.contains("Feedback on sum") && !page.contains("7001"));
    }
    assert!(!school.read("out/index.html").contains("lesson.html"));
    school.run("grade class --out out").is(2, "", "are for sum");
}
