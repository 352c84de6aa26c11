//! What each step of a program is for, going by when it runs and by its form.
//!
//! The calibration's logs divide a game into phases:
//!
//! ```text
//! placing | turn: aiming, the victim, moving | turn: aiming, the victim, moving | ... | score
//! ```
//!
//! Among the steps that aim, a few forms do the choosing in nearly every solution: a test against
//! the best so far, a search that stops at its first hit, or a sort.

use super::log::{Channel, Event};
use super::sample::Sample;
use super::scores::{ScoreReading, Scored};
use super::victims::VictimReading;
use crate::board::Board;
use crate::source::instrument::{Instrumented, Step, StepKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Aiming,
    Moving,
    /// Outside any turn.
    Placing,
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
    pub score: usize,
    /// Where a victim is removed or counted; once for each archer, if it is written out so.
    pub victims: Vec<usize>,
    pub turn: Option<usize>,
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
            mark(0..sample.log.end(), Phase::Placing);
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
                StepKind::Simple | StepKind::Condition => own.unwrap_or(outer).min(outer),
            });
        }
        let sites = victims.map_or(&[][..], |reading| &channels[reading.moments.channel()].sites);
        Self {
            steps: copy.steps.clone(),
            phases,
            range_names: names_of(Board::range, "D"),
            row_names: names_of(Board::rows, "N"),
            runs,
            score: channels[scores.score.field.channel].step,
            victims: sites.iter().map(|&site| copy.sites[site].step).collect(),
            turn: victims.map(|reading| channels[reading.turn.earliest].step),
        }
    }

    fn all(&self, test: impl Fn(usize, &Step) -> bool) -> Vec<usize> {
        (0..self.steps.len()).filter(|&at| test(at, &self.steps[at])).collect()
    }

    fn aiming(&self, test: impl Fn(usize, &Step) -> bool) -> Vec<usize> {
        self.all(|at, step| self.phases[at] == Phase::Aiming && test(at, step))
    }

    /// The steps that hold `step`, from the innermost.
    pub fn around(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.steps[step].parent, |&inner| self.steps[inner].parent)
    }

    /// The simple steps that `step` holds, at any depth.
    fn inside(&self, step: usize) -> impl Iterator<Item = &Step> {
        let held = (step + 1..self.steps.len())
            .take_while(move |&inner| self.around(inner).any(|outer| outer == step));
        held.map(|inner| &self.steps[inner]).filter(|inner| inner.kind == StepKind::Simple)
    }

    /// Tests such as `if d < nearest: nearest = d`.
    pub fn best_so_far(&self) -> Vec<usize> {
        self.aiming(|at, test| {
            let updates = |inner: &Step| {
                !is_on_grid(inner) && inner.writes.iter().any(|name| test.reads.contains(name))
            };
            test.kind == StepKind::Condition
                && test.text.contains(['<', '>'])
                && !is_bounds_test(test)
                && self.inside(at).any(updates)
        })
    }

    /// Tests that end a search with something to show for it.
    pub fn first_hits(&self) -> Vec<usize> {
        self.aiming(|at, test| {
            let takes = |inner: &Step| !inner.writes.is_empty() && inner.reads.len() > 1;
            let leaves = |inner: &Step| inner.leaves && !inner.text.starts_with("continue");
            test.kind == StepKind::Condition
                && is_on_grid(test)
                && !is_bounds_test(test)
                && self.inside(at).any(takes)
                && self.inside(at).any(leaves)
        })
    }

    /// Other tests of a cell or a distance, which gather candidates.
    pub fn filters(&self) -> Vec<usize> {
        let mut filters = self.aiming(|at, test| {
            test.kind == StepKind::Condition
                && (is_on_grid(test) || self.reads_range(test))
                && (test.leaves || self.inside(at).any(|inner| !inner.writes.is_empty()))
        });
        filters.sort_by_key(|&at| !self.reads_range(&self.steps[at]));
        filters
    }

    /// Sorts, and the functions that they compare with.
    pub fn sorts(&self) -> Vec<usize> {
        let sorts = self.all(|_, step| {
            let is_sort = |name: &String| matches!(name.as_str(), "sort" | "sorted" | "heappush");
            step.kind == StepKind::Simple && step.reads.iter().any(is_sort)
        });
        let comparisons = self.all(|at, function| {
            let is_named = |&sort: &usize| self.steps[sort].reads.contains(&function.text);
            function.kind == StepKind::Function
                && self.phases[at] != Phase::NeverRan
                && (matches!(function.text.as_str(), "" | "compare" | "compareTo")
                    || function.text.starts_with("operator")
                    || sorts.iter().any(is_named))
        });
        comparisons
            .into_iter()
            .chain(sorts.into_iter().filter(|&at| self.phases[at] == Phase::Aiming))
            .collect()
    }

    /// Lists of the steps that a search takes, such as `dx = [0, -1, 0]`.
    pub fn directions(&self) -> Vec<usize> {
        self.all(|_, table| {
            let is_used = |name: &String| !self.aiming(|_, step| step.reads.contains(name)).is_empty();
            table.kind == StepKind::Simple
                && table.reads.len() == table.writes.len()
                && ["-1", "0", ","].iter().all(|part| table.text.contains(part))
                && table.writes.iter().any(is_used)
        })
    }

    fn reads_range(&self, step: &Step) -> bool {
        step.reads.iter().any(|name| self.range_names.contains(name))
    }

    pub fn range_tests(&self) -> Vec<usize> {
        let mut steps = self.aiming(|_, step| self.reads_range(step));
        steps.sort_by_key(|&at| self.steps[at].kind == StepKind::Simple);
        steps
    }

    pub fn distances(&self) -> Vec<usize> {
        self.aiming(|_, step| step.reads.iter().any(|name| name == "abs"))
    }

    /// The tests that can keep an archer's choice from being shot, from the last.
    pub fn vetoes(&self) -> Vec<usize> {
        let choices = [self.best_so_far(), self.first_hits()].concat();
        let last_choice = choices.iter().map(|&at| self.steps[at].end_line).max().unwrap_or(0);
        self.aiming(|at, test| {
            test.kind == StepKind::Condition
                && test.lines.0 > last_choice
                && !self.around(at).any(|outer| choices.contains(&outer))
        })
    }

    /// Where something that an archer's search changes and tests is made, if no archer makes it afresh.
    pub fn shared_by_archers(&self) -> Vec<usize> {
        let turns = self.turn.map_or(0, |turn| self.runs[turn]);
        self.all(|at, step| {
            let is_shared = |name: &String| {
                let names_it = |step: &Step| step.reads.contains(name);
                let often = |at: usize| self.runs[at] > 2 * turns;
                let is_reset = |at: usize, step: &Step| often(at) && names_it(step) && resets(step, name);
                let is_changed = |at: usize, step: &Step| {
                    often(at)
                        && step.kind == StepKind::Simple
                        && step.writes.contains(name)
                        && !self.victims.contains(&at)
                };
                resets(step, name)
                    && self.all(is_reset).is_empty()
                    && !self.aiming(is_changed).is_empty()
                    && !self
                        .aiming(|at, test| {
                            test.kind != StepKind::Simple && self.runs[at] > 3 * turns && names_it(test)
                        })
                        .is_empty()
            };
            step.kind == StepKind::Simple && self.runs[at] <= 2 * turns && step.reads.iter().any(is_shared)
        })
    }

    /// The steps after the shots that change what the archers look at.
    pub fn moves(&self) -> Vec<usize> {
        let mut moves = self.all(|at, step| {
            self.phases[at] == Phase::Moving && step.kind == StepKind::Simple && !step.writes.is_empty()
        });
        // The shots' own statements, such as the count, come in this phase too.
        let is_with_shots = |&at: &usize| {
            self.victims.iter().any(|&victim| self.steps[victim].parent == self.steps[at].parent)
        };
        let is_looked_at = |name: &String| {
            !self.aiming(|_, step| step.reads.contains(name) && !step.writes.contains(name)).is_empty()
        };
        moves.sort_by_key(|at| (is_with_shots(at), !self.steps[*at].writes.iter().any(is_looked_at)));
        moves
    }

    /// The turn's loop, and the tests that leave it.
    pub fn endings(&self) -> Vec<usize> {
        let Some(turn) = self.turn else { return Vec::new() };
        let is_loop = |at: &usize| self.steps[*at].kind == StepKind::Loop;
        let exits = self.all(|at, test| {
            test.kind == StepKind::Condition && test.leaves && self.around(at).find(is_loop) == Some(turn)
        });
        exits.into_iter().chain([turn]).collect()
    }

    /// The steps of a turn that add to something: the score among them.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = self.all(|at, step| {
            let adds = step.text.contains('+') && !is_on_grid(step) && step.writes.len() == 1;
            let is_running = step.text.contains("++") || step.text.contains("+=");
            self.phases[at] <= Phase::Moving && step.kind == StepKind::Simple && adds && is_running
        });
        let is_score = |at: usize| self.steps[self.score].reads.contains(&self.steps[at].writes[0]);
        let gap = |at: usize| self.victims.iter().map(|victim| victim.abs_diff(at)).min();
        counts.sort_by_key(|&at| (!is_score(at), gap(at)));
        counts
    }

    /// The loops and tests that lead to a game, from the nearest.
    pub fn placings(&self) -> Vec<usize> {
        let mut path = vec![self.score];
        path.extend(self.around(self.score));
        // From each function on the path, go on to its callers, and into its other loops.
        let mut next = 0;
        while let Some(&at) = path.get(next) {
            next += 1;
            let name = &self.steps[at].text;
            let calls = |caller: usize, step: &Step| {
                self.steps[at].kind == StepKind::Function
                    && self.phases[caller] == Phase::Placing
                    && step.reads.contains(name)
            };
            for step in self.all(calls).into_iter().flat_map(|caller| self.around(caller).chain([caller])) {
                if !path.contains(&step) {
                    path.push(step);
                }
            }
        }
        path.retain(|&at| {
            matches!(self.steps[at].kind, StepKind::Loop | StepKind::Condition) && at != self.score
        });
        let lists = self.all(|_, step| {
            let is_lister = |name: &String| name.contains("combinations") || name.contains("permutation");
            step.kind != StepKind::Function && step.reads.iter().any(is_lister)
        });
        let mut placings: Vec<usize> = lists.into_iter().chain(path).collect();
        // Archers stand along the columns, so the number of rows has no business here.
        placings.sort_by_key(|&at| !self.steps[at].reads.iter().any(|name| self.row_names.contains(name)));
        placings
    }

    /// The steps that keep the best score: where it is taken, and the others that set what it sets.
    pub fn keepers(&self) -> Vec<usize> {
        let kept: Vec<&String> =
            self.inside(self.score).chain([&self.steps[self.score]]).flat_map(|step| &step.writes).collect();
        let others = self.all(|_, step| {
            step.kind == StepKind::Simple && step.reads.iter().any(|name| kept.contains(&name))
        });
        [self.score].into_iter().chain(others).collect()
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

/// Whether `step` declares `name`, gives it a whole new value, or empties it.
fn resets(step: &Step, name: &str) -> bool {
    let text: String = step.text.split_whitespace().collect();
    let empties = step.reads.iter().any(|name| matches!(name.as_str(), "clear" | "fill" | "memset"))
        || is_on_grid(step)
            && ["=0", "=false", "=False"].iter().any(|end| text.trim_end_matches(';').ends_with(end));
    step.writes.iter().any(|written| written == name)
        && (empties || step.declares || text.starts_with(&format!("{name}=")))
}

fn is_on_grid(step: &Step) -> bool {
    step.text.contains("][")
}

/// Such as `0 <= x < n and 0 <= y < m`.
fn is_bounds_test(test: &Step) -> bool {
    test.text.matches(['<', '>']).count() >= 3 && test.text.contains('0')
}
