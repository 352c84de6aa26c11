//! Finds the solution among a student's files, and judges it.
//!
//! A lone program is judged as it is. Of several, each is tried on a few plain inputs; those that behave
//! like a solution are judged, and the best stands. If none does, the likeliest is judged.

use std::cmp::Reverse;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use super::record::Grade;
use super::resemblance::{self, Behaviour};
use super::skipped::{Reason, Skipped};
use crate::judge::{self, Exercise, Judged, Options, OwnCase, Report};
use crate::problem::Signs;
use crate::program::{Executor, Halt, Trouble};
use crate::source::{Language, Source, SourceFile, has_entry_point};

/// A workspace may hold a year's exercises, and each takes a second to try.
const MOST_TRIED: usize = 20;
const MOST_JUDGED: usize = 5;

pub struct Choice {
    /// `None` if no file is a program.
    pub judged: Option<Judged>,
    /// The files of that program, the main one first.
    pub files: Vec<SourceFile>,
    pub skipped: Vec<Skipped>,
    pub may_be_another_problem: bool,
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    file: &'a SourceFile,
    language: &'static Language,
}

struct Chooser<'a> {
    executor: &'a dyn Executor,
    exercise: Exercise<'a>,
    signs: &'a Signs,
    options: &'a Options,
    sources: &'a [SourceFile],
    /// Why each program that lost did so.
    losers: Vec<(&'a str, Reason)>,
}

/// Only an interruption is an error.
pub fn choose(
    executor: &dyn Executor,
    exercise: Exercise<'_>,
    sources: &[SourceFile],
    options: &Options,
) -> Result<Choice, Halt> {
    let signs = &exercise.problem.signs();
    let mut chooser = Chooser { executor, exercise, signs, options, sources, losers: Vec::new() };
    let finalists = chooser.finalists(candidates(signs, sources))?;
    let best = chooser.best(&finalists)?;
    let files = best.as_ref().map(|(candidate, _)| chooser.files_of(*candidate)).unwrap_or_default();
    let skip = |file: &SourceFile| {
        let loser = chooser.losers.iter().find(|(name, _)| *name == file.name);
        Skipped { file: file.name.clone(), reason: loser.map_or(Reason::NoEntryPoint, |&(_, reason)| reason) }
    };
    let unused = sources.iter().filter(|file| files.iter().all(|used| used.name != file.name));
    let skipped = unused.map(skip).collect();
    let judged = best.map(|(_, judged)| judged);
    let report = judged.as_ref().and_then(|judged| judged.result.as_ref().ok());
    let may_be_another_problem = report.is_some_and(|report| resemblance::is_absent(signs, report, &files));
    Ok(Choice { judged, files, skipped, may_be_another_problem })
}

/// The programs, the likeliest first. If nothing can start, then what looks like an attempt, since
/// the judge's report tells its author more than an empty row would.
fn candidates<'a>(signs: &Signs, sources: &'a [SourceFile]) -> Vec<Candidate<'a>> {
    let candidate = |file| {
        let file: &SourceFile = file;
        Some(Candidate { file, language: Language::of_file(Path::new(&file.name))? })
    };
    let (mut programs, mut others): (Vec<_>, Vec<_>) = sources
        .iter()
        .filter_map(candidate)
        .partition(|each| has_entry_point(each.language, &each.file.text));
    if programs.is_empty() {
        others
            .retain(|each| !each.file.name.ends_with("-info.java") && !signs.are_lacking_in([each.file], 0));
        programs = others;
    }
    programs.sort_by_cached_key(|each| Reverse(signs.count_in(each.file)));
    programs
}

impl<'a> Chooser<'a> {
    fn source(&self, candidate: Candidate<'_>) -> Source {
        Source::from_files(candidate.language, candidate.file, self.sources)
    }

    fn lose(&mut self, candidates: impl IntoIterator<Item = Candidate<'a>>, reason: Reason) {
        self.losers.extend(candidates.into_iter().map(|candidate| (&*candidate.file.name, reason)));
    }

    /// The candidates that are worth judging, the most promising first.
    fn finalists(&mut self, mut candidates: Vec<Candidate<'a>>) -> Result<Vec<Candidate<'a>>, Halt> {
        if candidates.len() <= 1 {
            return Ok(candidates);
        }
        self.lose(candidates.split_off(candidates.len().min(MOST_TRIED)), Reason::TooManyPrograms);
        let mut tried = Vec::new();
        for candidate in candidates {
            tried.push((
                candidate,
                resemblance::observe(
                    self.executor,
                    self.exercise.problem,
                    &self.source(candidate),
                    self.options,
                )?,
            ));
        }
        let alike = tried.iter().filter(|(_, behaviour)| matches!(behaviour, Behaviour::Like(_))).count();
        if alike > 0 {
            tried.sort_by_key(|&(_, behaviour)| Reverse(behaviour));
        } else {
            tried.sort_by_cached_key(|&(candidate, behaviour)| {
                Reverse((self.signs.count_in(candidate.file), behaviour))
            });
        }
        for (candidate, behaviour) in tried.split_off(alike.clamp(1, MOST_JUDGED)) {
            let reason = match behaviour {
                Behaviour::Unlike => Reason::OtherProblem,
                Behaviour::DoesNotBuild => Reason::DoesNotBuild,
                Behaviour::CannotRun => Reason::CannotRun,
                Behaviour::Like(_) => Reason::TooManyPrograms,
            };
            self.lose([candidate], reason);
        }
        Ok(tried.into_iter().map(|(candidate, _)| candidate).collect())
    }

    fn best(&mut self, finalists: &[Candidate<'a>]) -> Result<Option<(Candidate<'a>, Judged)>, Halt> {
        let mut results = Vec::new();
        for &candidate in finalists {
            let judged = self.judge(candidate)?;
            // That leaves the record provisional, since this one may be the best.
            self.lose(judged.result.is_err().then_some(candidate), Reason::CannotRun);
            let is_accepted = judged.result.as_ref().is_ok_and(|report| Grade::new(report).is_accepted());
            results.push((candidate, judged));
            if is_accepted {
                break;
            }
        }
        self.lose(finalists.iter().copied(), Reason::NotTheBest);
        let rank = |judged: &Judged| judged.result.as_ref().ok().map(|report| Grade::new(report).rank());
        Ok(results.into_iter().min_by_key(|(_, judged)| Reverse(rank(judged))))
    }

    fn judge(&self, candidate: Candidate<'_>) -> Result<Judged, Halt> {
        let judge = || self.report(&self.source(candidate));
        // A bug of ours that one program brings out must not cost the rest of the class their marks.
        let result = match catch_unwind(AssertUnwindSafe(judge)) {
            Ok(Ok(report)) => Ok(report),
            Ok(Err(Halt::Trouble(trouble))) => Err(trouble),
            Ok(Err(Halt::Interrupted)) => return Err(Halt::Interrupted),
            Err(_) => Err(Trouble::System(std::io::ErrorKind::Other.into())),
        };
        Ok(Judged { program: candidate.file.name.clone(), result })
    }

    /// If only a public test of the rubric shows a fault, the judge is given that test, to explain it.
    fn report(&self, source: &Source) -> Result<Report, Halt> {
        let judge =
            |options: &Options| judge::judge_source(self.executor, self.exercise, source, options, &());
        let report = judge(self.options)?;
        let unseen = report.scores.as_ref().and_then(|scores| scores.unseen_failure.clone());
        let Some(failure) = unseen.filter(|failure| !failure.is_private) else { return Ok(report) };
        let mut options = self.options.clone();
        options.cases.push(OwnCase {
            path: failure.group.into(),
            case: failure.trial.case,
            answer: failure.trial.answer,
        });
        judge(&options)
    }

    /// A [`Source`] renames its siblings, so they are known here by the bytes that they share.
    fn files_of(&self, candidate: Candidate<'_>) -> Vec<SourceFile> {
        let siblings = self.source(candidate).siblings;
        let is_sibling =
            |file: &&SourceFile| siblings.iter().any(|each| std::sync::Arc::ptr_eq(&each.saved, &file.saved));
        [candidate.file].into_iter().chain(self.sources.iter().filter(is_sibling)).cloned().collect()
    }
}
