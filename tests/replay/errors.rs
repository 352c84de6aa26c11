//! Each refusal names its cause and what to do instead.

use crate::common::assert_has;
use crate::run::{BOARD, full_board, replay};

#[test]
fn a_bad_placement_is_explained() {
    let cases: [(&[&str], &[&str]); 10] = [
        (&["1,3,3"], &["column 3 twice", "a column of its own"]),
        (&["1,3"], &["2 columns for 3 archers", "--at 1,2,3", "--archers 2"]),
        (&["1,2,3,4"], &["4 columns for 3 archers", "--archers 4"]),
        (&["1,,3"], &["a gap", "--at 1,2,3"]),
        (&[""], &["a gap"]),
        (&["1,x\u{1b},3"], &[r#""x\u{1b}" in --at is not a column"#]),
        (&["0,1,2"], &["column 0", "from 1 to 5", "add --zero-based"]),
        (&["1,2,5", "--zero-based"], &["column 5", "from 0 to 4", "drop --zero-based"]),
        (&["-1,2,3"], &["column -1", "from 1 to 5"]),
        (&["1,2,99999999999999999999999"], &["not on this board", "from 1 to 5"]),
    ];
    for (flags, parts) in cases {
        assert_has(&replay(BOARD, &[&["--at"], flags].concat()).error(2), parts);
    }
}

#[test]
fn a_board_too_large_to_draw_still_gives_json() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("game.html");
    for board in [full_board(101, 3, 1), full_board(3, 101, 1)] {
        for flags in [&[][..], &["--html", page.to_str().unwrap()]] {
            assert_has(&replay(&board, flags).error(2), &["too large to draw", "100 rows", "--json"]);
        }
        assert_has(&replay(&board, &["--json"]).output(), &[r#""archers":[1,2,3]"#]);
    }
    assert!(!page.exists());
}

#[test]
fn a_trace_that_would_exhaust_memory_is_refused() {
    let message = replay(&full_board(1001, 1000, 1), &["--json", "--archers", "1000"]).error(2);
    assert_has(&message, &["too large to record", "castle solve"]);
}

#[test]
fn an_unproven_placement_is_never_shown_as_the_best() {
    // There are 10^13 placements, and this engine plays them all.
    let flags = ["--archers", "10", "--engine", "bfs", "--time-limit", "0.01", "--json"];
    assert_has(
        &replay(&full_board(20, 100, 3), &flags).error(3),
        &["out of time", "--time-limit", "--at 1,2,3,"],
    );
}
