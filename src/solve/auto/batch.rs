//! The kills of a list of placements, by whichever way is cheaper.

use super::field::Field;
use super::plan::Tactics;
use super::simd::LANES;
use super::single::Game;
use super::volley::Volley;
use crate::solve::watch::{Meter, Stop};

/// Keeps a list of placements of many archers to a few megabytes.
const MAX_COLUMNS: usize = 1 << 20;

pub struct Batch<'a> {
    field: &'a Field<'a>,
    volley: Volley<'a>,
    game: Option<Game<'a>>,
}

impl<'a> Batch<'a> {
    pub fn new(field: &'a Field<'a>) -> Self {
        Self { field, volley: Volley::new(field), game: None }
    }

    /// The most placements of `archers` archers to play at once.
    pub fn capacity(archers: usize) -> usize {
        LANES.min(MAX_COLUMNS / archers)
    }

    pub fn play<'p>(
        &mut self,
        placements: impl ExactSizeIterator<Item = &'p [usize]> + Clone,
        meter: &mut Meter,
    ) -> Result<Vec<usize>, Stop> {
        if self.volley.load(placements.clone(), Tactics::TUNED.archers_per_post) {
            return Ok(self.volley.play(meter)?[..placements.len()]
                .iter()
                .map(|&kills| kills as usize)
                .collect());
        }
        let game = self.game.get_or_insert_with(|| Game::new(self.field));
        placements.map(|archers| game.play(archers, meter)).collect()
    }
}
