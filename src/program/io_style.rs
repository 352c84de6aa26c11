//! How a program takes its board and gives its answer.

use super::output::{self, Outcome};
use super::run::{Ending, Input, Limits, Run};
use crate::board::Board;
use crate::mistakes::Mistake;

/// Room for a program that prints the board on every turn of every placement.
const DEBUG_OUTPUT_BYTES: u64 = 64 << 20;

/// The default is an online judge's style. A program that has another is not accepted, but its
/// logic can still be judged in that style.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IoStyle {
    /// The board is also written to each of these relative paths.
    pub files: Vec<String>,
    /// The board follows a count of cases, which is 1.
    pub case_count: bool,
    /// The answer is looked for among whatever else is printed.
    pub extra_output: bool,
}

impl IoStyle {
    pub fn input(&self, board: &Board) -> Input {
        let stdin = format!("{}{board}", if self.case_count { "1\n" } else { "" });
        let files = self.files.iter().map(|name| (name.clone(), stdin.clone())).collect();
        Input { stdin, files, log_bytes: 0 }
    }

    /// `limits`, with room for the output of this style.
    pub fn limits(&self, limits: Limits) -> Limits {
        if self.extra_output { Limits { output_bytes: DEBUG_OUTPUT_BYTES, ..limits } } else { limits }
    }

    pub fn outcome(&self, run: &Run) -> Outcome {
        match run.ending {
            Ending::Exceeded(limit) => Outcome::Exceeded(limit),
            Ending::SUCCESS if self.extra_output => output::last_number(&run.output),
            Ending::SUCCESS => output::only_number(&run.output),
            Ending::Exited(_) | Ending::Crashed(_) => Outcome::Crashed,
        }
    }

    /// What having this style amounts to.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> + use<> {
        let habits = [
            (!self.files.is_empty(), Mistake::ReadsFile),
            (self.case_count, Mistake::ExpectsCaseCount),
            (self.extra_output, Mistake::ExtraOutput),
        ];
        habits.into_iter().filter_map(|(has_it, mistake)| has_it.then_some(mistake))
    }
}
