//! A program's own game, recovered from logged values, and the rule that it breaks.
//!
//! Nothing here understands the program. A [copy](crate::source::instrument) logs all its integers
//! on a few small boards, and some of them turn out to behave as a game must:
//!
//! 1. [`scores`] finds the value whose best is the output, and [`archers`] the columns that go with it.
//! 2. [`victim_search`] finds the two values that name as many enemies as the score counts.
//! 3. [`own_board`] finds the grid or list among which those victims were chosen.
//! 4. On any other board those values are read again, and must pass [`checks`].
//! 5. [`broken`] sets a game against the rules, and [`blame`] points at the lines.

mod archers;
mod blame;
mod broken;
mod checks;
mod games;
mod layout;
mod log;
mod logger;
mod notation;
mod own_board;
mod played;
mod roles;
mod sample;
mod scores;
#[cfg(test)]
mod tests;
mod traced;
mod tracer;
mod victim_search;
mod victims;
mod watcher;

pub use blame::Suspect;
pub use broken::{Absence, Broken, Stray, Target};
pub use games::{Comparison, Games};
pub use played::{Illegal, Played, Standing, Victim, by_the_rules, true_game};
pub use roles::Role;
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
