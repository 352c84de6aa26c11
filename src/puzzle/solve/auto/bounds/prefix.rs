//! Bounds from playing a prefix, in games that end as soon as they cannot be good enough.
//!
//! An archer's solo game says on which turns it can shoot at all. Each such turn without a kill of
//! its own is a *loss*, and the kills are the solo kills less the losses. So a game can end once it
//! has lost too much.
//!
//! While more archers are to come on the right, two games enclose every completion:
//!
//! ```text
//!   optimistic    . A . A . . . .    no archer is added: whoever is dead here is dead in every
//!                                    completion
//!   pessimistic   . A . A A x x x    one is added in the first free column, and the columns from there
//!                                    on are emptied: whoever lives here lives in every completion
//! ```
//!
//! If an archer's target in the optimistic game is alive in the pessimistic one, it is that archer's
//! target in every completion. Two archers with the same such target are a certain loss.

use crate::puzzle::solve::auto::kernel::instance::Instance;
use crate::puzzle::solve::auto::kernel::scalar::ScalarGame;
use crate::puzzle::solve::auto::kernel::solo::SoloGames;
use crate::puzzle::solve::monitor::{Meter, Stop};

/// What holds for every completion of a prefix.
pub struct PrefixBound {
    /// The prefix's archers hit no more enemies than this.
    pub hit: usize,
    /// At most this many enemies die to the left of the first free column.
    pub dead: usize,
}

pub struct PrefixGames<'a> {
    instance: &'a Instance<'a>,
    solos: &'a SoloGames,
    // A game takes a copy of the board, so it is made when first needed.
    optimistic: Option<ScalarGame<'a>>,
    pessimistic: Option<ScalarGame<'a>>,
}

impl<'a> PrefixGames<'a> {
    pub fn new(instance: &'a Instance<'a>, solos: &'a SoloGames) -> Self {
        Self { instance, solos, optimistic: None, pessimistic: None }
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
            let game = self.optimistic.get_or_insert_with(|| ScalarGame::new(self.instance));
            game.start(archers.iter().copied(), self.instance.board.columns());
            for wall in self.instance.walls() {
                if most < needed {
                    break;
                }
                most -= solo_shots(self.solos, archers, wall) - game.turn(wall, meter)?;
            }
        }
        Ok((most >= needed).then_some(most))
    }

    /// The bound for `prefix` with the others in column `next` or later, unless its archers surely
    /// hit fewer than `needed`.
    pub fn bound(
        &mut self,
        prefix: &[usize],
        next: usize,
        needed: usize,
        meter: &mut Meter,
    ) -> Result<Option<PrefixBound>, Stop> {
        let optimistic = self.optimistic.get_or_insert_with(|| ScalarGame::new(self.instance));
        let pessimistic = self.pessimistic.get_or_insert_with(|| ScalarGame::new(self.instance));
        optimistic.start(prefix.iter().copied(), self.instance.board.columns());
        pessimistic.start(prefix.iter().copied().chain([next]), next);

        let mut hit = self.solos.total(prefix);
        let mut certain = Vec::new();
        for wall in self.instance.walls() {
            let targets = optimistic.aim(wall, meter)?;
            let shots = targets.len();
            hit -= solo_shots(self.solos, prefix, wall) - shots;
            certain.clear();
            certain.extend(
                targets.iter().copied().filter(|&cell| cell.column < next && pessimistic.is_alive(cell)),
            );
            if optimistic.shoot() < shots {
                certain.sort_unstable();
                hit -= certain.windows(2).filter(|pair| pair[0] == pair[1]).count();
            }
            if hit < needed {
                return Ok(None);
            }
            pessimistic.turn(wall, meter)?;
        }
        Ok(Some(PrefixBound { hit, dead: pessimistic.kills() }))
    }
}

/// How many of `archers` would shoot on this turn if each stood alone.
#[inline(always)]
fn solo_shots(solos: &SoloGames, archers: &[usize], wall: usize) -> usize {
    archers.iter().filter(|&&archer| solos.shoots(archer, wall)).count()
}
