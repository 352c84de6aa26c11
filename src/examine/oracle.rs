//! The right answers to the inputs that programs are run on.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::problem::{Answer, Case, Problem};
use crate::program::Halt;

/// An input with its answer. A program is run on no other.
#[derive(Clone, Debug)]
pub struct Solved {
    pub case: Case,
    pub answer: Answer,
}

/// An answer may cost a process or seconds of solving, so each is asked for once.
pub struct Oracle<'a> {
    pub problem: &'a dyn Problem,
    known: Mutex<HashMap<Case, Option<Answer>>>,
}

impl<'a> Oracle<'a> {
    pub fn new(problem: &'a dyn Problem) -> Self {
        Self { problem, known: Mutex::default() }
    }

    /// This oracle, told some answers beforehand.
    pub fn knowing(self, solved: impl IntoIterator<Item = Solved>) -> Self {
        self.known().extend(solved.into_iter().map(|Solved { case, answer }| (case, Some(answer))));
        self
    }

    /// Those of `cases` that have an answer, in order.
    pub fn solve(&self, cases: impl IntoIterator<Item = Case>) -> Result<Vec<Solved>, Halt> {
        let cases: Vec<Case> = cases.into_iter().collect();
        let new: Vec<Case> = cases.iter().filter(|case| !self.known().contains_key(case)).cloned().collect();
        if !new.is_empty() {
            let answers = self.problem.answers(&new)?;
            self.known().extend(new.into_iter().zip(answers));
        }
        let known = self.known();
        Ok(cases
            .into_iter()
            .filter_map(|case| Some(Solved { answer: known.get(&case)?.clone()?, case }))
            .collect())
    }

    /// Whether `case` was asked about, and turned out to have no answer.
    pub fn has_dropped(&self, case: &Case) -> bool {
        self.known().get(case).is_some_and(Option::is_none)
    }

    fn known(&self) -> MutexGuard<'_, HashMap<Case, Option<Answer>>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
