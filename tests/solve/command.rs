//! One board.

use castle_defense::board::Placement;
use serde_json::{Value, json};

use crate::boards::{self, HARD_ARCHERS};
use crate::common::{self, run};

/// With range 1, each archer kills its own column.
const BOARD: &str = "3 4 1\n0 0 0 1\n0 1 0 1\n1 1 0 1\n";

#[test]
fn the_answer_is_all_that_is_printed() {
    for flags in ["", "solve", "solve -", "--engine bfs", "--engine queue --threads 2 --time-limit 0"] {
        let run = run(flags, BOARD);
        run.is(0, "6\n", "");
        assert_eq!(run.messages, "");
    }
}

#[test]
fn json_counts_from_one_whatever_the_other_views_do() {
    let line = "{\"kills\":5,\"archers\":[2,4],\"proven\":true,\"upper_bound\":5}\n";
    run("--json --archers 2", BOARD).is(0, line, "");
    run("--json --archers 2 --zero-based --locale ko", BOARD).is(0, line, "");
}

#[test]
fn all_lists_every_placement_and_says_how_it_counts() {
    run("--all", BOARD).is(0, "1 2 3: 3\n1 2 4: 6\n1 3 4: 4\n2 3 4: 5\n", "counted from 1");
    run("--all --zero-based --archers 1", BOARD).is(0, "0: 1\n1: 2\n2: 0\n3: 3\n", "counted from 0");
    run("--all --batch --archers 4", &BOARD.repeat(2)).is(0, "1 2 3 4: 6\n\n1 2 3 4: 6\n", "");

    let listed: Value = serde_json::from_str(&run("--all --json", BOARD).output).unwrap();
    assert_eq!(listed["placements"][2], json!({"kills": 4, "archers": [1, 3, 4]}));
    assert_eq!(
        [&listed["kills"], &listed["archers"], &listed["proven"]],
        [&json!(6), &json!([1, 2, 4]), &json!(true)]
    );
}

#[test]
fn impossible_flags_are_refused() {
    for flags in
        ["--archers 0", "--threads 0", "--threads x", "--time-limit=-1", "--time-limit nan", "--engine x"]
    {
        run(flags, BOARD).is(2, "", "error");
    }
    run("--threads 100000", BOARD).is(2, "", "from 1 to 256");
    run("--archers 5", BOARD).is(2, "", "5 archers");
}

#[test]
fn an_unproven_number_is_never_printed_as_the_answer() {
    let (board, flags) = (boards::hard(), format!("--archers {HARD_ARCHERS} --time-limit 0.01"));
    let text = board.to_string();
    run(&flags, &text).is(3, "", "not proven");
    run(&format!("{flags} --locale ko"), &text).is(3, "", "시간 초과");

    for more in ["--json", "--json --engine bfs", "--json --all"] {
        let run = run(&format!("{flags} {more}"), &text);
        let answer: Value = serde_json::from_str(&run.output).unwrap();
        assert_eq!((run.code, &answer["proven"]), (Some(3), &json!(false)));
        let columns: Vec<usize> = serde_json::from_value(answer["archers"].clone()).unwrap();
        let kills = boards::kills(&board, &Placement::new(columns.iter().map(|column| column - 1)).unwrap());
        assert_eq!(answer["kills"], kills, "{more}");
        assert!(run.messages.contains(&format!("at least {kills} and at most {}", answer["upper_bound"])));
    }
}

#[test]
fn a_closed_pipe_ends_a_long_list_quietly() {
    let mut child = common::start(
        &mut common::castle("--all --json --archers 9 --time-limit 0"),
        &boards::hard().to_string(),
    );
    drop(child.stdout.take());
    let run = common::finish(child);
    assert_eq!((run.code, run.messages.as_str()), (Some(0), ""));
}
