//! The files of a hand-in that are not judged.

use serde::{Deserialize, Serialize};

/// Why a file was not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NotSource,
    ToolFiles,
    PointsOutside,
    Unreadable,
    BrokenZip,
    Encrypted,
    UnsupportedArchive,
    TooLarge,
    TooManyFiles,
    NoEntryPoint,
    DoesNotBuild,
    CannotRun,
    OtherProblem,
    NotTheBest,
    TooManyPrograms,
    Superseded,
}

impl Reason {
    /// Whether the solution may be among what was skipped, so that the teacher should look.
    pub fn may_hide_the_solution(self) -> bool {
        use Reason::*;
        !matches!(self, NotSource | ToolFiles | NoEntryPoint | OtherProblem | NotTheBest | Superseded)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub file: String,
    pub reason: Reason,
}
