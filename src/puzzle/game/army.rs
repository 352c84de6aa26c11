//! The enemies of one game, and what a careless program lets the next game inherit from them.

use std::cmp::Reverse;

use crate::puzzle::board::{Board, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Enemy {
    pub row: u32,
    pub column: u32,
    /// The rows that the army had marched when this enemy fell.
    pub fell_after: Option<u32>,
    /// Its place in the input's reading order.
    serial: u32,
    /// One bit for each archer that has hit it. Only bent rules tell them apart, and those have
    /// three archers, so the bits may wrap around.
    pub hit_by: u8,
    /// It began the game with a dead mark left by an earlier one.
    pub marked: bool,
}

impl Enemy {
    pub fn cell(&self) -> Cell {
        Cell::new(self.row as usize, self.column as usize)
    }
}

/// The enemies, front row first, and in the input's reading order within a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Army {
    pub(super) enemies: Vec<Enemy>,
    /// The rows marched so far.
    pub(super) marched: usize,
}

impl Army {
    pub fn new(board: &Board) -> Self {
        let enemies = board.enemies().zip(0..).map(|(cell, serial)| Enemy {
            row: cell.row as u32,
            column: cell.column as u32,
            fell_after: None,
            serial,
            hit_by: 0,
            marked: false,
        });
        let mut army = Self { enemies: enemies.collect(), marched: 0 };
        army.sort();
        army
    }

    fn sort(&mut self) {
        self.enemies.sort_unstable_by_key(|enemy| (Reverse(enemy.row), enemy.serial));
    }

    /// Where the enemies start. After [`Self::keep_positions_and_marks`], several may share a cell.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.enemies.iter().map(Enemy::cell)
    }

    pub fn is_empty(&self) -> bool {
        self.enemies.is_empty()
    }

    /// Readies everyone for another game, as the rules demand.
    pub fn restore(&mut self) {
        self.marched = 0;
        for enemy in &mut self.enemies {
            (enemy.fell_after, enemy.hit_by) = (None, 0);
        }
    }

    /// Readies another game without this one's victims.
    pub fn drop_victims(&mut self) {
        self.enemies.retain(|enemy| enemy.fell_after.is_none());
        self.restore();
    }

    /// Readies another game with no enemy at all.
    pub fn drop_everyone(&mut self) {
        self.enemies.clear();
        self.restore();
    }

    /// Readies another game with everyone where this one left them, and its victims marked dead.
    pub fn keep_positions_and_marks(&mut self, board: &Board) {
        let front_row = board.rows() as u32 - 1;
        for enemy in &mut self.enemies {
            enemy.row = front_row.min(enemy.row + enemy.fell_after.unwrap_or(self.marched as u32));
            enemy.marked |= enemy.fell_after.is_some();
        }
        self.sort();
        self.restore();
    }
}
