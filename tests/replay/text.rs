//! The plain text that a pipe gets.

use crate::common::assert_has;
use crate::run::{BOARD, replay};

#[test]
fn a_pipe_gets_every_turn_with_its_reasons() {
    assert_eq!(replay(BOARD, &["--at", "1,2,3"]).output(), include_str!("transcript.txt"));
}

#[test]
fn only_a_placement_that_was_searched_for_is_called_the_best() {
    assert_has(&replay(BOARD, &[]).output(), &["Archers in columns 1, 2, 4: 5 kills (the best possible)"]);
    assert!(!replay(BOARD, &["--at", "1,2,3"]).output().contains("best"));
}

#[test]
fn the_lines_of_digits_are_the_boards_that_a_learner_prints() {
    let text = replay(BOARD, &["--at", "1,2,3", "--locale", "ko"]).output();
    let is_row = |line: &&str| !line.is_empty() && line.chars().all(|character| "01 ".contains(character));
    let rows: Vec<&str> = text.lines().filter(is_row).collect();
    assert_eq!(rows[..3], BOARD.lines().skip(1).collect::<Vec<_>>());
    assert_eq!(rows[3..6], ["0 0 0 0 0", "0 0 0 0 1", "0 0 0 0 1"]);
    assert_eq!(rows.len(), 4 * 3);
}

#[test]
fn zero_based_renumbers_the_flag_and_the_text_but_not_json() {
    let flags = ["--zero-based", "--at", "0,1,2"];
    assert_has(
        &replay(BOARD, &flags).output(),
        &[
            "columns 0, 1, 2:",
            "counted from 0",
            "column 0 shoots (1,0) at distance 2. It ties with (2,1)",
            "(column 3)",
        ],
    );
    let json = replay(BOARD, &[&flags[..], &["--json"]].concat()).output();
    assert_eq!(json, replay(BOARD, &["--at", "1,2,3", "--json", "--locale", "ko"]).output());
}

#[test]
fn korean_tells_the_same_reasons() {
    assert_has(
        &replay(BOARD, &["--at", "1,2,3", "--locale", "ko"]).output(),
        &[
            "(3,2)의 적도 거리가 같지만",
            "2열 궁수도 같은 적",
            "사거리 안에는 적이 없습니다",
            "성에 도달합니다 (4열).",
        ],
    );
}

#[test]
fn a_wide_tie_is_counted_instead_of_listed() {
    let board = "3 5 3\n0 0 1 0 0\n0 1 0 1 0\n1 0 0 0 1\n";
    let text = replay(board, &["--archers", "1", "--at", "3"]).output();
    assert_has(&text, &["Archer in column 3:", "shoots (3,1) at distance 3. 5 enemies are equally near"]);
}

#[test]
fn the_smallest_and_emptiest_boards_and_the_longest_range_are_played() {
    assert_has(&replay("1 1 1\n1\n", &["--archers", "1"]).output(), &["Turn 1 of 1", "1 enemy was killed"]);
    assert_has(&replay("1 3 1\n0 0 0\n", &[]).output(), &["0 kills", "Nobody dies."]);
    assert_has(&replay("1 4 4000000000\n0 0 0 1\n", &[]).output(), &["column 1 shoots (1,4) at distance 4."]);
}
