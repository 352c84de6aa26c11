//! The repair rules that know Castle Defense.
//!
//! [`outline`] guesses which parts of a program play which part of the game. A rule proposes an edit
//! for each guess, and the search's tests choose among them.

mod aim;
mod bfs;
mod distance;
mod march;
mod metric;
mod outline;
mod parts;
mod removal;
mod restore;
mod review;
mod rewrite;
mod shot;
mod sizes;
mod targets;
#[cfg(test)]
mod tests;
mod turns;
mod volley;

use super::mistakes::Mistake;
use crate::repair::edit::checks::Check;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::{Kind, ProblemRules};
use crate::source::variables::Variable;
use outline::Outline;

const ALL: &[Rule] = &[
    removal::AIM_THEN_REMOVE,
    removal::COUNT_ONCE,
    aim::LEFTMOST_OF_EQUALS,
    aim::NEAREST_NOT_FIRST,
    aim::NOT_PAST_THE_WALL,
    march::CLEAR_TOP_ROW,
    march::ADD_MARCH,
    march::REWRITE_MARCH,
    metric::MANHATTAN,
    turns::SHOOT_FIRST,
    turns::PLAY_EVERY_TURN,
    restore::RESTORE,
    sizes::SAMPLE_SIZE,
    sizes::ROOMY_BOARD,
    bfs::ADD_MARKS,
    bfs::CARRY_DEPTH,
    rewrite::REWRITE_AIM,
    rewrite::REWRITE_VOLLEY,
];

/// The cost of a rule that undoes the very mistake that was named: less than any other edit's.
const NAMED_COST: u32 = 6;

/// What was wrong with the code that an edit replaces, in the puzzle's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Why {
    RemovesAtOnce,
    CountsTwice,
    Tie,
    NotNearest,
    NotNearestAndAtOnce,
    PastTheWall,
    TopRowStays,
    NoMarch,
    WrongMarch,
    NotManhattan,
    MovesFirst,
    StopsEarly,
    NotRestored,
    SampleSize,
    SmallBoard,
    NoMarks,
    DepthIsNoDistance,
    WrongAim,
    WrongVolley,
    RangeIncludesD,
    ArchersRow,
    SearchOrder,
    RowsForColumns,
}

struct Rule {
    id: &'static str,
    cost: u32,
    kind: Kind,
    why: Why,
    /// The mistakes that it undoes.
    undoes: &'static [Mistake],
    find: for<'a> fn(&mut Proposals<'_, 'a>, &Outline<'a>) -> Option<()>,
}

/// The rules, for a program that was found to make some mistakes.
pub struct PuzzleRules {
    named: Vec<Mistake>,
}

impl PuzzleRules {
    pub fn new(named: &[Mistake]) -> Self {
        Self { named: named.to_vec() }
    }
}

impl ProblemRules for PuzzleRules {
    fn propose(&self, out: &mut Proposals<'_, '_>) {
        let outline = Outline::find(out);
        for rule in ALL {
            let is_named = rule.undoes.iter().any(|mistake| self.named.contains(mistake));
            let known = out.edits.len();
            out.rule = (rule.id, if is_named { NAMED_COST } else { rule.cost });
            (rule.find)(out, &outline);
            for summary in out.edits[known..].iter_mut().map(|edit| &mut edit.summary) {
                summary.kind = summary.kind.max(rule.kind);
                summary.why.get_or_insert(rule.why.into());
            }
        }
    }

    fn checks<'a>(&self, out: &Proposals<'_, 'a>, usable: &[&Variable<'a>], offset: usize) -> Vec<Check> {
        distance::range_checks(out, usable, offset)
    }

    fn review(&self, out: &mut Proposals<'_, '_>) {
        review::review(out, &self.named);
    }
}
