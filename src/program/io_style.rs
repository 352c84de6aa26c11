//! How a program takes its board and gives its answer.

use super::output::{self, Outcome, Position};
use super::run::{Ending, Input, Limits, Run};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::Mistake;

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
    /// Where it then stands.
    pub position: Position,
    /// A run that ends quietly has ended well, whatever its exit code.
    pub any_exit_code: bool,
}

impl IoStyle {
    pub fn input(&self, board: &Board) -> Input {
        let stdin = format!("{}{board}", if self.case_count { "1\n" } else { "" });
        let files = self.files.iter().map(|name| (name.clone(), stdin.clone())).collect();
        Input { stdin, files, ..Input::default() }
    }

    /// `limits`, with room for the output of this style.
    pub fn limits(&self, limits: Limits) -> Limits {
        if self.extra_output { Limits { output_bytes: DEBUG_OUTPUT_BYTES, ..limits } } else { limits }
    }

    /// A glued answer cannot be read this way: see [`Self::outcome_given`].
    pub fn outcome(&self, run: &Run) -> Outcome {
        self.read(run, None)
    }

    /// Only the right answer's length says where a glued answer begins.
    pub fn outcome_given(&self, run: &Run, expected: usize) -> Outcome {
        self.read(run, Some(expected))
    }

    fn read(&self, run: &Run, expected: Option<usize>) -> Outcome {
        let has_ended_well = run.ending == Ending::SUCCESS
            || (self.any_exit_code && run.has_only_an_exit_code() && !run.output.trim().is_empty());
        match run.ending {
            Ending::Exceeded(limit) => Outcome::Exceeded(limit),
            _ if !has_ended_well => Outcome::Crashed,
            _ if self.extra_output => output::number_at(self.position, &run.output, expected),
            _ => output::only_number(&run.output),
        }
    }

    /// This style, with whatever more it takes to read a number from `run`.
    pub fn fitted_to(self, run: &Run) -> Self {
        let has_number = output::last_number(&run.output).is_answer();
        let exits_with_code = has_number && run.has_only_an_exit_code();
        let is_noisy = has_number
            && (exits_with_code || run.ending == Ending::SUCCESS)
            && output::only_number(&run.output) == Outcome::Garbled;
        Self {
            extra_output: self.extra_output || is_noisy,
            any_exit_code: self.any_exit_code || exits_with_code,
            ..self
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
