//! Cuts a log into games, and finds each game's score and archers.
//!
//! The score is a slot whose best value is the output on every board. A game ends where that slot
//! is logged; or, if it is a running score, begins at some tick:
//!
//! ```text
//! archer  0 1 2 0 1 2     0 1 3 0 1 3     0 1 4 0 1 4
//! score                7               9               6      output 9
//! ```
//!
//! Faulty programs must be read too, so a reading is judged first by what holds for any program:
//! the placements are many, and come in one order whatever the enemies. Truth only breaks ties.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::archers::{self, ArcherSlots, Columns, columns_of};
use super::log::{Channel, Event, Slot};
use super::played::true_game;
use super::sample::Sample;
use crate::puzzle::board::Placement;

/// Equally good ways to read the archers that are kept. One may be silent when enemies are few.
const MOST_ARCHER_READINGS: usize = 4;
/// A real program has a few slots that may be its score, and a few ticks that may begin a game.
const MOST_CANDIDATES: usize = 32;
/// No calibration board has more games: six columns, taken three at a time in any order.
const MOST_GAMES: usize = 216;

/// One game in a log.
#[derive(Clone, Debug)]
pub struct Scored {
    pub time: Range<Event>,
    pub kills: i64,
    pub archers: Columns,
}

#[derive(Clone, Copy, Debug)]
pub struct ScoreSlot {
    pub slot: Slot,
    /// It counts those who were not killed.
    counts_survivors: bool,
    /// The tick that begins a game. Without one, each score ends a game.
    pub start: Option<usize>,
}

impl ScoreSlot {
    fn kills(self, sample: &Sample, event: Event) -> Option<i64> {
        let value = sample.log.value(event, self.slot.index)?;
        Some(if self.counts_survivors { sample.board.enemy_count() as i64 - value } else { value })
    }

    /// The games, as yet without archers.
    fn games(self, sample: &Sample) -> Option<Vec<Scored>> {
        let log = &sample.log;
        let cuts: Vec<Event> = match self.start {
            Some(tick) => log.events(tick).iter().copied().chain([log.end()]).collect(),
            None => {
                [0].into_iter().chain(log.events(self.slot.channel).iter().map(|event| event + 1)).collect()
            }
        };
        let scored = cuts.array_windows().filter_map(|&[start, end]| {
            let last = *log.during(self.slot.channel, &(start..end)).last()?;
            Some(self.kills(sample, last).map(|kills| Scored { time: start..end, kills, archers: 0 }))
        });
        scored.collect()
    }

    /// Whether the output asks for different values of it. If every enemy is always counted, any value
    /// that is sometimes 0, such as a column, would pass for the number of survivors.
    fn is_told_by_output(self, samples: &[Sample]) -> bool {
        let wanted = |sample: &Sample| {
            if self.counts_survivors {
                sample.board.enemy_count() as i64 - sample.answer
            } else {
                sample.answer
            }
        };
        samples.iter().any(|sample| wanted(sample) != wanted(&samples[0]))
    }

    /// Whether its best value is, on every board, the output or else the true answer.
    fn may_be_score(self, samples: &[Sample]) -> bool {
        samples.iter().all(|sample| {
            let events = sample.log.events(self.slot.channel);
            match events.iter().filter_map(|&event| self.kills(sample, event)).max() {
                Some(best) => best == sample.answer || best == sample.expected as i64,
                // One that confuses N and M may play no game on some boards.
                None => sample.answer <= 0,
            }
        })
    }
}

#[derive(Clone, Debug)]
pub struct ScoreReading {
    pub score: ScoreSlot,
    /// From the one that logs least.
    pub archers: Vec<ArcherSlots>,
    /// Every game in the calibration had three archers.
    pub always_three: bool,
    /// If not, it may be the best so far, in a program whose first game is always its best.
    pub varies: bool,
}

impl ScoreReading {
    /// The fewest channels from which the scores and the archers can be read.
    pub fn channels(&self) -> impl Iterator<Item = usize> {
        let archers = self.archers.iter().take(1).flat_map(|reading| &reading.slots);
        archers.map(|slot| slot.channel).chain([self.score.slot.channel]).chain(self.score.start)
    }

    /// The archers of a game are missing, or too few, if the program never looked at them.
    pub fn read(&self, sample: &Sample) -> Option<Vec<Scored>> {
        let mut games = self.score.games(sample)?;
        for game in &mut games {
            for reading in &self.archers {
                game.archers |= reading.read(&sample.log, &game.time)?;
            }
        }
        Some(games)
    }

    pub fn find(samples: &[Sample], channels: &[Channel]) -> Option<Self> {
        let slots = (0..channels.len()).flat_map(|channel| samples[0].log.slots(channel));
        let ending: Vec<ScoreSlot> = slots
            .flat_map(|slot| {
                [false, true].map(|counts_survivors| ScoreSlot { slot, counts_survivors, start: None })
            })
            .filter(|score| score.may_be_score(samples))
            .take(MOST_CANDIDATES)
            .collect();
        let mut search = Search { samples, channels, true_kills: HashMap::new(), best: None };
        ending.iter().for_each(|&score| search.consider(score));
        let placements: usize =
            samples.iter().map(|sample| Placement::all(sample.board.columns(), 3).count()).sum();
        let is_complete =
            |merit: &Merit| merit.explains_output && merit.varies && merit.placements == placements;
        if !search.best.as_ref().is_some_and(|(merit, ..)| is_complete(merit)) {
            for start in start_ticks(samples, channels) {
                ending.iter().for_each(|&score| search.consider(ScoreSlot { start: Some(start), ..score }));
            }
        }
        let (_, mut reading, _) = search.best?;
        let cost = |reading: &ArcherSlots| -> usize {
            reading.slots.iter().map(|slot| samples[0].log.events(slot.channel).len()).sum()
        };
        reading.archers.sort_by_key(cost);
        reading.archers.truncate(MOST_ARCHER_READINGS);
        Some(reading)
    }
}

/// The ticks that may come once a game: of those that come equally often, the first two.
fn start_ticks(samples: &[Sample], channels: &[Channel]) -> Vec<usize> {
    let log = &samples[0].log;
    let mut ticks: Vec<usize> = (0..channels.len())
        .filter(|&tick| channels[tick].is_tick && (2..=MOST_GAMES).contains(&log.events(tick).len()))
        .filter(|&tick| log.events(tick).len() == samples[1].log.events(tick).len())
        .collect();
    ticks.sort_by_key(|&tick| (log.events(tick).len(), log.events(tick)[0]));
    let alike = ticks.chunk_by(|&one, &other| log.events(one).len() == log.events(other).len());
    alike.flat_map(|ticks| ticks.iter().take(2)).copied().take(MOST_CANDIDATES).collect()
}

/// How well a reading fits. Earlier fields matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    explains_output: bool,
    varies: bool,
    /// The different legal placements, over all boards.
    placements: usize,
    /// Those of them that have their true score.
    right: usize,
    games: Reverse<usize>,
    /// How much of the logs the games take up. A tick within a game would cut off its beginning.
    time: usize,
}

struct Search<'a> {
    samples: &'a [Sample],
    channels: &'a [Channel],
    true_kills: HashMap<(usize, Columns), i64>,
    /// With the archers that it gives.
    best: Option<(Merit, ScoreReading, Vec<Columns>)>,
}

/// A game of the calibration, with the index of its sample.
type Numbered = (usize, Scored);

impl Search<'_> {
    fn consider(&mut self, score: ScoreSlot) {
        let Some(games) = self.samples.iter().map(|sample| score.games(sample)).collect::<Option<Vec<_>>>()
        else {
            return;
        };
        if games.iter().any(|games| games.len() > MOST_GAMES) {
            return;
        }
        let explains_output = score.is_told_by_output(self.samples)
            && games.iter().zip(self.samples).all(|(games, sample)| {
                games.iter().map(|game| game.kills).max().is_none_or(|best| best == sample.answer)
            });
        let games: Vec<Numbered> = games
            .into_iter()
            .enumerate()
            .flat_map(|(at, games)| games.into_iter().map(move |game| (at, game)))
            .collect();
        let times: Vec<_> = games.iter().map(|(sample, game)| (*sample, game.time.clone())).collect();
        for (slots, sets) in archers::candidates(self.samples, self.channels.len(), &times) {
            let Some(merit) = self.merit(&games, &sets, explains_output) else { continue };
            match &mut self.best {
                Some((best, reading, known)) if *best >= merit => {
                    if (reading.score.slot, reading.score.start) == (score.slot, score.start)
                        && *known == sets
                    {
                        reading.archers.push(slots);
                    }
                }
                best => {
                    let always_three = sets.iter().all(|set| set.count_ones() == 3);
                    *best = Some((
                        merit,
                        ScoreReading { score, archers: vec![slots], always_three, varies: merit.varies },
                        sets,
                    ));
                }
            }
        }
    }

    /// `None` if `sets` cannot be believed to be the archers of `games`.
    fn merit(&mut self, games: &[Numbered], sets: &[Columns], explains_output: bool) -> Option<Merit> {
        let repeats = sets.array_windows().filter(|[one, next]| one == next).count();
        if 2 * repeats > sets.len() {
            return None;
        }
        let right = self.right_games(games, sets.iter().copied());
        let is_all_right = right.len() == games.len();
        // A right program may abandon hopeless games, so that its order depends on the board.
        let is_believed = is_all_right
            || explains_output
                && !is_best_so_far(games)
                && self.has_one_order(games, sets)
                && !self.is_misaligned(games, sets, right.len());
        if !is_believed {
            return None;
        }
        let legal = |games: &mut dyn Iterator<Item = usize>, all: &[Numbered]| {
            let is_legal = |&(sample, set): &(usize, Columns)| {
                set.count_ones() == 3 && set >> self.samples[sample].board.columns() == 0
            };
            games.map(|game| (all[game].0, sets[game])).filter(is_legal).collect::<HashSet<_>>().len()
        };
        let placements = legal(&mut (0..games.len()), games);
        (placements >= 2 * self.samples.len()).then(|| Merit {
            explains_output,
            varies: changes(games).any(|change| change != 0),
            placements,
            right: legal(&mut right.into_iter(), games),
            games: Reverse(games.len()),
            time: games.iter().map(|(_, game)| game.time.len()).sum(),
        })
    }

    /// The indices of the games whose score is the true one for these archers.
    fn right_games(&mut self, games: &[Numbered], sets: impl Iterator<Item = Columns>) -> Vec<usize> {
        let mut is_right = |(sample, game): &Numbered, set: Columns| {
            let play = || true_game(&self.samples[*sample].board, &columns_of(set)).kills() as i64;
            game.kills == *self.true_kills.entry((*sample, set)).or_insert_with(play)
        };
        games
            .iter()
            .zip(sets)
            .enumerate()
            .filter(|&(_, (game, set))| is_right(game, set))
            .map(|(at, _)| at)
            .collect()
    }

    /// Whether boards of one size have their placements in one order, though some may stop early.
    fn has_one_order(&self, games: &[Numbered], sets: &[Columns]) -> bool {
        let order = |sample: usize| {
            games.iter().zip(sets).filter(move |(game, _)| game.0 == sample).map(|(_, set)| set)
        };
        let size = |sample: usize| (self.samples[sample].board.rows(), self.samples[sample].board.columns());
        let mut alike = (1..self.samples.len()).filter(|&sample| size(sample) == size(0)).peekable();
        alike.peek().is_some()
            && alike.all(|sample| order(sample).zip(order(0)).all(|(one, other)| one == other))
    }

    /// Whether the scores fit far better with the archers mirrored, or with a neighbouring game's.
    fn is_misaligned(&mut self, games: &[Numbered], sets: &[Columns], right: usize) -> bool {
        let mirror = |((sample, _), set): (&Numbered, &Columns)| {
            set.reverse_bits() >> (Columns::BITS as usize - self.samples[*sample].board.columns())
        };
        let mirrored: Vec<Columns> = games.iter().zip(sets).map(mirror).collect();
        let rivals = [
            self.right_games(games, mirrored.into_iter()),
            self.right_games(&games[1..], sets.iter().copied()),
            self.right_games(games, sets[1..].iter().copied()),
        ];
        rivals.iter().any(|rival| rival.len() > right + games.len() / 5)
    }
}

/// From each game's score to that of the next on its board.
fn changes(games: &[Numbered]) -> impl Iterator<Item = i64> {
    let neighbours = games.array_windows().filter(|[one, next]| one.0 == next.0);
    neighbours.map(|[one, next]| next.1.kills - one.1.kills)
}

/// Whether the scores never fall and rise now and then, as the best so far does.
fn is_best_so_far(games: &[Numbered]) -> bool {
    let rises = changes(games).filter(|&change| change > 0).count();
    changes(games).all(|change| change >= 0) && (1..=games.len() / 2).contains(&rises)
}
