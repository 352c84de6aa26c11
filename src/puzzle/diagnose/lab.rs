//! A program under study, and everything that it has been seen to do.

use std::collections::HashMap;

use crate::program::{Limit, Outcome};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::puzzle::suite::{cell_count, is_costly, work};

/// A program, as a function from boards to outcomes.
pub trait Subject {
    /// What ends the study, such as Ctrl-C.
    type Halt;

    /// Runs the boards, in parallel if it can. After a timeout it may stop and give only the
    /// outcomes so far, but always at least one.
    fn run(&mut self, boards: &[Board]) -> Result<Vec<Outcome>, Self::Halt>;

    /// The right answer, for a subject that has a better way to it than solving the board again.
    fn expected(&self, board: &Board) -> Result<usize, Self::Halt> {
        Ok(true_answer(board))
    }
}

/// One run, with the answer that it should have given.
#[derive(Clone, Debug)]
pub struct Trial {
    pub board: Board,
    pub expected: usize,
    pub outcome: Outcome,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.outcome.answers(self.expected)
    }

    /// Whether it printed far more than there are enemies, as when debug digits run into the answer.
    pub fn is_far_too_high(&self) -> bool {
        matches!(self.outcome, Outcome::Answer(answer) if answer > 3 * self.board.enemy_count() as i64)
    }

    /// Whether both failed, with the same verdict.
    pub fn fails_like(&self, other: &Self) -> bool {
        let verdict = |trial: &Self| match trial.outcome {
            Outcome::Answer(_) | Outcome::Silent => Outcome::Garbled,
            outcome => outcome,
        };
        !self.passed() && !other.passed() && verdict(self) == verdict(other)
    }
}

/// No program is too slow for a board this small, so a timeout there is an endless loop.
pub fn is_tiny(board: &Board) -> bool {
    cell_count(board) <= 36
}

pub struct Lab<S> {
    pub subject: S,
    trials: Vec<Trial>,
    /// The first trial of each board.
    seen: HashMap<Board, usize>,
    timed_out: Vec<Board>,
    /// Each timeout costs the user seconds of waiting, so the lab stops after this many more.
    timeouts_left: usize,
    is_erratic: bool,
}

impl<S: Subject> Lab<S> {
    pub fn new(subject: S) -> Self {
        Self {
            subject,
            trials: Vec::new(),
            seen: HashMap::new(),
            timed_out: Vec::new(),
            timeouts_left: 1,
            is_erratic: false,
        }
    }

    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn trial(&self, board: &Board) -> Option<&Trial> {
        self.seen.get(board).map(|&at| &self.trials[at])
    }

    pub fn first_timeout(&self) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.outcome == Outcome::TIMEOUT)
    }

    /// Whether any run has ended with a number, right or wrong.
    pub fn has_answered(&self) -> bool {
        self.trials.iter().any(|trial| trial.outcome.is_answer())
    }

    /// Whether the program has answered one board in two ways.
    pub fn is_erratic(&self) -> bool {
        self.is_erratic
    }

    pub fn allow_timeouts(&mut self, count: usize) {
        self.timeouts_left = count;
    }

    pub fn has_patience(&self) -> bool {
        self.timeouts_left > 0
    }

    /// Runs those of `boards` that have not been run.
    pub fn run_new(&mut self, boards: impl IntoIterator<Item = Board>) -> Result<(), S::Halt> {
        let mut fresh: Vec<Board> = Vec::new();
        for board in boards {
            if !self.seen.contains_key(&board) && !fresh.contains(&board) {
                fresh.push(board);
            }
        }
        self.run(fresh)
    }

    /// Runs `boards`, except those on which an earlier timeout makes another one likely.
    pub fn run(&mut self, mut boards: Vec<Board>) -> Result<(), S::Halt> {
        loop {
            boards.retain(|board| self.has_patience() && !self.is_too_hard(board));
            if boards.is_empty() {
                return Ok(());
            }
            let outcomes = self.subject.run(&boards)?;
            for (board, outcome) in boards.drain(..outcomes.len()).zip(outcomes) {
                self.record(Trial { expected: self.subject.expected(&board)?, board, outcome });
            }
        }
    }

    fn is_too_hard(&self, board: &Board) -> bool {
        // A search that revisits cells takes time exponential in the range.
        let is_harder_than = |slow: &Board| {
            (board.range() >= slow.range() && work(board) >= work(slow))
                || (!is_tiny(board) && 2 * board.range() > slow.range())
        };
        self.timed_out.iter().any(|slow| is_costly(board) || (!is_tiny(slow) && is_harder_than(slow)))
    }

    fn record(&mut self, trial: Trial) {
        if trial.outcome == Outcome::TIMEOUT {
            self.timed_out.push(trial.board.clone());
            self.timeouts_left = self.timeouts_left.saturating_sub(1);
        }
        match self.trial(&trial.board) {
            // Whether a run fits its limits can depend on the machine, so that proves nothing.
            Some(earlier) => {
                let hit_limit =
                    |trial: &Trial| matches!(trial.outcome, Outcome::Exceeded(Limit::Time | Limit::Memory));
                self.is_erratic |=
                    earlier.outcome != trial.outcome && !hit_limit(earlier) && !hit_limit(&trial);
            }
            None => drop(self.seen.insert(trial.board.clone(), self.trials.len())),
        }
        self.trials.push(trial);
    }
}
