//! What an online judge would say.

use crate::program::{Limit, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Exceeded(Limit),
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub const ALL: [Self; 7] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::Exceeded(Limit::Time),
        Self::Exceeded(Limit::Memory),
        Self::Exceeded(Limit::Output),
        Self::RuntimeError,
        Self::CompileError,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::Exceeded(Limit::Time) => "time-limit",
            Self::Exceeded(Limit::Memory) => "memory-limit",
            Self::Exceeded(Limit::Output) => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }

    pub fn of_failure(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Printed(_) | Outcome::Silent => Self::WrongAnswer,
            Outcome::Crashed => Self::RuntimeError,
            Outcome::Exceeded(limit) => Self::Exceeded(*limit),
        }
    }
}
