//! Every back end and every method, against the plain game.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::select;

use super::plan::choose;
use super::prefix::Trials;
use super::solo::{MAX_SLIDING_REACH, Solos};
use super::volley::Volley;
use super::*;
use crate::board::{Cell, Placement};
use crate::game::rules::Rules;
use crate::game::{self, Army, Trace};
use crate::testing::{boards, seeded};

const SEARCH: Tactics = Tactics { small_kernel: false, ..Tactics::TUNED };
const BLIND: Tactics = Tactics { guess: false, ..SEARCH };

/// Each method forced in turn. Without guesses, the search itself has to find the answer.
const FORCED: [Tactics; 10] = [
    Tactics::TUNED,
    SEARCH,
    Tactics { archers_per_post: 0, completions_per_trial: u64::MAX, ..BLIND },
    Tactics { archers_per_post: usize::MAX, slide: false, ..BLIND },
    Tactics { completions_per_trial: 0, gap_for_second_look: 2, ..BLIND },
    Tactics { completions_per_trial: 0, ..SEARCH },
    Tactics { max_table_entries: 0, ..BLIND },
    Tactics { completions_per_trial: 0, work_alone: 0, ..BLIND },
    Tactics {
        completions_per_trial: 0,
        work_in_one_pass: 0,
        work_before_descent: 0,
        climb_patience: 1,
        ..BLIND
    },
    Tactics { work_in_one_pass: 0, work_before_descent: 0, work_on_pairs: 0, climb_patience: 0, ..BLIND },
];

fn backends() -> [Backend; 3] {
    ["avx512", "avx2", "plain"].map(Backend::widest)
}

fn plain_scorer(board: &Board) -> impl FnMut(&[usize]) -> usize {
    let mut army = Army::new(board);
    move |archers| {
        army.restore();
        game::score(&Rules::default(), board, &mut army, archers)
    }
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
    placements: u64,
) -> impl Strategy<Value = (Board, usize)> {
    (boards, archers).prop_map(move |(board, archers)| {
        let is_cheap = |&archers: &usize| choose(board.columns(), archers, placements) < placements;
        let archers = (1..=archers.min(board.columns())).rfind(is_cheap).unwrap_or(1);
        (board, archers)
    })
}

/// Boards as wide as a word or a vector, or one column more or less. Ranges are short or long.
fn boundary_boards(rows: usize, widths: &'static [usize]) -> impl Strategy<Value = Board> {
    (select(widths), select(&[3, 9, 80][..]))
        .prop_flat_map(move |(width, range)| boards(1..=rows, width..=width, 1..=range))
}

fn assert_every_method_agrees(board: &Board, archers: usize) {
    let expected = plain_solution(board, archers);
    let solver = Solver::new().archers(archers).threads(3);
    for (tactics, backend) in FORCED.iter().zip(backends().into_iter().cycle().skip(board.enemy_count() % 3))
    {
        assert_eq!(
            solve_with(&solver, board, backend, tactics).as_ref(),
            Ok(&expected),
            "{backend:?} {tactics:?}"
        );
        let any = solve_with(&solver.first_best(false), board, backend, tactics).unwrap();
        assert_eq!(
            [any.kills, plain_scorer(board)(any.placement.columns())],
            [expected.kills; 2],
            "{tactics:?}"
        );
    }
}

#[test]
fn every_back_end_and_engine_agrees_on_every_tiny_board() {
    use crate::solve::Engine;
    for (rows, columns) in [(3, 3), (3, 4), (4, 3), (4, 4)] {
        for (cells, range) in
            (0..1 << (rows * columns)).flat_map(|cells| (1..rows + columns).map(move |range| (cells, range)))
        {
            let board = Board::from_fn(rows, columns, range, |cell| {
                cells >> (cell.row * columns + cell.column) & 1 == 1
            })
            .unwrap();
            let expected = Ok(plain_solution(&board, 3));
            for backend in backends() {
                assert_eq!(
                    solve_with(&Solver::new(), &board, backend, &Tactics::TUNED),
                    expected,
                    "{board:?} {backend:?}"
                );
            }
            for engine in [Engine::Bfs, Engine::Queue] {
                assert_eq!(Solver::new().engine(engine).solve(&board), expected, "{board:?} {engine:?}");
            }
        }
    }
}

#[test]
fn a_cap_keeps_wider_back_ends_out() {
    assert!(matches!(Backend::widest("plain"), Backend::Plain));
    assert!(!format!("{:?}", Backend::widest("AVX2")).starts_with("Avx512"));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_small_kernel_agrees((board, archers) in games(boards(1..=16, 1..=16, 1..=33), 1..=16, 2000)) {
        let expected = plain_solution(&board, archers);
        for backend in backends() {
            prop_assert_eq!(&small::solve(backend, &board, archers, true, false), &expected);
            prop_assert_eq!(&small::solve(backend, &board, archers, true, true), &expected);
            let any = small::solve(backend, &board, archers, false, true);
            prop_assert_eq!([any.kills, plain_scorer(&board)(any.placement.columns())], [expected.kills; 2]);
        }
    }

    #[test]
    fn every_method_agrees_on_narrow_boards((board, archers) in games(boards(1..=24, 1..=12, 1..=7), 1..=12, 1000)) {
        assert_every_method_agrees(&board, archers);
    }

    #[test]
    fn every_method_agrees_where_clusters_form((board, archers) in games(boards(2..=8, 13..=20, 2..=3), 3..=6, 13_000)) {
        assert_every_method_agrees(&board, archers);
    }

    #[test]
    fn every_method_agrees_at_word_boundaries(
        (board, archers) in games(boundary_boards(6, &[16, 17, 63, 64, 65, 129]), 1..=6, 13_000),
    ) {
        assert_every_method_agrees(&board, archers);
    }

    #[test]
    fn single_games_and_volleys_agree(
        board in boundary_boards(40, &[5, 63, 64, 65, 127, 128, 129, 200]),
        picks in prop::collection::vec(prop::collection::btree_set(0..200_usize, 1..=6), 1..=70),
    ) {
        let placements: Vec<Vec<usize>> = picks
            .iter()
            .map(|picks| picks.iter().map(|pick| pick % board.columns()).collect::<BTreeSet<_>>())
            .map(Vec::from_iter)
            .collect();
        let expected: Vec<usize> = placements.iter().map(Vec::as_slice).map(plain_scorer(&board)).collect();
        let watch = Watch::new(&Solver::new(), &board);
        let meter = &mut Meter::new(&watch);
        for backend in backends() {
            let field = Field::new(&board, backend);
            let (mut game, mut volley) = (Game::new(&field), Volley::new(&field));
            let singly: Vec<usize> = placements.iter().map(|archers| game.play(archers, meter).unwrap()).collect();
            prop_assert_eq!(&singly, &expected);
            for lanes in [3, simd::LANES] {
                prop_assert!(volley.load(placements.iter().map(Vec::as_slice).cycle().take(lanes), 0));
                let kills = volley.play(meter).unwrap().map(|kills| kills as usize);
                prop_assert!(kills[..lanes].iter().eq(expected.iter().cycle().take(lanes)), "{:?}", backend);
            }
        }
    }

    #[test]
    fn solo_games_agree(board in boundary_boards(7, &[1, 63, 64, 65, 511, 512, 513, 600])) {
        let mut score = plain_scorer(&board);
        let expected: Vec<u32> = (0..board.columns()).map(|column| score(&[column]) as u32).collect();
        let watch = Watch::new(&Solver::new(), &board);
        for (backend, slide) in backends().map(|backend| (backend, true)).into_iter().chain([(Backend::Plain, false)]) {
            let field = Field::new(&board, backend);
            let solos = Solos::new(&field, slide && field.reach <= MAX_SLIDING_REACH, 2, &watch).unwrap();
            prop_assert_eq!(&solos.kills, &expected, "{:?}", backend);
        }
    }

    #[test]
    fn an_outlook_holds_for_every_completion(board in boards(4..=14, 8..=8, 1..=6), prefix in 1..64_usize, gap in 1..4_usize) {
        let columns_in = |bits: usize| Vec::from_iter((0..8).filter(|column| bits >> column & 1 == 1));
        let (field, watch) = (Field::new(&board, Backend::Plain), Watch::new(&Solver::new(), &board));
        let solos = Solos::new(&field, true, 1, &watch).unwrap();
        let next = (prefix.ilog2() as usize + gap).min(7);
        let mut trials = Trials::new(&field, &solos);
        let outlook = trials.outlook(&columns_in(prefix), next, 0, &mut Meter::new(&watch)).unwrap().unwrap();
        for rest in 0..1 << (8 - next) {
            let trace = game::play(&board, &Placement::from_sorted(columns_in(prefix | rest << next))).unwrap();
            prop_assert!(victims(&trace, |archer, _| archer < next) <= outlook.hit);
            prop_assert!(victims(&trace, |_, target| target.column < next) <= outlook.dead);
        }
    }

    #[test]
    fn the_table_of_pairs_holds_in_any_company(board in boards(4..=20, 9..=9, 1..=5)) {
        let (field, watch) = (Field::new(&board, Backend::Plain), Watch::new(&Solver::new(), &board));
        let solos = Solos::new(&field, true, 1, &watch).unwrap();
        let bounds = bounds::Bounds::new(&field, &solos, 9, 0);
        let plan = plan::Plan { field: &field, archers: 9, tactics: &SEARCH, solos: &solos, bounds, apart: None };
        let table = pairs::table(&plan, &watch).unwrap().unwrap();
        for placement in (1..=9).flat_map(|archers| Placement::all(9, archers)) {
            let trace = game::play(&board, &placement).unwrap();
            for (archers, &from) in (1..).zip(placement.columns().iter().rev()) {
                let hit = victims(&trace, |archer, _| archer >= from);
                prop_assert!(hit <= table.most(archers, from), "{:?} from {}", placement, from);
            }
        }
    }

    #[test]
    fn a_search_stopped_at_any_point_encloses_the_answer((board, archers) in games(boards(4..=14, 8..=13, 2..=6), 2..=6, 1000)) {
        let answer = plain_solution(&board, archers).kills;
        let field = Field::new(&board, Backend::detect());
        for tactics in [&SEARCH, &FORCED[8]] {
            for checks in std::iter::successors(Some(0), |checks| Some(checks + checks / 2 + 1)) {
                let watch = Watch::new(&Solver::new().archers(archers), &board).cancelled_after(checks);
                let result = conclude(&board, &watch, large::search(&field, archers, tactics, &watch));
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
