//! Shrinks a board against a model of the program, which costs no runs.

use std::convert::Infallible;

use super::infer::pool;
use crate::examine::shrink::{Round, reduce};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::{Model, true_answer};
use crate::puzzle::problem::{case_of, reductions};
use crate::puzzle::suite::{self, cell_count};

/// The smallest board that shrinking finds on which `model` is wrong. It can afford to start from many.
pub fn against_model(model: &Model, known: impl Iterator<Item = Board>) -> Option<Board> {
    const STARTS: usize = 24;
    let is_wrong = |board: &Board| model.answer(board) != true_answer(board) && model.plays_on(board);
    let small =
        suite::fixed().iter().map(|fixed| &fixed.board).chain(pool()).filter(|board| cell_count(board) <= 36);
    let starts = known.chain(small.cloned()).filter(is_wrong).take(STARTS);
    let try_boards = |boards: &[Board]| {
        Ok::<_, Infallible>(boards.iter().position(is_wrong).map_or(Round::AllPass, Round::Fails))
    };
    let shrink = |mut board| {
        let Ok(_) = reduce(&mut board, |board, cut| reductions(cut, board), cell_count, 1, try_boards);
        board
    };
    starts.map(shrink).min_by_key(|board| case_of(board).cost.size)
}
