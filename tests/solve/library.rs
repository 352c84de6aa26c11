use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs};

use castle_defense::board::Board;
use castle_defense::solve::{Engine, Progress, SolveError, Solver};
use fastrand::Rng;

use crate::boards::{self, HARD_ARCHERS};

const ENGINES: [Engine; 3] = [Engine::Auto, Engine::Bfs, Engine::Queue];

#[test]
fn every_engine_agrees_with_the_plain_game() {
    let mut random = Rng::with_seed(2);
    for round in 0..128 {
        let board = if round % 16 == 0 {
            // Too wide for the kernel for small boards.
            Board::from_fn(2, 17, 3, |_| random.bool()).unwrap()
        } else {
            boards::random(&mut random, 7, 12)
        };
        let archers = if board.columns() > 10 { 3 } else { random.usize(1..=board.columns()) };
        let (scores, best) = (boards::scores(&board, archers), boards::best(&board, archers));
        for engine in ENGINES {
            let solver = Solver::new().engine(engine).archers(archers);
            let solution = solver.solve(&board).unwrap();
            assert_eq!((solution.placement().clone(), solution.kills()), best, "{engine:?} {board:?}");
            let listed: Result<Vec<_>, _> = solver.scores(&board).unwrap().collect();
            assert_eq!(listed.as_ref(), Ok(&scores), "{engine:?} {board:?}");
        }
    }
}

#[test]
fn the_greatest_range_and_width_overflow_nothing() {
    let board = Board::from_fn(2, 20, usize::MAX, |cell| cell.column > 15).unwrap();
    let wide = Board::from_fn(1, 100_000, 1, |cell| cell.column % 10_000 == 0).unwrap();
    for engine in ENGINES {
        assert_eq!(Solver::new().engine(engine).solve(&board).unwrap().kills(), boards::best(&board, 3).1);
        // With a flag that is already raised, `bfs` still descends through all the archers.
        let stop = AtomicBool::new(true);
        let crowd = Solver::new().engine(engine).archers(99_999).cancel_on(&stop).solve(&wide);
        assert_eq!(crowd.unwrap_err().progress().map(Progress::upper_bound), Some(10));
    }
}

#[test]
fn a_long_search_gives_the_same_placement_on_any_number_of_threads() {
    let mut random = Rng::with_seed(3);
    for (columns, range, percent, archers) in [(30, 9, 8, 4), (60, 3, 25, 8), (18, 4, 50, 6)] {
        let board = Board::from_fn(40, columns, range, |_| random.u8(..100) < percent).unwrap();
        let [one, two, many] =
            [1, 2, 7].map(|threads| Solver::new().archers(archers).threads(threads).solve(&board).unwrap());
        assert_eq!([&two, &many], [&one; 2]);
        assert_eq!(boards::kills(&board, one.placement()), one.kills());
    }
}

#[test]
fn archers_must_fit_on_the_wall() {
    let board = Board::from_fn(3, 2, 1, |_| true).unwrap();
    assert!(matches!(
        Solver::new().solve(&board),
        Err(SolveError::TooFewColumns { archers: 3, columns: 2, .. })
    ));
    assert_eq!(Solver::new().archers(0).solve(&board), Err(SolveError::NoArchers));
    assert!(Solver::new().scores(&board).is_err());
}

#[test]
fn a_search_out_of_time_has_a_true_score_and_no_solution() {
    let board = boards::hard();
    for engine in ENGINES {
        let solver = Solver::new().engine(engine).archers(HARD_ARCHERS).time_limit(Duration::ZERO);
        let Err(SolveError::TimedOut(known)) = solver.solve(&board) else {
            panic!("{engine:?} did not stop")
        };
        assert_eq!(boards::kills(&board, known.placement()), known.kills());
        assert!(known.kills() < known.upper_bound());
        let listed: Vec<_> = solver.scores(&board).unwrap().collect();
        assert_eq!(listed, [Err(SolveError::TimedOut(known))]);
    }
}

#[test]
fn progress_only_narrows_and_can_cancel_the_search() {
    let (board, stop, reports) = (boards::hard(), AtomicBool::new(false), Mutex::new(Vec::new()));
    let report = |progress: &Progress| {
        let mut reports = reports.lock().unwrap();
        reports.push(progress.clone());
        stop.store(reports.len() >= 3, Ordering::Relaxed);
    };
    let result =
        Solver::new().archers(HARD_ARCHERS).threads(2).cancel_on(&stop).on_progress(&report).solve(&board);
    let Err(SolveError::Cancelled(last)) = result else { panic!("{result:?}") };
    let mut reports = reports.into_inner().unwrap();
    reports.push(last);
    assert!(reports.is_sorted_by(|a, b| a.kills() <= b.kills() && a.upper_bound() >= b.upper_bound()));
    assert_eq!(boards::kills(&board, reports[3].placement()), reports[3].kills());
}

/// The folder has `NAME.in` and `NAME.ans` for each public board.
#[test]
#[ignore = "needs ../shared/cases"]
fn every_engine_answers_the_public_cases() {
    let folder = PathBuf::from(env::var_os("CASTLE_CASES").unwrap_or("../shared/cases".into()));
    let files = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let inputs: Vec<_> = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension() == Some("in".as_ref()))
        .collect();
    assert!(!inputs.is_empty(), "{} has no boards", folder.display());
    for input in inputs {
        let board: Board = fs::read_to_string(&input).unwrap().parse().unwrap();
        let answer: usize = fs::read_to_string(input.with_extension("ans")).unwrap().trim().parse().unwrap();
        for engine in ENGINES {
            assert_eq!(
                Solver::new().engine(engine).solve(&board).unwrap().kills(),
                answer,
                "{engine:?} {input:?}"
            );
        }
    }
}
