//! What goes into a run, and what comes out.

use std::time::Duration;

use crate::source::Language;

/// A file in the run's current folder, in which an instrumented program leaves what it saw.
pub const LOG_FILE: &str = "castle.log";

#[derive(Clone, Debug, Default)]
pub struct Input {
    pub stdin: String,
    pub arguments: Vec<String>,
    /// Files to put where it runs, each as a relative path and its text.
    pub files: Vec<(String, String)>,
    /// How much of [`LOG_FILE`] to bring back.
    pub log_bytes: u64,
    /// How much more output than [`Limits::output_bytes`] this run may print, all of it kept.
    pub output_room: u64,
}

impl Input {
    /// With room for `answer`, even if every word of it is printed with a space and a CR after it.
    pub fn expecting(self, answer: &str) -> Self {
        Self { output_room: 2 * answer.len() as u64, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Processor time, so that a busy machine does not fail a program.
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// The usual limit on output. A run's output up to this length is kept whole.
    pub const OUTPUT_BYTES: u64 = 256 << 10;

    pub const fn new(time: Duration, memory_bytes: u64) -> Self {
        Self { time, memory_bytes, output_bytes: Self::OUTPUT_BYTES }
    }

    /// A problem's own limits, with what the original judge adds for `language`.
    pub fn scaled_for(self, language: &Language) -> Self {
        let allowance = language.allowance;
        let time = self.time.saturating_mul(allowance.time_factor);
        let memory_bytes = self.memory_bytes.saturating_mul(allowance.memory_factor);
        Self {
            time: time.saturating_add(Duration::from_secs(allowance.extra_seconds)),
            memory_bytes: memory_bytes.saturating_add(allowance.extra_megabytes << 20),
            ..self
        }
    }

    /// Whether the time is so short that a runtime's start alone could use it up.
    pub fn is_tight(&self) -> bool {
        self.time < Duration::from_millis(500)
    }
}

/// One of the [`Limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Memory,
    Output,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident memory at its peak.
    pub memory_bytes: u64,
    /// The system reported only that the peak was no more than `memory_bytes`.
    pub memory_is_bound: bool,
}

impl Usage {
    /// The greater time and the greater memory.
    pub fn max(self, other: Self) -> Self {
        let memory = if self.memory_bytes >= other.memory_bytes { self } else { other };
        Self { cpu: self.cpu.max(other.cpu), ..memory }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with this code.
    Exited(i32),
    Crashed(Crash),
    Exceeded(Limit),
}

impl Ending {
    pub const SUCCESS: Self = Self::Exited(0);
}

/// Why the system ended a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    BadMemoryAccess,
    Abort,
    DivisionByZero,
    /// As when an optimised function ends without its `return`.
    IllegalInstruction,
    /// Something asked for its end: the program itself, or another.
    Killed,
    Other,
}

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// Past [`Limits::OUTPUT_BYTES`] and [`Input::output_room`], only its start and its end.
    pub output: String,
    /// As it would read had the user run their own file.
    pub error_text: String,
    pub usage: Usage,
    pub elapsed: Duration,
    /// The judge ended it. If not, a run that exceeded its time did finish, in `usage.cpu`.
    pub was_stopped: bool,
    /// It took place in a worker.
    pub is_warm: bool,
    /// The start of [`LOG_FILE`], however the run ended.
    pub log: Vec<u8>,
}

impl Run {
    /// Whether it ended with a code other than 0, yet with no complaint, as after `return 1`.
    pub fn has_only_an_exit_code(&self) -> bool {
        matches!(self.ending, Ending::Exited(code) if code != 0) && self.error_text.trim().is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_scaled_as_the_original_judge_scales_them() {
        let base = Limits::new(Duration::from_secs(2), 128 << 20);
        for (name, seconds, megabytes) in [
            ("c", 2, 128),
            ("cpp", 2, 128),
            ("java", 5, 272),
            ("kotlin", 5, 272),
            ("python", 8, 288),
            ("pypy", 8, 384),
            ("javascript", 8, 256),
            ("rust", 2, 144),
            ("go", 4, 640),
        ] {
            let limits = base.scaled_for(Language::named(name).unwrap());
            assert_eq!((limits.time.as_secs(), limits.memory_bytes >> 20), (seconds, megabytes), "{name}");
        }
    }
}
