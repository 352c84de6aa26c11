//! How a program takes its input and gives its answer.

use std::fmt::Display;

use super::output::{self, Outcome, Position};
use super::run::{Ending, Input, Limits, Run};

/// Room for a program that prints its whole state at every step.
const DEBUG_OUTPUT_BYTES: u64 = 64 << 20;

/// The default is an online judge's style. A program that has another is not accepted, but its
/// logic can still be judged in that style.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IoStyle {
    /// The input is also written to each of these relative paths.
    pub files: Vec<String>,
    /// The input follows a count of cases, which is 1.
    pub case_count: bool,
    /// The answer is looked for among whatever else is printed.
    pub extra_output: bool,
    /// Where it then stands.
    pub position: Position,
    /// A run that ends quietly has ended well, whatever its exit code.
    pub any_exit_code: bool,
}

impl IoStyle {
    /// The style that overlooks all that can be overlooked in an output.
    pub fn lenient(files: Vec<String>, case_count: bool) -> Self {
        Self { files, case_count, extra_output: true, any_exit_code: true, ..Self::default() }
    }

    pub fn input(&self, text: &(impl Display + ?Sized)) -> Input {
        let stdin = format!("{}{text}", if self.case_count { "1\n" } else { "" });
        let files = self.files.iter().map(|name| (name.clone(), stdin.clone())).collect();
        Input { stdin, files, ..Input::default() }
    }

    /// `limits`, with room for the output of this style.
    pub fn limits(&self, limits: Limits) -> Limits {
        if self.extra_output { Limits { output_bytes: DEBUG_OUTPUT_BYTES, ..limits } } else { limits }
    }

    /// What `run` comes to. Among extra output, only the shape of the right `answer` says what to take.
    pub fn outcome(&self, run: &Run, answer: &str) -> Outcome {
        let has_ended_well = run.ending == Ending::SUCCESS
            || (self.any_exit_code && run.has_only_an_exit_code() && !run.output.trim().is_empty());
        match run.ending {
            Ending::Exceeded(limit) => Outcome::Exceeded(limit),
            _ if !has_ended_well => Outcome::Crashed,
            _ if self.extra_output => Outcome::printed(
                output::answer_at(self.position, &run.output, answer).as_ref().unwrap_or(&run.output),
            ),
            _ => Outcome::printed(&run.output),
        }
    }
}
