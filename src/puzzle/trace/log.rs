//! A run's log, sorted by where each event came from.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::source::instrument::{Instrumented, MOST_VALUES, Step, StepKind};

/// An event's position in its log, which is also its time.
pub type Event = u32;

/// A site, or several that are read as one. The first channels are the sites, in order. Then come
/// the like sites of statements that are written out once for each archer, and each value of a test
/// that may skip it, with its uses in the test's body: `if (best < 0 || score > best) best = score`.
#[derive(Clone, Debug)]
pub struct Channel {
    pub sites: Vec<usize>,
    /// The step of its first site.
    pub step: usize,
    pub is_tick: bool,
}

impl Channel {
    pub fn all(copy: &Instrumented) -> Vec<Self> {
        let of_sites = |sites: Vec<usize>| {
            let first = &copy.sites[sites[0]];
            Self { step: first.step, is_tick: first.is_tick, sites }
        };
        let mut alike: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        let mut seen = vec![0; copy.steps.len()];
        for (index, site) in copy.sites.iter().enumerate() {
            seen[site.step] += 1;
            alike.entry((likeness(&copy.steps, site.step), seen[site.step])).or_default().push(index);
        }
        let with_uses = |site: usize| -> Vec<usize> {
            let test = &copy.steps[copy.sites[site].step];
            let may_skip =
                test.kind == StepKind::Condition && (test.text.contains("||") || test.text.contains(" or "));
            let is_held =
                |&other: &usize| may_skip && copy.steps[copy.sites[other].step].lines.0 <= test.end_line;
            let held = (site..copy.sites.len()).take_while(is_held);
            held.filter(|&other| !copy.sites[other].is_tick && copy.text_of(other) == copy.text_of(site))
                .collect()
        };
        let merged = alike.into_values().chain((0..copy.sites.len()).map(with_uses));
        let merged = merged.filter(|sites| (2..=4).contains(&sites.len()));
        (0..copy.sites.len()).map(|site| vec![site]).chain(merged).map(of_sites).collect()
    }
}

/// The step's shape, the shape of its condition, and the function that it is in.
fn likeness(steps: &[Step], step: usize) -> (u64, Option<u64>, Option<usize>) {
    let parent = steps[step].parent.map(|parent| &steps[parent]);
    let guard = parent.filter(|parent| parent.kind == StepKind::Condition).map(|parent| parent.shape);
    let mut outward = std::iter::successors(Some(step), |&inner| steps[inner].parent);
    (steps[step].shape, guard, outward.find(|&outer| steps[outer].kind == StepKind::Function))
}

/// One of the values in each of a channel's events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub channel: usize,
    pub index: usize,
}

/// What a grid or a list held: the integers of each row or record, without the trailing zeros.
pub type Contents = Vec<Vec<i16>>;

#[derive(Debug)]
pub struct Log {
    words: Vec<i16>,
    by_channel: Vec<Vec<Event>>,
    /// Those of a [`Watch`](crate::source::instrument::Watch).
    watched: Vec<Event>,
}

impl Log {
    /// `None` if `bytes` are not what a copy with these channels writes.
    pub fn parse(bytes: &[u8], channels: &[Channel]) -> Option<Self> {
        let words: Vec<i16> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let sites = channels.partition_point(|channel| channel.sites.len() == 1);
        let mut by_channel = vec![Vec::new(); sites + 1];
        let mut at = 0;
        while at < words.len() {
            let head = usize::try_from(words[at]).ok()?;
            by_channel.get_mut(head / (MOST_VALUES + 1))?.push(at as Event);
            at += 1 + head % (MOST_VALUES + 1);
        }
        let watched = by_channel.pop()?;
        for channel in &channels[sites..] {
            let mut events: Vec<Event> =
                channel.sites.iter().flat_map(|&site| &by_channel[site]).copied().collect();
            // Stable sorting merges runs that are already in order.
            events.sort();
            by_channel.push(events);
        }
        (at == words.len()).then_some(Self { words, by_channel, watched })
    }

    /// The time after the last event.
    pub fn end(&self) -> Event {
        self.words.len() as Event
    }

    pub fn events(&self, channel: usize) -> &[Event] {
        &self.by_channel[channel]
    }

    /// The indices, among the channel's events, of those in `time`.
    pub fn indices(&self, channel: usize, time: &Range<Event>) -> Range<usize> {
        let before = |limit: Event| self.by_channel[channel].partition_point(|&event| event < limit);
        before(time.start)..before(time.end)
    }

    pub fn during(&self, channel: usize, time: &Range<Event>) -> &[Event] {
        &self.by_channel[channel][self.indices(channel, time)]
    }

    /// What each of the `variables` that are watched held, on each occasion in `time`.
    pub fn contents(&self, variables: usize, time: &Range<Event>) -> Option<Vec<Vec<Contents>>> {
        let [start, end] =
            [time.start, time.end].map(|limit| self.watched.partition_point(|&event| event < limit));
        let mut all: Vec<Contents> = Vec::new();
        for &event in &self.watched[start..end] {
            match *self.values(event) {
                [variable] if variable as usize == all.len() % variables => all.push(Vec::new()),
                [] => all.last_mut()?.push(Vec::new()),
                [index, value] => {
                    let element = all.last_mut()?.last_mut()?;
                    element.resize(index.try_into().ok()?, 0);
                    element.push(value);
                }
                _ => return None,
            }
        }
        all.len().is_multiple_of(variables).then(|| all.chunks(variables).map(<[_]>::to_vec).collect())
    }

    /// The site of each event in `time`, which must begin at one.
    pub fn sites_during(&self, time: Range<Event>) -> impl Iterator<Item = usize> {
        let mut next = time.start;
        std::iter::from_fn(move || {
            let event = Some(next).filter(|&event| event < time.end)?;
            next += 1 + self.values(event).len() as Event;
            Some(self.words[event as usize] as usize / (MOST_VALUES + 1))
        })
    }

    pub fn values(&self, event: Event) -> &[i16] {
        let at = event as usize;
        &self.words[at + 1..][..self.words[at] as usize % (MOST_VALUES + 1)]
    }

    pub fn value(&self, event: Event, index: usize) -> Option<i64> {
        self.values(event).get(index).map(|&value| value.into())
    }

    /// The slots of the channel, going by its first few events.
    pub fn slots(&self, channel: usize) -> impl Iterator<Item = Slot> + use<> {
        let width = self.events(channel).iter().take(32).map(|&event| self.values(event).len()).max();
        (0..width.unwrap_or(0)).map(move |index| Slot { channel, index })
    }
}
