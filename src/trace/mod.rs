//! A program's own game, recovered from logged values, and the rule that it breaks.

mod archers;
mod blame;
mod finding;
mod games;
mod log;
mod notation;
mod roles;
mod sample;
mod scores;
mod traced;
mod tracer;
mod victim_search;
mod victims;

pub use finding::{Absence, Broken, Finding, Target};
pub use games::{Games, Played, Victim, true_game};
pub use traced::{Traced, run};
pub use tracer::{MOST_SIDE, Tracer};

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
