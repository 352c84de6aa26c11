//! A whole program, right or wrong: the rules of its games, and how it goes from one to the next.

use std::cmp::Reverse;

use crate::puzzle::board::{Board, Cell};
use crate::puzzle::game::rules::Rules;
use crate::puzzle::game::{self, Army, Scorer};
use crate::puzzle::solve::Solver;

/// Three archers' columns, in the order in which they shoot.
pub type Lineup = [usize; 3];

/// Changes one choice of a model.
pub type Bend = fn(&mut Model);

/// The answer that a right program prints for `board`, which has room for three archers.
pub fn true_answer(board: &Board) -> usize {
    Solver::new().first_best(false).solve(board).map_or(0, |solution| solution.kills())
}

/// The default is a right program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Model {
    pub(crate) rules: Rules,
    pub tries: Tries,
    pub loops: Loops,
    pub carry: Carry,
}

/// Which placements the program tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tries {
    #[default]
    All,
    AllButFirstPlacement,
    AllButLastPlacement,
    AllButFirstColumn,
    AllButLastColumn,
    /// The first N columns, even beyond the board, where a program may crash.
    FirstNColumns,
    /// The first N columns, as far as the board goes.
    FirstNColumnsInside,
    FullestTiesLeft,
    FullestTiesRight,
}

/// How three archers are drawn from the columns. The true rules give the same answer for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Loops {
    #[default]
    Combinations,
    CombinationsRightToLeft,
    CombinationsSharingCells,
    Permutations,
    PermutationsSharingCells,
}

/// What a game inherits from the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Carry {
    #[default]
    Nothing,
    Deaths,
    EmptyBoard,
    PositionsAndMarks,
}

impl Model {
    pub(super) fn bent(bends: &[Bend]) -> Self {
        let mut model = Self::default();
        for bend in bends {
            bend(&mut model);
        }
        model
    }

    /// What the program prints.
    pub fn answer(&self, board: &Board) -> usize {
        self.scores(board).into_iter().max().unwrap_or(0)
    }

    /// Whether the program tries any placement on `board`. If it tries none, it prints whatever its best
    /// score started as, or crashes, so its output there is no evidence for or against this model.
    pub fn plays_on(&self, board: &Board) -> bool {
        // Only the narrowest boards can be left without a placement.
        board.columns() > 3 || !self.lineups(board).is_empty()
    }

    /// Whether the program would index outside `board`, or take the greatest of no scores.
    pub fn may_crash(&self, board: &Board) -> bool {
        (self.tries == Tries::FirstNColumns && board.rows() > board.columns()) || !self.plays_on(board)
    }

    /// The score of each of [`Self::lineups`].
    pub fn scores(&self, board: &Board) -> Vec<usize> {
        let lineups = self.lineups(board);
        let scorer = || Scorer::new(&self.rules, board);
        match self.carry {
            Carry::Nothing => {
                let mut scorer = scorer();
                lineups.iter().map(|lineup| scorer.score(lineup)).collect()
            }
            Carry::Deaths => {
                let mut scorer = scorer();
                lineups.iter().map(|lineup| scorer.score_and_drop_victims(lineup)).collect()
            }
            // The first has one real game, and the second moves enemies, which a scorer cannot follow.
            Carry::EmptyBoard | Carry::PositionsAndMarks => self.play_plainly(board, &lineups).0,
        }
    }

    /// The score of each of `lineups`, by the plain game, and the enemies that are left for the next one.
    pub(super) fn play_plainly(&self, board: &Board, lineups: &[Lineup]) -> (Vec<usize>, Army) {
        let (mut scores, mut army) = (vec![0; lineups.len()], Army::new(board));
        for (score, lineup) in scores.iter_mut().zip(lineups) {
            *score = game::score(&self.rules, board, &mut army, lineup);
            match self.carry {
                Carry::Nothing => army.restore(),
                Carry::Deaths => army.drop_victims(),
                Carry::EmptyBoard => army.drop_everyone(),
                Carry::PositionsAndMarks => army.keep_positions_and_marks(board),
            }
            if army.is_empty() {
                break;
            }
        }
        (scores, army)
    }

    /// What the program tries, in its order.
    pub fn lineups(&self, board: &Board) -> Vec<Lineup> {
        let mut lineups = self.loops.over(&self.tries.columns(board));
        match self.tries {
            Tries::AllButFirstPlacement => drop(lineups.drain(..lineups.len().min(1))),
            Tries::AllButLastPlacement => drop(lineups.pop()),
            _ => {}
        }
        lineups
    }
}

impl Tries {
    /// The columns from which archers are drawn.
    fn columns(self, board: &Board) -> Vec<usize> {
        let all = 0..board.columns();
        let fullest = |mut columns: Vec<usize>| {
            let enemies =
                |column| (0..board.rows()).filter(|&row| board.has_enemy(Cell::new(row, column))).count();
            columns.sort_by_key(|&column| Reverse(enemies(column)));
            columns.truncate(3);
            columns.sort_unstable();
            columns
        };
        match self {
            Self::All | Self::AllButFirstPlacement | Self::AllButLastPlacement => all.collect(),
            Self::FirstNColumnsInside => all.take(board.rows()).collect(),
            Self::FirstNColumns => (0..board.rows()).collect(),
            Self::AllButFirstColumn => all.skip(1).collect(),
            Self::AllButLastColumn => all.take(board.columns() - 1).collect(),
            Self::FullestTiesLeft => fullest(all.collect()),
            Self::FullestTiesRight => fullest(all.rev().collect()),
        }
    }
}

impl Loops {
    fn over(self, columns: &[usize]) -> Vec<Lineup> {
        // Where the next archer's loop starts, given this archer's index.
        let start = |index: usize| match self {
            Self::Combinations | Self::CombinationsRightToLeft => index + 1,
            Self::CombinationsSharingCells => index,
            Self::Permutations | Self::PermutationsSharingCells => 0,
        };
        let mut lineups = Vec::new();
        for (first, &a) in columns.iter().enumerate() {
            for (second, &b) in columns.iter().enumerate().skip(start(first)) {
                for &c in &columns[start(second)..] {
                    match self {
                        Self::Permutations if a == b || b == c || a == c => {}
                        Self::CombinationsRightToLeft => lineups.push([c, b, a]),
                        _ => lineups.push([a, b, c]),
                    }
                }
            }
        }
        lineups
    }
}
