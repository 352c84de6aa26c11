//! Reads a game's victims from a log, once it is known where they are.

use super::log::{Event, Log, Slot};
use super::notation::{Part, Rows};
use super::played::Victim;
use super::sample::Sample;
use super::scores::Scored;

/// The moments at which a victim may be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moments {
    /// Whenever the statement that has this channel runs.
    Statement(usize),
    /// Whenever `tick` comes, as at `kills++`: the cell is the one that `statement` logged last.
    Latest { statement: usize, tick: usize },
}

impl Moments {
    /// The channel that has an event at each moment.
    pub fn channel(self) -> usize {
        match self {
            Self::Statement(channel) | Self::Latest { tick: channel, .. } => channel,
        }
    }

    /// For each moment in `game`, its time and which run of the statement it refers to.
    pub fn during(self, log: &Log, game: &Scored) -> Option<Vec<(Event, usize)>> {
        let times = log.during(self.channel(), &game.time).iter().copied();
        match self {
            Self::Statement(channel) => Some(times.zip(log.indices(channel, &game.time)).collect()),
            Self::Latest { statement, .. } => {
                let mut since = game.time.start;
                let latest = |time| {
                    Some((
                        time,
                        log.indices(statement, &(std::mem::replace(&mut since, time)..time)).next_back()?,
                    ))
                };
                times.map(latest).collect()
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Coordinate {
    pub slot: Slot,
    pub part: Part,
}

impl Coordinate {
    /// Its value in the run of its statement that has this index.
    pub fn at(self, sample: &Sample, run: usize) -> Option<i64> {
        let event = *sample.log.events(self.slot.channel).get(run)?;
        self.part.of(sample.log.value(event, self.slot.index)?, &sample.board)
    }
}

/// Which of the cells that a statement names are victims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keep {
    /// The statement counts them.
    All,
    /// Archers who share a target each name it.
    OnceATurn,
    /// It also names the dead, or a cell that stands for no target.
    Living,
}

/// Of the ticks that put the victims in the same turns, those that are of use.
#[derive(Clone, Copy, Debug)]
pub struct TurnTicks {
    /// It does not come on a turn that only finds the game over.
    pub rarest: usize,
    /// It comes before the archers aim.
    pub earliest: usize,
    pub of_loop: Option<usize>,
}

impl TurnTicks {
    /// Where a turn is best said to begin: a loop sees more variables than a function that it calls.
    pub fn head(self) -> usize {
        self.of_loop.unwrap_or(self.earliest)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct VictimReading {
    pub moments: Moments,
    pub turn: TurnTicks,
    pub row: Coordinate,
    pub rows: Rows,
    pub column: Coordinate,
    pub first_column: i64,
    pub keep: Keep,
}

/// The turn, from 0, that `time` is in. `None` before the first.
pub fn turn_at(log: &Log, turn_tick: usize, game: &Scored, time: Event) -> Option<usize> {
    log.indices(turn_tick, &(game.time.start..time + 1)).len().checked_sub(1)
}

impl VictimReading {
    pub fn channels(&self) -> [usize; 5] {
        let (Moments::Statement(statement) | Moments::Latest { statement, .. }) = self.moments;
        [statement, self.moments.channel(), self.turn.rarest, self.row.slot.channel, self.column.slot.channel]
    }

    /// The victims of `game` in order, each with the time at which it was named.
    pub fn read(&self, sample: &Sample, game: &Scored) -> Option<Vec<(Victim, Event)>> {
        let mut victims: Vec<(Victim, Event)> = Vec::new();
        for (time, run) in self.moments.during(&sample.log, game)? {
            let victim = self.victim(sample, turn_at(&sample.log, self.turn.rarest, game, time)?, run);
            let earlier = || victims.iter().map(|(earlier, _)| *earlier);
            let is_kept = match self.keep {
                Keep::All => true,
                Keep::OnceATurn => earlier().all(|earlier| Some(earlier) != victim),
                Keep::Living => victim.is_some_and(|victim| victim.is_living(&sample.board, earlier())),
            };
            if is_kept {
                victims.push((victim?, time));
            }
        }
        victims.sort_unstable();
        Some(victims)
    }

    /// `None` for a negative index, which names no cell in one language and wraps round in another.
    fn victim(&self, sample: &Sample, turn: usize, run: usize) -> Option<Victim> {
        let (row, column) = (self.row.at(sample, run)?, self.column.at(sample, run)?);
        (row >= 0 && column >= 0).then(|| Victim {
            turn,
            row: self.rows.in_input(row, turn, &sample.board) as isize,
            column: (column - self.first_column) as isize,
        })
    }
}
