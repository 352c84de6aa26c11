use std::collections::HashSet;

use super::maker::{MOST_BOARDS, MOST_COSTLY_BOARDS};
use super::*;
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::{Hypothesis, hypotheses, true_answer};

#[test]
fn the_fixed_boards_are_few_official_distinct_and_mostly_cheap() {
    let boards: HashSet<&Board> = fixed().iter().map(|fixed| &fixed.board).collect();
    assert_eq!(boards.len(), fixed().len());
    assert!(boards.len() <= MOST_BOARDS);
    assert!(boards.iter().all(|board| board.is_official()));
    assert!(boards.iter().filter(|board| is_costly(board)).count() <= MOST_COSTLY_BOARDS);
    assert!(fixed().is_sorted_by_key(|fixed| is_costly(&fixed.board)));
}

#[test]
fn the_fixed_boards_catch_every_model_and_every_single_mistake_early() {
    const EARLY: usize = 40;
    let answers: Vec<usize> = fixed().iter().map(|fixed| true_answer(&fixed.board)).collect();
    let is_missed = |hypothesis: &&Hypothesis| {
        let boards = if hypothesis.mistakes.len() == 1 { &fixed()[..EARLY] } else { fixed() };
        boards.iter().zip(&answers).all(|(fixed, &answer)| hypothesis.model.answer(&fixed.board) == answer)
    };
    let missed: Vec<&Hypothesis> = hypotheses().iter().filter(is_missed).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn random_boards_are_official_and_follow_their_seed() {
    let draw = |seed| random_boards(seed).take(300).collect::<Vec<_>>();
    assert!(draw(0).iter().all(Board::is_official));
    assert_eq!(draw(0), draw(0));
    assert_ne!(draw(0), draw(1));
}
