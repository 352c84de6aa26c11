//! The boards on which a program is calibrated, and a run on any board.

use super::log::Log;
use crate::puzzle::board::Board;
use crate::puzzle::suite::{redraw, work};

/// Small, so that logs are short. Half their cells are empty, so that a misread cell often is too.
/// No placement kills everybody or kills with every shot, which would let a program stop early.
/// Several are square, for programs that confuse N and M, and the others tell N from M.
const BOARDS: [(usize, &[&str]); 7] = [
    (1, &["01101", "10011", "01010", "11001", "01011"]),
    (2, &["10010", "01001", "00111", "10100", "01011"]),
    (3, &["01011", "10100", "00001", "11010", "10110"]),
    (2, &["11001", "00100", "10000", "00011", "01000"]),
    (2, &["10101", "01100", "10011", "00110"]),
    (1, &["1001", "0110", "1010", "0001", "1100", "1011"]),
    (2, &["100101", "011000", "010011"]),
];

pub fn calibration_boards() -> Vec<Board> {
    let board = |&(range, rows): &(usize, &[&str])| {
        redraw(rows.len(), rows[0].len(), range, |cell| rows[cell.row].as_bytes()[cell.column] == b'1')
    };
    BOARDS.iter().map(board).collect()
}

/// A run of the copy that gave an answer and a whole log.
#[derive(Debug)]
pub struct Sample {
    pub board: Board,
    pub answer: i64,
    pub expected: usize,
    pub log: Log,
}

impl Sample {
    /// The bytes logged for a unit of [`work`].
    pub fn log_rate(&self) -> f64 {
        2.0 * f64::from(self.log.end()) / work(&self.board) as f64
    }
}
