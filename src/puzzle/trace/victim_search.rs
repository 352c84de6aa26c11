//! Finds where a program names its victims, and how it numbers their cells.
//!
//! Any two values that one statement logs may be a row and a column. There are too many such
//! pairs, notations and ticks to try together, so each is sifted on its own first. What is left
//! must add up to the program's own score in every game, and be mostly living enemies.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::log::{Channel, Slot};
use super::notation::{Part, Rows};
use super::played::{Victim, true_game};
use super::sample::Sample;
use super::scores::Scored;
use super::victims::{Coordinate, Keep, Moments, TurnTicks, VictimReading, turn_at};
use crate::source::instrument::{Step, StepKind};

/// The games on which candidates are sifted. Those that are left are checked on all.
const SIFTING_GAMES: usize = 28;
const MOST_TURN_TICKS: usize = 3;
const MOST_COUNTING_TICKS: usize = 4;
/// Equally good readings that are kept, since one may fail on another board.
const MOST_READINGS: usize = 6;

/// A game of the calibration.
pub struct Known<'a> {
    sample: &'a Sample,
    game: Scored,
    truth: Vec<Victim>,
}

impl<'a> Known<'a> {
    pub fn new(sample: &'a Sample, game: Scored) -> Self {
        let truth = Victim::all_of(&true_game(&sample.board, &super::archers::columns_of(game.archers)));
        Self { sample, game, truth }
    }

    fn count(&self, channel: usize) -> usize {
        self.sample.log.indices(channel, &self.game.time).len()
    }
}

/// How well a reading fits. Earlier fields matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    adds_up: bool,
    /// Victims that were living enemies.
    living: usize,
    /// Victims that the true game has on the same turn.
    right: usize,
}

/// The readings that can be believed, all equally good; the most direct first.
pub fn find(games: &[Known<'_>], channels: &[Channel], steps: &[Step]) -> Vec<VictimReading> {
    let few: Vec<&Known<'_>> = games.iter().step_by(games.len().div_ceil(SIFTING_GAMES).max(1)).collect();
    let turn_ticks = turn_ticks(&few, channels, steps);
    let statements = statements(games, channels);
    let total = |channel: usize| few.iter().map(|known| known.count(channel)).sum::<usize>();
    let kills: usize = few.iter().map(|known| known.game.kills.max(0) as usize).sum();
    let truths: usize = few.iter().map(|known| known.truth.len()).sum();
    let shots: usize = few.iter().map(|known| 3 * (known.sample.board.rows() + 2)).sum();

    let direct = statements
        .iter()
        .filter(|slots| (kills.min(truths)..=2 * shots).contains(&total(slots[0].channel)))
        .map(|slots| (Moments::Statement(slots[0].channel), slots));
    let counts_kills = |&tick: &usize| {
        channels[tick].is_tick && few.iter().all(|known| known.count(tick) as i64 == known.game.kills)
    };
    let ticks: Vec<usize> = (0..channels.len()).filter(counts_kills).take(MOST_COUNTING_TICKS).collect();
    let latest = ticks.iter().flat_map(|&tick| {
        statements.iter().map(move |slots| (Moments::Latest { statement: slots[0].channel, tick }, slots))
    });

    let believed = |sources: &mut dyn Iterator<Item = (Moments, &Vec<Slot>)>| -> Vec<(Merit, VictimReading)> {
        let sifted = sources.flat_map(|(moments, slots)| sift(&few, moments, slots, &turn_ticks));
        sifted.filter_map(|reading| check(games, reading)).collect()
    };
    let mut found = believed(&mut { direct });
    if !found.iter().any(|(merit, reading)| merit.adds_up && reading.keep == Keep::All) {
        found.extend(believed(&mut { latest }));
    }
    let best = found.iter().map(|(merit, _)| *merit).max();
    let mut readings: Vec<VictimReading> =
        found.into_iter().filter(|(merit, _)| Some(*merit) == best).map(|(_, reading)| reading).collect();
    // The last statement to name a victim is the nearest to its death.
    readings.sort_by_key(|reading| {
        let is_test = steps[channels[reading.moments.channel()].step].kind == StepKind::Condition;
        (
            reading.column.part != Part::Whole,
            reading.keep,
            is_test,
            Reverse(games[0].sample.log.events(reading.moments.channel()).last().copied()),
        )
    });
    readings.truncate(MOST_READINGS);
    readings
}

/// The slots that are logged together: in one statement, and equally often.
fn statements(games: &[Known<'_>], channels: &[Channel]) -> Vec<Vec<Slot>> {
    let samples: Vec<&Sample> = games
        .chunk_by(|one, next| std::ptr::eq(one.sample, next.sample))
        .map(|games| games[0].sample)
        .collect();
    let mut together: BTreeMap<_, Vec<Slot>> = BTreeMap::new();
    for (index, channel) in channels.iter().enumerate() {
        let counts: Vec<usize> = samples.iter().map(|sample| sample.log.events(index).len()).collect();
        let slots =
            samples.iter().take(2).map(|sample| Vec::from_iter(sample.log.slots(index))).max_by_key(Vec::len);
        together
            .entry((channel.step, channel.sites.len(), counts))
            .or_default()
            .extend(slots.unwrap_or_default());
    }
    together.into_values().filter(|slots| !slots.is_empty()).collect()
}

/// The loops and functions that run about once a row, from those that run least.
fn turn_ticks(games: &[&Known<'_>], channels: &[Channel], steps: &[Step]) -> Vec<TurnTicks> {
    let may_be_turn = |&tick: &usize| {
        let Channel { sites, step, is_tick } = &channels[tick];
        *is_tick
            && sites.len() == 1
            && matches!(steps[*step].kind, StepKind::Loop | StepKind::Function)
            && games.iter().all(|known| known.count(tick) <= 3 * known.sample.board.rows())
            && games.iter().any(|known| known.count(tick) > 1)
    };
    let mut ticks: Vec<usize> = (0..channels.len()).filter(may_be_turn).collect();
    ticks.sort_by_cached_key(|&tick| games.iter().map(|known| known.count(tick)).sum::<usize>());
    let is_loop = |tick: usize| steps[channels[tick].step].kind == StepKind::Loop;
    let alone = |tick| TurnTicks { rarest: tick, earliest: tick, of_loop: is_loop(tick).then_some(tick) };
    ticks.into_iter().map(alone).collect()
}

/// A moment at which a victim may be named.
struct Moment<'a> {
    known: &'a Known<'a>,
    /// The index of `known` among the games.
    game: usize,
    time: u32,
    run: usize,
}

/// The readings of one statement that are worth checking in full.
fn sift(
    games: &[&Known<'_>],
    moments: Moments,
    slots: &[Slot],
    turn_ticks: &[TurnTicks],
) -> Vec<VictimReading> {
    let mut all = Vec::new();
    for (game, &known) in games.iter().enumerate() {
        let Some(times) = moments.during(&known.sample.log, &known.game) else { return Vec::new() };
        all.extend(times.into_iter().map(|(time, run)| Moment { known, game, time, run }));
    }
    let values = |coordinate: Coordinate| -> Vec<Option<i64>> {
        all.iter().map(|moment| coordinate.at(moment.known.sample, moment.run)).collect()
    };
    let mut wholes: Vec<(Coordinate, Vec<Option<i64>>)> = Vec::new();
    for whole in slots.iter().map(|&slot| Coordinate { slot, part: Part::Whole }) {
        let values = values(whole);
        if values.iter().any(|value| *value != values[0]) && wholes.iter().all(|(_, known)| *known != values)
        {
            wholes.push((whole, values));
        }
    }
    let (mut readings, mut turnings) = (Vec::new(), None);
    for (whole, numbers) in &wholes {
        let largest = numbers.iter().flatten().copied().filter(|&value| value < i16::MAX.into()).max();
        for part in Part::for_columns(largest.unwrap_or(0)) {
            let column = Coordinate { part, ..*whole };
            let columns = values(column);
            for first_column in (0..=1).filter(|&first| may_be_columns(games, &all, &columns, first)) {
                let rows = match part.other() {
                    Some(part) => {
                        vec![(Coordinate { part, ..column }, values(Coordinate { part, ..column }))]
                    }
                    None => wholes.iter().filter(|(other, _)| other.slot != column.slot).cloned().collect(),
                };
                for (row, row_values) in &rows {
                    for (ticks, turns) in
                        turnings.get_or_insert_with(|| likeliest_turns(games, &all, turn_ticks))
                    {
                        let cells = (0..all.len()).filter_map(|at| {
                            Some((all[at].known, turns[at], row_values[at]?, columns[at]? - first_column))
                        });
                        readings.extend(row_notations(cells.collect()).into_iter().map(|rows| {
                            VictimReading {
                                moments,
                                turn: *ticks,
                                row: *row,
                                rows,
                                column,
                                first_column,
                                keep: Keep::All,
                            }
                        }));
                    }
                }
            }
        }
    }
    readings
}

/// Whether the values are mostly columns in which the true games kill, and most of those columns.
fn may_be_columns(games: &[&Known<'_>], moments: &[Moment<'_>], values: &[Option<i64>], first: i64) -> bool {
    let mut named = vec![0_u32; games.len()];
    for (moment, value) in moments.iter().zip(values) {
        if let Some(column) = value.map(|value| value - first)
            && (0..moment.known.sample.board.columns() as i64).contains(&column)
        {
            named[moment.game] |= 1 << column;
        }
    }
    let (mut shared, mut own, mut right) = (0, 0, 0);
    for (known, named) in games.iter().zip(named).filter(|(known, _)| known.game.kills > 0) {
        let truth = known.truth.iter().fold(0_u32, |set, victim| set | 1 << victim.column);
        (shared, own, right) =
            (shared + (named & truth).count_ones(), own + named.count_ones(), right + truth.count_ones());
    }
    4 * shared >= 3 * own && 2 * shared > right
}

/// The ticks that spread the moments over turns most as the true kills are, each with their turns.
fn likeliest_turns(
    games: &[&Known<'_>],
    moments: &[Moment<'_>],
    ticks: &[TurnTicks],
) -> Vec<(TurnTicks, Vec<usize>)> {
    let mut found: Vec<(TurnTicks, Vec<usize>)> = Vec::new();
    for &TurnTicks { rarest: tick, of_loop, .. } in ticks {
        let turn =
            |moment: &Moment<'_>| turn_at(&moment.known.sample.log, tick, &moment.known.game, moment.time);
        let Some(turns) = moments.iter().map(turn).collect::<Option<Vec<usize>>>() else { continue };
        let first_time = |tick| moments[0].known.sample.log.during(tick, &moments[0].known.game.time).first();
        match found.iter_mut().find(|(_, known)| *known == turns) {
            Some((alike, _)) => {
                if first_time(tick) < first_time(alike.earliest) {
                    alike.earliest = tick;
                }
                alike.of_loop = alike.of_loop.or(of_loop);
            }
            None => found.push((TurnTicks { rarest: tick, earliest: tick, of_loop }, turns)),
        }
    }
    found.sort_by_cached_key(|(_, turns)| {
        let mut unmatched: Vec<Vec<usize>> =
            games.iter().map(|known| known.truth.iter().map(|victim| victim.turn).collect()).collect();
        for (moment, turn) in moments.iter().zip(turns) {
            let left = &mut unmatched[moment.game];
            if let Some(at) = left.iter().position(|other| other == turn) {
                left.swap_remove(at);
            }
        }
        unmatched.iter().map(Vec::len).sum::<usize>()
    });
    found.truncate(MOST_TURN_TICKS);
    found
}

/// The notation under which the most of `cells` (a turn, a row and a column) are enemies, if enough are.
fn row_notations(mut cells: Vec<(&Known<'_>, usize, i64, i64)>) -> Option<Rows> {
    cells.retain(|(known, _, row, column)| {
        *row >= 0 && (0..known.sample.board.columns() as i64).contains(column)
    });
    let enemies = |rows: Rows| {
        let is_enemy = |&&(known, turn, row, column): &&(&Known<'_>, usize, i64, i64)| {
            let board = &known.sample.board;
            Victim { turn, row: rows.in_input(row, turn, board) as isize, column: column as isize }
                .is_living(board, [])
        };
        cells.iter().filter(is_enemy).count()
    };
    let (count, rows) =
        Rows::all().map(|rows| (enemies(rows), rows)).min_by_key(|&(count, _)| Reverse(count))?;
    (3 * count >= 2 * cells.len()).then_some(rows)
}

/// The reading with the first [`Keep`] under which it can be believed, and its merit.
fn check(games: &[Known<'_>], reading: VictimReading) -> Option<(Merit, VictimReading)> {
    let kept = [Keep::All, Keep::OnceATurn, Keep::Living].map(|keep| VictimReading { keep, ..reading });
    let believed = kept.into_iter().filter_map(|reading| Some((merit(games, &reading)?, reading)));
    believed.min_by_key(|(merit, reading)| (!merit.adds_up, reading.keep))
}

fn merit(games: &[Known<'_>], reading: &VictimReading) -> Option<Merit> {
    let mut merit = Merit { adds_up: true, living: 0, right: 0 };
    let (mut total, mut is_all_right) = (0, true);
    for Known { sample, game, truth } in games {
        let victims: Vec<Victim> =
            reading.read(sample, game)?.into_iter().map(|(victim, _)| victim).collect();
        merit.adds_up &= victims.len() as i64 == game.kills;
        is_all_right &= victims == *truth;
        if !merit.adds_up && !is_all_right {
            return None;
        }
        let earlier = |victim: Victim| victims.iter().copied().filter(move |other| other.turn < victim.turn);
        total += victims.len();
        merit.living +=
            victims.iter().filter(|&&victim| victim.is_living(&sample.board, earlier(victim))).count();
        merit.right += truth.iter().filter(|victim| victims.contains(victim)).count();
    }
    // With every score right, victims that are not are far likelier misread than wrong.
    let has_wrong_score = games.iter().any(|known| known.game.kills != known.truth.len() as i64);
    let is_plausible = match (reading.moments, reading.keep) {
        (Moments::Statement(_), Keep::All | Keep::OnceATurn) => 4 * merit.living >= 3 * total,
        _ => 10 * merit.living >= 9 * total && 2 * merit.right >= total,
    };
    (is_all_right || has_wrong_score && is_plausible).then_some(merit)
}
