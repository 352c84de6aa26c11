//! What each step of a program is for, going by when it runs and by its form.
//!
//! The calibration's logs divide a game into phases:
//!
//! ```text
//! placing | turn: aiming, the victim, moving | turn: aiming, the victim, moving | ... | score
//! ```

mod aiming;
mod bookkeeping;

use super::log::{Channel, Event};
use super::sample::Sample;
use super::scores::{ScoreReading, Scored};
use super::victims::VictimReading;
use crate::puzzle::board::Board;
use crate::source::instrument::{Instrumented, Step, StepKind};

/// What a step is for, and so the reason to look at it when a rule is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Places,
    Restores,
    StartsGame,
    PlaysTurns,
    SharedByArchers,
    SharedQueue,
    Directions,
    Scans,
    Measures,
    TestsRange,
    Filters,
    KeepsNearest,
    BreaksTies,
    TakesFirst,
    Sorts,
    Vetoes,
    Kills,
    Counts,
    Moves,
    Ends,
    KeepsBest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Aiming,
    Moving,
    /// Outside any turn.
    Placing,
    /// No later than the first game.
    Starting,
    NeverRan,
}

/// Steps are named by their indices, and listed in the order of the text unless said otherwise.
#[derive(Debug)]
pub struct Roles {
    pub steps: Vec<Step>,
    phases: Vec<Phase>,
    /// The variables that hold D.
    range_names: Vec<String>,
    /// Those that hold N.
    row_names: Vec<String>,
    /// How often each step ran on the first board; for a loop or a function, how often its body did.
    runs: Vec<usize>,
    /// Where a game's score is taken.
    score: usize,
    /// Where a victim is removed or counted; once for each archer, if it is written out so.
    victims: Vec<usize>,
    turn: Option<usize>,
}

impl Roles {
    pub fn new(
        copy: &Instrumented,
        channels: &[Channel],
        samples: &[Sample],
        scores: &ScoreReading,
        victims: Option<&VictimReading>,
    ) -> Self {
        let mut phases = vec![Phase::NeverRan; copy.steps.len()];
        for sample in samples {
            let games = scores.read(sample).unwrap_or_default();
            let mut mark = |time, phase: Phase| {
                for site in sample.log.sites_during(time) {
                    let known = &mut phases[copy.sites[site].step];
                    *known = phase.min(*known);
                }
            };
            mark(0..sample.log.end(), Phase::Starting);
            let first_score = games
                .first()
                .and_then(|game| sample.log.during(scores.score.slot.channel, &game.time).last());
            if let Some(&scored) = first_score {
                mark(scored..sample.log.end(), Phase::Placing);
            }
            for (reading, game) in
                victims.iter().flat_map(|reading| games.iter().map(move |game| (reading, game)))
            {
                for [start, killed, end] in turns_with_victims(sample, game, reading) {
                    mark(start..killed + 1, Phase::Aiming);
                    mark(killed..end, Phase::Moving);
                }
            }
        }
        let names_of = |number: fn(&Board) -> usize, usual: &str| -> Vec<String> {
            let holds_it = |&site: &usize| {
                let always = |sample: &Sample| {
                    sample
                        .log
                        .events(site)
                        .iter()
                        .all(|&event| sample.log.values(event) == [number(&sample.board) as i16])
                };
                !samples[0].log.events(site).is_empty() && samples.iter().all(always)
            };
            (0..copy.sites.len())
                .filter(holds_it)
                .map(|site| copy.text_of(site))
                .chain([usual])
                .map(String::from)
                .collect()
        };
        let mut runs: Vec<usize> = Vec::new();
        for (at, step) in copy.steps.iter().enumerate() {
            let first_site = copy.sites.iter().position(|site| site.step == at);
            let own = first_site.map(|site| samples[0].log.events(site).len());
            let outer = step.parent.map_or(1, |parent| runs[parent]);
            runs.push(match step.kind {
                StepKind::Loop | StepKind::Function => own.unwrap_or(outer),
                // A site within a comprehension runs more often than its statement.
                StepKind::Simple | StepKind::Condition => {
                    own.filter(|&runs| runs > 0).unwrap_or(outer).min(outer)
                }
            });
        }
        let sites = victims.map_or(&[][..], |reading| &channels[reading.moments.channel()].sites);
        let mut roles = Self {
            steps: copy.steps.clone(),
            phases,
            range_names: names_of(Board::range, "D"),
            row_names: names_of(Board::rows, "N"),
            runs,
            score: channels[scores.score.slot.channel].step,
            victims: sites.iter().map(|&site| copy.sites[site].step).collect(),
            turn: victims.map(|reading| channels[reading.turn.head()].step),
        };
        for at in 0..roles.steps.len() {
            if roles.phases[at] == Phase::NeverRan && roles.steps[at].kind == StepKind::Simple {
                roles.phases[at] = roles.phase_by_position(at);
            }
        }
        roles
    }

    /// For a step that logged nothing, as `move(grid)` does not: it is taken to run with its block.
    fn phase_by_position(&self, step: usize) -> Phase {
        let Some(parent) = self.steps[step].parent else { return Phase::Starting };
        let calls = |at: usize, function: usize| {
            self.steps[function].kind == StepKind::Function
                && names(&self.steps[at], &self.steps[function].text)
        };
        let has_shot = |at: usize| {
            self.victims
                .iter()
                .any(|&victim| victim == at || self.around(victim).any(|outer| calls(at, outer)))
        };
        let follows_shots = (parent + 1..step).any(|at| self.phases[at] == Phase::Moving || has_shot(at));
        if self.phases[parent] == Phase::Aiming && follows_shots {
            Phase::Moving
        } else {
            self.phases[parent]
        }
    }

    /// From the likeliest. `board` is the variable that holds the enemies, if it is known.
    pub fn steps_of(&self, role: Role, board: Option<&str>) -> Vec<usize> {
        let ties_and_others = || self.best_so_far().into_iter().partition(|&at| self.is_about_ties(at));
        match role {
            Role::Places => self.placings(),
            Role::Restores => board.map(|board| self.restorers(board)).unwrap_or_default(),
            Role::StartsGame => self.game_starts(),
            Role::PlaysTurns => self.turn.into_iter().collect(),
            Role::SharedByArchers => self.shared_by_archers(|_| true),
            Role::SharedQueue => self.shared_by_archers(|name| self.is_queue(name)),
            Role::Directions => self.directions(),
            Role::Scans => self.scans(),
            Role::Measures => self.distances(),
            Role::TestsRange => self.range_tests(),
            Role::Filters => self.filters(),
            Role::BreaksTies => ties_and_others().0,
            Role::KeepsNearest => ties_and_others().1,
            Role::TakesFirst => self.first_hits(),
            Role::Sorts => self.sorts(),
            Role::Vetoes => self.vetoes(),
            Role::Kills => self.victims.clone(),
            Role::Counts => self.counts(),
            Role::Moves => self.moves(board),
            Role::Ends => self.endings(),
            Role::KeepsBest => self.keepers(),
        }
    }

    /// Whether a step of some turn names `variable`.
    pub fn is_used_in_turns(&self, variable: &str) -> bool {
        !self.all(|at, step| self.phases[at] <= Phase::Moving && names(step, variable)).is_empty()
    }

    fn all(&self, test: impl Fn(usize, &Step) -> bool) -> Vec<usize> {
        (0..self.steps.len()).filter(|&at| test(at, &self.steps[at])).collect()
    }

    fn aiming(&self, test: impl Fn(usize, &Step) -> bool) -> Vec<usize> {
        self.all(|at, step| self.phases[at] == Phase::Aiming && test(at, step))
    }

    /// The steps that hold `step`, from the innermost.
    fn around(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.steps[step].parent, |&inner| self.steps[inner].parent)
    }

    /// The simple steps that `step` holds, at any depth.
    fn inside(&self, step: usize) -> impl Iterator<Item = &Step> {
        let held = (step + 1..self.steps.len())
            .take_while(move |&inner| self.around(inner).any(|outer| outer == step));
        held.map(|inner| &self.steps[inner]).filter(|inner| inner.kind == StepKind::Simple)
    }
}

/// When each such turn but the last began, named its last victim, and ended.
fn turns_with_victims(sample: &Sample, game: &Scored, reading: &VictimReading) -> Vec<[Event; 3]> {
    let victims = reading.read(sample, game).unwrap_or_default();
    let turns = sample.log.during(reading.turn.earliest, &game.time).array_windows();
    let with_victim = turns.filter_map(|&[start, end]| {
        let killed =
            victims.iter().map(|&(_, time)| time).filter(|time| (start..end).contains(time)).max()?;
        Some([start, killed, end])
    });
    with_victim.collect()
}

fn names(step: &Step, variable: &str) -> bool {
    step.reads.iter().any(|name| name == variable)
}

fn changes(step: &Step, variable: &str) -> bool {
    step.kind == StepKind::Simple && step.writes.iter().any(|name| name == variable)
}

fn is_on_grid(step: &Step) -> bool {
    step.text.contains("][")
}
