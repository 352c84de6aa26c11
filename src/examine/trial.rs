//! What a program made of one input.

use super::oracle::Solved;
use crate::problem::{Answer, Case};
use crate::program::{Outcome, output};

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub answer: Answer,
    pub outcome: Outcome,
    pub passed: bool,
}

impl Trial {
    pub fn solved(&self) -> Solved {
        Solved { case: self.case.clone(), answer: self.answer.clone() }
    }

    pub fn timed_out(&self) -> bool {
        self.outcome == Outcome::TIMEOUT
    }

    /// Whether it printed something that could be an answer: a whole number, where one is wanted.
    pub fn has_answered(&self) -> bool {
        let wants_number = output::only_number(&self.answer).is_some();
        self.outcome.text().is_some() && (!wants_number || self.outcome.number().is_some())
    }

    /// Whether both failed, with the same verdict.
    pub fn fails_like(&self, other: &Self) -> bool {
        let is_same_verdict = self.outcome == other.outcome
            || (self.outcome.has_ended_well() && other.outcome.has_ended_well());
        !self.passed && !other.passed && is_same_verdict
    }

    /// Whether two runs of one input came to the same. A wrong output of several words may hold a
    /// time or an address, so only a lone word must repeat exactly.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let is_wordy =
            |trial: &Self| trial.outcome.text().is_some_and(|text| text.split_whitespace().nth(1).is_some());
        self.passed == other.passed
            && (self.passed || self.outcome == other.outcome || (is_wordy(self) && is_wordy(other)))
    }
}
