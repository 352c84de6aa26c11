//! What the user may choose about judging.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::rubric::Rubric;
use crate::examine::{Oracle, Solved};
use crate::problem::{Answer, Case, Problem, Test};
use crate::program::{Halt, Limits};
use crate::source::Language;

/// How much a report tells. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Reveal {
    // The failing input, and the named mistake.
    #[default]
    #[value(name = "board", alias = "input")]
    Input,
    // The program's own game, and the suspect lines.
    Line,
    // The edit that mends it.
    Fix,
}

/// One of the user's own inputs.
#[derive(Clone)]
pub struct OwnCase {
    pub path: PathBuf,
    pub case: Case,
    pub answer: Answer,
}

/// Where an option is `None`, the problem and the language decide.
#[derive(Clone, Default)]
pub struct Options {
    pub time_limit: Option<Duration>,
    pub memory_megabytes: Option<u64>,
    /// How many tests and random inputs to try.
    pub runs: Option<usize>,
    pub seed: u64,
    pub cases: Vec<OwnCase>,
    pub reveal: Reveal,
    /// The most time spent searching for an edit.
    pub fix_time: Duration,
    /// With one, the judge goes on past the first failure, to give [`Scores`](super::Scores).
    pub rubric: Option<Arc<Rubric>>,
}

impl Options {
    /// How long a learner is asked to wait for a fix.
    pub const FIX_TIME: Duration = Duration::from_secs(30);

    /// A command has no `language`, and gets the problem's own limits.
    pub fn limits(&self, problem: &dyn Problem, language: Option<&Language>) -> Limits {
        let usual = problem.limits(language.unwrap_or(Language::BASE));
        let memory_bytes =
            self.memory_megabytes.map_or(usual.memory_bytes, |limit| limit.saturating_mul(1 << 20));
        Limits { time: self.time_limit.unwrap_or(usual.time), memory_bytes, ..usual }
    }

    /// These options, with the problem's [`Problem::added_tests`] among the user's own inputs.
    pub fn with_cases_of(&self, problem: &dyn Problem) -> Result<Self, Halt> {
        let mut options = self.clone();
        for Test { case, name, .. } in problem.added_tests() {
            let answer = problem.answers(std::slice::from_ref(case))?.swap_remove(0);
            options.cases.extend(answer.map(|answer| OwnCase {
                path: name.into(),
                case: case.clone(),
                answer,
            }));
        }
        Ok(options)
    }

    /// An oracle that knows the answers to the user's own inputs.
    pub fn oracle<'a>(&self, problem: &'a dyn Problem) -> Oracle<'a> {
        let solved = |own: &OwnCase| Solved { case: own.case.clone(), answer: own.answer.clone() };
        Oracle::new(problem).knowing(self.cases.iter().map(solved))
    }
}
