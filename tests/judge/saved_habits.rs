//! Programs that fail unaided because they open a file, expect a count or print too much.

use serde_json::json;

use crate::desk::{Desk, assert_fields};
use crate::programs::{assert_accepted, assert_right_with_help, judge_saved, right, wrong_rust};

const READ: &str = "io::stdin().read_to_string(&mut s).unwrap();";

fn reading(path: &str) -> String {
    format!("s = std::fs::read_to_string({path:?}).unwrap();")
}

#[test]
fn the_board_is_supplied_under_the_name_that_is_opened() {
    for path in ["input.txt", "17135input.txt", "./res/입력 1.txt", "../../../data/input.txt"] {
        let report = judge_saved("a.rs", right("right.rs", &[(READ, &reading(path))]));
        assert_right_with_help(&report, &["reads-file"]);
    }
}

#[test]
fn the_users_own_input_file_is_neither_read_nor_replaced() {
    let desk = Desk::with("a.rs", right("right.rs", &[(READ, &reading("board.txt"))]));
    assert_right_with_help(&desk.report(&["a.rs", "--runs", "6"]), &["reads-file"]);

    let absolute = reading(desk.path("board.txt").to_str().unwrap());
    desk.write("a.rs", right("right.rs", &[(READ, &absolute)]));
    assert_fields(&desk.report(&["a.rs"]), json!({"verdict": "wrong-answer", "notes": ["ignores-input"]}));
}

#[test]
fn wrong_logic_behind_a_file_gets_its_own_counterexample() {
    let report = Desk::with("a.rs", wrong_rust().replace(READ, &reading("input.txt"))).report(&["a.rs"]);
    let diagnosis = ["reads-file", "range-short"];
    assert_fields(
        &report,
        json!({"verdict": "runtime-error", "logic": "wrong-answer", "diagnosis": diagnosis}),
    );
    assert!(report["counterexample"]["input"].is_string());
}

#[test]
fn a_case_count_is_supplied() {
    let report =
        judge_saved("a.rs", right("right.rs", &[("split_whitespace()", "split_whitespace().skip(1)")]));
    assert_right_with_help(&report, &["expects-case-count"]);
}

#[test]
fn debug_output_is_passed_over_however_long() {
    for debug in ["{a} {b} {c}", "{a:60000}{b:60000}{c:60000}{kills:60000}{ans:60000}"] {
        let print = format!("println!(\"{debug}\"); ans = ans.max(kills);");
        let report = judge_saved("a.rs", right("right.rs", &[("ans = ans.max(kills);", &print)]));
        assert_right_with_help(&report, &["extra-output"]);
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn freopen_is_given_its_file_unless_it_is_guarded() {
    let reopen = "freopen(\"input.txt\", \"r\", stdin);\n";
    for (file, read) in [("right.cpp", "cin >> N"), ("right.c", "scanf(\"%d %d %d\"")] {
        let text = right(file, &[(read, &format!("{reopen}{read}"))]);
        assert_right_with_help(&judge_saved(file, &text), &["reads-file"]);
        let guarded = text.replace(reopen, &format!("\n#ifndef ONLINE_JUDGE\n{reopen}#endif\n"));
        assert_accepted(&judge_saved(file, guarded), &[]);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_is_given_its_file_however_it_finds_it() {
    for path in [
        "'17135input.txt'",
        "'../입력/sample_input.txt'",
        "os.path.join(os.path.dirname(__file__), 'data', 'input.txt')",
        "os.path.dirname(os.path.abspath(__file__)) + '/input.txt'",
        "f'{17135}.txt'",
    ] {
        let open = format!("import os, sys\nsys.stdin = open({path}, 'r')");
        assert_right_with_help(
            &judge_saved("a.py", right("right.py", &[("import sys", &open)])),
            &["reads-file"],
        );
    }
}

#[test]
#[ignore = "needs Node"]
fn node_is_given_its_file_beside_the_script() {
    for path in [
        "__dirname + '/input.txt'",
        "`${__dirname}/예제.txt`",
        "require('path').join(__dirname, '..', 'in.txt')",
    ] {
        let text = right("right.js", &[("readFileSync(0", &format!("readFileSync({path}"))]);
        assert_right_with_help(&judge_saved("a.js", text), &["reads-file"]);
    }
}
