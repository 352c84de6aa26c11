//! The known mistakes. A new one is one entry here; the compiler then asks for its lesson in
//! `view/text/lessons.rs`, and the tests for a program that has it.

use super::contrast::Contrast;
use super::model::{Bend, Carry, Loops, Model, Tries, true_answer};
use crate::puzzle::board::Board;
use crate::puzzle::game::quirk::{Effect, Quirk, Zone};
use crate::puzzle::game::rules::{
    Arrow, Leaving, Length, March, Metric, Preference, Removal, Scoring, TopRow,
};

/// Defines [`Mistake`] from the table below.
macro_rules! mistakes {
    ($($name:ident $board:literal $([$($($choice:ident).+ = $value:expr),+])*)*) => {
        /// A mistake, whose id is its name in kebab case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(strum::EnumIter, strum::EnumString, strum::IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Mistake {
            $($name),*
        }

        impl Mistake {
            /// The smallest official board on which its first variant plays a game and prints a wrong answer.
            pub fn smallest_board(self) -> Board {
                let text = match self {
                    $(Self::$name => $board),*
                };
                text.parse().expect("a test reads every example")
            }

            pub(super) fn variants(self) -> &'static [Bend] {
                match self {
                    $(Self::$name => &[$(|model| { $(model.$($choice).+ = $value;)+ }),*]),*
                }
            }
        }
    };
}

// An entry is a name, its smallest board, and in brackets each variant: the choices of a `Model` that it
// changes. The commonest mistakes come first, since a diagnosis prefers them.
mistakes! {
    ImmediateRemoval "3 4 3 0000 1100 0111"
        [rules.removal = Removal::AtOnce]
        [rules.removal = Removal::AtOnce, loops = Loops::CombinationsSharingCells]
        [rules.removal = Removal::AtOnce, loops = Loops::Permutations]
        [rules.removal = Removal::AtOnce, loops = Loops::PermutationsSharingCells]
        [rules.removal = Removal::AtOnce, loops = Loops::CombinationsRightToLeft]
    NoReset "3 4 1 0000 0000 1001"
        [carry = Carry::Deaths]
        [carry = Carry::EmptyBoard]
    SharedEnemies "3 4 1 0000 0001 0001"
        [carry = Carry::PositionsAndMarks]
    TieLowestRow "3 4 2 0000 1100 0111"
        [rules.preference = Preference::NearestLowestLeftmost]
        [rules.preference = Preference::NearestLowestRightmost]
    TieHighestRow "3 4 2 0000 0101 1110"
        [rules.preference = Preference::NearestHighestLeftmost]
        [rules.preference = Preference::NearestHighestRightmost]
    TieRightmost "3 4 2 0000 1100 0111"
        [rules.preference = Preference::NearestRightmost]
    TieRightFlank "3 4 3 0100 0011 1110"
        [rules.preference = Preference::NearestOuterOnRightFlank]
    RowBeforeDistance "3 3 3 000 000 110"
        [rules.preference = Preference::LowestLeftmost]
        [rules.preference = Preference::LowestNearestLeftmost]
        [rules.preference = Preference::LowestRightmost]
    ColumnBeforeDistance "3 3 3 000 000 110"
        [rules.preference = Preference::LeftmostLowest]
        [rules.preference = Preference::LeftmostHighest]
    DoubleCount "3 3 2 000 000 100"
        [rules.scoring = Scoring::Hits]
        [rules.scoring = Scoring::Hits, loops = Loops::CombinationsSharingCells]
    MultiKill "3 4 2 0000 0000 1111"
        [rules.arrow = Arrow::AllInRange]
        [rules.arrow = Arrow::AllEquallyNear]
    ColumnsFromRows "3 4 1 0000 0000 0001"
        [tries = Tries::FirstNColumns]
        [tries = Tries::FirstNColumnsInside]
    WrongTurnCount "4 3 1 100 000 000 000"
        [rules.length = Length::Columns]
        [rules.length = Length::Five]
        [rules.length = Length::RowsLessOne]
    StopsWhenIdle "3 3 1 000 100 000"
        [rules.stops_when_idle = true]
    RangeShort "3 3 1 000 000 100"
        [rules.extra_range = -1]
    RangeLong "3 4 1 0000 1000 0111"
        [rules.extra_range = 1]
    EuclideanDistance "3 4 2 0000 1100 0111"
        [rules.metric = Metric::Straight]
        [rules.metric = Metric::StraightCutToInteger]
        [rules.metric = Metric::StraightCutToInteger, rules.preference = Preference::NearestLeftmostHighest]
    SkipsFrontCell "3 3 1 000 000 100"
        [rules.quirk = Some(FRONT_CELL_UNSEEN)]
    SoloUnion "3 4 2 1011 0010 1110"
        [rules.removal = Removal::ForItsArcherOnly]
    GreedyColumns "3 4 2 0000 1000 0111"
        [tries = Tries::FullestTiesLeft]
        [tries = Tries::FullestTiesRight]
    DoubleAdvance "3 3 1 000 100 000"
        [rules.march = March::TwoRows]
    MovesBeforeShooting "3 3 1 000 000 100"
        [rules.march = March::OneRowFirst]
    CountsEveryEnemy "3 4 1 0000 0000 1111"
        [rules.scoring = Scoring::KillsAndEscapes]
    // A breadth-first search cannot measure in a straight line. Naming the true metric prevents that pair.
    BfsSidesFirst "3 4 2 0000 1100 0111"
        [rules.preference = Preference::NearestLeftRightAhead, rules.metric = Metric::Manhattan]
        [rules.preference = Preference::NearestRightLeftAhead, rules.metric = Metric::Manhattan]
    FirstInRange "3 3 3 000 000 110"
        [rules.preference = Preference::HighestLeftmost]
        [rules.preference = Preference::HighestRightmost]
    SkipsPlacement "3 4 1 0000 0000 1110"
        [tries = Tries::AllButFirstPlacement]
        [tries = Tries::AllButLastPlacement]
    SkipsEdgeColumn "3 4 1 0000 0000 1000"
        [tries = Tries::AllButFirstColumn]
        [tries = Tries::AllButLastColumn]
    SkipsTopRow "3 3 1 100 000 000"
        [rules.top_row = TopRow::Unseen]
        [rules.top_row = TopRow::UnseenUntilItMoves]
    // Moving first and leaving one row late is the same game as a longer range. Naming the true march
    // prevents that pair.
    TargetsPastWall "3 4 1 0000 0000 1111"
        [rules.leaving = Leaving::OneRowLate, rules.march = March::OneRow]
        [rules.leaving = Leaving::OneRowLate, rules.length = Length::RowsPlusOne]
        [rules.leaving = Leaving::Never]
        [rules.leaving = Leaving::Never, rules.preference = Preference::NearestLeftmostHighest]
        [rules.leaving = Leaving::Never, rules.metric = Metric::SignedRows]

    // These are in reading or printing, so they have no model, and any board with an enemy shows them.
    ExtraOutput "3 3 1 000 000 010"
    NoOutput "3 3 1 000 000 010"
    ExpectsCaseCount "3 3 1 000 000 010"
    ReadsFile "3 3 1 000 000 010"
}

const FRONT_CELL_UNSEEN: Quirk =
    Quirk { zone: Zone { distance: (1, 1), ..Zone::EVERYWHERE }, effect: Effect::Unseen };

/// A mistake at work on its smallest board. Only one in the rules has an output and a contrast.
pub struct Example {
    pub board: Board,
    pub expected: usize,
    pub output: Option<usize>,
    pub contrast: Option<Contrast>,
}

impl Mistake {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether it bends the game, rather than how the program reads or prints.
    pub fn is_in_the_rules(self) -> bool {
        !self.variants().is_empty()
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
}
