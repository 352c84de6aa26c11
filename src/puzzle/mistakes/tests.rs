use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::model::{Carry, Loops};
use super::*;
use crate::puzzle::board::{Board, Cell, Placement};
use crate::puzzle::game::quirk::{Effect, Quirk, Zone};
use crate::puzzle::game::rules::Rules;
use crate::testing::{boards, seeded};

fn model_of(mistake: Mistake, variant: usize) -> Model {
    Model::bent(&[mistake.variants()[variant]])
}

/// Boards of one size, by their number of enemies, then the enemies' places, then the range.
fn boards_of_size(rows: usize, columns: usize) -> impl Iterator<Item = Board> {
    let mut grids: Vec<u32> = (0..1 << (rows * columns)).collect();
    grids.sort_by_cached_key(|grid| grid.count_ones());
    grids.into_iter().flat_map(move |grid| {
        let has_enemy = move |cell: Cell| grid >> ((rows - 1 - cell.row) * columns + cell.column) & 1 == 1;
        (1..rows + columns).map(move |range| Board::from_fn(rows, columns, range, has_enemy).unwrap())
    })
}

#[test]
fn each_example_shows_its_mistake_in_two_games() {
    for mistake in Mistake::iter() {
        let example = mistake.example();
        assert!(example.board.is_official() && example.output != Some(example.expected), "{mistake:?}");
        assert_eq!(example.contrast.is_some(), mistake.is_in_the_rules(), "{mistake:?}");
    }
}

#[test]
#[ignore = "slow: it tries every smaller board"]
fn each_example_is_the_smallest_board_that_shows_its_mistake() {
    let mut pending: Vec<Mistake> = Mistake::iter().filter(|mistake| mistake.is_in_the_rules()).collect();
    let mut smallest = Vec::new();
    let sizes = [(3, 3), (3, 4), (4, 3), (3, 5), (5, 3), (4, 4)];
    let mut boards = sizes.into_iter().flat_map(|(rows, columns)| boards_of_size(rows, columns));
    while !pending.is_empty() {
        let board = boards.next().unwrap();
        let expected = true_answer(&board);
        let shows = |model: Model| model.answer(&board) != expected && model.plays_on(&board);
        let shown = pending.extract_if(.., |mistake| shows(model_of(*mistake, 0)));
        smallest.extend(shown.map(|mistake| (mistake, board.clone())));
    }
    smallest.retain(|(mistake, board)| mistake.smallest_board() != *board);
    assert_eq!(smallest, [], "these are the boards for the table");
}

#[test]
fn bends_of_the_same_choice_are_not_paired() {
    let is_paired = |pair: [Mistake; 2]| hypotheses().iter().any(|hypothesis| hypothesis.mistakes == pair);
    assert!(is_paired([Mistake::ImmediateRemoval, Mistake::TieRightmost]));
    assert!(!is_paired([Mistake::TieLowestRow, Mistake::TieRightmost]));
    assert!(!is_paired([Mistake::RangeShort, Mistake::RangeLong]));
}

#[test]
fn archers_on_one_cell_are_set_against_the_best_legal_game() {
    let model = Model { loops: Loops::CombinationsSharingCells, ..model_of(Mistake::DoubleCount, 0) };
    let Contrast { truth, bent, difference } =
        Contrast::new(&model, &"3 3 1 000 000 100".parse().unwrap()).unwrap();
    assert_eq!(difference, Difference::IllegalPlacement);
    assert_eq!((truth.trace.archers(), truth.points()), (&[0, 1, 2][..], 1));
    assert_eq!((bent.trace.archers(), bent.points()), (&[0, 0, 0][..], 3));
}

#[test]
fn a_count_of_every_enemy_is_not_put_down_to_a_turn() {
    let contrast = Mistake::CountsEveryEnemy.example().contrast.unwrap();
    assert_eq!(contrast.difference, Difference::CountsEveryone);
}

fn any_model() -> impl Strategy<Value = Model> {
    (0..hypotheses().len()).prop_map(|at| hypotheses()[at].model)
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_true_rules_answer_rightly_however_the_archers_are_drawn(board in boards(1..=6, 3..=6, 1..=6)) {
        for loops in [Loops::Combinations, Loops::CombinationsRightToLeft, Loops::CombinationsSharingCells, Loops::PermutationsSharingCells] {
            prop_assert_eq!(Model { loops, ..Model::default() }.answer(&board), true_answer(&board));
        }
    }

    #[test]
    fn the_scorer_follows_a_quirk_that_loses_ties(board in boards(2..=5, 4..=5, 2..=4), column in 0..4) {
        let quirk = Quirk { zone: Zone { column: (column, column), ..Zone::EVERYWHERE }, effect: Effect::LosesTies };
        let model = Model { rules: Rules { quirk: Some(quirk), ..Rules::default() }, ..Model::default() };
        prop_assert_eq!(model.scores(&board), model.play_plainly(&board, &model.lineups(&board)).0);
    }
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn the_scorer_agrees_with_the_plain_game(model in any_model(), board in boards(1..=6, 3..=5, 1..=7)) {
        prop_assert_eq!(model.scores(&board), model.play_plainly(&board, &model.lineups(&board)).0);
    }

    #[test]
    fn a_wrong_answer_has_a_contrast_with_a_legal_true_game(model in any_model(), board in boards(3..=5, 3..=4, 1..=4)) {
        let contrast = Contrast::new(&model, &board);
        prop_assert_eq!(contrast.is_some(), model.plays_on(&board) && model.answer(&board) != true_answer(&board));
        if let Some(Contrast { truth, bent, difference }) = contrast {
            let placement = Placement::new(truth.trace.archers().iter().copied()).unwrap();
            prop_assert_eq!(crate::puzzle::game::play(&board, &placement).unwrap(), truth.trace.clone());
            prop_assert_ne!(truth.points(), bent.points());
            match difference {
                Difference::Turn(turn) => prop_assert!(turn < truth.trace.turns().len().max(bent.trace.turns().len())),
                Difference::CountsEveryone => prop_assert_eq!(bent.points(), board.enemy_count()),
                Difference::InheritedBoard => prop_assert_ne!(model.carry, Carry::Nothing),
                Difference::NeverTried | Difference::IllegalPlacement => prop_assert_ne!(truth.trace.archers(), bent.trace.archers()),
            }
        }
    }
}
