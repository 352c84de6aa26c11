use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::model::Loops;
use super::*;
use crate::board::Board;
use crate::testing::{boards, seeded};

/// The first board with a wrong answer, by cells, then enemies, then range.
fn smallest_failing_board(model: &Model) -> Board {
    let sizes = [(3, 3), (3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (3, 6), (6, 3), (4, 5), (5, 4)];
    let failing = sizes.into_iter().find_map(|(rows, columns): (usize, usize)| {
        let mut grids: Vec<u32> = (0..1 << (rows * columns)).collect();
        grids.sort_by_key(|grid| grid.count_ones());
        let with_each_range = |grid: u32| {
            let has_enemy = move |cell: crate::board::Cell| {
                grid >> ((rows - 1 - cell.row) * columns + cell.column) & 1 == 1
            };
            (1..rows + columns).map(move |range| Board::from_fn(rows, columns, range, has_enemy).unwrap())
        };
        grids.into_iter().flat_map(with_each_range).find(|board| model.answer(board) != true_answer(board))
    });
    failing.unwrap()
}

#[test]
fn each_example_is_the_smallest_board_that_shows_its_mistake() {
    for mistake in Mistake::iter().filter(|mistake| mistake.is_in_the_rules()) {
        let smallest = smallest_failing_board(&Model::bent(&mistake.variants()[..1]));
        assert_eq!(mistake.smallest_board(), smallest, "{mistake:?}");
    }
}

#[test]
fn bends_of_the_same_choice_are_not_paired() {
    let is_paired = |pair: [Mistake; 2]| hypotheses().iter().any(|hypothesis| hypothesis.mistakes == pair);
    assert!(is_paired([Mistake::ImmediateRemoval, Mistake::TieRightmost]));
    assert!(!is_paired([Mistake::TieLowestRow, Mistake::TieRightmost]));
    assert!(!is_paired([Mistake::RangeShort, Mistake::RangeLong]));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_true_rules_answer_rightly_however_the_archers_are_drawn(board in boards(1..=6, 3..=6, 1..=6)) {
        for loops in [Loops::Combinations, Loops::CombinationsSharingCells, Loops::PermutationsSharingCells] {
            prop_assert_eq!(Model { loops, ..Model::default() }.answer(&board), true_answer(&board));
        }
    }

    #[test]
    fn a_wrong_answer_always_has_a_contrast_that_shows_it(board in boards(3..=5, 3..=5, 1..=4)) {
        for Hypothesis { model, .. } in hypotheses().iter().step_by(3) {
            let contrast = Contrast::new(model, &board);
            prop_assert_eq!(contrast.is_some(), model.answer(&board) != true_answer(&board));
            if let Some(Contrast { truth, bent, difference }) = contrast {
                prop_assert_ne!(truth.points(), bent.points());
                if let Difference::Turn(turn) = difference {
                    prop_assert!(turn < truth.trace.turns().len());
                }
            }
        }
    }
}
