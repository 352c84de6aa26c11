use std::collections::BTreeSet;
use std::io::Read;

use castle_defense::board::{Board, Cell, Reader};

use crate::common::{castle, finish, run};

fn boards(flags: &str) -> Vec<Board> {
    Reader::new(run(&format!("gen {flags}"), "").output.as_bytes()).map(Result::unwrap).collect()
}

/// People keep seeds in notes and scripts. If this fails, undo the change; never edit the file.
#[test]
fn a_seed_gives_the_boards_that_it_always_has() {
    for case in include_str!("seeds.txt").split("$ castle ").skip(1) {
        let (flags, expected) = case.split_once('\n').unwrap();
        run(flags, "").is(0, expected, "");
    }
}

#[test]
fn default_boards_span_the_official_limits_and_feed_a_batch() {
    let drawn = boards("--count 300");
    let sizes = |size: fn(&Board) -> usize| drawn.iter().map(size).collect::<BTreeSet<_>>();
    assert!(sizes(Board::rows).into_iter().eq(3..=15) && sizes(Board::columns).into_iter().eq(3..=15));
    assert!(sizes(Board::range).into_iter().eq(1..=10));
    assert_eq!(run("--batch", &run("gen --count 300", "").output).output.lines().count(), 300);
    assert_eq!(boards("--count 2"), drawn[..2]);
    assert_ne!(boards("--count 2 --seed 1"), drawn[..2]);
}

#[test]
fn sizes_and_density_are_obeyed() {
    let board = &boards("--rows 200 --cols 100 --range 50 --density 0.25")[0];
    assert_eq!((board.rows(), board.columns(), board.range()), (200, 100, 50));
    assert!((4700..5300).contains(&board.enemy_count()));
    let rows: BTreeSet<_> = boards("--rows 4-6 --count 50").iter().map(Board::rows).collect();
    assert!(rows.into_iter().eq(4..=6));
}

#[test]
fn each_shape_puts_enemies_where_its_help_says() {
    let check = |shape: &str, is_enemy: fn(&Board, Cell) -> bool| {
        for board in boards(&format!("--rows 6 --cols 7 --count 9 --shape {shape}")) {
            assert_eq!(board, Board::from_fn(6, 7, board.range(), |cell| is_enemy(&board, cell)).unwrap());
        }
    };
    check("empty", |_, _| false);
    check("full", |_, _| true);
    check("checkerboard", |_, cell| (cell.row + cell.column) % 2 == 0);
    check("top-heavy --density 1", |_, cell| cell.row < 2);
    check("bottom-heavy --density 1", |_, cell| cell.row >= 4);
    check("edges --density 1", |_, cell| cell.column % 6 == 0);
    check("columns --density 1", |board, cell| board.has_enemy(Cell::new(0, cell.column)));
    check("rows --density 1", |board, cell| board.has_enemy(Cell::new(cell.row, 0)));
}

#[test]
fn impossible_flags_write_no_board() {
    for (flags, remedy) in [
        ("--density 30", "from 0 to 1"),
        ("--density NaN", "from 0 to 1"),
        ("--density -0.1", "from 0 to 1"),
        ("--rows 0", "from 1 to 100000"),
        ("--cols 100001", "from 1 to 100000"),
        ("--range 8-3", "rising span"),
        ("--count 0", "at least 1"),
        ("--rows 1-100000 --cols 1001", "lower --rows or --cols"),
        ("--shape empty --density 0.5", "leave out"),
    ] {
        run(&format!("gen {flags}"), "").is(2, "", remedy);
    }
}

#[test]
fn endless_boards_stream_until_the_pipe_closes() {
    let mut child = castle(&format!("gen --count {}", u64::MAX)).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    let ended = finish(child);
    assert_eq!((ended.code, &*ended.messages), (Some(0), ""));
}
