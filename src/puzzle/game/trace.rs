//! The record of a game, turn by turn and shot by shot.

use crate::puzzle::board::Cell;

/// The record of one game. Enemies are named by their cell in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub(crate) archers: Vec<usize>,
    pub(crate) turns: Vec<Turn>,
}

impl Trace {
    /// The archers' columns.
    pub fn archers(&self) -> &[usize] {
        &self.archers
    }

    /// The turns in order: one for each row of the board.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The enemies killed in the whole game.
    pub fn kills(&self) -> usize {
        self.turns.iter().map(Turn::kills).sum()
    }
}

/// The archers' shots, and the step that follows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The input row on which the wall stands as they shoot: N on the first turn.
    pub(crate) wall: usize,
    pub(crate) shots: Vec<Shot>,
    /// The enemies that die on this turn, each once.
    pub(crate) fallen: Vec<Cell>,
    pub(crate) escaped: usize,
    /// What the turn adds to the score. Under the true rules, its kills.
    pub(crate) points: usize,
}

impl Turn {
    /// What each archer did, from left to right.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The enemies killed on this turn. A shared target counts once.
    pub fn kills(&self) -> usize {
        self.fallen.len()
    }

    /// The enemies that reached the wall at the end of this turn.
    pub fn escaped(&self) -> usize {
        self.escaped
    }
}

/// What one archer did on one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub(crate) archer: usize,
    /// The target first. Only bent rules add more.
    pub(crate) victims: Vec<Cell>,
    pub(crate) distance: Option<usize>,
    /// The other enemies that were as near as the target, in reading order.
    pub(crate) tied: Vec<Cell>,
}

impl Shot {
    /// The archer's column.
    pub fn archer(&self) -> usize {
        self.archer
    }

    /// The enemy that it hit, or `None` if nobody was in range.
    pub fn target(&self) -> Option<Cell> {
        self.victims.first().copied()
    }

    /// The Manhattan distance to the target on this turn, if there was one.
    pub fn distance(&self) -> Option<usize> {
        self.distance
    }
}
