//! Which way each `if` of a program went.

use std::ops::Range;

use crate::source::code::Code;

const TAKEN: u8 = 1;
const SKIPPED: u8 = 2;

pub struct Branch {
    pub condition: Range<usize>,
    pub consequence: Range<usize>,
    /// Empty without an `else`.
    alternative: Range<usize>,
}

/// The code that runs only when a branch goes one way.
#[derive(Clone, Copy)]
pub struct Arm {
    branch: usize,
    way: u8,
}

/// For each branch, the ways that it went.
#[derive(Clone, Debug, Default)]
pub struct Coverage(Vec<u8>);

impl Branch {
    /// Those whose condition can be passed through a function, from the outermost.
    pub fn all_in(root: Code<'_>) -> Vec<Self> {
        let branch = |code: Code<'_>| {
            let condition = code.condition().filter(|_| code.is_branch())?;
            let declares = matches!(condition.kind(), "condition_clause" | "declaration")
                || condition.mentions("instanceof");
            let is_constant = code.pieces().iter().any(|piece| piece.text() == "constexpr")
                || code.routine().has_modifier("constexpr");
            let alternative = code.field("alternative").map_or(0..0, |first| first.start()..code.end());
            let consequence = code.field("consequence")?.range();
            (!declares && !is_constant).then(|| Self {
                condition: condition.range(),
                consequence,
                alternative,
            })
        };
        root.descendants().filter_map(branch).collect()
    }
}

/// The innermost arm that holds `place`. An insertion at the edge of an arm may lie outside it.
pub fn arm_around(branches: &[Branch], place: &Range<usize>) -> Option<Arm> {
    let margin = usize::from(place.is_empty());
    let holds = |arm: &Range<usize>| arm.start + margin <= place.start && place.end + margin <= arm.end;
    branches.iter().enumerate().rev().find_map(|(branch, Branch { consequence, alternative, .. })| {
        let way = [(consequence, TAKEN), (alternative, SKIPPED)].into_iter().find(|(arm, _)| holds(arm))?.1;
        Some(Arm { branch, way })
    })
}

impl Coverage {
    pub(super) fn from_digits(digits: &str) -> Self {
        Self(digits.bytes().map(|digit| digit & (TAKEN | SKIPPED)).collect())
    }

    /// Where nothing was recorded, as after some crashes, any arm may have run.
    pub fn may_reach(&self, arm: Arm) -> bool {
        self.0.get(arm.branch).is_none_or(|ways| ways & arm.way != 0)
    }

    pub fn has_taken(&self, branch: usize) -> bool {
        self.0.get(branch).is_some_and(|ways| ways & TAKEN != 0)
    }
}
