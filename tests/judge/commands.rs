//! `--cmd`, with castle itself as the right program.

use serde_json::json;

use crate::desk::{CASTLE, Desk, ONE_BOARD, assert_fields, assert_has};

pub fn right_command() -> String {
    format!("\"{CASTLE}\" solve")
}

/// Right, but for two archers.
pub fn wrong_command() -> String {
    right_command() + " --archers 2"
}

#[test]
fn a_right_command_is_accepted_under_its_own_text() {
    let (desk, command) = (Desk::new(), right_command());
    let report = desk.report(&["--cmd", &command, "--runs", "20"]);
    assert_fields(&report, json!({"program": command, "verdict": "accepted", "runs": 20, "language": null}));
    assert_has(&desk.judge(&["--cmd", &command, "--runs", "20"]).stdout, &["20 of our 250 boards"]);
}

#[test]
fn a_command_runs_in_a_shell_in_the_current_folder() {
    let command = format!("{} < board.txt && echo ignored 1>&2", right_command());
    assert_eq!(Desk::new().report(&[&["--cmd", &command], &ONE_BOARD[..]].concat())["verdict"], "accepted");
}

#[test]
fn a_command_is_supplied_no_file() {
    let report = Desk::new().report(&["--cmd", &(right_command() + " input.txt"), "--runs", "4"]);
    assert_fields(&report, json!({"verdict": "runtime-error", "logic": null}));
}

#[test]
fn a_command_that_does_not_exist_gets_no_verdict() {
    Desk::new().judge(&["--cmd", "no-such-program"]).assert_refused(&["could not start", "no-such-program"]);
}

#[test]
fn a_command_gets_the_base_limits_unless_a_language_or_a_limit_is_given() {
    let command = right_command();
    for (flags, seconds, megabytes) in [
        (&[][..], 1.0, 512),
        (&["--language", "java"], 3.0, 1040),
        (&["--language", "java", "--time-limit", "2.5", "--memory-limit", "300"], 2.5, 300),
    ] {
        let report = Desk::new().report(&[&["--cmd", &command], flags, &ONE_BOARD].concat());
        assert_fields(&report, json!({"time_limit_seconds": seconds, "memory_limit_bytes": megabytes << 20}));
    }
}
