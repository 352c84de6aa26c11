//! How a solution to this puzzle is told from a student's other programs.

use super::case_of;
use crate::problem::Signs;
use crate::puzzle::board::Board;
use crate::puzzle::suite::redraw;

pub fn signs() -> Signs {
    Signs {
        cases: boards().iter().map(case_of).collect(),
        names: ["17135", "castle", "defense", "defence", "archer", "캐슬", "궁수"].map(String::from).into(),
        usual_words: &["abs(", "attack", "comb", "dist", "enem", "kill", "shoot", "target"],
        variables: &["n", "m", "d"],
    }
}

/// Square boards with a range of 1, so that no archer has a choice. Three columns are nearly full,
/// and one more holds an enemy that must escape. No answer is a side, the number of enemies, or
/// the answer to another board.
fn boards() -> Vec<Board> {
    let board = |side: usize, first: usize, gaps: usize| {
        redraw(side, side, 1, |cell| match (cell.column + side - first) % side {
            0 => cell.row >= gaps,
            1 | 2 => true,
            column => column == 3 && cell.row == 1,
        })
    };
    vec![board(4, 0, 1), board(4, 1, 2), board(5, 0, 0), board(5, 1, 2), board(6, 3, 1), board(6, 0, 2)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::mistakes::true_answer;

    #[test]
    fn no_answer_can_be_had_by_counting_or_echoing() {
        let answers: Vec<usize> = boards().iter().map(true_answer).collect();
        assert_eq!(answers, [11, 10, 15, 13, 17, 16]);
        assert!(boards().iter().all(|board| board.is_official() && true_answer(board) < board.enemy_count()));
    }
}
