//! The kills of a list of placements: in lanes if they share enough columns, else one at a time.

use super::instance::Instance;
use super::scalar::ScalarGame;
use super::simd::LANES;
use super::vector::VectorGames;
use crate::puzzle::solve::auto::tactics::Tactics;
use crate::puzzle::solve::monitor::{Meter, Stop};

/// The most archers in a whole list, which keeps it to a few megabytes.
const MAX_COLUMNS: usize = 1 << 20;

pub struct Batch<'a> {
    instance: &'a Instance<'a>,
    tactics: &'a Tactics,
    vector: VectorGames<'a>,
    game: Option<ScalarGame<'a>>,
}

impl<'a> Batch<'a> {
    pub fn new(instance: &'a Instance<'a>, tactics: &'a Tactics) -> Self {
        Self { instance, tactics, vector: VectorGames::new(instance), game: None }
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
        if self.vector.load(placements.clone(), self.tactics.archers_per_column) {
            return Ok(self.vector.play(meter)?[..placements.len()]
                .iter()
                .map(|&kills| kills as usize)
                .collect());
        }
        let game = self.game.get_or_insert_with(|| ScalarGame::new(self.instance));
        placements.map(|archers| game.play(archers, meter)).collect()
    }
}
