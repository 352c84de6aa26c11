//! How much a program is like a solution to this problem, right or wrong.
//!
//! Behaviour is the best evidence. Words decide only among programs that show nothing, such as those
//! that do not compile.

use std::time::Duration;

use crate::examine::{Oracle, Runner};
use crate::judge::{Options, Report, Verdict};
use crate::problem::{Problem, Signs};
use crate::program::{Executor, Halt, IoStyle, Limits, Profile, Start};
use crate::source::{Source, SourceFile, candidate_files};

/// Another problem's program may well loop for ever on these inputs, and they take a solution no time.
const MOST_TIME: Duration = Duration::from_secs(2);
/// One could be chance, where answers are small numbers.
const RIGHT_ANSWERS_NEEDED: usize = 2;

/// From the least like a solution to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Behaviour {
    /// It runs, but gives no answers, or those of some other problem.
    Unlike,
    DoesNotBuild,
    /// There is no toolchain for it, or the machine failed.
    CannotRun,
    /// It gave so many right answers.
    Like(usize),
}

/// Whether a program that was judged shows no sign of being a solution. One that prints 0 for
/// everything passes a few tests, so a low score is no sign.
pub fn is_absent(signs: &Signs, report: &Report, files: &[SourceFile]) -> bool {
    report.verdict() != Verdict::CompileError
        && report.scores.as_ref().is_some_and(|scores| scores.fixed.passed * 5 < scores.fixed.out_of)
        && report.findings().is_none_or(|findings| findings.mistake_ids().is_empty())
        && signs.are_lacking_in(files, 1)
}

/// Only an interruption is an error.
pub fn observe(
    executor: &dyn Executor,
    problem: &dyn Problem,
    source: &Source,
    options: &Options,
) -> Result<Behaviour, Halt> {
    let limits = options.limits(problem, Some(source.language));
    let limits = Limits { time: limits.time.min(MOST_TIME), ..limits };
    let observed = executor.build(source, Profile::Quick).and_then(|build| match build.program {
        Some(program) => behaviour(&Runner::new(&Oracle::new(problem), &*program, limits, &|_| ()), source),
        None => Ok(Behaviour::DoesNotBuild),
    });
    match observed {
        Err(Halt::Trouble(_)) => Ok(Behaviour::CannotRun),
        observed => observed,
    }
}

/// A solution may read a file, print more than its answer, or expect a count of cases.
fn behaviour(runner: &Runner<'_>, source: &Source) -> Result<Behaviour, Halt> {
    let cases = runner.oracle.solve(runner.oracle.problem.signs().cases)?;
    for case_count in [false, true].into_iter().filter(|_| !cases.is_empty()) {
        let files = source.files().flat_map(|file| candidate_files(&file.text, "")).collect();
        let checked_runs = runner.run(&cases, &IoStyle::lenient(files, case_count), Start::Warm)?;
        // How many runs follow a timeout depends on the machine.
        let trials = checked_runs.iter().map(|checked| &checked.trial).take_while(|trial| !trial.timed_out());
        let right = trials.filter(|trial| trial.passed).count();
        if right >= RIGHT_ANSWERS_NEEDED.min(cases.len()) {
            return Ok(Behaviour::Like(right));
        }
    }
    Ok(Behaviour::Unlike)
}
