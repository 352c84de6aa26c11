//! Finds undefined behaviour in C and C++, with one build of a checked copy.
//!
//! The sanitizers name the line where the compiler has them. The copy adds two things: it tracks
//! the current line, for a compiler that can only trap, and it fills each local variable that has
//! no initialiser. All are filled with zeros at first. If filling one with something else changes
//! the result, that one is read before it is set.

mod instrument;

use instrument::{CheckedCopy, FILL_FILE};

use super::FailedRun;
use super::crash::{crash_kind_in, innermost_frame};
use super::suspect::{Cause, CrashKind, SuspectLine};
use crate::program::{Ending, Executor, Halt, Limits, Outcome, Profile, Program, Run, Start};
use crate::source::{Source, pattern};

/// Bytes to fill a variable with: they make a large negative `int`, and a large positive one.
const FILLS: [u8; 2] = [0xC1, 0x01];

pub fn find(
    executor: &dyn Executor,
    source: &Source,
    failure: &FailedRun<'_>,
) -> Result<Option<SuspectLine>, Halt> {
    let Some(parsed) = source.parse_main().filter(|parsed| parsed.root().grammar.is_c()) else {
        return Ok(None);
    };
    let mut copy = CheckedCopy::new(source, parsed.root());
    let mut program = executor.build(&copy.source, Profile::Sanitized)?.program;
    if program.is_none() {
        copy.unset.clear();
        program = executor.build(source, Profile::Sanitized)?.program;
    }
    let Some(program) = program else { return Ok(None) };
    let limits =
        failure.style.limits(Limits { memory_bytes: 2 * failure.limits.memory_bytes, ..failure.limits });
    let checker = Checker { program: &*program, failure, limits };
    let zeroed = program.run_one(failure.input(), limits, Start::Cold)?;
    match zeroed.ending {
        Ending::SUCCESS => checker.first_unset(&copy.unset, &zeroed),
        Ending::Exceeded(_) => Ok(None),
        _ => Ok(stopped_at(source, &zeroed.error_text, failure.trial.outcome == Outcome::Crashed)),
    }
}

fn stopped_at(source: &Source, error_text: &str, has_crashed: bool) -> Option<SuspectLine> {
    let tracked = || {
        let line = pattern(r"castle: stopped on line ([1-9]\d*)").captures(error_text)?[1].parse().ok()?;
        Some(SuspectLine::new(&source.main.name, (line, line), Cause::Undefined(crash_kind_in(error_text))))
    };
    let suspect = innermost_frame(source, error_text, Cause::Undefined).or_else(tracked)?;
    match suspect.cause {
        // The checks make frames larger, so only the original shows that the stack runs out.
        Cause::Undefined(CrashKind::DeepRecursion) if !has_crashed => None,
        // An uncaught exception or a failed `assert` is well defined.
        Cause::Undefined(kind)
            if has_crashed
                && (matches!(kind, CrashKind::Other | CrashKind::DeepRecursion)
                    || error_text.contains("terminate called")) =>
        {
            Some(SuspectLine::new(
                &suspect.location.file,
                (suspect.location.line, suspect.location.line),
                Cause::Crash(kind),
            ))
        }
        _ => Some(suspect),
    }
}

struct Checker<'a> {
    program: &'a dyn Program,
    failure: &'a FailedRun<'a>,
    limits: Limits,
}

impl Checker<'_> {
    /// The first of `unset` whose filling changes the result, found by bisection.
    fn first_unset(&self, unset: &[SuspectLine], zeroed: &Run) -> Result<Option<SuspectLine>, Halt> {
        for fill in FILLS.into_iter().filter(|_| !unset.is_empty()) {
            let changes = |count| self.changes_result(count, fill, zeroed);
            if !changes(unset.len())? {
                continue;
            }
            // A program that is random, or prints its time, changes by itself.
            if changes(0)? {
                return Ok(None);
            }
            let (mut harmless, mut harmful) = (0, unset.len());
            while harmful - harmless > 1 {
                let middle = harmless.midpoint(harmful);
                *(if changes(middle)? { &mut harmful } else { &mut harmless }) = middle;
            }
            return Ok(Some(unset[harmful - 1].clone()));
        }
        Ok(None)
    }

    /// Whether the result differs once the first `count` variables are filled with `fill`.
    fn changes_result(&self, count: usize, fill: u8, zeroed: &Run) -> Result<bool, Halt> {
        let style = self.failure.style;
        let mut input = self.failure.input();
        input.files.push((FILL_FILE.to_owned(), format!("{count} {fill}")));
        let outcome = |run: &Run| style.outcome(run, &self.failure.trial.answer);
        Ok(outcome(&self.program.run_one(input, self.limits, Start::Cold)?) != outcome(zeroed))
    }
}
