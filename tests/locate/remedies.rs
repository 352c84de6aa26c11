//! Programs whose trouble is not their logic.

use serde_json::json;

use crate::common::assert_fields;
use crate::program::Program;

const SEARCH: &str = "locate/programs/search.cpp";

#[track_caller]
fn assert_right_once_remedied(program: &Program, verdict: &str, notes: &[&str]) {
    let report = program.report();
    assert_fields(&report, json!({"verdict": verdict, "logic": "accepted"}));
    assert!(notes.iter().all(|&note| report["notes"].as_array().unwrap().contains(&json!(note))), "{report}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn compile_errors_with_a_safe_remedy_have_their_logic_judged() {
    let edits = [
        ("#include <queue>", "#include <conio.h>\n#include <queue>"),
        ("for (auto &row : seen) fill(row, row + 15, false);", "memset(seen, 0, sizeof seen);"),
        ("dead", "select"),
        ("int main", "void main"),
        ("cout << best << '\\n';", "cout << best << '\\n';\nsystem(\"pause\");"),
    ];
    let notes =
        ["cpp-saved-as-c", "windows-only", "void-main", "system-pause", "missing-header", "name-clash"];
    assert_right_once_remedied(&Program::new(SEARCH, "a.c", &edits), "compile-error", &notes);
}

#[test]
#[ignore = "needs g++"]
fn an_error_inside_a_template_is_shown_at_the_users_line() {
    let slip = "struct Enemy { int r; }; priority_queue<Enemy> near; near.push({1});";
    let program = Program::new(SEARCH, "a.cpp", &[("int wall = n;", &format!("int wall = n; {slip}"))]);
    let report = program.report();
    assert_fields(
        &report,
        json!({"verdict": "compile-error", "logic": null, "notes": ["missing-comparison"]}),
    );
    let start = format!("a.cpp:{}: error: ", program.line_of(slip));
    assert!(report["compiler_output"].as_str().unwrap().starts_with(&start), "{report}");
    assert_fields(&report["locations"][0], json!({"line": program.line_of(slip), "evidence": "compiler"}));
}

#[test]
#[ignore = "needs Python"]
fn a_board_in_the_source_and_a_stray_import_are_remedied() {
    let board = "n, m, d = 3, 3, 1\nboard = [[0, 0, 1],\n  [0, 1, 0],\n  [1, 1, 1]]";
    let reading =
        "n, m, d = map(int, input().split())\nboard = [list(map(int, input().split())) for _ in range(n)]";
    for (text, verdict, note) in [
        (board.to_owned(), "wrong-answer", "pasted-board"),
        (format!("{reading}\n{board}"), "wrong-answer", "overwritten-board"),
        (format!("from no_such_package import thing\n{reading}"), "runtime-error", "unavailable-import"),
    ] {
        assert_right_once_remedied(
            &Program::right("right.py", &[(reading, &text)]).on_our_boards(),
            verdict,
            &[note],
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_template_has_a_line_for_each_of_its_habits() {
    let program = Program::new("saved-forms/Solution.java", "Solution.java", &[]).on_our_boards();
    let report = program.report();
    let lines = Vec::from_iter(
        report["locations"].as_array().unwrap().iter().map(|location| location["line"].clone()),
    );
    assert_eq!(
        lines,
        ["System.setIn", "int T =", "println"].map(|part| json!(program.line_of(part))),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python, a JDK and g++"]
fn invisible_characters_are_named_only_where_they_do_harm() {
    let notes = ["invisible-characters"];
    let python = Program::right("right.py", &[("answer = 0", "answer\u{200B} =\u{A0}0")]);
    assert_right_once_remedied(&python, "compile-error", &notes);
    let java = Program::right("Main.java", &[("    ", "\u{A0}\u{A0}")]);
    assert_right_once_remedied(&java, "compile-error", &notes);
    let printed = Program::new(SEARCH, "a.cpp", &[("best << '\\n'", "best << \"\u{A0}\"")]);
    assert_right_once_remedied(&printed, "wrong-answer", &notes);
    let commented = Program::right("right.py", &[("answer = 0", "answer = = 0 # a\u{A0}b")]);
    assert_fields(&commented.report(), json!({"verdict": "compile-error", "notes": []}));
}

#[test]
#[ignore = "needs Python"]
fn a_notebook_and_a_text_file_are_named_and_judged() {
    let lines: Vec<_> = include_str!("../programs/right/right.py").split_inclusive('\n').collect();
    let cells = json!({"cells": [{"cell_type": "code", "execution_count": null, "source": lines}]});
    let notebook =
        Program::new("programs/right/right.py", "a.ipynb", &[]).with_file("a.ipynb", &format!("{cells:#}"));
    assert_right_once_remedied(&notebook, "runtime-error", &["notebook"]);
    let text = Program::new("programs/right/right.py", "a.py.txt", &[]);
    assert_fields(&text.report(), json!({"verdict": "accepted", "notes": ["saved-as-text"]}));
}

#[test]
#[ignore = "needs a JDK"]
fn a_main_that_is_not_static_is_named_on_any_jdk() {
    let report = Program::right("Main.java", &[("static void main", "void main")]).report();
    assert!(report["notes"].as_array().unwrap().contains(&json!("java-main")), "{report}");
    assert!(report["verdict"] == "accepted" || report["logic"] == "accepted", "{report}");
}
