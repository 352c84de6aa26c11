//! A whole program, right or wrong: the rules of its games, and how it goes from one to the next.

use std::cmp::Reverse;

use crate::board::{Board, Cell};
use crate::game::rules::Rules;
use crate::game::{self, Army};

/// Three archers' columns, in the order in which they shoot.
pub type Lineup = [usize; 3];

/// Changes one choice of a model.
pub type Bend = fn(&mut Model);

/// The default is a right program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Model {
    pub(crate) rules: Rules,
    pub columns: Columns,
    pub loops: Loops,
    pub carry: Carry,
}

/// The columns from which archers are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Columns {
    #[default]
    All,
    /// The first N, as far as the board goes.
    FirstRowsInside,
    /// The first N, even beyond the board, where a program may crash.
    FirstRows,
    FullestTiesLeft,
    FullestTiesRight,
}

/// How three are drawn from those columns. The true rules give the same answer for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Loops {
    #[default]
    Combinations,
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

    /// Whether the program would index outside `board`.
    pub fn may_crash(&self, board: &Board) -> bool {
        self.columns == Columns::FirstRows && board.rows() > board.columns()
    }

    /// The score of each of [`Self::lineups`].
    pub fn scores(&self, board: &Board) -> Vec<usize> {
        let mut army = Army::new(board);
        self.lineups(board).iter().map(|lineup| self.play_on(board, &mut army, lineup)).collect()
    }

    /// The enemies that the program has left after it has tried the lineups `before`.
    pub(super) fn army_after(&self, board: &Board, before: &[Lineup]) -> Army {
        let mut army = Army::new(board);
        for lineup in before {
            self.play_on(board, &mut army, lineup);
        }
        army
    }

    /// Scores one game, and leaves `army` as the next one finds it.
    fn play_on(&self, board: &Board, army: &mut Army, lineup: &Lineup) -> usize {
        let score = game::score(&self.rules, board, army, lineup);
        match self.carry {
            Carry::Nothing => army.restore(),
            Carry::Deaths => army.drop_victims(),
            Carry::EmptyBoard => army.drop_everyone(),
            Carry::PositionsAndMarks => army.keep_positions_and_marks(board),
        }
        score
    }

    /// What the program tries, in its order.
    pub fn lineups(&self, board: &Board) -> Vec<Lineup> {
        let columns = self.columns.of(board);
        let mut lineups = Vec::new();
        for &a in &columns {
            for &b in &columns {
                lineups.extend(columns.iter().map(|&c| [a, b, c]).filter(|&lineup| self.loops.reach(lineup)));
            }
        }
        lineups
    }
}

impl Columns {
    fn of(self, board: &Board) -> Vec<usize> {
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
            Self::All => all.collect(),
            Self::FirstRowsInside => all.take(board.rows()).collect(),
            Self::FirstRows => (0..board.rows()).collect(),
            Self::FullestTiesLeft => fullest(all.collect()),
            Self::FullestTiesRight => fullest(all.rev().collect()),
        }
    }
}

impl Loops {
    fn reach(self, [a, b, c]: Lineup) -> bool {
        match self {
            Self::Combinations => a < b && b < c,
            Self::CombinationsSharingCells => a <= b && b <= c,
            Self::Permutations => a != b && b != c && a != c,
            Self::PermutationsSharingCells => true,
        }
    }
}
