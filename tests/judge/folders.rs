//! Several programs at once: folders and wildcards.

use crate::desk::{Desk, Outcome, assert_has};
use crate::programs::{right, wrong_rust};

/// Each row as `program verdict`.
fn rows(outcome: &Outcome) -> Vec<String> {
    let row = |report: &serde_json::Value| {
        let program = report["program"].as_str().unwrap().replace('\\', "/");
        format!("{program} {}", report["verdict"].as_str().unwrap_or("none"))
    };
    outcome.reports().iter().map(row).collect()
}

/// The programs that `arguments` stand for. With no toolchain, none has to be built.
fn found(desk: &Desk, arguments: &[&str]) -> Vec<String> {
    let outcome = desk.judge(&[arguments, &["--json", "--toolchain", "nowhere"]].concat());
    rows(&outcome).iter().map(|row| row.strip_suffix(" none").unwrap().to_owned()).collect()
}

fn desk_with_empty(names: &[&str]) -> Desk {
    let desk = Desk::new();
    for name in names {
        desk.write(name, "");
    }
    desk
}

#[test]
fn a_class_gets_one_row_each_in_every_format() {
    let desk = Desk::with("반/김/a.rs", right("right.rs", &[]));
    desk.write("반/박/a.rs", "fn main() { oops }");
    desk.write("반/이.rs", wrong_rust());
    let outcome = desk.judge(&["반", "--runs", "20", "--json", "--csv", "../a.csv", "--html", "../a.html"]);
    assert_eq!(rows(&outcome), ["반/김/a.rs accepted", "반/박/a.rs compile-error", "반/이.rs wrong-answer"]);
    assert_eq!(outcome.code, 1);

    let table = desk.read("../a.csv");
    let table = csv::Reader::from_reader(table.strip_prefix('\u{FEFF}').unwrap().as_bytes());
    let verdicts: Vec<String> = table.into_records().map(|row| row.unwrap()[1].to_owned()).collect();
    assert_eq!(verdicts, ["accepted", "compile-error", "wrong-answer"]);
    assert_has(&desk.read("../a.html"), &["김", "박", "이.rs", "range-short"]);
    assert_has(&desk.judge(&["반", "--runs", "20"]).stdout, &["김", "박", "이.rs", "range-short"]);
}

#[test]
fn what_cannot_be_judged_marks_only_its_own_row() {
    let desk = desk_with_empty(&["notes.md", "absent/notes.md"]);
    desk.write("a.rs", right("right.rs", &[]));
    let outcome = desk.judge(&["gone.rs", "notes.md", "absent", "*.go", "a.rs", "--runs", "2", "--json"]);
    assert_eq!(
        rows(&outcome),
        ["gone.rs none", "notes.md none", "absent none", "*.go none", "a.rs accepted"]
    );
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stderr, &["absent holds no source", "*.go holds no source"]);
}

#[test]
fn searches_pass_over_what_tools_and_editors_leave() {
    let litter =
        [".venv/lib/x.py", "venv/x.py", "b/node_modules/x.js", "__MACOSX/._a.py", "._a.py", "a.class"];
    let desk = desk_with_empty(&[&["a.py", "b/B.JAVA"], &litter[..]].concat());
    assert_eq!(found(&desk, &["."]), ["./a.py", "./b/B.JAVA"]);
    assert_eq!(found(&desk, &["*"]), ["a.py", "b/B.JAVA"]);
    assert_eq!(found(&desk, &["**/*.py"]), ["a.py"]);
    assert_eq!(found(&desk, &["venv/*.py", ".venv"]), ["venv/x.py", ".venv/lib/x.py"]);
    assert_eq!(found(&desk, &[".", "--language", "java"]), ["./b/B.JAVA"]);
}

#[test]
fn wildcards_are_expanded_without_a_shell_and_brackets_are_literal() {
    let desk = desk_with_empty(&[
        "[1반] 과제/a1.py",
        "[1반] 과제/a2.c",
        "[1반] 과제/a10.py",
        "1 과제/a1.py",
        "c.txt",
    ]);
    assert_eq!(found(&desk, &["[1반] 과제/a?.*"]), ["[1반] 과제/a1.py", "[1반] 과제/a2.c"]);
    assert_eq!(found(&desk, &["1*/*.py", "1 과제"]), ["1 과제/a1.py"]);
    assert_eq!(found(&desk, &["c*.txt", "--language", "c"]), ["c.txt"]);
}

#[test]
#[cfg(unix)]
fn a_link_back_up_the_tree_is_not_followed() {
    let desk = desk_with_empty(&["class/a.py"]);
    std::os::unix::fs::symlink("..", desk.path("class/up")).unwrap();
    assert_eq!(found(&desk, &["class"]), ["class/a.py"]);
}
