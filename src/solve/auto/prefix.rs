//! Games that stop as soon as they cannot be good enough, and bounds for unfinished placements.
//!
//! An archer's solo game says on which turns it can shoot at all. Each such turn without a kill of
//! its own is a *loss*, and the kills are the solo kills less the losses. So a game can end once it
//! has lost too much.
//!
//! While more archers are to come on the right, two games enclose every way to place them:
//!
//! ```text
//!   hopeful   . A . A . . . .    none comes: whoever is dead here is dead in every completion
//!   fearful   . A . A A x x x    the next column is manned, and emptied with all beyond it:
//!                                whoever lives here lives in every completion
//! ```
//!
//! A hopeful target that lives in the fearful game is the archer's target in every completion. Two
//! archers with the same such target are a loss, whatever comes.

use super::field::Field;
use super::single::Game;
use super::solo::Solos;
use crate::solve::watch::{Meter, Stop};

/// What holds for every way to add archers to the right of a prefix.
pub struct Outlook {
    /// The prefix's archers hit no more enemies than this.
    pub hit: usize,
    /// No more than this die to the left of where the others may stand.
    pub dead: usize,
}

pub struct Trials<'a> {
    field: &'a Field<'a>,
    solos: &'a Solos,
    // A game takes a copy of the board, so it is made when first needed.
    hopeful: Option<Game<'a>>,
    fearful: Option<Game<'a>>,
}

impl<'a> Trials<'a> {
    pub fn new(field: &'a Field<'a>, solos: &'a Solos) -> Self {
        Self { field, solos, hopeful: None, fearful: None }
    }

    /// The kills of `archers` on their own, unless those are fewer than `needed`.
    pub fn kills(
        &mut self,
        archers: &[usize],
        needed: usize,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Stop> {
        let mut most = self.solos.total(archers);
        if archers.len() > 1 {
            let game = self.hopeful.get_or_insert_with(|| Game::new(self.field));
            game.start(archers.iter().copied(), self.field.board.columns());
            for wall in self.field.walls() {
                if most < needed {
                    break;
                }
                most -= able(self.solos, archers, wall) - game.turn(wall, meter)?;
            }
        }
        Ok((most >= needed).then_some(most))
    }

    /// The outlook for `prefix` with the others in column `next` or later, unless its archers surely
    /// hit fewer than `needed`.
    pub fn outlook(
        &mut self,
        prefix: &[usize],
        next: usize,
        needed: usize,
        meter: &mut Meter,
    ) -> Result<Option<Outlook>, Stop> {
        let hopeful = self.hopeful.get_or_insert_with(|| Game::new(self.field));
        let fearful = self.fearful.get_or_insert_with(|| Game::new(self.field));
        hopeful.start(prefix.iter().copied(), self.field.board.columns());
        fearful.start(prefix.iter().copied().chain([next]), next);

        let mut hit = self.solos.total(prefix);
        let mut certain = Vec::new();
        for wall in self.field.walls() {
            let targets = hopeful.aim(wall, meter)?;
            let shots = targets.len();
            hit -= able(self.solos, prefix, wall) - shots;
            certain.clear();
            certain
                .extend(targets.iter().copied().filter(|&cell| cell.column < next && fearful.is_alive(cell)));
            if hopeful.shoot() < shots {
                certain.sort_unstable();
                hit -= certain.windows(2).filter(|pair| pair[0] == pair[1]).count();
            }
            if hit < needed {
                return Ok(None);
            }
            fearful.turn(wall, meter)?;
        }
        Ok(Some(Outlook { hit, dead: fearful.kills() }))
    }
}

/// How many of `archers` would shoot on this turn if each stood alone.
#[inline(always)]
fn able(solos: &Solos, archers: &[usize], wall: usize) -> usize {
    archers.iter().filter(|&&archer| solos.shoots(archer, wall)).count()
}
