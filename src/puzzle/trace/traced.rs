//! One program on one board, from its first run to its games.

use super::{Games, Tracer, WhyNot};
use crate::program::{Executor, Halt, IoStyle, Limits, Outcome, Program, Run, Start};
use crate::puzzle::board::Board;
use crate::puzzle::mistakes::true_answer;
use crate::source::Source;

pub struct Traced {
    pub source: Source,
    pub board: Board,
    pub expected: usize,
    /// Of the unchanged program.
    pub run: Run,
    pub outcome: Outcome,
    pub games: Result<Games, WhyNot>,
}

/// Runs `program`, which was built from `source`, on `board`; then recovers its games there.
pub fn run(
    executor: &dyn Executor,
    source: &Source,
    program: &dyn Program,
    style: &IoStyle,
    limits: Limits,
    board: &Board,
) -> Result<Traced, Halt> {
    let run = program.run_one(style.input(board), style.limits(limits), Start::Cold)?;
    let expected = true_answer(board);
    let outcome = style.outcome(&run, &expected.to_string());
    let games = if let Some(printed) = outcome.number() {
        match Tracer::new(executor, source, style, limits)? {
            Ok(tracer) => tracer.games(board, printed)?,
            Err(why) => Err(why),
        }
    } else {
        program.check_setup(&run)?;
        Err(WhyNot::NoAnswer)
    };
    Ok(Traced { source: source.clone(), board: board.clone(), expected, run, outcome, games })
}
