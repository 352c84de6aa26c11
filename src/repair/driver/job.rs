//! What a driver is asked, and what it answers.
//!
//! The job is the file `castle.job`. The character 0x1E separates its records:
//!
//! | Record | Holds |
//! | --- | --- |
//! | 1 | How many misses a task survives. Running out of steps counts as three, since it is slow |
//! | 2 | The files that must hold the board too, each ended by a line feed |
//! | 3 | The tests, separated by 0x1F: `ANSWER BUDGET BOARD` |
//! | the rest | A task each: `FIRST END SETTING`, to run tests `FIRST..END` with some edits |
//!
//! The log has a line for each finished task, with a word for each test that was run: `+` for right,
//! `-` for wrong, `!` for a crash or `~` for out of steps, and then the steps taken.

use std::fmt::Write;

use crate::program::{Input, IoStyle};
use crate::puzzle::board::Board;

const JOB_FILE: &str = "castle.job";
const MOST_LOG_BYTES: u64 = 8 << 20;

#[derive(Clone, Debug)]
pub struct Test {
    pub board: Board,
    pub answer: usize,
    /// The most steps allowed. A step is a round of a loop, or a call.
    pub budget: u64,
}

/// How a test went, with the steps taken if it printed an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Right(u64),
    Wrong(u64),
    Crashed,
    OutOfSteps,
}

impl Mark {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right(_))
    }

    pub fn steps(self) -> Option<u64> {
        match self {
            Self::Right(steps) | Self::Wrong(steps) => Some(steps),
            Self::Crashed | Self::OutOfSteps => None,
        }
    }

    fn from_word(word: &str) -> Self {
        let steps = || word[1..].parse().unwrap_or(0);
        match word.as_bytes()[0] {
            b'+' => Self::Right(steps()),
            b'-' => Self::Wrong(steps()),
            b'~' => Self::OutOfSteps,
            _ => Self::Crashed,
        }
    }
}

/// The records that all the jobs for `tests` share.
pub fn header(tests: &[Test], allowed_misses: usize, style: &IoStyle) -> String {
    let files: String = style.files.iter().map(|name| format!("{name}\n")).collect();
    let test = |test: &Test| format!("{} {} {}", test.answer, test.budget, style.input(&test.board).stdin);
    format!("{allowed_misses}\x1e{files}\x1e{}", tests.iter().map(test).collect::<Vec<_>>().join("\x1f"))
}

pub fn input(header: &str, tasks: impl Iterator<Item = (usize, usize, String)>, style: &IoStyle) -> Input {
    let mut job = header.to_owned();
    for (first, end, setting) in tasks {
        let _ = write!(job, "\x1e{first} {end} {setting}");
    }
    // The empty files make the folders that the driver writes boards into.
    let mut files: Vec<_> = style.files.iter().map(|name| (name.clone(), String::new())).collect();
    files.push((JOB_FILE.to_owned(), job));
    Input { files, log_bytes: MOST_LOG_BYTES, ..Input::default() }
}

/// The marks of each finished task.
pub fn read_log(log: &[u8]) -> Vec<Vec<Mark>> {
    let log = String::from_utf8_lossy(log);
    let finished = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    finished.map(|line| line.split_ascii_whitespace().map(Mark::from_word).collect()).collect()
}
