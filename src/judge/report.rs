//! What judging a program comes to. Every output format is made from these types.

use std::time::Duration;

use super::options::{Options, Reveal};
use crate::locate::{Advice, SuspectLine};
use crate::program::{IoStyle, Limit, Limits, Outcome, Run, Trouble, Usage};
use crate::puzzle::board::Board;
use crate::puzzle::diagnose::Pattern;
use crate::puzzle::mistakes::{Contrast, Mistake};
use crate::puzzle::suite::Purpose;
use crate::puzzle::trace;
use crate::repair::{Fix, Repair};
use crate::source::{Evidence, Language, Lint, Location, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Exceeded(Limit),
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub const ALL: [Self; 7] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::Exceeded(Limit::Time),
        Self::Exceeded(Limit::Memory),
        Self::Exceeded(Limit::Output),
        Self::RuntimeError,
        Self::CompileError,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::Exceeded(Limit::Time) => "time-limit",
            Self::Exceeded(Limit::Memory) => "memory-limit",
            Self::Exceeded(Limit::Output) => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }

    pub fn of_failure(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Answer(_) | Outcome::Silent | Outcome::Garbled => Self::WrongAnswer,
            Outcome::Crashed => Self::RuntimeError,
            Outcome::Exceeded(limit) => Self::Exceeded(limit),
        }
    }
}

/// Something worth knowing that does not change the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    DecimalAnswer,
    ColouredOutput,
    GluedOutput,
    ExitCode,
    FailsAfterAnswer,
    NeverEnds,
    IgnoresInput,
    Nondeterministic,
    RightWhenFinished,
    TryPypy,
    ShrinkingStoppedEarly,
    OutsideOfficialLimits,
}

impl Note {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// What all the runs of a program took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub runs: usize,
    /// The most that any run used.
    pub peak: Usage,
    pub longest_elapsed: Duration,
}

impl Effort {
    /// Time and memory are taken from cold runs alone.
    pub fn with(self, run: &Run) -> Self {
        let runs = self.runs + 1;
        if run.is_warm {
            return Self { runs, ..self };
        }
        Self { runs, peak: self.peak.max(run.usage), longest_elapsed: self.longest_elapsed.max(run.elapsed) }
    }
}

/// Where the first failing board came from.
#[derive(Clone, Debug)]
pub enum Origin {
    Fixed(Purpose),
    /// The name of the user's own file.
    Case(String),
    Random,
}

#[derive(Clone)]
pub struct Counterexample {
    pub board: Board,
    pub expected: usize,
    pub outcome: Outcome,
    /// Its texts are clipped.
    pub run: Run,
    pub origin: Origin,
    /// Set if a model explains the output.
    pub contrast: Option<Contrast>,
}

/// The boards passed, out of a set that is the same for every program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub passed: usize,
    pub out_of: usize,
}

#[derive(Clone)]
pub struct Report {
    /// `None` for a command.
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub verdict: Verdict,
    /// How it reads and prints.
    pub style: IoStyle,
    /// A run in that style, if it is not an online judge's.
    pub sample: Option<Run>,
    /// The verdict in that style, if it is not an online judge's.
    pub logic: Option<Verdict>,
    /// The boards that the last search got right.
    pub passed: usize,
    /// How many of the boards to try were the user's own.
    pub own_cases: usize,
    /// How many of our boards are tried, unless `--runs` says otherwise.
    pub usual_runs: usize,
    pub effort: Effort,
    pub counterexample: Option<Counterexample>,
    pub diagnosis: Vec<Mistake>,
    pub patterns: Vec<Pattern>,
    pub notes: Vec<Note>,
    /// Why it did not compile, or a warning that may explain its failure.
    pub compiler_text: Option<String>,
    /// Its own game on the counterexample, at a placement that accounts for its output.
    pub game: Option<trace::Comparison>,
    /// What to change in its text before submitting it.
    pub advice: Vec<Advice>,
    /// The copy that took that advice, if its logic was judged on one.
    pub remedied: Option<Source>,
    /// What is known of single lines, apart from its game and its fix.
    pub suspect_lines: Vec<SuspectLine>,
    /// What the search for an edit found. Its edits are shown only under [`Reveal::Fix`].
    pub repair: Option<Repair>,
    /// The user's own text. A command has none.
    pub source: Option<Source>,
    pub reveal: Reveal,
    /// Set if [`Options::scores`] is.
    pub score: Option<Score>,
}

impl Report {
    /// The report of a program against which nothing is known yet.
    pub(super) fn new(language: Option<&'static Language>, options: &Options) -> Self {
        Self {
            language,
            limits: options.limits(language),
            style: IoStyle::default(),
            sample: None,
            usual_runs: 0,
            verdict: Verdict::Accepted,
            logic: None,
            passed: 0,
            own_cases: options.cases.len(),
            effort: Effort::default(),
            counterexample: None,
            diagnosis: Vec::new(),
            patterns: Vec::new(),
            notes: Vec::new(),
            compiler_text: None,
            advice: Vec::new(),
            remedied: None,
            suspect_lines: Vec::new(),
            score: None,
            repair: None,
            game: None,
            source: None,
            reveal: options.reveal,
        }
    }

    pub(super) fn add_advice(&mut self, advice: impl IntoIterator<Item = Advice>) {
        for new in advice {
            if !self.advice.iter().any(|old| (old.lint, &old.name) == (new.lint, &new.name)) {
                self.advice.push(new);
            }
        }
    }

    /// The ids of its advice and its notes, each once.
    pub fn note_ids(&self) -> Vec<&'static str> {
        let mut ids: Vec<&str> = Vec::new();
        for id in
            self.advice.iter().map(|advice| advice.lint.into()).chain(self.notes.iter().map(|note| note.id()))
        {
            ids.extend((!ids.contains(&id)).then_some(id));
        }
        ids
    }

    /// A few suspect lines, the likeliest first, none of which overlap.
    pub fn locations(&self) -> Vec<Location> {
        const MOST: usize = 3;
        if self.reveal == Reveal::Board {
            return Vec::new();
        }
        // Advice alone is evidence where it was all that kept the program from its input.
        let remedied = self.advice.iter().filter(|advice| {
            self.remedied.is_some()
                && matches!(advice.lint, Lint::AbsolutePath | Lint::PastedBoard | Lint::OverwrittenBoard)
        });
        let mut all: Vec<Location> = (self.repair.iter().flat_map(Repair::locations))
            .chain(self.suspect_lines.iter().map(|suspect| suspect.location.clone()))
            .chain(self.game.iter().flat_map(|game| game.locations.clone()))
            .chain(remedied.filter_map(|advice| advice.location.clone()))
            .collect();
        all.sort_by_key(|location| (location.evidence == Evidence::Io, location.evidence != Evidence::Fix));
        let mut kept: Vec<Location> = Vec::new();
        for location in all {
            if kept.len() < MOST && !kept.iter().any(|earlier| earlier.overlaps(&location)) {
                kept.push(location);
            }
        }
        kept
    }

    /// Whether it is accepted, or would be but for how it reads, prints or builds.
    pub fn has_right_logic(&self) -> bool {
        self.logic.unwrap_or(self.verdict) == Verdict::Accepted
    }

    /// The proven fix, if there is one and it may be shown.
    pub fn fix(&self) -> Option<&Fix> {
        self.repair.as_ref().filter(|_| self.reveal == Reveal::Fix)?.fix.as_ref()
    }
}

/// One row of the results.
pub struct Judged {
    /// The path as given or found, or the command's text.
    pub program: String,
    pub result: Result<Report, Trouble>,
}
