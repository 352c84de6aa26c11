//! What a driver is asked, and what it answers. Both files are lists of fields, each ended by a zero byte.
//!
//! | In `castle.job` | Fields |
//! | --- | --- |
//! | Once | The misses that a task survives; the branches to record; the files that must hold the input too, a line each; the number of tests |
//! | For each test | The most steps; the most bytes of output to log; the input; the answer, with no space at the end of a line |
//! | For each task | Its first test; the test to stop before; what selects its edit |
//!
//! The log has a field for each test that was run, `STEPS COVERAGE;MARK OUTPUT`, and an empty one
//! after each task. The mark is `+` if the output is the answer, `-` if it differs, `!` for a crash
//! and `~` for too many steps, which counts as three misses. Only an output that differs is logged,
//! and of a long one its two ends. What precedes the `;` may be missing after a crash.

use std::fmt::Write;
use std::ops::Range;

use super::coverage::Coverage;
use crate::examine::Solved;
use crate::program::{Input, IoStyle};

const JOB_FILE: &str = "castle.job";
const MOST_LOG_BYTES: u64 = 256 << 20;
/// Room for an answer among other output.
const SPARE_OUTPUT_BYTES: usize = 400;

#[derive(Clone, Debug)]
pub struct Test {
    pub solved: Solved,
    /// A step is a round of a loop, or a call.
    pub most_steps: u64,
}

/// From the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Status {
    Passed,
    Wrong,
    Crashed,
    OutOfSteps,
}

#[derive(Clone, Debug)]
pub struct TestResult {
    pub status: Status,
    pub steps: u64,
    /// Empty unless it was asked for.
    pub coverage: Coverage,
    /// Empty unless it differed from the answer.
    pub output: String,
}

impl Status {
    pub fn misses(self) -> usize {
        match self {
            Self::Passed => 0,
            Self::Wrong | Self::Crashed => 1,
            Self::OutOfSteps => 3,
        }
    }

    pub fn has_finished(self) -> bool {
        self <= Self::Wrong
    }
}

impl TestResult {
    pub fn crash() -> Self {
        Self { status: Status::Crashed, steps: 0, coverage: Coverage::default(), output: String::new() }
    }

    pub fn passed(&self) -> bool {
        self.status == Status::Passed
    }

    fn from_field(field: &str) -> Option<Self> {
        let (counts, rest) = field.split_once(';')?;
        let (steps, coverage) = counts.split_once(' ').unwrap_or_default();
        let (mark, output) = rest.split_once(' ')?;
        let status = match mark {
            "+" => Status::Passed,
            "-" => Status::Wrong,
            "~" => Status::OutOfSteps,
            _ => Status::Crashed,
        };
        let (steps, coverage) = (steps.parse().unwrap_or(0), Coverage::from_digits(coverage));
        Some(Self { status, steps, coverage, output: output.to_owned() })
    }
}

/// The fields that come before the tasks. `is_exact` says that no much longer output can be right.
pub fn header(tests: &[Test], misses: usize, branches: usize, style: &IoStyle, is_exact: bool) -> String {
    let mut job = format!("{misses}\0{branches}\0{}\0{}\0", style.files.join("\n"), tests.len());
    for Test { solved: Solved { case, answer }, most_steps } in tests {
        let lines: Vec<_> = answer.trim_ascii_end().lines().map(str::trim_ascii_end).collect();
        let room = SPARE_OUTPUT_BYTES + if is_exact { 0 } else { 4 * answer.len() };
        let [input, answer] =
            [style.input(&case.text).stdin, lines.join("\n")].map(|text| text.replace('\0', " "));
        let _ = write!(job, "{most_steps}\0{room}\0{input}\0{answer}\0");
    }
    job
}

pub fn input<'a>(
    header: &str,
    tasks: impl Iterator<Item = (Range<usize>, &'a str)>,
    style: &IoStyle,
) -> Input {
    let mut job = header.to_owned();
    for (Range { start, end }, setting) in tasks {
        let _ = write!(job, "{start}\0{end}\0{setting}\0");
    }
    // The empty files make the folders that the driver writes inputs into.
    let mut files: Vec<_> = style.files.iter().map(|name| (name.clone(), String::new())).collect();
    files.push((JOB_FILE.to_owned(), job));
    Input { files, log_bytes: MOST_LOG_BYTES, ..Input::default() }
}

/// The results of each finished task, and then those of the task in which the log ends.
pub fn read_log(log: &[u8]) -> (Vec<Vec<TestResult>>, Vec<TestResult>) {
    let (mut finished, mut current) = (Vec::new(), Vec::new());
    for field in
        String::from_utf8_lossy(log).split_inclusive('\0').filter_map(|field| field.strip_suffix('\0'))
    {
        match field {
            "" => finished.push(std::mem::take(&mut current)),
            _ => current.push(TestResult::from_field(field).unwrap_or_else(TestResult::crash)),
        }
    }
    (finished, current)
}
