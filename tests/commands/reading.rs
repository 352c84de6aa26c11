//! Every row of the tables in docs/input.md.

use crate::common::run;
use crate::{BOARD, run_on_file, utf16};

#[test]
fn saved_and_pasted_forms_read_as_the_clean_file() {
    // Every placement's kills, since the answer alone could survive a misread cell.
    let clean = run_on_file("--all", BOARD);
    let (header, rows) = BOARD.split_once('\n').unwrap();
    let titled = format!("예제 입력 1\n# case 3\n```\n{BOARD}");
    let separators = ["\t", "\u{A0}", "\u{3000}", " \u{200B}", ",", ";"].map(|gap| BOARD.replace(' ', gap));
    let endings = ["\r\n", "\r", "\n\n  ", ",,\n", " "].map(|ending| BOARD.replace('\n', ending));
    let others = [
        format!("\u{FEFF}{BOARD}"),
        format!("{BOARD}\u{1A}"),
        format!("{header}\n{}", rows.replace(' ', "")),
        format!("{header}\n{}", rows.replace(' ', ".0 ")),
        BOARD.replace('1', "１").replace('5', "５"),
        BOARD.trim_end().to_owned(),
        titled.clone(),
        format!("N=3 M=5 D=2\n[[{}]]", rows.trim_end().replace('\n', "], [")),
        format!("2024-03-15\n입력: {BOARD}"),
        BOARD.lines().map(|line| format!("# {line}\n")).collect(),
    ];
    let texts = separators.into_iter().chain(endings).chain(others).map(String::into_bytes);
    for bytes in texts.chain([utf16(&titled), encoding_rs::EUC_KR.encode(&titled).0.into_owned()]) {
        let ended = run_on_file("--all", &bytes);
        assert_eq!((&ended.output, &ended.messages), (&clean.output, &clean.messages), "{bytes:?}");
        run_on_file("--batch", &bytes).is(0, "7\n", "");
    }
}

#[test]
fn a_pasted_answer_gets_a_note_and_unofficial_sizes_are_solved() {
    run_on_file("", format!("{BOARD}\n99\n")).is(0, "7\n", "line 6: ignored");
    run_on_file("", format!("{BOARD}예제 출력\n")).is(0, "7\n", "line 5: ignored");
    run("--batch", &format!("2\n{BOARD}99\n{BOARD}99\n")).is(0, "7\n7\n", "ignored");
    run("", "2 3 50\n1 1 1\n1 1 1\n").is(0, "6\n", "");
}

#[test]
fn a_fault_is_shown_on_its_line_with_its_cause() {
    for (from, to, line, cause) in [
        ("0 0 0 1 1", "0 0 0 1", 3, "too short"),
        ("1 0\n0 0 0", "1 0 0\n0 0", 2, "too long"),
        ("0 0 0 1 1\n", "", 1, "too few rows"),
        ("3 5 2", "2 5 2", 4, "a row too many"),
        ("0 0 0 1 1", "0 0 2 1 1", 3, "must be 0 or 1"),
        ("3 5 2", "3 5 -2", 1, "header must be"),
        ("3 5 2", "3 2 2", 1, "archers do not fit"),
        ("3 5 2", "5 3 2", 1, "start the header with \"3 5\""),
        ("3 5 2", "1\n3 5 2", 1, "--batch"),
        (BOARD, &BOARD.repeat(2), 5, "--batch"),
        ("3 5 2", "1\n2\n3\n4\n3 5 2", 2, "line or column numbers"),
        ("3 5 2", "100001 5 2", 1, "too large"),
        ("3 5 2", "10001 10000 2", 1, "too large"),
    ] {
        let ended = run_on_file("", BOARD.replace(from, to));
        ended.is(2, "", cause);
        ended.is(2, "", &format!("in.txt:{line}:"));
    }
    run("--batch", &format!("2\n{BOARD}")).is(2, "7\n", "the count says 2 boards");
    run_on_file("", format!("{{\\rtf1\n{BOARD}")).is(2, "", "not plain text, but RTF");
    run_on_file("", "1".repeat(9 << 20)).is(2, "", "limit of 8 MiB");
}
