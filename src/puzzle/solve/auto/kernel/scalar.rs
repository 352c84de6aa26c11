//! One game at a time, in a few steps for each shot.
//!
//! Enemies only disappear, so a [shell](super::shells) that an archer has found empty stays empty.
//! Each archer therefore keeps a cursor on its nearest shell that may hold an enemy, and only ever
//! moves it outward. A whole game looks at each shell about once, plus once for each shot.

use super::instance::Instance;
use super::shells::{Cursor, Shells};
use crate::puzzle::board::Cell;
use crate::puzzle::solve::monitor::{Meter, Stop};

/// What looking through one shell costs a [`Meter`].
pub const SHELL_WORK: usize = 8;

pub struct ScalarGame<'a> {
    instance: &'a Instance<'a>,
    living: Shells,
    /// The victims, to put back for the next game. The list stops growing once copying the whole
    /// board again would be cheaper.
    fallen: Vec<(u32, u32)>,
    cursors: Vec<Cursor>,
    targets: Vec<Cell>,
    kills: usize,
}

impl<'a> ScalarGame<'a> {
    pub fn new(instance: &'a Instance<'a>) -> Self {
        Self {
            instance,
            living: instance.shells.clone(),
            fallen: vec![],
            cursors: vec![],
            targets: vec![],
            kills: 0,
        }
    }

    /// Plays a whole game and counts its kills.
    pub fn play(&mut self, archers: &[usize], meter: &mut Meter) -> Result<usize, Stop> {
        self.start(archers.iter().copied(), self.instance.board.columns());
        for wall in self.instance.walls() {
            self.turn(wall, meter)?;
        }
        Ok(self.kills)
    }

    /// Starts a game in which the columns from `end` on are empty.
    pub fn start(&mut self, archers: impl Iterator<Item = usize>, end: usize) {
        if self.fallen.len() < self.kills {
            self.living = self.instance.shells.clone();
            self.fallen.clear();
        }
        for (row, column) in self.fallen.drain(..) {
            self.living.toggle(Cell::new(row as usize, column as usize));
        }
        self.cursors.clear();
        self.cursors.extend(archers.map(|archer| Cursor::new(archer, end)));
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
        for archer in 0..self.cursors.len() {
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

    /// An archer's target, and the number of shells that it looked through.
    #[inline(always)]
    fn look(&mut self, archer: usize, wall: usize) -> (Option<Cell>, usize) {
        let (cursor, mut shells) = (&mut self.cursors[archer], 1);
        while cursor.is_in_range(wall, self.instance.reach) {
            if let Some(target) = self.living.find(cursor, wall, |_| true) {
                return (Some(target), shells);
            }
            cursor.next_shell();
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
