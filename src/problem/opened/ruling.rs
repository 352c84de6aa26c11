//! Decides whether an input may be used, and what its answer is.
//!
//! The validator must accept it, each reference must finish on it, and all answers must agree.

use serde::{Deserialize, Serialize};

use super::helper::{self, LazyProgram};
use super::{Opened, lock};
use crate::problem::compare::{Leniency, first_unequal_lines, tidied};
use crate::problem::digest;
use crate::problem::vary::Reply;
use crate::program::output::clip;
use crate::program::{Doubt, Ending, Flaw, Halt, Input, Limit, Limits, Run, Start, Trouble};

/// What no problem takes as an input, or at the end of one.
const JUNK: &str = "\u{1}?! \u{7f}junk\n";

pub type Ruling = Result<Answered, Flaw>;

#[derive(Clone, Deserialize, Serialize)]
pub struct Answered {
    pub answer: String,
    /// Whether a reference needs at most half of the time limit.
    pub is_timed: bool,
    /// The answers agree only word by word.
    pub spacing_differs: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A test, or what a generator printed.
    Own,
    /// Grown, varied or shrunk. The references may never have met its like.
    Invented,
}

/// How much the validator's consent is worth.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
pub enum Rigour {
    /// It accepts anything, or there is none.
    None,
    /// It does not look at what follows an input.
    Lax,
    Strict,
}

/// An answer, and the file that gave it.
type Opinion<'a> = (&'a str, String);

impl<'a> Opened<'a> {
    pub(super) fn rule(&self, inputs: &[&str], origin: Origin) -> Result<Vec<Ruling>, Halt> {
        let kind = if origin == Origin::Own { "own" } else { "invented" };
        let context = |input: &str| {
            let stored = self.stored.get(input).into_iter().flatten().flat_map(|it| [&*it.file, &*it.text]);
            digest([kind].into_iter().chain(stored))
        };
        self.memo.get_all_or(inputs, context, |inputs| {
            let mut flaws = self.validate(inputs, origin)?.into_iter();
            let legal: Vec<&str> =
                inputs.iter().zip(flaws.clone()).filter(|it| it.1.is_none()).map(|it| *it.0).collect();
            let mut answered = self.answer(&legal, origin)?.into_iter();
            Ok(std::iter::from_fn(|| flaws.next()?.map(Err).or_else(|| answered.next())).collect())
        })
    }

    /// Why each input is not legal, where it is not.
    pub(super) fn validate(&self, inputs: &[&str], origin: Origin) -> Result<Vec<Option<Flaw>>, Halt> {
        let Some(validator) = &self.validator else { return Ok(vec![None; inputs.len()]) };
        let runs = validator.run(
            &Vec::from_iter(inputs.iter().map(|it| helper::input(it))),
            helper::LIMITS,
            Start::Warm,
        )?;
        let flaw = |run: Run| match run.ending {
            Ending::SUCCESS => None,
            Ending::Exceeded(_) => Some(validator.flaw(Doubt::ValidatorFails, &run)),
            _ => Some(validator.flaw(Doubt::Illegal, &run)),
        };
        let mut flaws: Vec<_> = runs.into_iter().map(flaw).collect();
        // A lax validator has read an input to its end only if it misses the last word.
        if origin == Origin::Invented && self.rigour()? == Rigour::Lax {
            for (flaw, input) in flaws.iter_mut().zip(inputs).filter(|(flaw, _)| flaw.is_none()) {
                let shorter = input.trim_end().trim_end_matches(|character: char| !character.is_whitespace());
                if self.validate(&[&tidied(shorter)], Origin::Own)?[0].is_none() {
                    let file = validator.name().to_owned();
                    *flaw = Some(Flaw { doubt: Doubt::Illegal, file, said: String::new(), timed_out: false });
                }
            }
        }
        Ok(flaws)
    }

    pub(super) fn ask_validator(&self, input: &str) -> Result<Reply, Halt> {
        Ok(self
            .validate(&[input], Origin::Invented)?
            .swap_remove(0)
            .map_or(Reply::Legal, |flaw| Reply::Illegal(flaw.said)))
    }

    pub(super) fn rigour(&self) -> Result<Rigour, Halt> {
        let Some(example) = self.examples.first().filter(|_| self.validator.is_some()) else {
            return Ok(Rigour::None);
        };
        self.memo.get_or(&["rigour"], || {
            let flaws = self.validate(&[JUNK, &format!("{}{JUNK}", tidied(example))], Origin::Own)?;
            Ok(match [flaws[0].is_some(), flaws[1].is_some()] {
                [false, _] => Rigour::None,
                [true, false] => Rigour::Lax,
                [true, true] => Rigour::Strict,
            })
        })
    }

    fn answer(&self, inputs: &[&str], origin: Origin) -> Result<Vec<Ruling>, Halt> {
        let stored = |input: &&str| -> Vec<Opinion<'_>> {
            let answers = self.stored.get(*input).into_iter().flatten();
            answers.map(|answer| (&*answer.file, answer.text.to_string())).collect()
        };
        let mut opinions: Vec<Result<_, Flaw>> = inputs.iter().map(|input| Ok(stored(input))).collect();
        let mut is_timed = vec![self.references.is_empty(); inputs.len()];
        for reference in &self.references {
            let limits = self.limits_for(reference.source.language);
            for (at, run) in run_where_ok(reference, inputs, &opinions, reference_limits(limits, origin))? {
                is_timed[at] |= run.is_warm || run.usage.cpu <= limits.time / 2;
                match (&mut opinions[at], run.ending) {
                    (Ok(opinions), Ending::SUCCESS) => opinions.push((reference.name(), run.output)),
                    (slot, Ending::Exceeded(Limit::Time)) => {
                        *slot = Err(reference.flaw(Doubt::ReferenceSlow, &run))
                    }
                    (slot, _) => *slot = Err(reference.flaw(Doubt::ReferenceFails, &run)),
                }
            }
        }
        if let Some(checked) = self.checked_reference(origin == Origin::Invented && !inputs.is_empty())? {
            for (at, run) in run_where_ok(checked, inputs, &opinions, helper::LIMITS)? {
                if has_crashed(&run) {
                    opinions[at] = Err(checked.flaw(Doubt::ReferenceFails, &run));
                }
            }
        }
        let settle = |((input, opinions), is_timed): ((&&str, Result<_, Flaw>), bool)| match opinions {
            Ok(opinions) => self.settle(input, opinions, is_timed),
            Err(flaw) => Ok(Err(flaw)),
        };
        inputs.iter().zip(opinions).zip(is_timed).map(settle).collect()
    }

    /// A reference that crashes where it would overflow or overrun an array. One that does so even
    /// on the problem's own inputs tells nothing.
    fn checked_reference(&self, is_wanted: bool) -> Result<Option<&LazyProgram<'a>>, Halt> {
        let Some(checked) = self.checked.as_ref().filter(|_| is_wanted) else { return Ok(None) };
        let is_sound = self.memo.get_or(&["checked"], || {
            let inputs: Vec<Input> = self.examples.iter().map(|example| helper::input(example)).collect();
            match checked.run(&inputs, helper::LIMITS, Start::Cold) {
                Err(Halt::Trouble(Trouble::Problem(_))) => Ok(false),
                runs => Ok(!runs?.iter().any(has_crashed)),
            }
        })?;
        Ok(is_sound.then_some(checked))
    }

    /// The first of the `opinions`, if the others agree with it.
    fn settle(&self, input: &str, opinions: Vec<Opinion<'_>>, is_timed: bool) -> Result<Ruling, Halt> {
        let flaw = |doubt, file, said| Ok(Err(Flaw { doubt, file, said, timed_out: false }));
        let Some((first, answer)) = opinions.first() else {
            return flaw(Doubt::NoAnswer, String::new(), String::new());
        };
        let (exact, mut spacing_differs) = (Leniency { any_spacing: false, ..self.leniency }, false);
        if let Some(checker) = &self.checker
            && let Err(flaw) = self.ask_checker(checker, input, answer, answer)?
        {
            return Ok(Err(flaw));
        }
        for (other, output) in opinions[1..].iter().filter(|(_, output)| !exact.accepts(answer, output)) {
            let agrees = match &self.checker {
                Some(checker) => match self.ask_checker(checker, input, answer, output)? {
                    Err(flaw) if flaw.doubt == Doubt::CheckerFails => return Ok(Err(flaw)),
                    verdict => verdict.is_ok(),
                },
                None => {
                    spacing_differs = true;
                    Leniency { any_spacing: true, ..exact }.accepts(answer, output)
                }
            };
            if !agrees {
                let [left, right] = first_unequal_lines(answer, output).map(clip);
                return flaw(
                    Doubt::ReferencesDiffer,
                    format!("{first}, {other}"),
                    format!("{first}: {left}\n{other}: {right}"),
                );
            }
        }
        Ok(Ok(Answered { answer: answer.replace("\r\n", "\n"), is_timed, spacing_differs }))
    }

    /// Nothing if the checker accepts `output`; else its refusal, or its failure.
    pub(super) fn ask_checker(
        &self,
        checker: &LazyProgram<'_>,
        input: &str,
        answer: &str,
        output: &str,
    ) -> Result<Result<(), Flaw>, Halt> {
        let files = [("input", input.to_owned()), ("output", tidied(output)), ("answer", tidied(answer))];
        let arguments = files.iter().map(|(name, _)| (*name).to_owned()).collect();
        let files = files.into_iter().map(|(name, text)| (name.to_owned(), text)).collect();
        let run = checker.build()?.run_one(
            Input { arguments, files, ..helper::input("") },
            helper::LIMITS,
            Start::Warm,
        )?;
        Ok(match run.ending {
            Ending::SUCCESS => Ok(()),
            Ending::Exited(1 | 2) if !has_thrown(&run) => {
                Err(checker.flaw(Doubt::CheckerRefusesAnswer, &run))
            }
            _ => Err(checker.flaw(Doubt::CheckerFails, &run)),
        })
    }

    /// Counts `input` among those left out.
    pub(super) fn drop_input(&self, input: &str, flaw: &Flaw) {
        lock(&self.dropped).insert(digest([input]), flaw.clone());
    }
}

/// The runs on those `inputs` that nothing has yet gone wrong with, each with its index.
fn run_where_ok<T>(
    program: &LazyProgram<'_>,
    inputs: &[&str],
    states: &[Result<T, Flaw>],
    limits: Limits,
) -> Result<Vec<(usize, Run)>, Halt> {
    let pending: Vec<usize> = (0..inputs.len()).filter(|&at| states[at].is_ok()).collect();
    let runs = program
        .run_confirmed(&Vec::from_iter(pending.iter().map(|&at| helper::input(inputs[at]))), limits)?;
    Ok(pending.into_iter().zip(runs).collect())
}

/// An own input is worth waiting for, since it still shows a wrong answer. An invented one is kept
/// only if the reference is well inside the limits.
fn reference_limits(limits: Limits, origin: Origin) -> Limits {
    // A smaller limit than this is within the noise of a process's start.
    const LEAST_MEMORY_BYTES: u64 = 16 << 20;
    match origin {
        Origin::Own => Limits::new(limits.time * 3 / 2, limits.memory_bytes.max(helper::LIMITS.memory_bytes)),
        Origin::Invented => Limits::new(limits.time / 2, limits.memory_bytes.max(LEAST_MEMORY_BYTES)),
    }
}

fn has_crashed(run: &Run) -> bool {
    !matches!(run.ending, Ending::SUCCESS | Ending::Exceeded(_))
}

/// Python, the JVM, Node and Go end an uncaught exception with the exit codes of a refusal.
fn has_thrown(run: &Run) -> bool {
    const SIGNS: [&str; 4] =
        ["Traceback (most recent call last)", "Exception in thread ", "    at ", "goroutine "];
    run.error_text.lines().any(|line| SIGNS.iter().any(|sign| line.starts_with(sign)))
}
