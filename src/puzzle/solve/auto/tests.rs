//! Every method and every back end that this processor has, against the plain game.
//!
//! The cases are few, to keep `cargo test` quick. `PROPTEST_CASES` sets another number for each test.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;

use super::bounds::pairs;
use super::bounds::prefix::PrefixGames;
use super::kernel::simd::LANES;
use super::kernel::solo::{MAX_REACH_IN_LANES, SoloGames};
use super::*;
use crate::puzzle::board::{Cell, Placement};
use crate::puzzle::game::rules::Rules;
use crate::puzzle::game::{self, Trace};
use crate::puzzle::solve::conclusion::conclude;
use crate::puzzle::solve::outcome::SolveError;
use crate::puzzle::solve::{Engine, Solver};
use crate::testing::{boards, seeded};

const GENERAL: Tactics = Tactics { min_reach_for_intervals: usize::MAX, ..Tactics::TUNED };
/// Without guesses, the search itself has to find the answer.
const BLIND: Tactics = Tactics { guess: false, ..GENERAL };
const DESCENT: Tactics = Tactics { work_in_one_pass: 0, work_before_descent: 0, ..BLIND };
const CLIMBING: Tactics = Tactics { completions_per_game: 0, climb_patience: 1, ..DESCENT };
const INTERVALS: Tactics =
    Tactics { min_reach_for_intervals: 0, columns_per_enemy: 0, work_on_intervals_first: u64::MAX, ..BLIND };
/// The interval search is cut short, and resumed after the general search has had a turn.
const RESUMED_INTERVALS: Tactics =
    Tactics { work_on_intervals_first: 500, work_before_descent: 200, ..INTERVALS };

/// The interval search gets some work twice, and the general search does the rest.
const SHORT_INTERVALS: Tactics = Tactics { work_on_intervals_later: 20_000, ..RESUMED_INTERVALS };

/// Each method of the general search, forced in turn.
const FORCED: [Tactics; 9] = [
    Tactics::TUNED,
    Tactics { archers_per_column: 0, completions_per_game: u64::MAX, ..BLIND },
    Tactics { archers_per_column: usize::MAX, solo_in_lanes: false, ..BLIND },
    Tactics { completions_per_game: 0, gap_for_replay: 2, ..BLIND },
    Tactics { completions_per_game: 0, ..GENERAL },
    Tactics { max_table_entries: 0, ..BLIND },
    Tactics { completions_per_game: 0, work_before_threads: 0, ..BLIND },
    CLIMBING,
    Tactics { work_on_pairs: 0, climb_patience: 0, ..DESCENT },
];

fn unlimited(board: &Board) -> Monitor<'static> {
    Monitor::new(&Settings::DEFAULT, board)
}

/// It shares no code with the engine, and is itself tested against the plain game.
fn plain_scorer(board: &Board) -> impl FnMut(&[usize]) -> usize {
    static RULES: LazyLock<Rules> = LazyLock::new(Rules::default);
    let mut scorer = game::Scorer::new(&RULES, board);
    move |archers| scorer.score(archers)
}

fn plain_solution(board: &Board, archers: usize) -> Solution {
    let mut score = plain_scorer(board);
    let all = Placement::all(board.columns(), archers);
    all.map(|placement| Solution { kills: score(placement.columns()), placement })
        .min_by_key(|solution| Reverse(solution.kills))
        .unwrap()
}

/// How many enemies are hit by the shots whose archer and target `count`.
fn victims(trace: &Trace, count: impl Fn(usize, Cell) -> bool) -> usize {
    let shots = trace.turns().iter().flat_map(|turn| turn.shots());
    BTreeSet::from_iter(shots.filter_map(|shot| shot.target().filter(|&target| count(shot.archer(), target))))
        .len()
}

/// Boards with up to `archers` archers, as many as have at most `placements` placements.
fn games(
    boards: impl Strategy<Value = Board>,
    archers: RangeInclusive<usize>,
    placements: usize,
) -> impl Strategy<Value = (Board, usize)> {
    (boards, archers).prop_map(move |(board, archers)| {
        let is_cheap = |&archers: &usize| Placement::all(board.columns(), archers).nth(placements).is_none();
        let archers = (1..=archers.min(board.columns())).rfind(is_cheap).unwrap_or(1);
        (board, archers)
    })
}

/// Boards as wide as a word or a vector, or one column more or less. Ranges are short or long.
fn boundary_boards(rows: usize, widths: &'static [usize]) -> impl Strategy<Value = Board> {
    (select(widths), select(&[3, 9, 80][..]))
        .prop_flat_map(move |(width, range)| boards(1..=rows, width..=width, 1..=range))
}

/// Wide boards with a handful of enemies. Few rows make the archers run out of time.
fn sparse_boards() -> impl Strategy<Value = Board> {
    let cells = prop::collection::vec((0..840_usize, 0..840_usize), 0..=12);
    (select(&[1, 2, 2, 3, 3, 4, 12][..]), 6..=24_usize, select(&[2, 3, 4, 6, 9, 14, 40][..]), cells).prop_map(
        |(rows, columns, range, cells)| {
            let is_at = |cell: Cell, (row, column)| cell == Cell::new(row % rows, column % columns);
            Board::from_fn(rows, columns, range, |cell| cells.iter().any(|&at| is_at(cell, at))).unwrap()
        },
    )
}

/// Checks the first best placement, and the kills alone, under each of `forced`.
fn assert_agrees(board: &Board, archers: usize, forced: &[Tactics]) {
    let expected = plain_solution(board, archers);
    let backends: Vec<Backend> = Backend::available().collect();
    for (tactics, &backend) in forced.iter().zip(backends.iter().cycle().skip(board.enemy_count())) {
        let instance = Instance::new(board, backend);
        let [first, any] = [true, false].map(|first_best| {
            let monitor =
                Monitor::new(&Settings { archers, threads: 3, first_best, ..Settings::DEFAULT }, board);
            conclude(board, &monitor, search::run(&instance, archers, tactics, &monitor)).unwrap()
        });
        assert_eq!(first, expected, "{backend:?} {tactics:?}");
        assert_eq!(
            [any.kills, plain_scorer(board)(any.placement.columns())],
            [expected.kills; 2],
            "{tactics:?}"
        );
    }
}

fn name(backend: Backend) -> String {
    format!("{backend:?}").split('(').next().unwrap().to_lowercase()
}

#[test]
fn each_back_end_is_tested_once_and_can_be_chosen_by_name() {
    let names: Vec<String> = Backend::available().map(name).collect();
    assert!(
        ["avx512", "avx2", "plain"].ends_with(&Vec::from_iter(names.iter().map(String::as_str))),
        "{names:?}"
    );
    for cap in &names {
        assert_eq!(&name(Backend::widest(&cap.to_uppercase())), cap);
    }
    // Written past the test harness, which would hide it: a pass says nothing about these.
    for missing in ["avx512", "avx2"].into_iter().filter(|&wanted| names.iter().all(|name| name != wanted)) {
        writeln!(std::io::stderr(), "note: the {missing} back end is not tested, as this processor lacks it")
            .unwrap();
    }
}

/// Checks every `step`th board of one size, at every range that makes a difference.
fn assert_all_agree_on_tiny_boards(rows: usize, columns: usize, step: usize) {
    for cells in (0..1 << (rows * columns)).step_by(step) {
        for range in 1..rows + columns {
            let has_enemy = |cell: Cell| cells >> (cell.row * columns + cell.column) & 1 == 1;
            let board = Board::from_fn(rows, columns, range, has_enemy).unwrap();
            let expected = plain_solution(&board, 3);
            for backend in Backend::available() {
                assert_eq!(small::solve(backend, &board, 3, true, true), expected, "{board:?} {backend:?}");
            }
            for engine in [Engine::Bfs, Engine::Queue] {
                assert_eq!(
                    Solver::new().engine(engine).solve(&board).unwrap(),
                    expected,
                    "{board:?} {engine:?}"
                );
            }
        }
    }
}

#[test]
fn every_back_end_and_engine_agrees_on_some_tiny_boards() {
    assert_all_agree_on_tiny_boards(3, 4, 23);
    assert_all_agree_on_tiny_boards(4, 4, 499);
}

#[test]
#[ignore = "slow: it tries 100,000 boards"]
fn every_back_end_and_engine_agrees_on_every_board_of_up_to_twelve_cells() {
    for (rows, columns, step) in [(3, 3, 1), (3, 4, 1), (4, 3, 1), (4, 4, 9)] {
        assert_all_agree_on_tiny_boards(rows, columns, step);
    }
}

#[test]
fn a_batch_plays_in_lanes_only_as_its_tactics_say() {
    let board = Board::from_fn(6, 8, 2, |cell| cell.row % 3 != cell.column % 2).unwrap();
    let (instance, monitor) = (Instance::new(&board, Backend::Plain), unlimited(&board));
    let [in_lanes, one_by_one] = [0, usize::MAX].map(|archers_per_column| {
        let (tactics, mut meter) = (Tactics { archers_per_column, ..Tactics::TUNED }, Meter::new(&monitor));
        Batch::new(&instance, &tactics).play(std::iter::repeat_n(&[1, 2, 5][..], 100), &mut meter).unwrap();
        meter.spent()
    });
    assert!(10 * in_lanes < one_by_one, "{in_lanes} against {one_by_one}");
}

/// The work is counted in checks of the monitor, which are the same on every machine.
#[test]
fn few_enemies_take_little_work_however_wide_the_board() {
    for (rows, columns, range) in [(15, 1000, 1000), (3, 800, 800), (15, 20_000, 5000)] {
        let mut random = fastrand::Rng::with_seed(1);
        // Four in the front row are one too many, so the answer is not simply all of them.
        let rows_of_enemies = (0..20).map(|enemy| if enemy < 4 { rows - 1 } else { enemy * 7 % rows });
        let cells: Vec<Cell> = rows_of_enemies.map(|row| Cell::new(row, random.usize(..columns))).collect();
        let board = Board::from_fn(rows, columns, range, |cell| cells.contains(&cell)).unwrap();
        let monitor = unlimited(&board).cancelled_after(40_000);
        let solution = conclude(&board, &monitor, search(&board, 3, &monitor)).unwrap();
        assert_eq!(game::play(&board, &solution.placement).unwrap().kills(), solution.kills);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_interval_search_agrees((board, archers) in games(sparse_boards(), 1..=5, 2100)) {
        assert_agrees(&board, archers, &[INTERVALS, RESUMED_INTERVALS]);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_small_kernel_agrees((board, archers) in games(boards(1..=16, 1..=16, 1..=33), 1..=16, 2000)) {
        let expected = plain_solution(&board, archers);
        for backend in Backend::available() {
            prop_assert_eq!(&small::solve(backend, &board, archers, true, false), &expected);
            prop_assert_eq!(&small::solve(backend, &board, archers, true, true), &expected);
            let any = small::solve(backend, &board, archers, false, true);
            prop_assert_eq!([any.kills, plain_scorer(&board)(any.placement.columns())], [expected.kills; 2]);
        }
    }

    #[test]
    fn every_method_agrees_on_narrow_boards((board, archers) in games(boards(1..=24, 1..=12, 1..=7), 1..=12, 1000)) {
        assert_agrees(&board, archers, &FORCED);
    }

    #[test]
    fn every_method_agrees_where_clusters_form((board, archers) in games(boards(2..=8, 13..=20, 2..=3), 3..=6, 13_000)) {
        assert_agrees(&board, archers, &FORCED);
    }

    #[test]
    fn every_method_agrees_at_word_boundaries(
        (board, archers) in games(boundary_boards(6, &[16, 17, 63, 64, 65, 129]), 1..=6, 2100),
    ) {
        assert_agrees(&board, archers, &FORCED);
    }

    #[test]
    fn scalar_and_vector_games_agree(
        board in boundary_boards(40, &[5, 63, 64, 65, 127, 128, 129, 200]),
        picks in prop::collection::vec(prop::collection::btree_set(0..200_usize, 1..=6), 1..=24),
    ) {
        let placements: Vec<Vec<usize>> = picks
            .iter()
            .map(|picks| picks.iter().map(|pick| pick % board.columns()).collect::<BTreeSet<_>>())
            .map(Vec::from_iter)
            .collect();
        let expected: Vec<usize> = placements.iter().map(Vec::as_slice).map(plain_scorer(&board)).collect();
        let monitor = unlimited(&board);
        let meter = &mut Meter::new(&monitor);
        for backend in Backend::available() {
            let instance = Instance::new(&board, backend);
            for (archers_per_column, lanes) in [(usize::MAX, placements.len()), (0, 3), (0, LANES)] {
                let tactics = Tactics { archers_per_column, ..Tactics::TUNED };
                let loaded: Vec<&[usize]> = placements.iter().map(Vec::as_slice).cycle().take(lanes).collect();
                let mut batch = Batch::new(&instance, &tactics);
                // The second round reuses the first one's memory.
                for _ in 0..2 {
                    let kills = batch.play(loaded.iter().copied(), meter).unwrap();
                    prop_assert!(kills.iter().eq(expected.iter().cycle().take(lanes)), "{:?} {}", backend, lanes);
                }
            }
        }
    }

    #[test]
    fn solo_games_agree(board in boundary_boards(7, &[1, 63, 64, 65, 511, 512, 513, 600])) {
        let mut score = plain_scorer(&board);
        let expected: Vec<u32> = (0..board.columns()).map(|column| score(&[column]) as u32).collect();
        let monitor = unlimited(&board);
        for (backend, solo_in_lanes) in Backend::available().map(|backend| (backend, true)).chain([(Backend::Plain, false)]) {
            let instance = Instance::new(&board, backend);
            let solos = SoloGames::new(&instance, solo_in_lanes && instance.reach <= MAX_REACH_IN_LANES, 2, &monitor).unwrap();
            prop_assert_eq!(&solos.kills, &expected, "{:?}", backend);
        }
    }

    #[test]
    fn a_prefix_bound_holds_for_every_completion(board in boards(4..=14, 8..=8, 1..=6), prefix in 1..64_usize, gap in 1..4_usize) {
        let columns_in = |bits: usize| Vec::from_iter((0..8).filter(|column| bits >> column & 1 == 1));
        let (instance, monitor) = (Instance::new(&board, Backend::Plain), unlimited(&board));
        let solos = SoloGames::new(&instance, true, 1, &monitor).unwrap();
        let next = (prefix.ilog2() as usize + gap).min(7);
        let mut games = PrefixGames::new(&instance, &solos);
        let bound = games.bound(&columns_in(prefix), next, 0, &mut Meter::new(&monitor)).unwrap().unwrap();
        for rest in 0..1 << (8 - next) {
            let trace = game::play(&board, &Placement::from_sorted(columns_in(prefix | rest << next))).unwrap();
            prop_assert!(victims(&trace, |archer, _| archer < next) <= bound.hit);
            prop_assert!(victims(&trace, |_, target| target.column < next) <= bound.dead);
        }
    }

    #[test]
    fn the_pair_bound_holds_for_every_placement(board in boards(4..=12, 7..=7, 2..=4)) {
        let (instance, monitor) = (Instance::new(&board, Backend::Plain), unlimited(&board));
        let solos = SoloGames::new(&instance, true, 1, &monitor).unwrap();
        let table = pairs::table(&instance, &solos, 7, &GENERAL, &monitor).unwrap().unwrap();
        for placement in (1..=7).flat_map(|archers| Placement::all(7, archers)) {
            let trace = game::play(&board, &placement).unwrap();
            for (archers, &from) in (1..).zip(placement.columns().iter().rev()) {
                let hit = victims(&trace, |archer, _| archer >= from);
                prop_assert!(hit <= table.most(archers, from), "{:?} from {}", placement, from);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_search_stopped_at_any_point_encloses_the_answer((board, archers) in games(boards(4..=14, 8..=13, 2..=6), 2..=6, 1000)) {
        let answer = plain_solution(&board, archers).kills;
        let instance = Instance::new(&board, Backend::detect());
        for tactics in [&GENERAL, &CLIMBING, &SHORT_INTERVALS] {
            for checks in std::iter::successors(Some(0), |checks| Some(checks + checks / 2 + 1)) {
                let monitor = Monitor::new(&Settings { archers, ..Settings::DEFAULT }, &board).cancelled_after(checks);
                let result = conclude(&board, &monitor, search::run(&instance, archers, tactics, &monitor));
                let Err(SolveError::Cancelled(known)) = result else {
                    prop_assert_eq!(result.map(|solution| solution.kills), Ok(answer));
                    break;
                };
                prop_assert!(known.kills <= answer && answer <= known.upper_bound);
                prop_assert_eq!(plain_scorer(&board)(known.placement.columns()), known.kills);
            }
        }
    }
}
