//! What every worker must do. Each language has a program that reads the name of a habit and shows it.

use std::time::Duration;

use super::{LIMITS, input, run};
use crate::program::{Ending, Input, Limit, Limits, Program, Run, Start};

fn seen(run: &Run) -> (Ending, &str, &str, &[u8]) {
    (run.ending, &run.output, &run.error_text, &run.log)
}

/// Each habit is run twice, so that the second run would see what the first has left.
#[track_caller]
pub fn assert_agree(program: &dyn Program, habits: &[&str]) {
    let plain = run(program, "none\n7\n", Start::Cold);
    for habit in habits {
        let files = vec![("../in/put.txt".to_owned(), "given".to_owned())];
        let input = Input { files, ..input(&format!("{habit}\n7\n")) };
        let cold = program.run_one(input.clone(), LIMITS, Start::Cold).unwrap();
        assert_ne!(seen(&cold), seen(&plain), "{habit} did nothing");
        for _ in 0..2 {
            let warm = program.run_one(input.clone(), LIMITS, Start::Warm).unwrap();
            assert_eq!((seen(&warm), warm.is_warm), (seen(&cold), true), "{habit}");
        }
    }
}

/// The worker cannot survive `fatal`, and is stopped by `spin` and `flood`.
#[track_caller]
pub fn assert_recovers(program: &dyn Program, fatal: &str) {
    let assert_is_back = || {
        let run = run(program, "state\n7\n", Start::Warm);
        assert_eq!((run.ending, run.is_warm), (Ending::SUCCESS, true), "{run:?}");
    };
    let fatal = format!("{fatal}\n7\n");
    let (warm, cold) = (run(program, &fatal, Start::Warm), run(program, &fatal, Start::Cold));
    assert_eq!((seen(&warm), warm.is_warm), (seen(&cold), false));
    assert_is_back();

    let brief = Limits { time: Duration::from_millis(200), ..LIMITS };
    let spun = program.run_one(input("spin\n7\n"), brief, Start::Warm).unwrap();
    assert_eq!(
        (spun.ending, spun.was_stopped, &*spun.log),
        (Ending::Exceeded(Limit::Time), true, &b"begun"[..])
    );
    assert_is_back();

    assert_eq!(run(program, "flood\n7\n", Start::Warm).ending, Ending::Exceeded(Limit::Output));
    assert_is_back();
}
