use strum::IntoEnumIterator;

use super::*;
use crate::puzzle::suite::fixed::{TEXT, fixed};

#[test]
fn the_fixed_boards_serve_every_purpose() {
    let goals = goals::all();
    for purpose in Purpose::iter().filter(|&purpose| fixed().iter().all(|fixed| fixed.purpose != purpose)) {
        let serves = |study: Study| goals.iter().any(|goal| goal.purpose == purpose && meets(goal, &study));
        assert!(fixed().iter().map(|fixed| Study::new(fixed.board.clone())).any(serves), "{purpose:?}");
    }
}

#[test]
#[ignore = "slow: it repeats the whole search, so build it with --release"]
fn the_maker_reproduces_the_fixed_boards() {
    assert_made("fixed.txt", &make_suite(|line| eprint!("{line}")), TEXT);
}

pub fn assert_made(file: &str, made: &str, committed: &str) {
    if std::env::var_os("CASTLE_SUITE").is_some_and(|mode| mode == "overwrite") {
        std::fs::write(format!("{}/src/puzzle/suite/{file}", env!("CARGO_MANIFEST_DIR")), made).unwrap();
    } else {
        assert_eq!(made, committed);
    }
}
