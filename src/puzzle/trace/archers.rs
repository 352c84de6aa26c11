//! Finds the values that are the archers' columns.
//!
//! During one game, either one slot takes the three columns in turn, or three slots each keep one.

use std::ops::Range;

use super::log::{Event, Log, Slot};
use super::sample::Sample;

/// Of slots that keep one value a game, only so many are tried in threes.
const MOST_STEADY_SLOTS: usize = 14;

/// A set of columns, a bit for each.
pub type Columns = u128;

pub fn columns_of(set: Columns) -> Vec<usize> {
    (0..Columns::BITS as usize).filter(|column| set >> column & 1 == 1).collect()
}

#[derive(Clone, Debug)]
pub struct ArcherSlots {
    pub slots: Vec<Slot>,
    /// The program's number for the first column.
    pub base: u32,
}

impl ArcherSlots {
    /// `None` if a value is no column.
    pub fn read(&self, log: &Log, time: &Range<Event>) -> Option<Columns> {
        let values = self.slots.iter().try_fold(0, |all, &slot| Some(all | values(log, slot, time)?))?;
        without_base(values, self.base)
    }
}

fn values(log: &Log, slot: Slot, time: &Range<Event>) -> Option<Columns> {
    log.during(slot.channel, time).iter().try_fold(0, |set: Columns, &event| {
        Some(set | Columns::checked_shl(1, log.value(event, slot.index)?.try_into().ok()?)?)
    })
}

fn without_base(values: Columns, base: u32) -> Option<Columns> {
    (values.trailing_zeros() >= base).then_some(values >> base)
}

/// Each way to read archers from `games`, with what it gives for each game. A game is the index of
/// a sample and a time in its log.
pub fn candidates(
    samples: &[Sample],
    channels: usize,
    games: &[(usize, Range<Event>)],
) -> Vec<(ArcherSlots, Vec<Columns>)> {
    let mut found: Vec<(Vec<Slot>, Vec<Columns>)> = Vec::new();
    let mut steady: Vec<(Slot, Vec<Columns>)> = Vec::new();
    for slot in (0..channels).flat_map(|channel| samples[0].log.slots(channel)) {
        let Some(sets) = sets_of(samples, slot, games) else { continue };
        if sets.iter().any(|set| set.count_ones() > 1) {
            found.push((vec![slot], sets));
        } else if !sets.contains(&0) && steady.iter().all(|(_, known)| *known != sets) {
            steady.push((slot, sets));
        }
    }
    // The archers come in the same order on boards of one size, as the first two are.
    let in_sample = |sets: &[Columns], sample: usize| -> Vec<Columns> {
        sets.iter().zip(games).filter(|(_, game)| game.0 == sample).map(|(&set, _)| set).collect()
    };
    steady.sort_by_cached_key(|(_, sets)| in_sample(sets, 0) != in_sample(sets, 1));
    steady.truncate(MOST_STEADY_SLOTS);
    for (at, first) in steady.iter().enumerate() {
        for (later, second) in steady.iter().enumerate().skip(at + 1) {
            for third in &steady[later + 1..] {
                let sets = (0..games.len()).map(|game| first.1[game] | second.1[game] | third.1[game]);
                found.push((vec![first.0, second.0, third.0], sets.collect()));
            }
        }
    }
    // Of all 125 ways to put three archers in five columns, or all 32 sets, over a quarter are legal.
    found.retain(|(_, sets)| 4 * sets.iter().filter(|set| set.count_ones() == 3).count() > sets.len());
    let with_base = |(slots, sets): &(Vec<Slot>, Vec<Columns>), base| {
        let sets = sets.iter().map(|&set| without_base(set, base)).collect::<Option<_>>()?;
        Some((ArcherSlots { slots: slots.clone(), base }, sets))
    };
    found.iter().flat_map(|each| [with_base(each, 0), with_base(each, 1)]).flatten().collect()
}

/// The slot's values in each game, unless they plainly are not archers.
fn sets_of(samples: &[Sample], slot: Slot, games: &[(usize, Range<Event>)]) -> Option<Vec<Columns>> {
    const ENOUGH_TO_TELL: usize = 8;
    let mut sets: Vec<Columns> = Vec::with_capacity(games.len());
    for (sample, time) in games {
        sets.push(values(&samples[*sample].log, slot, time)?);
        if sets.len() == ENOUGH_TO_TELL && sets.iter().all(|set| set.count_ones() > 3) {
            return None;
        }
    }
    sets.iter().any(|&set| set != sets[0]).then_some(sets)
}
