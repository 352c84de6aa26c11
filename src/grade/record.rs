//! What is kept of one student's result. These types are the store's format: a change to them that
//! an older `castle` would misread needs a new `FORMAT` there.

use std::cmp::Ordering;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::entry::Sender;
use super::mark::{self, Group};
use super::skipped::{Reason, Skipped};
use crate::judge::{GroupScore, Report, Scores, Verdict};
use crate::source::SourceFile;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub student: String,
    /// Whom the hand-in's entries said that they were from.
    #[serde(default)]
    pub senders: Vec<Sender>,
    /// As the learning system said.
    #[serde(default)]
    pub is_late: bool,
    /// The digests of what the result depends on.
    pub hand_in: String,
    pub settings: String,
    /// The program that was judged, the main file first. It is judged again from here if the
    /// settings change after the hand-in has left the class's folder.
    pub files: Vec<KeptFile>,
    /// The sources that were not judged, and then the files that were not read.
    pub unused: Vec<Skipped>,
    pub unread: Vec<Skipped>,
    /// Nothing in the program's words or behaviour shows that it is meant for this problem.
    pub may_be_another_problem: bool,
    /// `None` if there was no program, or it could not be judged.
    pub grade: Option<Grade>,
    /// The grade of the hand-in before this one.
    pub earlier: Option<Grade>,
    /// Set if there was a program.
    pub feedback: Option<Feedback>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptFile {
    pub name: String,
    base64: String,
}

/// The judge's report, already in the reader's language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    /// What `judge --json` prints.
    pub json: serde_json::Map<String, serde_json::Value>,
    pub html: String,
    /// What was found besides mistakes, in a few words each.
    pub notes: Vec<String>,
}

/// Verdicts and mistakes are kept as the ids that JSON has for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    verdict: String,
    pub has_right_logic: bool,
    /// The verdict with its habits put aside, if it has any.
    #[serde(default)]
    logic: Option<String>,
    pub score: usize,
    pub out_of: usize,
    #[serde(default)]
    pub groups: Vec<Group>,
    /// How many edits the fix has, if one was found.
    #[serde(default)]
    pub edits_from_right: Option<usize>,
    pub mistakes: Vec<String>,
    /// The likeliest place of the fault, as `Main.java:49-50`.
    pub line: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trend {
    Improved,
    Same,
    Worse,
}

impl Record {
    pub fn program(&self) -> Option<&str> {
        self.files.first().map(|main| &*main.name)
    }

    pub fn sources(&self) -> Vec<SourceFile> {
        self.files.iter().filter_map(KeptFile::restore).collect()
    }

    pub fn skipped(&self) -> impl Iterator<Item = &Skipped> {
        self.unused.iter().chain(&self.unread)
    }

    /// Why the program could not be judged.
    pub fn error(&self) -> Option<&str> {
        self.feedback.as_ref()?.json.get("error")?.as_str()
    }

    /// Whether the machine got in the way, as when a toolchain is missing. The next run tries again.
    pub fn is_provisional(&self) -> bool {
        let missed_one = self.unused.iter().any(|each| each.reason == Reason::CannotRun);
        let search = self.feedback.as_ref().and_then(|feedback| feedback.json.get("search"));
        let was_hurried = search.is_some_and(|end| end == "clock");
        match &self.grade {
            Some(grade) => (missed_one || was_hurried) && !grade.is_accepted(),
            None => self.program().is_some(),
        }
    }

    /// Whether this has nothing but the machine's trouble to put in the place of the `stored` grade.
    pub fn would_lose(&self, stored: &Self) -> bool {
        self.grade.is_none()
            && self.is_provisional()
            && stored.grade.is_some()
            && stored.hand_in == self.hand_in
    }

    /// How this hand-in compares with the one before.
    pub fn trend(&self) -> Option<Trend> {
        let (now, before) = self.grade.as_ref().zip(self.earlier.as_ref())?;
        let ((now_standing, now_mark, now_score), (standing, mark, score)) = (now.rank(), before.rank());
        let is_comparable =
            now.groups.iter().map(|group| &group.id).eq(before.groups.iter().map(|group| &group.id));
        let by_mark = is_comparable.then(|| now_mark.cmp(&mark));
        let by_score = (now.out_of == before.out_of).then(|| now_score.cmp(&score));
        let first_difference =
            by_mark.into_iter().chain([now_standing.cmp(&standing)]).find(|order| order.is_ne());
        Some(match first_difference.or(by_score)? {
            Ordering::Greater => Trend::Improved,
            Ordering::Equal => Trend::Same,
            Ordering::Less => Trend::Worse,
        })
    }
}

impl KeptFile {
    pub fn new(file: &SourceFile) -> Self {
        Self { name: file.name.clone(), base64: BASE64_STANDARD.encode(&file.saved) }
    }

    fn restore(&self) -> Option<SourceFile> {
        Some(SourceFile::new(&self.name, &BASE64_STANDARD.decode(&self.base64).ok()?))
    }
}

impl Grade {
    pub fn new(report: &Report) -> Self {
        let line = report.locations().first().map(|at| match at.end_line - at.line {
            0 => format!("{}:{}", at.file, at.line),
            _ => format!("{}:{}-{}", at.file, at.line, at.end_line),
        });
        let Scores { fixed, groups, unseen_failure } = report.scores.clone().unwrap_or_default();
        let group = |each: GroupScore| Group {
            id: each.id,
            passed: each.score.passed,
            out_of: each.score.out_of,
            skipped: each.skipped,
        };
        // The judge's own verdict knows nothing of the private tests.
        let unseen = unseen_failure.map(|failure| Verdict::of_failure(&failure.trial.outcome));
        let verdict = unseen.filter(|_| report.logic().is_none()).unwrap_or(report.verdict());
        Self {
            verdict: verdict.id().to_owned(),
            has_right_logic: report.has_right_logic() && unseen.is_none(),
            logic: report.logic().map(|logic| unseen.unwrap_or(logic).id().to_owned()),
            score: fixed.passed,
            out_of: fixed.out_of,
            groups: groups.into_iter().map(group).collect(),
            edits_from_right: report.repair().and_then(|repair| Some(repair.fix.as_ref()?.patch.edits.len())),
            mistakes: report.mistake_ids().into_iter().map(str::to_owned).collect(),
            line,
        }
    }

    /// `None` for an id that this `castle` does not know.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::ALL.into_iter().find(|verdict| verdict.id() == self.verdict)
    }

    pub fn logic(&self) -> Option<Verdict> {
        let id = self.logic.as_ref().unwrap_or(&self.verdict);
        Verdict::ALL.into_iter().find(|verdict| verdict.id() == id)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    /// From 0 to 100. A grade of format 1 has none.
    pub fn mark(&self) -> Option<u8> {
        mark::mark(&self.groups)
    }

    pub fn has_private_tests(&self) -> bool {
        self.groups.iter().any(Group::is_private)
    }

    /// Greater is better: being accepted, then right logic, then compiling, the mark, and the score.
    pub fn rank(&self) -> ([bool; 3], Option<u8>, usize) {
        let compiles = self.verdict() != Some(Verdict::CompileError);
        ([self.is_accepted(), self.has_right_logic, compiles], self.mark(), self.score)
    }
}
