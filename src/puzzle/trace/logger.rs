//! Builds and runs a program's copies.

use std::collections::BTreeSet;

use super::WhyNot;
use super::log::{Channel, Log};
use super::sample::{Sample, calibration_boards};
use crate::locate::blamed_lines;
use crate::program::{
    Executor, Halt, Input, IoStyle, LOG_FILE, Limits, Outcome, Profile, Program, Run, Start, output,
};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::source::Source;
use crate::source::instrument::{Instrumented, Watch};

/// The fewest calibration boards that a program must answer.
const FEWEST_SAMPLES: usize = 3;
/// The longest log of every site that is kept. A board that needs more gets a copy with fewer sites.
pub const FULL_LOG_BYTES: u64 = 6 << 20;
/// How many times slower than the original a copy may be.
const SLOWDOWN: u32 = 4;

pub struct Logger<'a> {
    executor: &'a dyn Executor,
    source: Source,
    pub copy: Instrumented,
    pub channels: Vec<Channel>,
    style: IoStyle,
    limits: Limits,
}

impl<'a> Logger<'a> {
    pub fn new(
        executor: &'a dyn Executor,
        source: &Source,
        style: &IoStyle,
        limits: Limits,
    ) -> Result<Self, WhyNot> {
        let grammar = source.language.grammar.ok_or(WhyNot::OtherLanguage)?;
        let copy = Instrumented::new(grammar, &source.main.text).ok_or(WhyNot::Unreadable)?;
        let (channels, limits) = (Channel::all(&copy), style.limits(limits));
        Ok(Self { executor, source: source.clone(), copy, channels, style: style.clone(), limits })
    }

    /// A run of a copy on `board`, and what it printed.
    pub fn run(
        &self,
        copy: &dyn Program,
        board: &Board,
        log_bytes: u64,
    ) -> Result<Result<(Sample, String), WhyNot>, Halt> {
        let limits = Limits { time: self.limits.time.saturating_mul(SLOWDOWN), ..self.limits };
        let run = copy.run_one(self.input(board, log_bytes), limits, Start::Warm)?;
        Ok(self.sample(board, &run, log_bytes).map(|sample| (sample, output::clip(&run.output))))
    }

    pub fn build(&self, wanted: impl Fn(usize) -> bool) -> Result<Built<'a>, Halt> {
        let source = self.source.with_main_text(self.copy.copy(LOG_FILE, wanted));
        let build = self.executor.build(&source, Profile::Quick)?;
        Ok((build.program, blamed_lines(&source, &build.compiler_text)))
    }

    /// `None` if it does not compile.
    pub fn build_watching(
        &self,
        wanted: impl Fn(usize) -> bool,
        watch: &Watch,
    ) -> Result<Option<Box<dyn Program + 'a>>, Halt> {
        let source = self.source.with_main_text(self.copy.watching_copy(LOG_FILE, wanted, watch));
        Ok(self.executor.build(&source, Profile::Quick)?.program)
    }

    pub fn sites_of(&self, channels: impl Iterator<Item = usize>) -> BTreeSet<usize> {
        channels.flat_map(|channel| &self.channels[channel].sites).copied().collect()
    }

    /// Sites are chosen without knowing types, so those on lines that do not compile are left out.
    pub fn build_full(&self) -> Result<Option<Box<dyn Program + 'a>>, Halt> {
        const MOST_BUILDS: usize = 3;
        let mut bad_lines: BTreeSet<usize> = BTreeSet::new();
        for _ in 0..MOST_BUILDS {
            let (program, blamed) = self.build(|site| {
                let (first, last) = self.copy.steps[self.copy.sites[site].step].lines;
                bad_lines.range(first..=last.max(first)).next().is_none()
            })?;
            let known = bad_lines.len();
            bad_lines.extend(blamed);
            if program.is_some() || bad_lines.len() == known {
                return Ok(program);
            }
        }
        Ok(None)
    }

    fn input(&self, board: &Board, log_bytes: u64) -> Input {
        Input { log_bytes, ..self.style.input(board) }
    }

    fn sample(&self, board: &Board, run: &Run, log_bytes: u64) -> Result<Sample, WhyNot> {
        let answer = match self.style.outcome(run, &true_answer(board).to_string()) {
            _ if run.log.len() as u64 >= log_bytes => return Err(WhyNot::TooLarge),
            Outcome::Exceeded(_) => return Err(WhyNot::TooLarge),
            outcome => outcome.number().ok_or(WhyNot::NoAnswer)?,
        };
        let log = Log::parse(&run.log, &self.channels).ok_or(WhyNot::Inconsistent)?;
        Ok(Sample { board: board.clone(), answer, expected: true_answer(board), log })
    }

    /// Whether the copy's wrong answers are the program's own, and not made by the copying.
    pub fn original_agrees(&self, samples: &[Sample]) -> Result<bool, Halt> {
        let wrong: Vec<&Sample> =
            samples.iter().filter(|sample| sample.answer != sample.expected as i64).collect();
        if wrong.is_empty() {
            return Ok(true);
        }
        let Some(original) = self.executor.build(&self.source, Profile::Quick)?.program else {
            return Ok(false);
        };
        let inputs: Vec<Input> = wrong.iter().map(|sample| self.style.input(&sample.board)).collect();
        let runs = original.run(&inputs, self.limits, Start::Warm)?;
        let agrees = |(sample, run): (&&Sample, &Run)| {
            self.style.outcome(run, &sample.expected.to_string()).number() == Some(sample.answer)
        };
        Ok(wrong.iter().zip(&runs).all(agrees))
    }

    /// The calibration boards that the program answers. After a timeout, no more are tried.
    pub fn calibrate(&self, program: &dyn Program) -> Result<Result<Vec<Sample>, WhyNot>, Halt> {
        let boards = calibration_boards();
        let inputs: Vec<Input> = boards.iter().map(|board| self.input(board, FULL_LOG_BYTES)).collect();
        let runs = program.run(&inputs, self.limits, Start::Warm)?;
        let (mut samples, mut why) = (Vec::new(), WhyNot::NoAnswer);
        for (board, run) in boards.iter().zip(runs) {
            match self.sample(board, &run, FULL_LOG_BYTES) {
                Ok(sample) => samples.push(sample),
                Err(failure) => why = failure,
            }
        }
        Ok(if samples.len() >= FEWEST_SAMPLES { Ok(samples) } else { Err(why) })
    }
}

/// A copy, or else the lines that kept it from compiling.
type Built<'a> = (Option<Box<dyn Program + 'a>>, BTreeSet<usize>);
