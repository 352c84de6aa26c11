//! The independent choices that make up a game. The default of each is the true rule.

use super::quirk::Quirk;
use crate::board::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub metric: Metric,
    /// Added to the board's range.
    pub extra_range: isize,
    pub quirk: Option<Quirk>,
    pub preference: Preference,
    pub arrow: Arrow,
    pub removal: Removal,
    pub scoring: Scoring,
    pub march: March,
    pub length: Length,
    pub stops_when_idle: bool,
}

/// Where an enemy stands, as an archer sees it.
#[derive(Clone, Copy)]
pub(super) struct Offset {
    /// 1 for the front row.
    pub up: i64,
    /// Negative to the left.
    pub right: i64,
}

impl Offset {
    pub fn manhattan(self) -> i64 {
        self.up + self.right.abs()
    }
}

/// How distance is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Metric {
    #[default]
    Manhattan,
    Straight,
    StraightCutToInteger,
}

impl Metric {
    /// A number that grows with the distance.
    pub(super) fn measure(self, offset: Offset) -> i64 {
        let squared = || offset.up * offset.up + offset.right * offset.right;
        match self {
            Self::Manhattan => offset.manhattan(),
            Self::Straight => squared(),
            Self::StraightCutToInteger => squared().isqrt(),
        }
    }
}

/// Which of the enemies in range an archer picks. Each name lists its criteria in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Preference {
    #[default]
    NearestLeftmost,
    /// Differs from the true rule only under a metric that can tie two cells of one column.
    NearestLeftmostHighest,
    NearestRightmost,
    NearestLowestLeftmost,
    NearestLowestRightmost,
    NearestHighestLeftmost,
    NearestHighestRightmost,
    /// The leftmost, but the rightmost when all are to the archer's right.
    NearestOuterOnRightFlank,
    LowestLeftmost,
    LowestNearestLeftmost,
    LeftmostLowest,
    LeftmostHighest,
    /// Distance and column packed into one number, with room for only this many columns.
    Packed(i64),
}

impl Preference {
    /// The enemy with the least rank is picked. `distance` counts half steps.
    pub(super) fn rank(self, distance: i64, Offset { up, right }: Offset) -> (i64, i64, i64) {
        match self {
            Self::NearestLeftmost => (distance, right, up),
            Self::NearestLeftmostHighest => (distance, right, -up),
            Self::NearestRightmost => (distance, -right, up),
            Self::NearestLowestLeftmost => (distance, up, right),
            Self::NearestLowestRightmost => (distance, up, -right),
            Self::NearestHighestLeftmost => (distance, -up, right),
            Self::NearestHighestRightmost => (distance, -up, -right),
            Self::NearestOuterOnRightFlank => (distance, i64::from(right > 0), -right.abs()),
            Self::LowestLeftmost => (up, right, 0),
            Self::LowestNearestLeftmost => (up, distance, right),
            Self::LeftmostLowest => (right, up, 0),
            Self::LeftmostHighest => (right, -up, 0),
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

/// The most turns that are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Length {
    #[default]
    Rows,
    RowsLessOne,
    Columns,
    Five,
}

impl Length {
    pub(super) fn turns(self, board: &Board) -> usize {
        match self {
            Self::Rows => board.rows(),
            Self::RowsLessOne => board.rows() - 1,
            Self::Columns => board.columns(),
            Self::Five => 5,
        }
    }
}
