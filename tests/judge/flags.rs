//! The flags that choose boards and limits, and those that save results.

use serde_json::{Value, json};

use crate::commands::{right_command, wrong_command};
use crate::desk::{Desk, ONE_BOARD, assert_fields, assert_has};
use crate::programs::{assert_accepted, fixture, right, wrong_rust};

#[test]
fn the_report_is_the_same_every_time_but_for_its_measurements() {
    let desk = Desk::with("a.rs", wrong_rust());
    let [first, second] = [(); 2].map(|()| {
        let mut report = desk.report(&["a.rs"]);
        (report["slowest_seconds"], report["peak_memory_bytes"]) = (Value::Null, Value::Null);
        report
    });
    assert_fields(&first, json!({"verdict": "wrong-answer", "diagnosis": ["range-short"]}));
    assert_eq!(first, second);
}

#[test]
fn the_saved_board_is_the_counterexample_and_fails_again() {
    let (desk, command) = (Desk::new(), wrong_command());
    let report = desk.report(&["--cmd", &command, "--save", "../failed.txt"]);
    assert_eq!(report["counterexample"]["input"], desk.read("../failed.txt"));
    let again = desk.report(&["--cmd", &command, "--runs", "0", "--cases", "../failed.txt"]);
    assert_eq!(again["counterexample"]["input"], report["counterexample"]["input"]);
}

#[test]
fn nothing_is_saved_for_an_accepted_program() {
    let outcome = Desk::new().judge(&["--cmd", &right_command(), "--runs", "1", "--save", "failed.txt"]);
    assert_eq!(outcome.code, 0);
    assert_has(&outcome.stderr, &["failed.txt was not written"]);
}

#[test]
fn the_seed_changes_the_random_boards_and_not_the_fixed_ones() {
    let recorder = r#"fn record(board: &str) {
            let mut hash = std::hash::DefaultHasher::new();
            std::hash::Hash::hash(board, &mut hash);
            let name = std::hash::Hasher::finish(&hash).to_string();
            std::fs::write(std::path::Path::new(&std::env::var("DESK").unwrap()).join(name), board).unwrap();
        }
        fn main"#;
    let program = right("right.rs", &[("fn main", recorder), ("let v:", "record(&s); let v:")]);
    let boards_of = |flags: &[&str]| {
        let desk = Desk::with("a.rs", &program);
        assert_fields(&desk.report(&[&["a.rs"], flags].concat()), json!({"verdict": "accepted"}));
        let files = std::fs::read_dir(desk.outside("")).unwrap();
        files
            .filter_map(|file| std::fs::read(file.unwrap().path()).ok())
            .collect::<std::collections::BTreeSet<_>>()
    };
    let fixed = boards_of(&["--runs", "20", "--seed", "2"]);
    let [default, zero, one] = [&[][..], &["--seed", "0"], &["--seed", "1"]]
        .map(|seed| boards_of(&[&["--runs", "160"], seed].concat()));
    assert_eq!((fixed.len(), one.len()), (20, 160));
    assert!(default == zero && zero != one && fixed.is_subset(&zero) && fixed.is_subset(&one));
}

#[test]
fn own_cases_are_read_leniently_and_come_on_top_of_the_runs() {
    let desk = Desk::with("cases/1.in", "\u{FEFF}예제 입력 1\r\n3 3 1\r\n000\r\n000\r\n111\r\n");
    desk.write("cases/1.out", "2\n");
    desk.write("cases/more/two.txt", fixture("unruly/board.txt"));
    desk.write("cases/output.txt", "6\n");
    let outcome = desk.judge(&["--cmd", &right_command(), "--runs", "3", "--cases", "cases", "--json"]);
    assert_fields(&outcome.reports()[0], json!({"verdict": "accepted", "runs": 5}));
    assert_has(&outcome.stderr, &["1.out says 2", "answer is 3"]);
}

#[test]
fn a_broken_or_missing_case_is_an_error_that_names_it() {
    let desk = Desk::with("cases/short.in", "3 3 1\n0 0 0\n0 0\n1 1 1\n");
    desk.judge(&["--cmd", "echo 0", "--cases", "cases"]).assert_refused(&["short.in"]);
    desk.judge(&["--cmd", "echo 0", "--cases", "nowhere"]).assert_refused(&["nowhere"]);
}

#[test]
fn the_language_flag_overrides_the_extension() {
    let desk = Desk::with("a.txt", right("right.rs", &[]));
    desk.judge(&["a.txt"]).assert_refused(&["a.txt", "--language"]);
    assert_accepted(&desk.report(&["a.txt", "--language", "Rust", "--runs", "6"]), &[]);
}

#[test]
fn enormous_limits_mean_no_limit() {
    let limits = ["--time-limit", "18446744069", "--memory-limit", "18446744073709551615"];
    let desk =
        Desk::with("a.rs", "fn main() { for i in 0..1u64 << 30 { std::hint::black_box(i); } print!(\"6\") }");
    assert_eq!(desk.report(&[&["a.rs"], &limits[..], &ONE_BOARD].concat())["verdict"], "accepted");
}

#[test]
fn bad_usage_is_refused_before_anything_is_run_or_overwritten() {
    let desk = Desk::with("a.rs", wrong_rust());
    desk.write("b.rs", wrong_rust());
    for (arguments, cause) in [
        (&[][..], "SOURCE"),
        (&["a.rs", "--cmd", "echo 0"], "--cmd"),
        (&["a.rs", "--runs", "0"], "--runs 0"),
        (&["a.rs", "--time-limit", "0"], "more than 0"),
        (&["a.rs", "--memory-limit", "0"], "--memory-limit"),
        (&["a.rs", "--language", "cobol"], "cobol"),
        (&["a.rs", "b.rs", "--save", "x.txt"], "one at a time"),
        (&["a.rs", "--save", "./a.rs"], "a.rs"),
        (&["a.rs", "--cases", "board.txt", "--save", "board.txt"], "board.txt"),
        (&["--html", "a.rs", "b.rs"], "a.rs"),
        (&["a.rs", "--html", "x", "--csv", "./x"], "x"),
        (&["a.rs", "--save-fix", "x.rs", "--reveal", "line"], "--save-fix needs"),
        (&["--cmd", "sh a.rs", "--save", "a.rs"], "a.rs"),
    ] {
        desk.judge(arguments).assert_refused(&[cause]);
    }
}
