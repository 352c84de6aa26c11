//! What the suite must expose: families of faults, each on the sizes of board where it can hide.

use std::ops::RangeInclusive;

use super::fault::{MadeUpFault, OfLineup};
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::game::quirk::{Effect, Quirk, Span, Zone};
use crate::puzzle::game::rules::{Preference, Rules};
use crate::puzzle::game::{Shot, Trace, Turn};
use crate::puzzle::mistakes::{Hypothesis, Mistake, Model, single_hypotheses};
use crate::puzzle::suite::purpose::Purpose;
use crate::puzzle::suite::random::Recipe;

pub struct Goal {
    pub purpose: Purpose,
    /// The sizes of board that count.
    pub sizes: Recipe,
    pub fault: MadeUpFault,
}

impl Goal {
    pub fn suits(&self, board: &Board) -> bool {
        let Recipe { rows, columns, range, .. } = &self.sizes;
        rows.contains(&board.rows()) && columns.contains(&board.columns()) && range.contains(&board.range())
    }
}

const ANYWHERE: Zone = Zone::EVERYWHERE;
const LEFT: Span = (-15, -1);
const RIGHT: Span = (1, 15);
const AHEAD: Span = (0, 0);

/// Sizes that tell apart faults of small and large, tall and wide boards.
const KINDS_OF_BOARD: [Recipe; 6] = [
    Recipe::sized(3..=4, 4..=4, 1..=3),
    Recipe::sized(3..=5, 6..=9, 1..=1),
    Recipe::sized(5..=7, 5..=8, 2..=4),
    Recipe::sized(11..=15, 4..=8, 2..=10),
    Recipe::sized(3..=7, 15..=15, 2..=10),
    Recipe::sized(15..=15, 15..=15, 1..=10),
];

fn with_range(range: RangeInclusive<usize>) -> Recipe {
    Recipe { range, ..Recipe::OFFICIAL }
}

fn only(value: usize) -> Span {
    (value as i32, value as i32)
}

fn last_column(board: &Board) -> Span {
    only(board.columns() - 1)
}

fn quirk(effect: Effect, zone: impl Fn(&Board) -> Zone + 'static) -> MadeUpFault {
    MadeUpFault::Quirk(Box::new(move |board| Quirk { zone: zone(board), effect }))
}

/// The models that the search aims at: these mistakes, each with its first so many variants. The list is
/// the maker's own so that a new mistake does not change every board. A test checks that it is caught too.
pub fn known_mistakes() -> impl Iterator<Item = &'static Hypothesis> {
    use Mistake::*;
    #[rustfmt::skip]
    const AIMED_AT: [(Mistake, usize); 23] = [
        (ImmediateRemoval, 4), (NoReset, 2), (SharedEnemies, 1), (TieLowestRow, 2), (TieHighestRow, 2),
        (TieRightmost, 1), (TieRightFlank, 1), (RowBeforeDistance, 2), (ColumnBeforeDistance, 2),
        (DoubleCount, 2), (MultiKill, 2), (ColumnsFromRows, 2), (WrongTurnCount, 3), (StopsWhenIdle, 1),
        (RangeShort, 1), (RangeLong, 1), (EuclideanDistance, 3), (SkipsFrontCell, 1), (SoloUnion, 1),
        (GreedyColumns, 2), (DoubleAdvance, 1), (MovesBeforeShooting, 1), (CountsEveryEnemy, 1),
    ];
    AIMED_AT.into_iter().flat_map(|(mistake, variants)| {
        single_hypotheses().filter(move |hypothesis| hypothesis.mistakes == [mistake]).take(variants)
    })
}

/// The most telling first, since each board is searched for the first goal that is still open.
pub fn all() -> Vec<Goal> {
    let mut goals = Goals(Vec::new());
    goals.ties();
    goals.placements();
    goals.borders();
    goals.ends_of_range();
    goals.bookkeeping();
    goals.known_mistakes();
    goals.each_size();
    goals.each_column_and_gap();
    goals.each_shot();
    goals.0
}

struct Goals(Vec<Goal>);

impl Goals {
    fn add(&mut self, purpose: Purpose, sizes: Recipe, fault: MadeUpFault) {
        self.0.push(Goal { purpose, sizes, fault });
    }

    fn add_for_each_kind(&mut self, purpose: Purpose, fault: impl Fn() -> MadeUpFault) {
        for sizes in KINDS_OF_BOARD {
            self.add(purpose, sizes, fault());
        }
    }

    fn placements(&mut self) {
        type Skips = fn(&Board, [usize; 3]) -> bool;
        fn empty_columns(board: &Board, lineup: [usize; 3]) -> usize {
            lineup.iter().filter(|&&archer| board.enemies().all(|enemy| enemy.column != archer)).count()
        }
        let skipped: [(Purpose, Skips); 11] = [
            (Purpose::BestIsFirst, |_, [_, _, c]| c == 2),
            (Purpose::BestIsLast, |board, [a, _, _]| a + 3 == board.columns()),
            (Purpose::BestAtEdges, |board, [_, b, c]| b == 1 && c + 1 == board.columns()),
            (Purpose::BestAtEdges, |board, [a, b, _]| a == 0 && b + 2 == board.columns()),
            (Purpose::BestWideApart, |board, [a, b, c]| a == 0 && c + 1 == board.columns() && b == c / 2),
            (Purpose::BestSideBySide, |board, [a, _, c]| c == a + 2 && a > 0 && c + 1 < board.columns()),
            (Purpose::BestSideBySide, |_, [a, b, c]| b == a + 1 && c > b + 1),
            (Purpose::BestSideBySide, |_, [a, b, c]| b > a + 1 && c == b + 1),
            (Purpose::BestUnderEmptyColumns, |board, lineup| empty_columns(board, lineup) >= 1),
            (Purpose::BestUnderEmptyColumns, |board, lineup| empty_columns(board, lineup) >= 2),
            (Purpose::SingleBest, |_, [a, b, c]| b > a + 1 && c > b + 1),
        ];
        for (purpose, skips) in skipped {
            for sizes in &KINDS_OF_BOARD[..5] {
                self.add(purpose, sizes.clone(), MadeUpFault::Skips(Box::new(skips)));
            }
        }
    }

    /// Kills at the edges of the board and of the game, where loop bounds go wrong.
    fn borders(&mut self) {
        type Of = fn(&Board) -> Zone;
        let zones: [(Purpose, Of); 14] = [
            (Purpose::FirstTurnKill, |board| Zone { wall: only(board.rows()), ..ANYWHERE }),
            (Purpose::FirstTurnKill, |board| Zone { wall: only(board.rows()), up: (2, 15), ..ANYWHERE }),
            (Purpose::LastTurnKill, |_| Zone { wall: only(1), ..ANYWHERE }),
            (Purpose::LastTurnKill, |_| Zone { wall: only(1), right: LEFT, ..ANYWHERE }),
            (Purpose::LastTurnKill, |_| Zone { wall: only(1), right: RIGHT, ..ANYWHERE }),
            (Purpose::EdgeKill, |_| Zone { row: only(0), up: (2, 15), ..ANYWHERE }),
            (Purpose::EdgeKill, |_| Zone { column: only(0), right: LEFT, ..ANYWHERE }),
            (Purpose::EdgeKill, |board| Zone { column: last_column(board), right: RIGHT, ..ANYWHERE }),
            (Purpose::EdgeKill, |_| Zone { archer: only(0), right: RIGHT, ..ANYWHERE }),
            (Purpose::EdgeKill, |board| Zone { archer: last_column(board), right: LEFT, ..ANYWHERE }),
            (Purpose::EdgeKill, |_| Zone { row: only(0), column: only(0), ..ANYWHERE }),
            (Purpose::EdgeKill, |board| Zone { row: only(0), column: last_column(board), ..ANYWHERE }),
            (Purpose::EdgeKill, |board| Zone { row: only(board.rows() - 1), column: only(0), ..ANYWHERE }),
            (Purpose::EdgeKill, |board| Zone {
                row: only(board.rows() - 1),
                column: last_column(board),
                ..ANYWHERE
            }),
        ];
        for (purpose, zone) in zones {
            self.add_for_each_kind(purpose, || quirk(Effect::Unseen, zone));
        }
        // A shortcut that takes a long range to mean that no arrow is wasted.
        for sizes in [Recipe::sized(3..=4, 3..=4, 10..=10), Recipe::sized(5..=5, 5..=6, 10..=10)] {
            let wastes =
                |board: &Board, game: &Trace| game.kills() < board.enemy_count().min(3 * board.rows());
            self.add(Purpose::RangeBeyondBoard, sizes, MadeUpFault::Trips(Box::new(wastes)));
        }
        // A range or a search wrongly cut to the board's height or width.
        for sizes in [Recipe::sized(3..=3, 3..=6, 4..=6), Recipe::sized(3..=5, 7..=15, 6..=10)] {
            let beyond_rows = |board: &Board| Zone { distance: (board.rows() as i32 + 1, 10), ..ANYWHERE };
            self.add(Purpose::RangeBeyondBoard, sizes, quirk(Effect::Unseen, beyond_rows));
        }
        for sizes in [Recipe::sized(4..=8, 3..=4, 4..=7), Recipe::sized(6..=15, 4..=7, 6..=10)] {
            let beyond_columns =
                |board: &Board| Zone { distance: (board.columns() as i32 + 1, 10), ..ANYWHERE };
            self.add(Purpose::RangeBeyondBoard, sizes, quirk(Effect::Unseen, beyond_columns));
        }
    }

    fn ends_of_range(&mut self) {
        for range in (2..=10).rev() {
            let end = Zone { distance: only(range), ..ANYWHERE };
            for (purpose, zone) in [
                (Purpose::EndOfRangeAhead, Zone { right: AHEAD, ..end }),
                (Purpose::EndOfRangeSideways, Zone { right: LEFT, up: only(1), ..end }),
                (Purpose::EndOfRangeSideways, Zone { right: RIGHT, up: only(1), ..end }),
                (Purpose::EndOfRangeDiagonal, Zone { right: LEFT, up: (2, 15), ..end }),
                (Purpose::EndOfRangeDiagonal, Zone { right: RIGHT, up: (2, 15), ..end }),
            ] {
                if range > 2 || purpose != Purpose::EndOfRangeDiagonal {
                    self.add(purpose, with_range(range..=range), quirk(Effect::Unseen, move |_| zone));
                }
            }
        }
        for range in [2..=3, 4..=6, 7..=10] {
            for at_left in [true, false] {
                for ahead in [true, false] {
                    let zone = move |board: &Board| Zone {
                        distance: only(board.range()),
                        archer: if at_left { only(0) } else { last_column(board) },
                        up: only(if ahead { board.range() } else { 1 }),
                        ..ANYWHERE
                    };
                    let purpose = if ahead { Purpose::EndOfRangeAhead } else { Purpose::EndOfRangeSideways };
                    self.add(purpose, with_range(range.clone()), quirk(Effect::Unseen, zone));
                }
            }
        }
        for hypothesis in known_mistakes().filter(|hypothesis| hypothesis.mistakes == [Mistake::RangeLong]) {
            for range in 1..=10 {
                self.add(
                    Purpose::JustOutOfRange,
                    with_range(range..=range),
                    MadeUpFault::Model(hypothesis.model),
                );
            }
        }
    }

    fn ties(&mut self) {
        let mut tie =
            |zone: Zone| self.add(Purpose::Tie, Recipe::OFFICIAL, quirk(Effect::LosesTies, move |_| zone));
        for right in [LEFT, AHEAD, RIGHT] {
            for distance in [(2, 2), (3, 3), (4, 4), (5, 5), (6, 7), (8, 10)] {
                if right != RIGHT || distance.0 > 2 {
                    tie(Zone { right, distance, ..ANYWHERE });
                }
            }
            tie(Zone { right, column: (10, 14), ..ANYWHERE });
            tie(Zone { right, row: (10, 14), ..ANYWHERE });
            tie(Zone { right, row: only(0), ..ANYWHERE });
        }
        tie(Zone { wall: only(1), ..ANYWHERE });
        for column in 0..14 {
            tie(Zone { column: only(column), ..ANYWHERE });
        }
        for base in [10, 8, 5, 3] {
            let rules = Rules { preference: Preference::Packed(base), ..Rules::default() };
            self.add(
                Purpose::NearTie,
                with_range(2..=10),
                MadeUpFault::Model(Model { rules, ..Model::default() }),
            );
        }
    }

    /// Events that trip sets of targets, hashed cells and state left over from another search.
    fn bookkeeping(&mut self) {
        fn two_fall(turn: &Turn, alike: impl Fn(Cell, Cell) -> bool) -> bool {
            turn.fallen.iter().any(|&one| turn.fallen.iter().any(|&other| one != other && alike(one, other)))
        }
        fn share(shots: &[Shot]) -> bool {
            shots.iter().all(|shot| shot.target().is_some() && shot.target() == shots[0].target())
        }
        fn idle_beside_busy(turn: &Turn, archer: usize) -> bool {
            turn.kills() > 0 && turn.shots()[archer].target().is_none()
        }
        type Event = fn(&Board, &Turn) -> bool;
        let events: [(Purpose, Event); 9] = [
            (Purpose::SharedTarget, |_, turn| share(&turn.shots()[..2]) && turn.kills() == 2),
            (Purpose::SharedTarget, |_, turn| share(&turn.shots()[1..]) && turn.kills() == 2),
            (Purpose::SharedTarget, |_, turn| share(turn.shots())),
            (Purpose::IdleArcher, |_, turn| idle_beside_busy(turn, 0)),
            (Purpose::IdleArcher, |_, turn| idle_beside_busy(turn, 1)),
            (Purpose::IdleArcher, |_, turn| idle_beside_busy(turn, 2)),
            (Purpose::IdleArcher, |_, turn| turn.kills() == 0 && turn.escaped() > 0 && turn.wall > 1),
            (Purpose::ExactShot, |_, turn| {
                two_fall(turn, |a, b| a.row * 10 + a.column == b.row * 10 + b.column)
            }),
            (Purpose::ExactShot, |board, turn| {
                two_fall(turn, |a, b| a.row * board.rows() + a.column == b.row * board.rows() + b.column)
            }),
        ];
        for (purpose, event) in events {
            let trips = move |board: &Board, game: &Trace| game.turns().iter().any(|turn| event(board, turn));
            self.add_for_each_kind(purpose, || MadeUpFault::Trips(Box::new(trips)));
        }
        // A game ended early because nothing has been in sight for some turns.
        for lull in [2, 4, 8, 12] {
            let trips = move |_: &Board, game: &Trace| {
                let turns = game.turns();
                turns
                    .windows(lull + 1)
                    .any(|run| run[..lull].iter().all(|turn| turn.kills() == 0) && run[lull].kills() > 0)
            };
            self.add(Purpose::TopHeavy, Recipe::OFFICIAL, MadeUpFault::Trips(Box::new(trips)));
        }
    }

    /// A known mistake may also be made only on some boards.
    fn known_mistakes(&mut self) {
        for hypothesis in known_mistakes().filter(|hypothesis| hypothesis.model.loops == Default::default()) {
            for sizes in [
                KINDS_OF_BOARD[0].clone(),
                Recipe::sized(3..=15, 3..=8, 6..=10),
                Recipe::sized(3..=4, 11..=15, 1..=10),
            ] {
                self.add(Purpose::CommonMistakes, sizes, MadeUpFault::Model(hypothesis.model));
            }
        }
    }

    /// For each N and each M, a kill in the farthest corner, which any size too small loses.
    fn each_size(&mut self) {
        let corner =
            || quirk(Effect::Unseen, |board| Zone { row: only(0), column: last_column(board), ..ANYWHERE });
        for side in 3..=15 {
            self.add(Purpose::ExtremeSize, Recipe { rows: side..=side, ..Recipe::OFFICIAL }, corner());
            self.add(Purpose::ExtremeSize, Recipe { columns: side..=side, ..Recipe::OFFICIAL }, corner());
        }
    }

    fn each_column_and_gap(&mut self) {
        for value in 0..13 {
            let mut skip = |skips: OfLineup| {
                self.add(Purpose::SingleBest, Recipe::OFFICIAL, MadeUpFault::Skips(skips));
            };
            for archer in 0..3 {
                skip(Box::new(move |_, lineup| lineup[archer] == value + archer));
            }
            for archer in 0..2 {
                skip(Box::new(move |_, lineup| lineup[archer + 1] - lineup[archer] == value + 1));
            }
        }
        // On narrow boards, every placement gets its turn to be the only best one.
        for columns in 4..=5 {
            for placement in crate::puzzle::board::Placement::all(columns, 3) {
                let sizes = Recipe { columns: columns..=columns, ..Recipe::OFFICIAL };
                self.add(
                    Purpose::SingleBest,
                    sizes,
                    MadeUpFault::Skips(Box::new(move |_, lineup| lineup == placement.columns())),
                );
            }
        }
    }

    /// Every cell of an archer's range.
    fn each_shot(&mut self) {
        for up in 1..=10 {
            for right in up - 10..=10 - up {
                let zone = Zone { up: (up, up), right: (right, right), ..ANYWHERE };
                let nearest = (up + right.abs()) as usize;
                self.add(Purpose::ExactShot, with_range(nearest..=10), quirk(Effect::Unseen, move |_| zone));
            }
        }
    }
}
