//! Calibrates a program's copy, and reads its games on any board.

use std::sync::OnceLock;

use super::WhyNot;
use super::blame::Blame;
use super::checks::{illegal, is_believable, played};
use super::games::Games;
use super::logger::{FULL_LOG_BYTES, Logger};
use super::played::Played;
use super::roles::Roles;
use super::sample::Sample;
use super::scores::{ScoreReading, Scored};
use super::victim_search::{self, Known};
use super::victims::VictimReading;
use super::watcher::Watcher;
use crate::program::{Executor, Halt, IoStyle, Limits, Program};
use crate::puzzle::board::Board;
use crate::puzzle::suite::{redraw, work};
use crate::source::Source;
use crate::source::instrument::LOG_BYTES;

/// Twice the official side: some 4,000 games.
pub const MOST_SIDE: usize = 30;

/// A program whose copy is built and calibrated, ready for any number of boards.
pub struct Tracer<'a> {
    logger: Logger<'a>,
    /// With every site that compiles.
    full: Box<dyn Program + 'a>,
    /// With only the sites that the readings use. It is built when a large board first needs it.
    lean: OnceLock<Option<Box<dyn Program + 'a>>>,
    /// `None` if the program's board was not found.
    watcher: Option<Watcher<'a>>,
    scores: ScoreReading,
    victims: Vec<VictimReading>,
    /// The bytes that the full copy logs for a unit of [`work`].
    log_rate: f64,
    /// It printed a wrong answer in the calibration.
    has_failed: bool,
    blame: Blame,
}

impl<'a> Tracer<'a> {
    pub fn new(
        executor: &'a dyn Executor,
        source: &Source,
        style: &IoStyle,
        limits: Limits,
    ) -> Result<Result<Self, WhyNot>, Halt> {
        let logger = match Logger::new(executor, source, style, limits) {
            Ok(logger) => logger,
            Err(why) => return Ok(Err(why)),
        };
        let Some(full) = logger.build_full()? else { return Ok(Err(WhyNot::Unreadable)) };
        let samples = match logger.calibrate(&*full)? {
            Ok(samples) => samples,
            Err(why) => return Ok(Err(why)),
        };
        if !logger.original_agrees(&samples)? {
            return Ok(Err(WhyNot::Inconsistent));
        }
        let Some(scores) = ScoreReading::find(&samples, &logger.channels) else {
            return Ok(Err(WhyNot::NotFound));
        };
        executor.check_interrupt()?;
        let games: Vec<Vec<Scored>> =
            samples.iter().map(|sample| scores.read(sample).unwrap_or_default()).collect();
        let known = samples
            .iter()
            .zip(&games)
            .flat_map(|(sample, games)| games.iter().map(|game| Known::new(sample, game.clone())));
        let victims = victim_search::find(&known.collect::<Vec<_>>(), &logger.channels, &logger.copy.steps);
        let has_failed = samples.iter().any(|sample| sample.answer != sample.expected as i64);
        // A score that never varies must be borne out by the victims, as when every enemy is counted.
        if !scores.varies && (victims.is_empty() || !has_failed) {
            return Ok(Err(WhyNot::NotFound));
        }
        let roles = Roles::new(&logger.copy, &logger.channels, &samples, &scores, victims.first());
        let mut calibration: Vec<Vec<Played>> =
            samples.iter().zip(&games).map(|(sample, games)| played(&victims, sample, games)).collect();
        let turn_tick = victims.first().map(|reading| logger.channels[reading.turn.head()].sites[0]);
        let watcher =
            match turn_tick.and_then(|tick| logger.copy.watch(tick, |name| roles.is_used_in_turns(name))) {
                Some(watch) => Watcher::new(&logger, &scores, watch, &samples, &mut calibration)?,
                None => None,
            };
        let mut blame = Blame::new(&source.main.name, roles, watcher.as_ref().map(Watcher::variable));
        for (sample, games) in samples.iter().zip(&calibration) {
            blame.observe(&sample.board, games);
        }
        let (lean, log_rate) = (OnceLock::new(), samples[0].log_rate());
        Ok(Ok(Self { logger, full, lean, watcher, scores, victims, log_rate, has_failed, blame }))
    }

    /// `original` is what the unchanged program printed for `board`. The copy must do the same.
    pub fn games(&self, board: &Board, original: i64) -> Result<Result<Games, WhyNot>, Halt> {
        let (sample, output) = match self.sample(board)? {
            Ok((sample, _)) if sample.answer != original => {
                return Ok(Err(WhyNot::Inconsistent));
            }
            Ok(answered) => answered,
            Err(why) => return Ok(Err(why)),
        };
        let Some(games) = self.scored_games(&sample)? else { return Ok(Err(WhyNot::Inconsistent)) };
        let mut played = played(&self.victims, &sample, &games);
        let best = games.iter().map(|game| game.kills).max();
        let Some(best) = best.filter(|&best| is_believable(&played, best, &sample, self.has_failed)) else {
            return Ok(Err(WhyNot::Inconsistent));
        };
        if let Some(watcher) = &self.watcher {
            watcher.complete(&self.logger, &self.scores, board, &mut played)?;
        }
        let mut blame = self.blame.clone();
        blame.observe(board, &played);
        let illegal = illegal(&sample.board, &games);
        let unread = games.len() - played.len() - illegal.len();
        if unread == games.len() {
            return Ok(Err(WhyNot::NotFound));
        }
        let Sample { board, answer, expected, .. } = sample;
        Ok(Ok(Games { board, output, answer, expected, played, illegal, unread, best, blame }))
    }

    /// A run on `board`, and what it printed.
    fn sample(&self, board: &Board) -> Result<Result<(Sample, String), WhyNot>, Halt> {
        if board.rows().max(board.columns()) > MOST_SIDE {
            return Ok(Err(WhyNot::TooLarge));
        }
        let logger = &self.logger;
        if self.log_rate * (work(board) as f64) < FULL_LOG_BYTES as f64 {
            match logger.run(&*self.full, board, FULL_LOG_BYTES)? {
                Err(WhyNot::TooLarge) => {}
                result => return Ok(result),
            }
        }
        if self.lean.get().is_none() {
            let victims = self.victims.iter().take(1).flat_map(VictimReading::channels);
            let sites = logger.sites_of(self.scores.channels().chain(victims));
            let lean = logger.build(|site| sites.contains(&site))?.0;
            self.lean.get_or_init(|| lean);
        }
        match self.lean.get() {
            Some(Some(lean)) => logger.run(&**lean, board, LOG_BYTES),
            _ => Ok(Err(WhyNot::Unreadable)),
        }
    }

    /// `None` if the archers cannot be read. Those of a game may be too few, if the program never looked.
    fn scored_games(&self, sample: &Sample) -> Result<Option<Vec<Scored>>, Halt> {
        let Some(mut games) = self.scores.read(sample) else { return Ok(None) };
        let is_sure = |games: &[Scored]| {
            self.scores.always_three && games.iter().all(|game| game.archers.count_ones() == 3)
                || !self.scores.always_three && sample.board.enemy_count() > 0
        };
        if is_sure(&games) {
            return Ok(Some(games));
        }
        // With no enemy to aim at, a program may never look at its archers. A full board of the
        // same size has them in the same order.
        let full = redraw(sample.board.rows(), sample.board.columns(), 1, |cell| {
            cell.row + 2 >= sample.board.rows()
        });
        let others =
            self.sample(&full)?.ok().and_then(|(sample, _)| self.scores.read(&sample)).unwrap_or_default();
        let fits = others.len() == games.len()
            && games.iter().zip(&others).all(|(game, other)| game.archers & !other.archers == 0);
        games.iter_mut().zip(others).for_each(|(game, other)| game.archers = other.archers);
        Ok((fits && (is_sure(&games) || !self.scores.always_three)).then_some(games))
    }
}
