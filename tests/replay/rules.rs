//! Every trace that `castle replay --json` prints obeys the rules, and agrees with the solver.
//!
//! The referee here shares no code with the game: it follows the problem's statement, with a grid
//! whose rows really move.

use castle_defense::board::{Board, Placement};
use castle_defense::solve::Solver;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::run::replay;

/// The JSON that the statement of the problem demands. Columns in `archers` count from 1.
fn referee(board: &Board, archers: &[usize]) -> Value {
    let (rows, columns) = (board.rows(), board.columns());
    // Each enemy carries the row that it started in.
    let mut grid = vec![vec![None; columns]; rows];
    for cell in board.enemies() {
        grid[cell.row][cell.column] = Some(cell.row + 1);
    }
    let (mut turns, mut total) = (Vec::new(), 0);
    for turn in 1..=rows {
        let aim = |archer: usize| {
            let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
            cells
                .filter(|&(row, column)| grid[row][column].is_some())
                .map(|(row, column)| (rows - row + archer.abs_diff(column + 1), column, row))
                .filter(|&(distance, ..)| distance <= board.range())
                .min()
        };
        let targets: Vec<_> = archers.iter().map(|&archer| aim(archer)).collect();
        let shot = |(archer, target): (&usize, &Option<(usize, usize, usize)>)| match *target {
            Some((distance, column, row)) => json!({
                "archer": archer,
                "target": { "row": grid[row][column], "column": column + 1 },
                "distance": distance,
            }),
            None => json!({ "archer": archer, "target": null }),
        };
        let shots: Vec<Value> = archers.iter().zip(&targets).map(shot).collect();
        let kills = targets.iter().flatten().filter_map(|&(_, column, row)| grid[row][column].take()).count();
        let escaped = grid.pop().unwrap().iter().flatten().count();
        grid.insert(0, vec![None; columns]);
        total += kills;
        turns.push(json!({ "turn": turn, "kills": kills, "escaped": escaped, "shots": shots }));
    }
    json!({ "kills": total, "archers": archers, "turns": turns })
}

/// A board of any density, and one to five archers on it, counted from 1.
fn games() -> impl Strategy<Value = (Board, Vec<usize>)> {
    (1..=16_usize, 1..=16_usize, 1..=12_usize, 0..=10).prop_flat_map(|(rows, columns, range, tenths)| {
        let cells = prop::collection::vec(prop::bool::weighted(f64::from(tenths) / 10.0), rows * columns);
        let board = cells.prop_map(move |cells| {
            Board::from_fn(rows, columns, range, |cell| cells[cell.row * columns + cell.column]).unwrap()
        });
        (board, subsequence((1..=columns).collect::<Vec<_>>(), 1..=columns.min(5)))
    })
}

fn trace(board: &Board, flags: &[&str]) -> Value {
    serde_json::from_str(&replay(&board.to_string(), &[flags, &["--json"]].concat()).output()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_given_placement_obeys_the_rules_and_kills_what_the_solver_says((board, archers) in games()) {
        let at = archers.iter().rev().map(ToString::to_string).collect::<Vec<_>>().join(",");
        let trace = trace(&board, &["--archers", &archers.len().to_string(), "--at", &at]);
        prop_assert_eq!(&trace, &referee(&board, &archers));

        let placement = Placement::new(archers.iter().map(|column| column - 1)).unwrap();
        let scores = Solver::new().archers(archers.len()).scores(&board).unwrap();
        let (_, kills) = scores.map(Result::unwrap).find(|(scored, _)| *scored == placement).unwrap();
        prop_assert_eq!(&trace["kills"], kills);
    }

    #[test]
    fn the_default_placement_is_the_solvers_first_best((board, archers) in games()) {
        let best = Solver::new().archers(archers.len()).solve(&board).unwrap();
        let columns: Vec<usize> = best.placement().columns().iter().map(|column| column + 1).collect();
        let trace = trace(&board, &["--archers", &archers.len().to_string()]);
        prop_assert_eq!(&trace, &referee(&board, &columns));
        prop_assert_eq!(&trace["kills"], best.kills());
    }
}
