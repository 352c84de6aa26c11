//! The proof of a fix: the edited text itself, built anew as a judge would build it.

use regex_lite::Regex;

use super::{Request, boards};
use crate::board::Board;
use crate::mistakes::true_answer;
use crate::program::{Executor, Halt, Limits, Outcome, Profile, Program, Run, Start};
use crate::source::Source;
use crate::source::syntax::Grammar;
use crate::suite;

/// Keeps the fresh boards apart from those that the judge and the search drew from the same seed.
const FRESH_SEED: u64 = 0x5EED_F1C5;
/// A failure ends the proof after at most this many more runs.
const BATCH: usize = 64;
/// More small boards, for an edit that no driver has tried.
const UNSCREENED_BOARDS: usize = 300;
const MOST_FRESH_BOARDS: usize = 150;
/// The suite has the large boards that matter, so few fresh ones take more work than this.
const MOST_FRESH_WORK: usize = 50_000;
const FRESH_COSTLY_BOARDS: usize = 1;

pub enum Proof {
    Passed {
        boards: usize,
    },
    Failed(Board),
    /// It did not build, or its behaviour is undefined.
    Refused,
}

pub struct Verifier<'a> {
    pub executor: &'a dyn Executor,
    pub request: &'a Request<'a>,
}

impl Verifier<'_> {
    /// `is_screened` says that a driver has seen these edits pass where the original fails, in one
    /// and the same build.
    pub fn verify(&self, text: String, is_screened: bool) -> Result<Proof, Halt> {
        let source = self.request.source.with_main_text(text);
        let Some(program) = self.executor.build(&source, Profile::Judged)?.program else {
            return Ok(Proof::Refused);
        };
        let boards = self.boards(is_screened);
        let (known, others) = boards.split_at(
            boards
                .iter()
                .take_while(|board| self.request.failures.iter().any(|(failed, _)| failed == *board))
                .count(),
        );
        if let Some(board) = self.first_failure(&*program, known)? {
            return Ok(Proof::Failed(board));
        }
        let (failure, is_defined) = std::thread::scope(|scope| {
            let is_defined = scope.spawn(|| self.is_defined(&source, is_screened));
            (
                self.first_failure(&*program, others),
                is_defined.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            )
        });
        Ok(match (failure?, is_defined?) {
            (Some(board), _) => Proof::Failed(board),
            (None, true) => Proof::Passed { boards: boards.len() },
            (None, false) => Proof::Refused,
        })
    }

    /// Each once, the known failures first.
    fn boards(&self, is_screened: bool) -> Vec<Board> {
        let Request { failures, cases, source, seed, .. } = self.request;
        let fresh = suite::random_boards(seed ^ FRESH_SEED)
            .take(source.language.random_boards.min(MOST_FRESH_BOARDS));
        let (costly, fresh): (Vec<_>, Vec<_>) = fresh.partition(|board| suite::work(board) > MOST_FRESH_WORK);
        let small = boards::small(seed ^ FRESH_SEED, Vec::new()).take(if is_screened {
            0
        } else {
            UNSCREENED_BOARDS
        });
        let listed = failures
            .iter()
            .map(|(board, _)| board)
            .chain(suite::fixed().iter().map(|fixed| &fixed.board))
            .chain(cases.iter().map(|(board, _)| board));
        let mut seen = std::collections::HashSet::new();
        let all =
            listed.cloned().chain(fresh).chain(small).chain(costly.into_iter().take(FRESH_COSTLY_BOARDS));
        all.filter(|board| seen.insert(board.clone())).collect()
    }

    fn first_failure(&self, program: &dyn Program, boards: &[Board]) -> Result<Option<Board>, Halt> {
        let has_exceeded = |board: &Board| {
            self.request
                .failures
                .iter()
                .any(|(failed, outcome)| failed == board && matches!(outcome, Outcome::Exceeded(_)))
        };
        // Only a cold run shows time and memory.
        let (cold, warm): (Vec<_>, Vec<_>) =
            boards.iter().partition(|board| suite::is_costly(board) || has_exceeded(board));
        let limits = self.request.style.limits(self.request.limits);
        for (boards, start) in [(warm, Start::Warm), (cold, Start::Cold)] {
            let mut rest = &boards[..];
            while !rest.is_empty() {
                let inputs: Vec<_> =
                    rest.iter().take(BATCH).map(|board| self.request.style.input(board)).collect();
                let runs = program.run(&inputs, limits, start)?;
                for ((board, run), input) in rest.iter().zip(&runs).zip(inputs) {
                    let passes = self.is_right(board, run)
                        || (run.is_warm
                            && self.is_right(board, &program.run_one(input, limits, Start::Cold)?));
                    if !passes {
                        return Ok(Some((*board).clone()));
                    }
                }
                rest = &rest[runs.len()..];
            }
        }
        Ok(None)
    }

    fn is_right(&self, board: &Board, run: &Run) -> bool {
        // The user's own boards can take seconds to solve.
        let case = self.request.cases.iter().find(|(own, _)| !board.is_official() && own == board);
        let answer = case.map_or_else(|| true_answer(board), |&(_, answer)| answer);
        self.request.style.outcome_given(run, answer) == Outcome::Answer(answer as i64)
    }

    /// Whether the sanitizers find nothing that the fix could be passing by.
    ///
    /// Many accepted programs read just outside an array, to no effect. A screened edit is not blamed
    /// for that, if the original does the same on the same line.
    fn is_defined(&self, edited: &Source, is_screened: bool) -> Result<bool, Halt> {
        if !matches!(edited.language.grammar, Some(Grammar::C | Grammar::Cpp)) {
            return Ok(true);
        }
        let findings = self.sanitizer_findings(edited)?;
        if findings.is_empty() || !is_screened || findings.contains(&None) {
            return Ok(findings.is_empty());
        }
        let original = self.sanitizer_findings(self.request.source)?;
        Ok(findings.iter().all(|finding| original.contains(finding)))
    }

    /// For each board that a sanitized build fails, the text of the line blamed, if any is.
    fn sanitizer_findings(&self, source: &Source) -> Result<Vec<Option<String>>, Halt> {
        let Some(program) = self.executor.build(source, Profile::Sanitized)?.program else {
            return Ok(vec![None]);
        };
        let Request { failures, style, limits, .. } = self.request;
        // The boards of 15 rows or columns reach the ends of arrays.
        let is_telling = |(at, board): &(usize, &Board)| {
            !suite::is_costly(board)
                && (at % 6 == 0
                    || (board.rows().max(board.columns()) == 15 && suite::cell_count(board) <= 60))
        };
        let fixed = suite::fixed()
            .iter()
            .map(|fixed| &fixed.board)
            .enumerate()
            .filter(is_telling)
            .map(|(_, board)| board);
        let boards: Vec<_> = failures
            .iter()
            .map(|(board, _)| board)
            .filter(|board| !suite::is_costly(board))
            .take(4)
            .chain(fixed)
            .collect();
        let inputs: Vec<_> = boards.iter().map(|board| style.input(board)).collect();
        let limits = Limits {
            time: limits.time.saturating_mul(10),
            memory_bytes: limits.memory_bytes.saturating_mul(4),
            ..style.limits(*limits)
        };
        let runs = program.run(&inputs, limits, Start::Cold)?;

        let place = Regex::new(&format!(r"{}:(\d+)", regex_lite::escape(&source.main.name))).ok();
        let line_blamed = |run: &Run| {
            let number: usize = place.as_ref()?.captures(&run.error_text)?[1].parse().ok()?;
            Some(source.main.text.lines().nth(number.checked_sub(1)?)?.trim().to_owned())
        };
        let failed = boards.iter().zip(&runs).filter(|(board, run)| !self.is_right(board, run));
        Ok(failed.map(|(_, run)| line_blamed(run)).collect())
    }
}
