//! What judging a program comes to. Every output format is made from these types.

use std::sync::{Arc, LazyLock};

use super::habits::Habit;
use super::insight::Findings;
use super::notes::Note;
use super::options::{Options, Reveal};
use super::score::{Score, Scores};
use super::verdict::Verdict;
use crate::examine::{Effort, Trial};
use crate::locate::SuspectLine;
use crate::problem::{Basis, Problem};
use crate::program::{IoStyle, Limits, Run, Trouble};
use crate::remedy::Advice;
use crate::repair::{Fix, Repair, Step};
use crate::source::{Evidence, Language, Lint, Location, Source};

#[derive(Clone)]
pub struct Report {
    /// The problem's id.
    pub problem: String,
    pub is_built_in: bool,
    /// Whether no checker and no tolerance had a say.
    pub has_one_right_output: bool,
    /// The user's own text. A command has none.
    pub source: Option<Source>,
    /// A command has none, unless the user names one.
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub reveal: Reveal,
    pub standing: Standing,
    pub effort: Effort,
    pub habits: Vec<Habit>,
    pub notes: Vec<Note>,
    /// What to change in its text before submitting it.
    pub advice: Vec<Advice>,
    /// Why it did not compile, or a warning that may explain its failure.
    pub compiler_text: Option<String>,
    /// What is known of single lines, apart from the findings and the fix.
    pub suspect_lines: Vec<SuspectLine>,
    /// Set if [`Options::rubric`] is.
    pub scores: Option<Scores>,
}

/// How far the judge got with a program.
#[derive(Clone)]
pub enum Standing {
    /// It does not compile, and no advice can be taken for it safely.
    Unbuilt,
    /// It was judged as it is.
    Examined(Examination),
    /// It fails for how it builds, reads or prints, and was judged again with that put aside.
    Obstructed(Box<Obstacle>, Examination),
}

/// What stands between a program and its logic.
#[derive(Clone)]
pub struct Obstacle {
    /// What an online judge would say.
    pub verdict: Verdict,
    /// The copy that took the report's advice, if the logic was judged on one.
    pub remedied: Option<Source>,
    /// How it reads and prints, if not as an online judge wants, and one run in that style.
    pub style: Option<(IoStyle, Run)>,
}

/// What a program's logic came to.
#[derive(Clone)]
pub struct Examination {
    pub passed: Passed,
    pub basis: Option<Basis>,
    /// How a faulty program does on the statement's samples.
    pub samples: Option<Score>,
    pub fault: Option<Box<Fault>>,
}

/// The inputs that a program got right before its first failure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Passed {
    pub tests: usize,
    pub generated: usize,
    pub own: usize,
    /// How many tests and generated inputs are usually tried, if `--runs` asked for fewer.
    pub usual: Option<usize>,
}

#[derive(Clone)]
pub struct Fault {
    pub example: Counterexample,
    pub findings: Option<Arc<dyn Findings>>,
    /// What the search for an edit found. Its edits are shown only under [`Reveal::Fix`].
    pub repair: Option<Repair>,
}

#[derive(Clone)]
pub struct Counterexample {
    pub trial: Trial,
    /// A cold one. Its texts are clipped.
    pub run: Run,
    pub origin: Origin,
}

/// Where the first failing input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The name of one of the problem's tests.
    Test(String),
    /// The name of the user's own file.
    Own(String),
    Generated,
}

impl Passed {
    pub fn total(self) -> usize {
        self.tests + self.generated + self.own
    }
}

impl Examination {
    pub fn verdict(&self) -> Verdict {
        self.fault
            .as_ref()
            .map_or(Verdict::Accepted, |fault| Verdict::of_failure(&fault.example.trial.outcome))
    }
}

impl Report {
    /// The report of a program that has yet to be built.
    pub(super) fn new(problem: &dyn Problem, language: Option<&'static Language>, options: &Options) -> Self {
        Self {
            problem: problem.id().to_owned(),
            is_built_in: problem.is_built_in(),
            has_one_right_output: problem.has_one_right_output(),
            source: None,
            language,
            limits: options.limits(problem, language),
            reveal: options.reveal,
            standing: Standing::Unbuilt,
            effort: Effort::default(),
            habits: Vec::new(),
            notes: Vec::new(),
            advice: Vec::new(),
            compiler_text: None,
            suspect_lines: Vec::new(),
            scores: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.standing {
            Standing::Unbuilt => Verdict::CompileError,
            Standing::Examined(examination) => examination.verdict(),
            Standing::Obstructed(obstacle, _) => obstacle.verdict,
        }
    }

    /// The verdict with its obstacle put aside, if it has one.
    pub fn logic(&self) -> Option<Verdict> {
        self.obstacle().and(self.examination()).map(Examination::verdict)
    }

    pub fn obstacle(&self) -> Option<&Obstacle> {
        if let Standing::Obstructed(obstacle, _) = &self.standing { Some(obstacle) } else { None }
    }

    pub fn remedied(&self) -> Option<&Source> {
        self.obstacle()?.remedied.as_ref()
    }

    /// The style in which its logic was judged.
    pub fn style(&self) -> &IoStyle {
        static PLAIN: LazyLock<IoStyle> = LazyLock::new(IoStyle::default);
        self.obstacle().and_then(|obstacle| obstacle.style.as_ref()).map_or(&PLAIN, |(style, _)| style)
    }

    pub fn examination(&self) -> Option<&Examination> {
        match &self.standing {
            Standing::Unbuilt => None,
            Standing::Examined(examination) | Standing::Obstructed(_, examination) => Some(examination),
        }
    }

    pub fn passed(&self) -> Passed {
        self.examination().map(|examination| examination.passed).unwrap_or_default()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.examination()?.fault.as_deref()
    }

    pub(super) fn fault_mut(&mut self) -> Option<&mut Fault> {
        match &mut self.standing {
            Standing::Unbuilt => None,
            Standing::Examined(examination) | Standing::Obstructed(_, examination) => {
                examination.fault.as_deref_mut()
            }
        }
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.fault().map(|fault| &fault.example)
    }

    pub fn findings(&self) -> Option<&dyn Findings> {
        self.fault()?.findings.as_deref()
    }

    pub fn repair(&self) -> Option<&Repair> {
        self.fault()?.repair.as_ref()
    }

    /// The ids of its habits, and then of the mistakes in its logic.
    pub fn mistake_ids(&self) -> Vec<&'static str> {
        let in_the_logic = self.findings().into_iter().flat_map(Findings::mistake_ids);
        self.habits.iter().map(<&str>::from).chain(in_the_logic).collect()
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
        if self.reveal == Reveal::Input {
            return Vec::new();
        }
        // Advice alone is evidence where it was all that kept the program from its input.
        let remedied = self.advice.iter().filter(|advice| {
            self.remedied().is_some()
                && matches!(advice.lint, Lint::AbsolutePath | Lint::PastedBoard | Lint::OverwrittenBoard)
        });
        let mut all: Vec<Location> = (self.repair().into_iter().flat_map(Repair::locations))
            .chain(self.suspect_lines.iter().map(|suspect| suspect.location.clone()))
            .chain(self.findings().into_iter().flat_map(Findings::locations))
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
        self.examination().is_some_and(|examination| examination.fault.is_none())
    }

    /// The proven fix, if there is one and it may be shown.
    pub fn fix(&self) -> Option<&Fix> {
        self.repair().filter(|_| self.reveal == Reveal::Fix)?.fix.as_ref()
    }

    /// The edits that help without being a fix, if they may be shown.
    pub fn steps(&self) -> &[Step] {
        self.repair().filter(|_| self.reveal == Reveal::Fix).map_or(&[], |repair| &repair.steps)
    }
}

/// One row of the results.
pub struct Judged {
    /// The path as given or found, or the command's text.
    pub program: String,
    pub result: Result<Report, Trouble>,
}
