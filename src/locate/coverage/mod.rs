//! The lines behind a wrong output, from one build of a copy that runs on failing and passing inputs.
//!
//! Statements whose output is all that is wrong are named with certainty. Otherwise the lines are
//! ranked by the inputs that they run on, which is only a hint.

mod instrument;
mod printed;
mod rank;

use printed::Printed;
use rank::Spectrum;

use super::habits::{Print, prints};
use super::suspect::{Cause, SuspectLine};
use crate::examine::{Oracle, Runner, Trial};
use crate::problem::first_unequal_lines;
use crate::program::{Executor, Halt, Input, IoStyle, Limits, Profile, Run, Start};
use crate::source::Source;
use crate::source::code::Code;

const MOST_LINES: usize = 3;
const MOST_LOG_BYTES: u64 = 1 << 16;
/// Room for the marks in an output.
const MARK_BYTES: u64 = 1 << 20;

pub struct Coverage<'a> {
    pub executor: &'a dyn Executor,
    pub oracle: &'a Oracle<'a>,
    pub source: &'a Source,
    pub style: &'a IoStyle,
    pub limits: Limits,
}

/// What the copy did on an input, where it did as the program itself.
struct Covered<'a> {
    trial: &'a Trial,
    spectrum: Spectrum,
    printed: Printed,
}

impl Coverage<'_> {
    /// The likeliest lines of the main file. `trials` are the program's own, with the input that the
    /// report shows first.
    pub fn lines(&self, trials: &[Trial]) -> Result<Vec<SuspectLine>, Halt> {
        let Some(parsed) = self.source.parse_main() else { return Ok(Vec::new()) };
        let (root, mut prints) = (parsed.root(), prints(parsed.root()));
        let blocks = instrument::blocks(root);
        let mut runs = self.run(root, &blocks, &prints, trials)?;
        // Marks upset a program that trims or reverses the text that it has built.
        if runs.is_empty() && !prints.is_empty() {
            prints.clear();
            runs = self.run(root, &blocks, &prints, trials)?;
        }
        let Some(shown) = runs.first() else { return Ok(Vec::new()) };
        let at = |print: usize, cause| Some(SuspectLine::at(prints.get(print)?.statement, cause));
        let outputs: Vec<_> = runs.iter().map(|run| (&run.printed, &*run.trial.answer)).collect();
        if let Some(strays) =
            printed::strays(&outputs).filter(|_| self.style.extra_output || !shown.trial.passed)
        {
            let mut lines: Vec<_> =
                strays.iter().filter_map(|&print| at(print, Cause::Stray { of: strays.len() })).collect();
            lines.sort_by_key(|suspect| suspect.location.line);
            lines.dedup();
            return Ok(lines);
        }
        if shown.trial.passed {
            return Ok(Vec::new());
        }
        let is_misprinted = self.oracle.problem.has_one_right_output()
            && !self.style.extra_output
            && differs_in_shape(&shown.trial.answer, &shown.printed.without(&[]));
        let wrong = shown.printed.first_wrong(&shown.trial.answer).filter(|_| is_misprinted);
        let mut lines = Vec::from_iter(wrong.and_then(|print| at(print, Cause::PrintsWrong)));
        let spectra: Vec<_> = runs.into_iter().map(|run| run.spectrum).collect();
        for suspect in rank::rank(&blocks, &spectra) {
            if lines.len() < MOST_LINES && !lines.iter().any(|line| line.location.overlaps(&suspect.location))
            {
                lines.push(suspect);
            }
        }
        Ok(lines)
    }

    /// Nothing, unless the copy does as the program did on the first of `trials`.
    fn run<'t>(
        &self,
        root: Code<'_>,
        blocks: &[instrument::Block<'_>],
        prints: &[Print<'_>],
        trials: &'t [Trial],
    ) -> Result<Vec<Covered<'t>>, Halt> {
        let copy = self.source.with_main_text(instrument::covering_copy(root, blocks, prints));
        let Some(program) = self.executor.build(&copy, Profile::Quick)?.program else {
            return Ok(Vec::new());
        };
        let input = |trial: &Trial| Input {
            log_bytes: MOST_LOG_BYTES,
            output_room: MARK_BYTES + 2 * trial.answer.len() as u64,
            ..self.style.input(&trial.case.text)
        };
        let runs = program.run(&Vec::from_iter(trials.iter().map(input)), self.limits, Start::Warm)?;
        let checker = Runner::new(self.oracle, &*program, self.limits, &|_| {});
        let mut covered = Vec::new();
        for (trial, run) in trials.iter().zip(runs) {
            let (printed, mut entered) = (Printed::read(&run.output), vec![false; blocks.len()]);
            for block in String::from_utf8_lossy(&run.log).split_whitespace().flat_map(str::parse::<usize>) {
                entered.get_mut(block).into_iter().for_each(|entered| *entered = true);
            }
            let unmarked = Run { output: printed.without(&[]), ..run };
            if checker.check(&trial.solved(), &unmarked, self.style)?.outcome == trial.outcome {
                covered.push(Covered {
                    trial,
                    spectrum: Spectrum { entered, passed: trial.passed },
                    printed,
                });
            } else if covered.is_empty() {
                break;
            }
        }
        Ok(covered)
    }
}

/// Whether more is wrong than a value, so that the fault may well be in the printing.
fn differs_in_shape(answer: &str, output: &str) -> bool {
    let shape = |line: &str| Vec::from_iter(line.split(' ').map(|word| word.parse::<f64>().is_ok()));
    let [wanted, printed] = first_unequal_lines(answer, output);
    answer.trim_end().lines().count() != output.trim_end().lines().count()
        || shape(wanted) != shape(printed)
        || wanted.eq_ignore_ascii_case(printed)
}
