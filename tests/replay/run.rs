//! Runs `castle replay`.

use crate::common::{self, Run};

/// With archers in columns 1, 2 and 3 it has a tie, a shared target, an idle archer and escapes.
pub const BOARD: &str = include_str!("board.txt");

/// Runs `castle replay` on `input`, in English unless `flags` say otherwise.
pub fn replay(input: &str, flags: &[&str]) -> Run {
    let (locale, flags) = match flags {
        [flags @ .., "--locale", locale] | ["--locale", locale, flags @ ..] => (*locale, flags),
        _ => ("en", flags),
    };
    common::finish(common::start(common::castle(&format!("replay --locale {locale}")).args(flags), input))
}

impl Run {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn output(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.messages);
        self.output
    }

    /// The message of a run that must have printed no result and ended with `code`.
    #[track_caller]
    pub fn error(self, code: i32) -> String {
        self.is(code, "", "");
        self.messages
    }
}

/// A board with an enemy on every cell.
pub fn full_board(rows: usize, columns: usize, range: usize) -> String {
    format!("{rows} {columns} {range}\n{}", format!("{}\n", "1".repeat(columns)).repeat(rows))
}
