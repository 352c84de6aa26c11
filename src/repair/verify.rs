//! The proof of a fix: the edited text itself, built anew as a judge would build it.

use regex_lite::Regex;

use super::{Request, boards};
use crate::program::{Executor, Halt, Limits, Outcome, Profile, Program, Run, Start, both};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::puzzle::suite;
use crate::source::Source;

/// Keeps the fresh boards apart from those that the judge and the search drew from the same seed.
const FRESH_SEED: u64 = 0x5EED_F1C5;
/// A failure ends the proof after at most this many more runs.
const BATCH: usize = 64;
/// More small boards, for an edit that no driver has tried.
const UNSCREENED_BOARDS: usize = 300;
const MOST_FRESH_BOARDS: usize = 150;
/// The work of a small board. The suite has the larger ones that matter, so few fresh ones are larger.
const MOST_SMALL_WORK: usize = 50_000;
const FRESH_LARGER_BOARDS: usize = 1;

pub enum Proof {
    Passed {
        boards: usize,
    },
    Failed(Board),
    /// It answered so many `boards` rightly, and then ran out of time on a costly one. The program's
    /// own fault was not its speed.
    TooSlow {
        boards: usize,
    },
    /// It did not build, or its behaviour is undefined.
    Refused,
}

/// The order in which boards are run. The costly ones come early, so a slow edit wastes little time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    FailedBefore,
    Small,
    Costly,
    Middling,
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
        let (test, is_defined) =
            (|| self.test(&source, is_screened), || self.is_defined(&source, is_screened));
        // A screened edit nearly always passes. Any other nearly always fails, and then needs no second build.
        let (proof, is_defined) = if is_screened {
            both(test, is_defined)
        } else {
            match test()? {
                failed @ (Proof::Failed(_) | Proof::Refused) => return Ok(failed),
                proof => (Ok(proof), is_defined()),
            }
        };
        Ok(match (proof?, is_defined?) {
            (proof @ Proof::Failed(_), _) | (proof, true) => proof,
            (_, false) => Proof::Refused,
        })
    }

    fn test(&self, source: &Source, is_screened: bool) -> Result<Proof, Halt> {
        let Some(program) = self.executor.build(source, Profile::Judged)?.program else {
            return Ok(Proof::Refused);
        };
        let mut boards = self.boards(is_screened);
        boards.sort_by_cached_key(|board| self.schedule(board));
        let mut passed = 0;
        for group in boards.chunk_by(|one, next| self.schedule(one) == self.schedule(next)) {
            let (stage, start) = self.schedule(&group[0]);
            match self.first_failure(&*program, group, start)? {
                None => passed += group.len(),
                Some((at, Outcome::TIMEOUT)) if stage == Stage::Costly && !self.request.is_only_slow() => {
                    return Ok(Proof::TooSlow { boards: passed + at });
                }
                Some((at, _)) => return Ok(Proof::Failed(group[at].clone())),
            }
        }
        Ok(Proof::Passed { boards: passed })
    }

    /// When `board` is run, and how. Only a cold run shows time and memory.
    fn schedule(&self, board: &Board) -> (Stage, Start) {
        let before = self.request.failures.iter().find(|(failed, _)| failed == board);
        let has_exceeded = matches!(before, Some((_, Outcome::Exceeded(_))));
        let is_costly = suite::is_costly(board);
        let stage = match before {
            _ if is_costly && has_exceeded && !self.request.is_only_slow() => Stage::Costly,
            Some(_) => Stage::FailedBefore,
            None if is_costly => Stage::Costly,
            None if suite::work(board) <= MOST_SMALL_WORK => Stage::Small,
            None => Stage::Middling,
        };
        (stage, if is_costly || has_exceeded { Start::Cold } else { Start::Warm })
    }

    /// Each once.
    fn boards(&self, is_screened: bool) -> Vec<Board> {
        let Request { failures, cases, source, seed, .. } = self.request;
        let fresh =
            suite::random_boards(seed ^ FRESH_SEED).take(source.language.cold_runs.min(MOST_FRESH_BOARDS));
        let (larger, fresh): (Vec<_>, Vec<_>) = fresh.partition(|board| suite::work(board) > MOST_SMALL_WORK);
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
            listed.cloned().chain(fresh).chain(small).chain(larger.into_iter().take(FRESH_LARGER_BOARDS));
        all.filter(|board| seen.insert(board.clone())).collect()
    }

    /// The index of the first of `boards` that `program` fails, and what it did there.
    fn first_failure(
        &self,
        program: &dyn Program,
        boards: &[Board],
        start: Start,
    ) -> Result<Option<(usize, Outcome)>, Halt> {
        let Request { style, limits, .. } = self.request;
        let limits = style.limits(*limits);
        let mut at = 0;
        while at < boards.len() {
            let inputs: Vec<_> = boards[at..].iter().take(BATCH).map(|board| style.input(board)).collect();
            for (mut run, input) in program.run(&inputs, limits, start)?.into_iter().zip(inputs) {
                if run.is_warm && !self.is_right(&boards[at], &run) {
                    run = program.run_one(input, limits, Start::Cold)?;
                }
                if !self.is_right(&boards[at], &run) {
                    return Ok(Some((at, style.outcome(&run, ""))));
                }
                at += 1;
            }
        }
        Ok(None)
    }

    fn is_right(&self, board: &Board, run: &Run) -> bool {
        // The user's own boards can take seconds to solve.
        let case = self.request.cases.iter().find(|(own, _)| !board.is_official() && own == board);
        let answer = case.map_or_else(|| true_answer(board), |&(_, answer)| answer);
        self.request.style.outcome(run, &answer.to_string()).number() == Some(answer as i64)
    }

    /// Whether the sanitizers find nothing that the fix could be passing by.
    ///
    /// Many accepted programs read just outside an array, to no effect. A screened edit is not blamed
    /// for that, if the original does the same on the same line.
    fn is_defined(&self, edited: &Source, is_screened: bool) -> Result<bool, Halt> {
        if !edited.language.has_sanitizers() {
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
