//! A program's own game, recovered from logged values, and the rule that it breaks.

mod blame;
mod finding;
mod games;

pub use finding::{Absence, Broken, Finding, Target};
pub use games::{Games, Played, Victim, true_game};

use crate::board::Board;
use crate::program::{Executor, Halt, IoStyle, Limits, Outcome};
use crate::source::Source;

/// Why there is no game to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WhyNot {
    /// The language has no grammar.
    OtherLanguage,
    /// The source could not be parsed, or its copy did not compile.
    Unreadable,
    /// The program crashed, exceeded a limit or printed no number.
    NoAnswer,
    /// The board, or the log, is too large.
    TooLarge,
    /// No logged values behave as the placements and their scores.
    NotFound,
    /// What was logged on this board fails the checks.
    Inconsistent,
}

/// A program whose copy is built and calibrated, ready for any number of boards.
pub struct Tracer<'a> {
    _executor: &'a dyn Executor,
}

impl<'a> Tracer<'a> {
    pub fn new(
        _executor: &'a dyn Executor,
        _source: &Source,
        _style: &IoStyle,
        _limits: Limits,
    ) -> Result<Result<Self, WhyNot>, Halt> {
        Ok(Err(WhyNot::NotFound))
    }

    /// `original` is what the unchanged program made of `board`. The copy must do the same.
    pub fn games(&self, _board: &Board, _original: Outcome) -> Result<Result<Games, WhyNot>, Halt> {
        Ok(Err(WhyNot::NotFound))
    }
}
