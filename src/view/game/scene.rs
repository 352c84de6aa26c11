//! One turn, with every cell moved to where it is on that turn.

use std::collections::BTreeMap;

use super::Game;
use crate::puzzle::board::Cell;
use crate::puzzle::game::{Shot, Turn};

/// The board as the archers take aim on one turn, or as the game left it.
pub struct Scene<'a> {
    pub game: &'a Game<'a>,
    /// The turns played before this one.
    pub index: usize,
    /// `None` once the game is over.
    pub turn: Option<&'a Turn>,
    /// How many enemies stand on each occupied cell.
    pub standing: BTreeMap<Cell, usize>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(game: &'a Game<'a>, index: usize) -> Self {
        let turns = game.trace.turns();
        let mut scene = Self { game, index, turn: turns.get(index), standing: BTreeMap::new() };
        if let Some(observed) = game.observed {
            scene.standing = observed.boards[index].iter().map(|&cell| (cell, 1)).collect();
            return scene;
        }
        let mut living = BTreeMap::<Cell, usize>::new();
        for &cell in &game.enemies {
            *living.entry(cell).or_default() += 1;
        }
        for &cell in turns[..index].iter().flat_map(|turn| &turn.fallen) {
            living.entry(cell).and_modify(|count| *count = count.saturating_sub(1));
        }
        let present = living.into_iter().filter(|&(cell, count)| count > 0 && cell.row < game.wall(index));
        scene.standing = present.map(|(cell, count)| (scene.place(cell), count)).collect();
        scene
    }

    /// Whether its enemies are given, and do not follow from the turns before.
    pub fn is_observed(&self) -> bool {
        self.game.observed.is_some()
    }

    /// The rows that the enemies have stepped down so far.
    pub fn marched(&self) -> usize {
        self.game.board.rows() - self.game.wall(self.index)
    }

    /// The rows that the enemies step down after this turn's shots.
    pub fn stride(&self) -> usize {
        self.game.wall(self.index) - self.game.wall(self.index + 1)
    }

    /// Where an enemy that started on `cell` is now.
    pub fn place(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.marched(), cell.column)
    }

    pub fn shots(&self) -> &'a [Shot] {
        self.turn.map_or(&[], Turn::shots)
    }

    /// The victims whose archer is unknown, where they stand now. Such a cell may be empty.
    pub fn unattributed(&self) -> &'a [Cell] {
        self.game.observed.and_then(|observed| observed.victims.get(self.index)).map_or(&[], Vec::as_slice)
    }

    /// The arrows that hit `cell` on this turn.
    pub fn hits(&self, cell: Cell) -> usize {
        self.shots()
            .iter()
            .flat_map(|shot| &shot.victims)
            .map(|&victim| self.place(victim))
            .chain(self.unattributed().iter().copied())
            .filter(|&victim| victim == cell)
            .count()
    }

    /// The enemies on `cell` that die on this turn.
    pub fn deaths(&self, cell: Cell) -> usize {
        self.turn.iter().flat_map(|turn| &turn.fallen).filter(|&&fallen| self.place(fallen) == cell).count()
    }

    /// Whether an enemy on `cell` survives this turn and steps onto the wall.
    pub fn escapes(&self, cell: Cell) -> bool {
        cell.row + self.stride() >= self.game.board.rows()
            && self.standing.get(&cell).is_some_and(|&count| count > self.deaths(cell))
    }

    /// The points up to and including this turn.
    pub fn score(&self) -> usize {
        self.game.trace.turns().iter().take(self.index + 1).map(|turn| turn.points).sum()
    }
}
