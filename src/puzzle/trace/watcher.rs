//! The copy that logs a program's board on each turn.

use super::blame::BoardVariable;
use super::log::Contents;
use super::logger::{FULL_LOG_BYTES, Logger};
use super::own_board::{BoardReading, Watched};
use super::played::Played;
use super::sample::Sample;
use super::scores::ScoreReading;
use crate::program::{Halt, Program};
use crate::puzzle::board::Board;
use crate::puzzle::suite::work;
use crate::source::instrument::{LOG_BYTES, Watch};

/// A copy that watches some variables, one of which is the board.
pub struct Watcher<'a> {
    copy: Box<dyn Program + 'a>,
    watch: Watch,
    reading: BoardReading,
    /// The bytes that it logs for a unit of [`work`].
    log_rate: f64,
}

impl<'a> Watcher<'a> {
    /// `calibration` has the games that the full copy played on each sample. If the board is found, they
    /// are given it.
    pub fn new(
        logger: &Logger<'a>,
        scores: &ScoreReading,
        watch: Watch,
        samples: &[Sample],
        calibration: &mut [Vec<Played>],
    ) -> Result<Option<Self>, Halt> {
        let sites = logger.sites_of(scores.channels());
        let Some(copy) = logger.build_watching(|site| sites.contains(&site), &watch)? else {
            return Ok(None);
        };
        let Ok(reruns) = logger.calibrate(&*copy)? else { return Ok(None) };
        let mut held = Vec::new();
        for (sample, games) in samples.iter().zip(&*calibration) {
            let rerun = reruns.iter().find(|rerun| rerun.board == sample.board);
            let Some(contents) = rerun.and_then(|rerun| contents(rerun, scores, &watch, games)) else {
                return Ok(None);
            };
            held.extend(contents);
        }
        let games = samples
            .iter()
            .zip(&*calibration)
            .flat_map(|(sample, games)| games.iter().map(|game| (&sample.board, game)));
        let watched: Vec<Watched<'_>> = games
            .zip(&held)
            .filter(|((_, played), _)| played.victims.is_some())
            .map(|((board, played), turns)| Watched { board, played, turns })
            .collect();
        let Some(reading) = BoardReading::find(&watched) else { return Ok(None) };

        let mut held = &held[..];
        for (sample, games) in samples.iter().zip(calibration) {
            games.iter_mut().for_each(|played| reading.correct(played));
            reading.complete(games, held, &sample.board);
            held = held.get(games.len()..).unwrap_or_default();
        }
        Ok(Some(Self { copy, watch, reading, log_rate: reruns[0].log_rate() }))
    }

    pub fn variable(&self) -> BoardVariable {
        let name = self.watch.names[self.reading.variable].clone();
        BoardVariable { name, moves: self.reading.layout.rows.moves() }
    }

    /// Gives its own boards to each of the `games` on `board`, unless there is too much to log.
    pub fn complete(
        &self,
        logger: &Logger<'_>,
        scores: &ScoreReading,
        board: &Board,
        games: &mut [Played],
    ) -> Result<(), Halt> {
        games.iter_mut().for_each(|played| self.reading.correct(played));
        if self.log_rate * work(board) as f64 > (2 * FULL_LOG_BYTES) as f64 {
            return Ok(());
        }
        let Ok((rerun, _)) = logger.run(&*self.copy, board, LOG_BYTES)? else { return Ok(()) };
        let held = contents(&rerun, scores, &self.watch, games).unwrap_or_default();
        self.reading.complete(games, &held, board);
        Ok(())
    }
}

/// For each of `games`, for each turn, what each variable held. `None` if `rerun` has other scores.
fn contents(
    rerun: &Sample,
    scores: &ScoreReading,
    watch: &Watch,
    games: &[Played],
) -> Option<Vec<Vec<Vec<Contents>>>> {
    let scored = scores.read(rerun)?;
    let of_game = |played: &Played| {
        let game = scored.get(played.position).filter(|game| game.kills == played.kills)?;
        rerun.log.contents(watch.names.len(), &game.time)
    };
    games.iter().map(of_game).collect()
}
