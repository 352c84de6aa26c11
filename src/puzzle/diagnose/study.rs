//! A [`Lab`] in the puzzle's terms: boards, and numbers of kills.

use crate::examine::{self, Abort, Lab};
use crate::program::Outcome;
use crate::puzzle::board::Board;
use crate::puzzle::problem::{board_of, case_of, kills_of};

/// One run, with the answer that it should have given.
#[derive(Clone, Debug)]
pub struct Trial {
    pub board: Board,
    pub expected: usize,
    pub outcome: Outcome,
    /// The number that it printed, if it printed just one.
    pub printed: Option<i64>,
}

impl Trial {
    pub fn new(trial: &examine::Trial) -> Self {
        let (board, outcome) = (board_of(&trial.case), trial.outcome.clone());
        Self { board, expected: kills_of(&trial.answer), printed: outcome.number(), outcome }
    }

    pub fn passed(&self) -> bool {
        self.printed == Some(self.expected as i64)
    }
}

/// Thousands of models are checked against each trial, so each is read as a board only once.
pub struct Study<'a, 'lab> {
    pub lab: &'a mut Lab<'lab>,
    trials: Vec<Trial>,
}

impl<'a, 'lab> Study<'a, 'lab> {
    pub fn new(lab: &'a mut Lab<'lab>) -> Self {
        Self { trials: lab.trials().iter().map(Trial::new).collect(), lab }
    }

    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn trial(&self, board: &Board) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.board == *board)
    }

    pub fn run_new(&mut self, boards: impl IntoIterator<Item = Board>) -> Result<(), Abort> {
        self.lab.run_new(boards.into_iter().map(|board| case_of(&board)))?;
        self.trials.extend(self.lab.trials()[self.trials.len()..].iter().map(Trial::new));
        Ok(())
    }
}
