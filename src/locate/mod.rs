//! The suspect lines that come from a program's text, its compiler, its crash or the inputs that they run on.
//!
//! Some of this runs an instrumented copy of the program. Such a run only ever points at a line:
//! if the copy cannot be made or built, nothing is found.

mod compiler;
mod counters;
mod coverage;
mod crash;
pub mod habits;
mod loops;
mod references;
mod suspect;
mod undefined;

pub use compiler::{Diagnostic, blamed_lines, compile_errors, compiler_excerpt, errors};
pub use coverage::Coverage;
pub use habits::io_lines;
pub use loops::Workload;
pub use references::references;
pub use suspect::{Cause, CrashKind, Rounds, Share, SuspectLine};

use crate::examine::Trial;
use crate::program::{Ending, Executor, Halt, Input, IoStyle, Limits, Outcome, Run};
use crate::source::Source;

/// A run of the unchanged program that went wrong.
pub struct FailedRun<'a> {
    pub trial: &'a Trial,
    pub style: &'a IoStyle,
    pub run: &'a Run,
    pub limits: Limits,
    /// Known only for a problem that we have studied.
    pub workload: Option<Workload>,
}

impl FailedRun<'_> {
    /// The failing input, for a copy of the program.
    fn input(&self) -> Input {
        self.style.input(&self.trial.case.text).expecting(&self.trial.answer)
    }
}

/// The lines that may account for `failure`, the likeliest first. It may cost a build or two.
pub fn explain_failure(
    executor: &dyn Executor,
    source: &Source,
    failure: &FailedRun<'_>,
) -> Result<Vec<SuspectLine>, Halt> {
    let suspects = match (&failure.trial.outcome, failure.run.ending) {
        (Outcome::Exceeded(_), _) => loops::find(executor, source, failure)?,
        (Outcome::Printed(_), _) if !failure.trial.has_answered() => {
            Vec::from_iter(habits::answer_line(source))
        }
        (Outcome::Silent, _) => Vec::from_iter(habits::unflushed_line(source)),
        (Outcome::Printed(_), _) => Vec::new(),
        (Outcome::Crashed, ending) => {
            let exit = || {
                if let Ending::Exited(code) = ending { habits::exit_line(source, Some(code)) } else { None }
            };
            let crash = crash::find(source, &failure.run.error_text);
            let origin = crash.as_ref().and_then(|crash| crash::origin_of_none(source, crash));
            crash.or_else(exit).into_iter().chain(origin).collect()
        }
    };
    if suspects
        .first()
        .is_some_and(|suspect| !matches!(suspect.cause, Cause::Busiest(_) | Cause::StillRunning(_)))
    {
        return Ok(suspects);
    }
    // Undefined behaviour can show as any kind of failure.
    Ok(undefined::find(executor, source, failure)?.into_iter().chain(suspects).collect())
}
