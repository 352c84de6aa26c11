//! A program's own game on a board of the user's choice. No verdict is reached.

use super::diagnose::io_probe::find_style;
use super::problem::CastleDefense;
use crate::examine::{Oracle, Runner};
use crate::judge::{Phase, Progress};
use crate::locate;
use crate::problem::Problem;
use crate::program::{Executor, Halt, Profile};
use crate::puzzle::board::Board;
use crate::puzzle::trace::{self, Traced};
use crate::source::Source;

/// The part of the compiler's text that is about the user's file.
pub struct CompileError(pub String);

pub fn trace_source(
    executor: &dyn Executor,
    source: &Source,
    board: &Board,
    progress: &dyn Progress,
) -> Result<Result<Traced, CompileError>, Halt> {
    progress.phase(Phase::Building);
    let build = executor.build(source, Profile::Judged)?;
    let Some(program) = build.program else {
        return Ok(Err(CompileError(locate::compiler_excerpt(source, &build.compiler_text))));
    };
    progress.phase(Phase::Tracing);
    let problem = CastleDefense(executor);
    let (oracle, limits) = (Oracle::new(&problem), problem.limits(source.language));
    let style = find_style(&Runner::new(&oracle, &*program, limits, &|_| ()), source)?;
    trace::run(executor, source, &*program, &style, limits, board).map(Ok)
}
