//! `castle trace`, and the game in the judge's report, on real toolchains.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

use castle_defense::board::{Board, Placement};
use castle_defense::game::play;
use common::{Run, assert_fields, assert_has, castle, finish, start};
use serde_json::{Value, json};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/trace/programs");
const BOARD: &str = "3 3 2\n0 0 0\n0 1 0\n1 0 0\n";

fn trace(program: &str, flags: &str, board: &str) -> Run {
    finish(start(castle(&format!("trace {flags}")).arg(program).current_dir(PROGRAMS), board))
}

fn trace_text(name: &str, text: &str, flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    trace(folder.path().join(name).to_str().unwrap(), flags, BOARD)
}

fn random_board(rows: usize, columns: usize, range: usize) -> Board {
    let mut dice = fastrand::Rng::with_seed(1);
    Board::from_fn(rows, columns, range, |_| dice.bool()).unwrap()
}

#[track_caller]
fn assert_true_games(program: &str, board: &Board) {
    let run = trace(program, "--json", &board.to_string());
    assert_eq!(run.code, Some(0), "{program}: {}", run.messages);
    let traced = &run.objects()[0];
    let games = traced["placements"].as_array().unwrap();
    assert!(games.len() >= Placement::all(board.columns(), 3).count(), "{program}");
    for game in games {
        let columns =
            game["archers"].as_array().unwrap().iter().map(|column| column.as_u64().unwrap() as usize - 1);
        let truth = play(board, &Placement::new(columns).unwrap()).unwrap();
        let mut victims: Vec<[usize; 3]> = Vec::new();
        for (turn, played) in truth.turns().iter().enumerate() {
            let targets = played.shots().iter().filter_map(|shot| shot.target());
            victims.extend(targets.map(|cell| [turn + 1, cell.row + 1, cell.column + 1]));
        }
        victims.sort_unstable();
        victims.dedup();
        let victims: Value = victims
            .iter()
            .map(|[turn, row, column]| json!({"turn": turn, "row": row, "column": column}))
            .collect();
        assert_eq!(
            (&game["kills"], &game["victims"]),
            (&json!(truth.kills()), &victims),
            "{program}: {game}"
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_programs_play_the_true_game() {
    for program in ["right/QueueOfObjects.java", "right/PackedCells.java", "../../programs/right/Main.java"] {
        assert_true_games(program, &random_board(7, 6, 3));
    }
}

#[test]
#[ignore = "needs Python"]
fn python_programs_play_the_true_game() {
    for program in ["right/running_score.py", "right/turned_board.py", "../../programs/right/right.py"] {
        assert_true_games(program, &random_board(7, 6, 3));
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_programs_play_the_true_game() {
    for program in ["right/macros.cpp", "right/numbered_enemies.cpp", "right/linked_list.c"] {
        assert_true_games(program, &random_board(7, 6, 3));
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_largest_official_board_and_an_empty_one_are_traced() {
    assert_true_games("right/linked_list.c", &random_board(15, 15, 10));
    assert_true_games("right/linked_list.c", &Board::from_fn(3, 4, 1, |_| false).unwrap());
}

#[test]
#[ignore = "needs a JDK and Python"]
fn each_slip_gets_its_own_game_where_it_is_wrong() {
    let slips = [
        ("RemovesWhileLooping.java", 61),
        ("TieKeepsTheRow.java", 49),
        ("RowsShareAnArray.java", 72),
        ("visited_is_shared.py", 35),
    ];
    for (slip, line) in slips {
        let mut judge = castle("judge --json --reveal line --fix-seconds 0");
        let report =
            &finish(start(judge.arg(format!("{PROGRAMS}/../../../examples/slips/{slip}")), "")).objects()[0];
        let game = &report["game"];
        assert!(
            game["kills"].is_u64() && game["kills"] != game["expected"] && game["turn"].is_u64(),
            "{report}"
        );
        let has_line = |place: &Value| {
            place["evidence"] == "game"
                && (place["line"].as_u64()..=place["end_line"].as_u64()).contains(&Some(line))
        };
        assert!(report["locations"].as_array().unwrap().iter().any(has_line), "{report}");
    }
}

/// The JSON of the first wrong game, and the text with single spaces.
fn first_difference(program: &str, board: &str) -> (Value, String) {
    let text = trace(program, "", board).output.split_whitespace().collect::<Vec<_>>().join(" ");
    (trace(program, "--json", board).objects().remove(0), text)
}

#[track_caller]
fn assert_board_is_blamed(traced: &Value, broken: &str, variable: &str, line: u64) {
    let first = &traced["locations"][0];
    assert_eq!((&traced["game"]["broken"], &traced["variable"]), (&json!(broken), &json!(variable)));
    assert!((first["line"].as_u64()..=first["end_line"].as_u64()).contains(&Some(line)), "{traced}");
}

#[test]
#[ignore = "needs Python"]
fn python_that_aims_rightly_at_a_wrong_board_is_told_of_the_board() {
    let (traced, text) = first_difference("faulty/shallow_copy.py", include_str!("../../examples/board.txt"));
    assert_board_is_blamed(&traced, "left-over", "grid", 22);
    assert!(!text.contains("leftmost must die") && !text.contains("distance < nearest"), "{text}");

    let (traced, text) = first_difference("faulty/never_moves.py", "3 3 1\n0 0 0\n0 1 0\n0 0 0\n");
    assert_board_is_blamed(&traced, "wrong-move", "b", 18);
    assert_eq!(traced["game"]["board"]["turns"], json!([[[2, 2]], [[2, 2]], [[2, 2]]]));
    assert!(text.contains("still where they were") && !text.contains("the wall (column"), "{text}");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_wrong_move_is_seen_in_an_array_and_in_a_list_of_objects() {
    let (traced, _) = first_difference("faulty/top_row_stays.cpp", "3 3 2\n1 0 0\n1 0 0\n0 0 0\n");
    assert_board_is_blamed(&traced, "wrong-move", "tmp", 54);
    let (traced, _) =
        first_difference("faulty/TwoFaults.java", "3 6 2\n0 0 0 1 0 0\n1 1 0 0 1 0\n0 1 1 1 1 1\n");
    assert_board_is_blamed(&traced, "wrong-move", "list", 48);
}

#[test]
#[ignore = "needs Python"]
fn python_is_shown_only_games_that_it_was_seen_to_play() {
    // Its first game is right, and the others never need their archers.
    trace("faulty/never_restored.py", "--json", "3 4 1\n0 0 0 0\n0 0 0 0\n1 1 1 1\n").is(
        2,
        "",
        "cannot recover",
    );

    let solution =
        include_str!("../../examples/solution/solution.py").replace("range(m), 3", "range(m - 1), 3");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("few.py"), solution).unwrap();
    let run =
        trace(folder.path().join("few.py").to_str().unwrap(), "", "3 5 1\n0 0 0 0 0\n0 0 0 0 0\n1 1 1 0 0\n");
    assert_has(&run.output, &["was not seen to score every placement", "never scored: 6"]);
}

#[test]
#[ignore = "needs Python"]
fn python_fault_is_told_in_the_terminal_as_json_and_as_a_page() {
    let (program, board) = ("../../../examples/slips/visited_is_shared.py", "3 3 2\n0 0 0\n0 0 1\n0 0 0\n");
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("games.html");
    let run =
        finish(start(castle("trace").arg(format!("{PROGRAMS}/{program}")).arg("--html").arg(&page), board));
    assert_eq!(run.code, Some(0), "{}", run.messages);
    assert_has(&std::fs::read_to_string(page).unwrap(), &["plays the true game", "<castle-player"]);

    let text =
        std::fs::read_to_string(format!("{PROGRAMS}/{program}")).unwrap().replace("d > D", "d > D + 1");
    let text = text.replace("[[0] * M for _ in range(N)]\n        for a", "None\n        for a");
    let text = text.replace("bfs(a, board, visited)", "bfs(a, board, [[0] * M for _ in range(N)])");
    let far = "3 3 1\n0 0 0\n0 1 0\n0 0 0\n";
    let source = folder.path().join("far.py");
    std::fs::write(&source, text).unwrap();
    let run = trace(source.to_str().unwrap(), "--zero-based", far);
    assert_eq!(run.code, Some(1), "{}", run.messages);
    assert_has(
        &run.output.split_whitespace().collect::<Vec<_>>().join(" "),
        &[
            "columns 0, 1, 2, on turn 1, your program killed (1,1), which is out of",
            "if d > D + 1:",
            "Your program's game",
        ],
    );
    let traced = &trace(source.to_str().unwrap(), "--json --at 3,2,1", far).objects()[0];
    let victims = json!([{"turn": 1, "row": 2, "column": 2}]);
    assert_fields(
        traced,
        json!({"expected": 1, "placements": [{"archers": [1, 2, 3], "kills": 1, "expected": 1, "victims": victims}]}),
    );
}

#[test]
#[ignore = "needs Python"]
fn python_without_a_game_gets_the_reason_and_a_table() {
    let run = trace_text("guess.py", "n = int(input().split()[0])\nprint(n)\n", "");
    assert_eq!(run.code, Some(2));
    assert_has(&run.output, &["1 2 3: 2", r#"print("%d %d %d: %d" % (a + 1, b + 1, c + 1, kills))"#]);
    assert_has(&run.messages, &["cannot recover the game", "No values"]);

    trace_text("crash.py", "print(1 // 0)\n", "--json").is(2, "", "gave no answer");
    trace_text("typo.py", "print(\n", "").is(2, "", "does not compile");
}

#[test]
#[ignore = "needs gcc"]
fn a_huge_log_is_cut_short() {
    let text = "#include <stdio.h>\nint main(void) { int sum = 0;\n\
        for (int i = 0; i < 20000000; i++) sum = (sum + i) & 1;\nprintf(\"%d\\n\", sum); }";
    trace_text("busy.c", text, "--json").is(2, "", "too much to record");
}

#[test]
fn bad_arguments_are_refused_before_anything_is_built() {
    let program = "right/linked_list.c";
    trace("missing.py", "", BOARD).is(2, "", "missing.py");
    trace(program, "--at 1,2,9", BOARD).is(2, "", "9");
    trace(program, "", &random_board(3, 31, 1).to_string()).is(2, "", "at most 30 rows and 30 columns");
    assert_eq!(trace(program, &format!("--html {program}"), BOARD).code, Some(2));
}

#[test]
#[ignore = "needs a JDK, Python and g++"]
fn each_model_solution_is_accepted_as_it_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    for (language, name) in [("java", "Main.java"), ("py", "main.py"), ("C++", "main.cpp")] {
        let path = folder.path().join(name);
        std::fs::write(&path, finish(start(castle("solution").arg(language), "")).output).unwrap();
        let report = &finish(start(castle("judge --json --runs 60").arg(path), "")).objects()[0];
        assert_fields(report, json!({"verdict": "accepted", "notes": []}));
    }
}
