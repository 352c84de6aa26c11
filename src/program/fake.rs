//! An [`Executor`] whose programs are a function, so that tests start no process.

use std::time::Duration;

use super::{Build, Ending, Executor, Halt, Input, Limits, Profile, Program, Run, Start, Usage};
use crate::source::Source;

/// What the function is asked to do.
pub struct Call<'a> {
    /// The text of the main file, or of the command.
    pub text: &'a str,
    pub input: &'a Input,
    pub start: Start,
}

/// A source builds unless it has `error:` in it, and its text is then what the compiler says.
pub struct FakeExecutor<F>(pub F);

struct FakeProgram<'a, F> {
    text: String,
    behave: &'a F,
}

impl<F: Fn(&Call<'_>) -> Run + Sync> Executor for FakeExecutor<F> {
    fn build(&self, source: &Source, _: Profile) -> Result<Build<'_>, Halt> {
        let text = &source.main.text;
        Ok(if text.contains("error:") {
            Build { program: None, compiler_text: text.clone(), lints: Vec::new() }
        } else {
            Build { program: Some(self.command(text)), compiler_text: String::new(), lints: Vec::new() }
        })
    }

    fn command(&self, text: &str) -> Box<dyn Program + '_> {
        Box::new(FakeProgram { text: text.to_owned(), behave: &self.0 })
    }

    fn check_interrupt(&self) -> Result<(), Halt> {
        Ok(())
    }
}

impl<F: Fn(&Call<'_>) -> Run + Sync> Program for FakeProgram<'_, F> {
    fn run(&self, inputs: &[Input], _: Limits, start: Start) -> Result<Vec<Run>, Halt> {
        let run = |input| (self.behave)(&Call { text: &self.text, input, start });
        Ok(inputs.iter().map(|input| Run { is_warm: start == Start::Warm, ..run(input) }).collect())
    }

    fn check_setup(&self, _: &Run) -> Result<(), Halt> {
        Ok(())
    }
}

/// A run that printed `output` and ended well.
pub fn printing(output: impl ToString) -> Run {
    Run { output: output.to_string(), ..ending(Ending::SUCCESS) }
}

/// A run that printed nothing.
pub fn ending(ending: Ending) -> Run {
    Run {
        ending,
        output: String::new(),
        error_text: String::new(),
        usage: Usage::default(),
        elapsed: Duration::ZERO,
        was_stopped: matches!(ending, Ending::Exceeded(_)),
        is_warm: false,
        log: Vec::new(),
    }
}
