//! The known mistakes. A new one is an id and an entry here, and its wording in the catalogue.

use super::model::{Bend, Carry, Columns, Loops};
use super::{Contrast, Model, true_answer};
use crate::board::Board;
use crate::game::quirk::{Effect, Quirk, Zone};
use crate::game::rules::{Arrow, Length, March, Metric, Preference, Removal, Scoring};

/// A mistake, whose id is its name in kebab case. The most reported come first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    ImmediateRemoval,
    NoReset,
    SharedEnemies,
    TieLowestRow,
    TieHighestRow,
    TieRightmost,
    TieRightFlank,
    RowBeforeDistance,
    ColumnBeforeDistance,
    DoubleCount,
    MultiKill,
    ColumnsFromRows,
    WrongTurnCount,
    StopsWhenIdle,
    RangeShort,
    RangeLong,
    EuclideanDistance,
    SkipsFrontCell,
    SoloUnion,
    GreedyColumns,
    DoubleAdvance,
    MovesBeforeShooting,
    CountsEveryEnemy,

    ExtraOutput,
    NoOutput,
    ExpectsCaseCount,
    ReadsFile,
}

/// A mistake at work on its smallest board. Only one in the rules has an output and a contrast.
pub struct Example {
    pub board: Board,
    pub expected: usize,
    pub output: Option<usize>,
    pub contrast: Option<Contrast>,
}

/// An entry: its smallest board on one line, then each variant as the choices that it changes.
macro_rules! entry {
    ($example:literal $(, [$($($choice:ident).+ = $value:expr),+])* $(,)?) => {
        ($example, &[$(|model| { $(model.$($choice).+ = $value;)+ }),*])
    };
}

const FRONT_CELL_UNSEEN: Quirk =
    Quirk { zone: Zone { distance: (1, 1), ..Zone::EVERYWHERE }, effect: Effect::Unseen };

impl Mistake {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether it bends the game, rather than how the program reads or prints.
    pub fn is_in_the_rules(self) -> bool {
        !self.variants().is_empty()
    }

    /// The smallest official board on which its first variant prints a wrong answer.
    pub fn smallest_board(self) -> Board {
        self.entry().0.parse().expect("a test reads every example")
    }

    pub fn example(self) -> Example {
        let board = self.smallest_board();
        let model = self.variants().first().map(|&bend| Model::bent(&[bend]));
        Example {
            expected: true_answer(&board),
            output: model.map(|model| model.answer(&board)),
            contrast: model.and_then(|model| Contrast::new(&model, &board)),
            board,
        }
    }

    pub(super) fn variants(self) -> &'static [Bend] {
        self.entry().1
    }

    #[rustfmt::skip]
    fn entry(self) -> (&'static str, &'static [Bend]) {
        match self {
            Self::ImmediateRemoval => entry!("3 4 3 0000 1100 0111",
                [rules.removal = Removal::AtOnce],
                [rules.removal = Removal::AtOnce, loops = Loops::CombinationsSharingCells],
                [rules.removal = Removal::AtOnce, loops = Loops::Permutations],
                [rules.removal = Removal::AtOnce, loops = Loops::PermutationsSharingCells]),
            Self::NoReset => entry!("3 4 1 0000 0000 1001",
                [carry = Carry::Deaths],
                [carry = Carry::EmptyBoard]),
            Self::SharedEnemies => entry!("3 4 1 0000 0001 0001",
                [carry = Carry::PositionsAndMarks]),
            Self::TieLowestRow => entry!("3 4 2 0000 1100 0111",
                [rules.preference = Preference::NearestLowestLeftmost],
                [rules.preference = Preference::NearestLowestRightmost]),
            Self::TieHighestRow => entry!("3 4 2 0000 0101 1110",
                [rules.preference = Preference::NearestHighestLeftmost],
                [rules.preference = Preference::NearestHighestRightmost]),
            Self::TieRightmost => entry!("3 4 2 0000 1100 0111",
                [rules.preference = Preference::NearestRightmost]),
            Self::TieRightFlank => entry!("3 4 3 0100 0011 1110",
                [rules.preference = Preference::NearestOuterOnRightFlank]),
            Self::RowBeforeDistance => entry!("3 3 3 000 000 110",
                [rules.preference = Preference::LowestLeftmost],
                [rules.preference = Preference::LowestNearestLeftmost]),
            Self::ColumnBeforeDistance => entry!("3 3 3 000 000 110",
                [rules.preference = Preference::LeftmostLowest],
                [rules.preference = Preference::LeftmostHighest]),
            Self::DoubleCount => entry!("3 3 2 000 000 100",
                [rules.scoring = Scoring::Hits],
                [rules.scoring = Scoring::Hits, loops = Loops::CombinationsSharingCells]),
            Self::MultiKill => entry!("3 4 2 0000 0000 1111",
                [rules.arrow = Arrow::AllInRange],
                [rules.arrow = Arrow::AllEquallyNear]),
            Self::ColumnsFromRows => entry!("3 4 1 0000 0000 0001",
                [columns = Columns::FirstRows],
                [columns = Columns::FirstRowsInside]),
            Self::WrongTurnCount => entry!("4 3 1 100 000 000 000",
                [rules.length = Length::Columns],
                [rules.length = Length::Five],
                [rules.length = Length::RowsLessOne]),
            Self::StopsWhenIdle => entry!("3 3 1 000 100 000",
                [rules.stops_when_idle = true]),
            Self::RangeShort => entry!("3 3 1 000 000 100",
                [rules.extra_range = -1]),
            Self::RangeLong => entry!("3 4 1 0000 1000 0111",
                [rules.extra_range = 1]),
            Self::EuclideanDistance => entry!("3 4 2 0000 1100 0111",
                [rules.metric = Metric::Straight],
                [rules.metric = Metric::StraightCutToInteger],
                [rules.metric = Metric::StraightCutToInteger, rules.preference = Preference::NearestLeftmostHighest]),
            Self::SkipsFrontCell => entry!("3 3 1 000 000 100",
                [rules.quirk = Some(FRONT_CELL_UNSEEN)]),
            Self::SoloUnion => entry!("3 4 2 1011 0010 1110",
                [rules.removal = Removal::ForItsArcherOnly]),
            Self::GreedyColumns => entry!("3 4 2 0000 1000 0111",
                [columns = Columns::FullestTiesLeft],
                [columns = Columns::FullestTiesRight]),
            Self::DoubleAdvance => entry!("3 3 1 000 100 000",
                [rules.march = March::TwoRows]),
            Self::MovesBeforeShooting => entry!("3 3 1 000 000 100",
                [rules.march = March::OneRowFirst]),
            Self::CountsEveryEnemy => entry!("3 4 1 0000 0000 1111",
                [rules.scoring = Scoring::KillsAndEscapes]),
            Self::ExtraOutput | Self::NoOutput | Self::ExpectsCaseCount | Self::ReadsFile => {
                entry!("3 3 1 000 000 010")
            }
        }
    }
}
