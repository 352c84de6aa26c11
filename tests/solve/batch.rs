//! Many boards.

use std::io::{BufRead, BufReader, Write};

use castle_defense::board::Board;
use castle_defense::solve::solve;
use fastrand::Rng;

use crate::boards::{self, HARD_ARCHERS};
use crate::common::{self, castle, run};

const SMALL: &str = "2 3 1\n1 0 1\n0 0 1\n";

/// A board on which the hard board's archers kill everyone.
fn easy() -> String {
    Board::from_fn(1, HARD_ARCHERS, 1, |_| true).unwrap().to_string()
}

#[test]
fn answers_keep_their_order_on_any_threads_and_back_end() {
    let mut random = Rng::with_seed(5);
    let boards: Vec<Board> =
        (0..1100).map(|at| boards::random(&mut random, if at % 100 == 0 { 22 } else { 5 }, 4)).collect();
    let input: String = boards.iter().map(Board::to_string).collect();
    let answers: String = boards.iter().map(|board| format!("{}\n", solve(board).unwrap().kills())).collect();
    for (threads, back_end) in [(1, "avx512"), (2, "avx2"), (5, "plain")] {
        let mut command = castle(&format!("--batch --threads {threads}"));
        common::finish(common::start(command.env("CASTLE_SIMD", back_end), &input)).is(0, &answers, "");
    }
    run("--batch --engine queue --threads 3", &format!("200\n{}", SMALL.repeat(200))).is(
        0,
        &"3\n".repeat(200),
        "",
    );
}

#[test]
fn a_bad_board_is_reported_after_the_answers_before_it() {
    for threads in [1, 3] {
        let flags = format!("--batch --threads {threads}");
        let run = run(&flags, &format!("{}2 3 1\n1 0 1\n0 2 1\n{SMALL}", SMALL.repeat(1100)));
        run.is(2, &"3\n".repeat(1100), "board 1101");
        assert!(run.messages.contains("3303"), "{}", run.messages);
        common::run(&flags, &format!("3\n{SMALL}{SMALL}")).is(2, "3\n3\n", "count");
    }
}

#[test]
fn each_answer_comes_before_the_next_board_is_written() {
    for threads in [1, 3] {
        let mut child = castle(&format!("--batch --threads {threads}")).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..3 {
            child.stdin.as_ref().unwrap().write_all(SMALL.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), "3");
        }
        common::finish(child).is(0, "", "");
    }
}

#[test]
fn a_board_out_of_time_is_a_question_mark_and_the_batch_goes_on() {
    let input = format!("{}{}{}", easy(), boards::hard(), easy());
    for flags in ["--threads 1", "--threads 2", "--threads 2 --engine queue"] {
        let run = run(&format!("--batch --archers {HARD_ARCHERS} --time-limit 0.15 {flags}"), &input);
        run.is(3, &format!("{HARD_ARCHERS}\n?\n{HARD_ARCHERS}\n"), "board 2: out of time");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_batch_that_waits_for_input() {
    let mut child = castle("--batch --threads 2").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(SMALL.as_bytes()).unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    common::interrupt(&child);
    common::finish(child).is(130, "", "");
}

/// A list's first line shows that the search is under way, so no clock is needed.
#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_search_with_what_it_knows() {
    let flags = format!("--all --archers {HARD_ARCHERS} --time-limit 0");
    let mut child = common::start(&mut castle(&flags), &boards::hard().to_string());
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    common::interrupt(&child);
    let run = common::finish(child);
    assert_eq!(run.code, Some(130));
    assert!(run.messages.contains("interrupted: the answer is not proven"), "{}", run.messages);
}
