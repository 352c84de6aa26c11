use crate::common::run;
use crate::{BOARD, run_on_file, utf16};

/// Checks that `input` has just these violations: each as its first line and a part of its message.
#[track_caller]
fn has_only(input: impl AsRef<[u8]>, expected: &[(usize, &str)]) {
    let ended = run_on_file("validate", input);
    let found: Vec<_> = ended.output.split("error: ").skip(1).collect();
    assert_eq!((ended.code, found.len()), (Some(1), expected.len()), "{}", ended.output);
    for (found, (line, message)) in found.iter().zip(expected) {
        assert!(found.contains(message) && found.contains(&format!("in.txt:{line}:")), "{found}");
    }
}

#[test]
fn boards_at_the_limits_are_valid() {
    for flags in ["gen --rows 3 --cols 3 --range 1", "gen --rows 15 --cols 15 --range 10"] {
        run("validate", &run(flags, "").output).is(0, "standard input: valid\n", "");
    }
}

#[test]
fn a_single_fault_is_named_alone_on_its_line() {
    for (from, to, line, message) in [
        ("3 5 2", "\u{FEFF}3 5 2", 1, "byte order mark"),
        ("3 5 2", "title\n3 5 2", 1, "before the header"),
        ("3 5 2", "1\n3 5 2", 1, "before the header"),
        ("3 5 2\n", "", 1, "looks like a row"),
        ("3 5 2", "3 5", 1, "three whole numbers"),
        ("3 5 2", "3 5 x", 1, "three whole numbers"),
        ("3 5 2", "3 5 2 1", 1, "three whole numbers"),
        ("3 5 2", "3 05 2", 1, "leading zero"),
        ("3 5 2", "+3 5 2", 1, "no sign"),
        ("3 5 2", "3 5 11", 1, "D must be from 1 to 10"),
        ("3 5 2", "3 5 0", 1, "D must be from 1 to 10"),
        ("3 5 2", "3  5 2", 1, "one plain space"),
        ("0 0 0 1 1", "\n0 0 0 1 1", 3, "blank"),
        ("0 0 0 1 1", " 0 0 0 1 1", 3, "first number"),
        ("0 0 0 1 1", "0 0 0 1 1 ", 3, "last number"),
        ("0 0 0 1 1", "0 0\u{A0}0 1 1", 3, "one plain space"),
        ("0 0 0 1 1", "00011", 3, "one plain space"),
        ("0 0 0 1 1", "0 0 2 1 1", 3, "0 or 1"),
        ("0 0 0 1 1", "0 0 1.0 1 1", 3, "0 or 1"),
        ("0 0 0 1 1", "0 0 １ 1 1", 3, "0 or 1"),
        ("0 0 0 1 1", "0 0 0 1", 3, "too short"),
        ("0 0 0 1 1", "0 0 0 1 1 0", 3, "too long"),
        ("0 0 0 1 1\n", "", 3, "too few rows"),
        ("1 1 1 0 1\n", "1 1 1 0 1", 4, "end in a newline"),
        ("1 1 1 0 1\n", "1 1 1 0 1\n7\n", 5, "follow the last row"),
        ("\n", "\r\n", 1, "not CRLF or CR (also on lines 2-4)"),
        (BOARD, "", 1, "no board"),
    ] {
        has_only(BOARD.replace(from, to), &[(line, message)]);
    }
}

#[test]
fn one_fault_hides_no_other() {
    let expected =
        [(1, "UTF-16"), (1, "N must"), (1, "M must"), (2, "space"), (3, "0 or 1"), (3, "too long")];
    has_only(utf16("2 2 1\n0,1\n0 7 1\n"), &expected);
}

#[test]
fn junk_gets_a_short_and_harmless_report() {
    let ragged: String = (1..3000).map(|line| "\u{1B}c ".repeat(line % 97) + "\n").collect();
    let ended = run_on_file("validate", format!("99999999999999999999999 3 1\n{ragged}"));
    assert_eq!(ended.code, Some(1));
    assert!(
        ended.output.contains("not shown") && ended.output.len() < 20_000 && !ended.output.contains('\u{1B}')
    );
}

#[test]
#[cfg(unix)]
fn endless_input_is_not_read_to_its_end() {
    assert!(run("validate /dev/zero", "").output.contains("only its first 64 KiB"));
}

#[test]
fn an_unreadable_file_is_trouble_and_no_violation() {
    run("validate no-such-file", "").is(2, "", "cannot read no-such-file");
}
