//! What the judge takes from a folder, and what it says of the rest.

use crate::common::{Run, assert_has, castle, finish, start};
use crate::{BOARD, folder_with, run_in, utf16};

/// Judges a program that always prints 7 on a folder of these cases.
fn judge_on_cases(files: &[(&str, &[u8])]) -> Run {
    let mut judge = castle("judge --json --runs 0 --cases .");
    let scratch = folder_with(files);
    finish(start(judge.args(["--cmd", "echo 7"]).current_dir(&scratch), ""))
}

#[test]
fn answers_and_programs_beside_the_cases_are_no_boards() {
    let board = BOARD.as_bytes();
    let ended = judge_on_cases(&[
        ("in1.txt", board),
        ("out1.txt", b"7\r\n"),
        ("입력1.txt", board),
        ("출력1.txt", &utf16("7\r\n")),
        ("two.txt", &board.repeat(2)),
        ("two-results.txt", b"7\n7\n"),
        ("sol", b"\x7FELF\x02\x01\x01\0\0\n3 3 3\n"),
        ("sol.exe", b"MZ\x90\0"),
        ("sol.cpp", b"int main() {}"),
    ]);
    assert_eq!((ended.code, ended.messages.as_str()), (Some(0), ""));
    assert_eq!(ended.objects()[0]["runs"], 4);
}

#[test]
fn a_wrong_stated_answer_is_found_under_its_usual_names() {
    for (input, answer) in [
        ("1.in", "1.ans"),
        ("in1.txt", "out1.txt"),
        ("입력1.txt", "출력1.txt"),
        ("input/1.txt", "output/1.txt"),
    ] {
        let ended = judge_on_cases(&[(input, BOARD.as_bytes()), (answer, b"8\n")]);
        assert_has(&ended.messages.replace('\\', "/"), &[&format!("{answer} says 8"), "answer is 7"]);
    }
}

#[test]
fn other_files_among_the_cases_are_named_and_a_faulty_board_is_refused() {
    let ended =
        judge_on_cases(&[("1.in", BOARD.as_bytes()), ("2.csv", BOARD.as_bytes()), ("memo.txt", b"hello")]);
    assert_eq!(ended.code, Some(0));
    assert_has(&ended.messages, &["skipped", "2.csv", "memo.txt"]);
    judge_on_cases(&[("in1.txt", b"3 3 1\n0 0 0\n")]).is(2, "", "too few rows");
    judge_on_cases(&[("in1.txt", b"{\\rtf1")]).is(2, "", "RTF");
}

#[test]
fn what_a_folder_holds_besides_sources_is_named() {
    let scratch =
        folder_with(&["a.py", "a.class", "kim.zip", "lee.txt", "b/park.ipynb"].map(|name| (name, &b""[..])));
    for argument in [".", "*"] {
        let ended = run_in(scratch.path(), &format!("judge {argument} --json --toolchain nowhere"));
        assert_eq!(ended.objects().len(), 1);
        assert_has(&ended.messages, &["kim.zip: unpack", "park.ipynb", "lee.txt"]);
        assert!(!ended.messages.contains("a.class"));
    }
}

#[cfg(unix)]
#[test]
fn no_link_is_passed_over_in_silence() {
    let scratch = folder_with(&[("kim/a.py", b""), ("class/lee.py", b"")]);
    for (link, target) in [("kim", "../kim"), ("linked.py", "../kim/a.py"), ("broken.py", "gone.py")] {
        std::os::unix::fs::symlink(target, scratch.path().join("class").join(link)).unwrap();
    }
    let ended = run_in(scratch.path(), "judge class --json --toolchain nowhere");
    let programs: Vec<_> = ended.objects().iter().map(|report| report["program"].clone()).collect();
    assert_eq!(programs, ["class/broken.py", "class/lee.py", "class/linked.py"]);
    assert_has(&ended.messages, &["skipped class/kim: a link"]);
}
