//! The independent choices that make up a game. The default of each is the true rule.

use super::quirk::{Effect, Quirk};
use crate::puzzle::board::{Board, Cell};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub metric: Metric,
    /// Added to the board's range.
    pub extra_range: isize,
    pub quirk: Option<Quirk>,
    pub top_row: TopRow,
    pub preference: Preference,
    pub arrow: Arrow,
    pub removal: Removal,
    pub scoring: Scoring,
    pub march: March,
    pub leaving: Leaving,
    pub length: Length,
    pub stops_when_idle: bool,
}

/// The enemy with the least rank is picked.
pub(super) type Rank = (i64, i64, i64);

impl Rules {
    pub(super) fn reach(&self, board: &Board) -> usize {
        board.reach().saturating_add_signed(self.extra_range)
    }

    /// The wall's row on each turn, unless the game stops when idle.
    pub(super) fn walls(&self, board: &Board) -> impl Iterator<Item = usize> + use<> {
        let (head_start, stride) = self.march.steps();
        // With the wall on row 0, only enemies that should have left can remain.
        let last = usize::from(self.length != Length::RowsPlusOne);
        (last..=board.rows() - head_start).rev().step_by(stride).take(self.length.turns(board))
    }

    /// Whether the archer in column `archer` fails to see `enemy`, though it is in range.
    pub(super) fn overlooks(&self, board: &Board, archer: usize, wall: usize, enemy: Cell) -> bool {
        let misses_top_row = match self.top_row {
            TopRow::Seen => false,
            TopRow::Unseen => true,
            TopRow::UnseenUntilItMoves => wall == board.rows(),
        };
        (misses_top_row && enemy.row == 0)
            || matches!(&self.quirk, Some(Quirk { effect: Effect::Unseen, zone }) if zone.holds(archer, wall, enemy))
    }

    /// How an archer ranks `enemy`, which is `distance` away.
    pub(super) fn rank(&self, archer: usize, wall: usize, enemy: Cell, distance: i64) -> Rank {
        let penalty = match &self.quirk {
            #[cfg(test)]
            Some(Quirk { effect: Effect::LosesTies, zone }) => i64::from(zone.holds(archer, wall, enemy)),
            _ => 0,
        };
        self.preference.rank(2 * distance + penalty, Offset::between(archer, wall, enemy))
    }
}

/// Where an enemy stands, as an archer sees it.
#[derive(Clone, Copy)]
pub(super) struct Offset {
    /// 1 for the front row, and less for an enemy that should have left.
    pub up: i64,
    /// Negative to the left.
    pub right: i64,
}

impl Offset {
    pub fn between(archer: usize, wall: usize, enemy: Cell) -> Self {
        Self { up: wall as i64 - enemy.row as i64, right: enemy.column as i64 - archer as i64 }
    }

    pub fn manhattan(self) -> i64 {
        self.up.abs() + self.right.abs()
    }
}

/// How distance is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Metric {
    #[default]
    Manhattan,
    /// Rows behind the wall count as negative.
    SignedRows,
    Straight,
    StraightCutToInteger,
}

impl Metric {
    /// The greatest [measure](Self::measure) that is within `reach`.
    pub(super) fn limit(self, reach: usize) -> i64 {
        self.measure(Offset { up: reach as i64, right: 0 })
    }

    /// A number that grows with the distance.
    pub(super) fn measure(self, offset: Offset) -> i64 {
        let squared = || offset.up * offset.up + offset.right * offset.right;
        match self {
            Self::Manhattan => offset.manhattan(),
            Self::SignedRows => offset.up + offset.right.abs(),
            Self::Straight => squared(),
            Self::StraightCutToInteger => squared().isqrt(),
        }
    }
}

/// Whether archers see the enemies that start in row 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TopRow {
    #[default]
    Seen,
    Unseen,
    /// A program that shifts the board down has them in its row 0 on the first turn only.
    UnseenUntilItMoves,
}

/// Which of the enemies in range an archer picks. Each name lists its criteria in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Preference {
    #[default]
    NearestLeftmost,
    /// Differs from the true rule only where other bent rules can tie two cells of one column.
    NearestLeftmostHighest,
    NearestRightmost,
    NearestLowestLeftmost,
    NearestLowestRightmost,
    NearestHighestLeftmost,
    NearestHighestRightmost,
    /// The leftmost, but the rightmost when all are to the archer's right.
    NearestOuterOnRightFlank,
    /// A breadth-first search that tries left, right, up: each side from the outside in, then straight ahead.
    NearestLeftRightAhead,
    /// The same for right, left, up.
    NearestRightLeftAhead,
    HighestLeftmost,
    HighestRightmost,
    LowestLeftmost,
    LowestRightmost,
    LowestNearestLeftmost,
    LeftmostLowest,
    LeftmostHighest,
    /// Distance and column packed into one number, with room for only this many columns.
    #[cfg(test)]
    Packed(i64),
}

impl Preference {
    /// `distance` counts half steps, so that a quirk can break a tie and change nothing else.
    pub(super) fn rank(self, distance: i64, Offset { up, right }: Offset) -> Rank {
        match self {
            Self::NearestLeftmost => (distance, right, up),
            Self::NearestLeftmostHighest => (distance, right, -up),
            Self::NearestRightmost => (distance, -right, up),
            Self::NearestLowestLeftmost => (distance, up, right),
            Self::NearestLowestRightmost => (distance, up, -right),
            Self::NearestHighestLeftmost => (distance, -up, right),
            Self::NearestHighestRightmost => (distance, -up, -right),
            Self::NearestOuterOnRightFlank => (distance, i64::from(right > 0), -right.abs()),
            Self::NearestLeftRightAhead => {
                (distance, if right == 0 { 2 } else { right.signum() }, -right.abs())
            }
            Self::NearestRightLeftAhead => {
                (distance, if right == 0 { 2 } else { -right.signum() }, -right.abs())
            }
            Self::HighestLeftmost => (-up, right, 0),
            Self::HighestRightmost => (-up, -right, 0),
            Self::LowestRightmost => (up, -right, 0),
            Self::LowestLeftmost => (up, right, 0),
            Self::LowestNearestLeftmost => (up, distance, right),
            Self::LeftmostLowest => (right, up, 0),
            Self::LeftmostHighest => (right, -up, 0),
            #[cfg(test)]
            Self::Packed(base) => (distance * base + 2 * right, distance, 0),
        }
    }
}

/// Whom one arrow hits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Arrow {
    #[default]
    Target,
    AllEquallyNear,
    AllInRange,
}

/// When a victim stops being a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Removal {
    #[default]
    AfterAllHaveShot,
    AtOnce,
    /// Each archer plays alone, so it sees every enemy that it has not hit itself.
    ForItsArcherOnly,
}

/// What earns a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scoring {
    #[default]
    Kills,
    Hits,
    KillsAndEscapes,
}

/// How the enemies close in: after the shots, unless they move first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum March {
    #[default]
    OneRow,
    TwoRows,
    OneRowFirst,
}

impl March {
    /// The rows marched before the first shot, and then after each turn's shots.
    pub(super) fn steps(self) -> (usize, usize) {
        match self {
            Self::OneRow => (0, 1),
            Self::TwoRows => (0, 2),
            Self::OneRowFirst => (1, 1),
        }
    }
}

/// When an enemy that has reached the wall stops being a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Leaving {
    #[default]
    AtTheWall,
    OneRowLate,
    Never,
}

impl Leaving {
    /// The rows, from the wall's own on, in which enemies are still targets.
    pub(super) fn rows(self, board: &Board) -> usize {
        match self {
            Self::AtTheWall => 0,
            Self::OneRowLate => 1,
            Self::Never => board.rows(),
        }
    }
}

/// The most turns that are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Length {
    #[default]
    Rows,
    RowsLessOne,
    RowsPlusOne,
    Columns,
    Five,
}

impl Length {
    fn turns(self, board: &Board) -> usize {
        match self {
            Self::Rows => board.rows(),
            Self::RowsLessOne => board.rows() - 1,
            Self::RowsPlusOne => board.rows() + 1,
            Self::Columns => board.columns(),
            Self::Five => 5,
        }
    }
}
