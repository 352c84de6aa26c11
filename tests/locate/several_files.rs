//! Programs of several files, beside broken neighbours.

use serde_json::json;

use crate::common::assert_fields;
use crate::program::Program;

#[test]
#[ignore = "needs g++"]
fn a_header_and_its_source_are_built() {
    let edits = [
        ("using namespace std;", "#include \"도구/grid.h\"\nusing namespace std;"),
        ("abs(c - archer)", "gap(c, archer)"),
    ];
    let program = Program::new("locate/programs/search.cpp", "a.cpp", &edits)
        .with_file("도구/grid.h", "int gap(int a, int b);")
        .with_file(
            "도구/grid.cpp",
            "#include \"grid.h\"\nint gap(int a, int b) { return a < b ? b - a : a - b; }",
        )
        .with_file("other.cpp", "broken");
    assert_fields(&program.report(), json!({"verdict": "accepted", "notes": ["several-files"]}));
}

#[test]
#[ignore = "needs a JDK"]
fn a_crash_in_another_package_is_located_in_that_file() {
    let edits = [
        ("import java.io.*;", "package 풀이;\nimport 도구.*;\nimport java.io.*;"),
        ("Math.abs(a - c)", "격자.gap(a, c)"),
    ];
    let helper = "package 도구;\npublic class 격자 {\n    public static int gap(int a, int b) { return a / (b - b); }\n}";
    let program = Program::new("programs/right/Main.java", "src/풀이/Main.java", &edits)
        .with_file("src/도구/격자.java", helper)
        .with_file("src/풀이/Other.java", "broken");
    assert_fields(
        &program.report()["locations"][0],
        json!({"file": "../도구/격자.java", "line": 3, "evidence": "crash"}),
    );
}

#[test]
#[ignore = "needs Python"]
fn a_module_is_imported_and_a_namesake_of_the_library_is_not() {
    let program = Program::new(
        "programs/right/right.py",
        "a.py",
        &[("import sys", "import sys, heapq\nfrom main import gap"), ("abs(c - a)", "gap(c, a)")],
    )
    .with_file("main.py", "def gap(a, b):\n    return abs(a - b)\n")
    .with_file("heapq.py", "broken broken");
    assert_fields(&program.report(), json!({"verdict": "accepted", "notes": ["several-files"]}));
}

#[test]
#[ignore = "needs a JDK"]
fn a_class_that_a_wildcard_imports_is_compiled_once() {
    let edits =
        [("import java.io.*;", "import rules.*;\nimport java.io.*;"), ("Math.abs(a - c)", "Grid.gap(a, c)")];
    let helper = "package rules;\npublic class Grid { public static int gap(int a, int b) { return Math.abs(a - b); } }";
    let program = Program::right("Main.java", &edits).with_file("rules/Grid.java", helper);
    assert_fields(&program.report(), json!({"verdict": "accepted", "notes": ["several-files"]}));
}
