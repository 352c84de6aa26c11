//! One game at a time, in a few steps for each shot.
//!
//! Enemies only disappear, so a shell that an archer has found empty stays empty. Each archer keeps
//! its place among its [shells](super::shells) and never looks back.

use super::field::Field;
use super::shells::{Shells, Sight};
use crate::board::Cell;
use crate::solve::watch::{Meter, Stop};

pub struct Game<'a> {
    field: &'a Field<'a>,
    living: Shells,
    /// Whom to revive for the next game. Once there are too many, copying the board is cheaper.
    fallen: Vec<(u32, u32)>,
    sights: Vec<Sight>,
    targets: Vec<Cell>,
    kills: usize,
}

impl<'a> Game<'a> {
    pub fn new(field: &'a Field<'a>) -> Self {
        Self {
            field,
            living: field.shells.clone(),
            fallen: vec![],
            sights: vec![],
            targets: vec![],
            kills: 0,
        }
    }

    /// Plays a whole game and counts its kills.
    pub fn play(&mut self, archers: &[usize], meter: &mut Meter) -> Result<usize, Stop> {
        self.start(archers.iter().copied(), self.field.board.columns());
        for wall in self.field.walls() {
            self.turn(wall, meter)?;
        }
        Ok(self.kills)
    }

    /// Starts a game in which the columns from `end` on are empty.
    pub fn start(&mut self, archers: impl Iterator<Item = usize>, end: usize) {
        if self.fallen.len() < self.kills {
            self.living = self.field.shells.clone();
            self.fallen.clear();
        }
        for (row, column) in self.fallen.drain(..) {
            self.living.toggle(Cell::new(row as usize, column as usize));
        }
        self.sights.clear();
        self.sights.extend(archers.map(|archer| Sight::new(archer, end)));
        self.kills = 0;
    }

    /// Plays the turn on which the wall is at row `wall`, and counts its kills.
    #[inline(always)]
    pub fn turn(&mut self, wall: usize, meter: &mut Meter) -> Result<usize, Stop> {
        self.aim(wall, meter)?;
        Ok(self.shoot())
    }

    /// The first half of a turn. It gives the target of each archer that has one.
    #[inline(always)]
    pub fn aim(&mut self, wall: usize, meter: &mut Meter) -> Result<&[Cell], Stop> {
        self.targets.clear();
        for archer in 0..self.sights.len() {
            let (target, shells) = self.look(archer, wall);
            self.targets.extend(target);
            meter.spend(shells * SHELL_WORK)?;
        }
        Ok(&self.targets)
    }

    /// Whether any enemy lives in range of the archer with this index.
    #[inline(always)]
    pub fn has_target(&mut self, archer: usize, wall: usize) -> bool {
        self.look(archer, wall).0.is_some()
    }

    /// An archer's target, and the shells that it looked through.
    #[inline(always)]
    fn look(&mut self, archer: usize, wall: usize) -> (Option<Cell>, usize) {
        let (sight, mut shells) = (&mut self.sights[archer], 1);
        while sight.is_in_range(wall, self.field.reach) {
            if let Some(target) = self.living.find(sight, wall, |_| true) {
                return (Some(target), shells);
            }
            sight.next_shell();
            shells += 1;
        }
        (None, shells)
    }

    /// The second half of a turn. It counts the kills.
    #[inline(always)]
    pub fn shoot(&mut self) -> usize {
        let before = self.kills;
        for &target in &self.targets {
            if self.living.contains(target) {
                self.living.toggle(target);
                if self.kills < self.living.word_count() {
                    self.fallen.push((target.row as u32, target.column as u32));
                }
                self.kills += 1;
            }
        }
        self.kills - before
    }

    pub fn is_alive(&self, cell: Cell) -> bool {
        self.living.contains(cell)
    }

    /// The kills since the start.
    pub fn kills(&self) -> usize {
        self.kills
    }
}

/// What looking through one shell costs a [`Meter`].
pub const SHELL_WORK: usize = 8;
