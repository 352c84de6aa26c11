//! The lines behind a broken rule: those whose [role](super::roles) is to keep that rule.
//!
//! One game says which rule broke. All the wrong games together say more: if no first turn is ever
//! wrong, the aim is sound, and the fault is in what a turn leaves for the next.

use std::sync::Arc;

use super::broken::{Broken, broken_rule};
use super::played::{Played, Victim, true_game};
use super::roles::Roles;
use crate::puzzle::board::Board;
use crate::source::instrument::StepKind;
use crate::source::{Evidence, Location};

const MOST_LOCATIONS: usize = 3;
/// With fewer wrong games, what they share may be chance.
const FEWEST_FOR_A_PATTERN: usize = 4;

/// How one game went wrong.
#[derive(Clone, Copy, Debug)]
struct Symptom {
    broken: Broken,
    is_first_game: bool,
    /// On the turn that went wrong, the leftmost archer's target lived.
    fails_first_archer: bool,
}

/// What it takes to point at lines.
#[derive(Clone, Debug)]
pub struct Blame {
    file: String,
    roles: Arc<Roles>,
    symptoms: Vec<Symptom>,
    games: usize,
}

impl Blame {
    pub fn new(file: &str, roles: Roles) -> Self {
        Self { file: file.to_owned(), roles: Arc::new(roles), symptoms: Vec::new(), games: 0 }
    }

    /// Takes note of a program's games on one board.
    pub fn observe(&mut self, board: &Board, games: &[Played]) {
        self.games += games.len();
        for (index, game) in games.iter().enumerate() {
            let (Some(broken), Some(own)) = (broken_rule(board, game), &game.victims) else { continue };
            let first_target = broken.turn().and_then(|turn| {
                let truth = true_game(board, &game.archers);
                Some(Victim::new(turn, truth.turns().get(turn)?.shots().first()?.target()?))
            });
            let fails_first_archer = first_target.is_some_and(|target| !own.contains(&target));
            self.symptoms.push(Symptom { broken, is_first_game: index == 0, fails_first_archer });
        }
    }

    /// The likeliest first.
    pub fn locations(&self, broken: Broken) -> Vec<Location> {
        let mut steps = self.leftovers(broken);
        steps.truncate(MOST_LOCATIONS);
        steps.extend(in_turns(&self.keepers_of(broken)));
        let times_seen =
            |rule: &Broken| self.symptoms.iter().filter(|seen| seen.broken.id() == rule.id()).count();
        let commonest = self.symptoms.iter().take(200).map(|symptom| symptom.broken).max_by_key(times_seen);
        steps.extend(
            commonest
                .filter(|_| broken.turn().is_some())
                .map(|rule| in_turns(&self.keepers_of(rule)))
                .unwrap_or_default(),
        );

        let spans = gather(steps.into_iter().map(|step| self.span(step)));
        spans
            .into_iter()
            .map(|(first, last)| Location::new(&self.file, first, last, Evidence::Game))
            .collect()
    }

    /// Where one game, turn or archer leaves something behind for the next, if only later ones go wrong.
    fn leftovers(&self, broken: Broken) -> Vec<usize> {
        let (roles, wrong) = (&self.roles, self.symptoms.len());
        let never = |happens: fn(&Symptom) -> bool| !self.symptoms.iter().any(happens);
        // These are rare on a first turn whatever their cause.
        let comes_late = matches!(broken, Broken::EndsEarly(_) | Broken::WrongTie(..) | Broken::ExtraKill(_));
        if wrong < FEWEST_FOR_A_PATTERN || broken.turn().is_none() || matches!(broken, Broken::Miscount(_)) {
            Vec::new()
        } else if never(|symptom| symptom.is_first_game) && 2 * wrong > self.games {
            roles.turn.into_iter().collect()
        } else if never(|symptom| symptom.broken.turn() == Some(0)) && !comes_late {
            roles.moves()
        } else if never(|symptom| symptom.fails_first_archer) {
            roles.shared_by_archers()
        } else {
            Vec::new()
        }
    }

    /// The steps of each role that keeps the rule, from the likeliest role.
    fn keepers_of(&self, broken: Broken) -> Vec<Vec<usize>> {
        let roles = &self.roles;
        let (best, sorts, victims) = (roles.best_so_far(), roles.sorts(), roles.victims.clone());
        let (ties, nearer): (Vec<usize>, Vec<usize>) = best.iter().partition(|&&at| self.is_about_ties(at));
        let choices = [best, roles.first_hits(), roles.filters()]
            .into_iter()
            .find(|steps| !steps.is_empty())
            .unwrap_or_default();
        // A search that stops at its first hit chooses by the order in which it looks.
        let is_loop = |&at: &usize| roles.steps[at].kind == StepKind::Loop;
        let scans = choices.iter().take(1).flat_map(|&at| roles.around(at).filter(is_loop).take(2));
        let order = Some(roles.directions()).filter(|tables| !tables.is_empty()).unwrap_or(scans.collect());
        let moves = if broken.turn() > Some(0) { roles.moves() } else { Vec::new() };
        match broken {
            Broken::PlacementSkipped | Broken::PlacementIllegal => vec![roles.placings()],
            Broken::BestLost => vec![roles.keepers()],
            Broken::Miscount(_) => vec![roles.counts(), victims],
            Broken::EndsEarly(_) => vec![roles.endings(), moves],
            Broken::WrongTie(..) => vec![ties, nearer, sorts, order, choices],
            Broken::NotNearest(..) => vec![sorts, choices, order, roles.distances()],
            Broken::OutOfRange(_) => vec![roles.range_tests(), roles.distances(), choices, moves],
            Broken::MissedShot(_) => {
                vec![choices, roles.range_tests(), roles.vetoes(), moves, sorts, victims]
            }
            Broken::DeadTarget(..) => vec![ties, choices, victims, moves],
            Broken::ExtraKill(_) => vec![victims, choices, sorts, order],
        }
    }

    fn is_about_ties(&self, test: usize) -> bool {
        let steps = &self.roles.steps;
        let outer = steps[test]
            .parent
            .filter(|&outer| steps[outer].kind == StepKind::Condition && !steps[outer].text.contains("]["));
        [test].into_iter().chain(outer).any(|at| steps[at].text.contains("=="))
    }

    /// The lines to quote for a step: a test with what it lets happen, or a statement with its test or loop.
    fn span(&self, at: usize) -> (usize, usize) {
        let (step, parent) =
            (&self.roles.steps[at], self.roles.steps[at].parent.map(|at| &self.roles.steps[at]));
        let is_near = |first: usize| step.lines.1 < first + Location::MOST_LINES;
        let (first, last) = match (step.kind, parent) {
            (StepKind::Loop, _) => step.lines,
            (StepKind::Simple, Some(outer)) if outer.kind != StepKind::Function && is_near(outer.lines.0) => {
                (outer.lines.0, outer.end_line)
            }
            (StepKind::Condition, Some(outer)) if step.leaves && step.end_line == step.lines.1 => {
                (step.lines.0, outer.end_line)
            }
            _ => (step.lines.0, step.end_line),
        };
        (first, last.clamp(first, first + Location::MOST_LINES - 1))
    }
}

/// The first few of `spans` that are apart, each grown by the later ones that fit in with it.
fn gather(spans: impl Iterator<Item = (usize, usize)>) -> Vec<(usize, usize)> {
    let mut kept: Vec<(usize, usize)> = Vec::new();
    for (first, last) in spans {
        let is_new = |line: &usize| kept.iter().all(|known| !(known.0..=known.1).contains(line));
        // The rest of a body that is already quoted in part is not worth a place.
        let Some(first) = (first..=last).take(2).find(is_new) else { continue };
        let last = (first..=last).take_while(is_new).last().unwrap_or(first);
        let joined = |known: &(usize, usize)| (known.0.min(first), known.1.max(last));
        let holds =
            |span: (usize, usize)| kept.iter().filter(|known| (span.0..=span.1).contains(&known.0)).count();
        let fits = |span: (usize, usize)| span.1 - span.0 < Location::MOST_LINES && holds(span) == 1;
        match kept.iter().position(|known| known.0 <= last + 2 && first <= known.1 + 2 && fits(joined(known)))
        {
            Some(at) => kept[at] = joined(&kept[at]),
            None if kept.len() < MOST_LOCATIONS => kept.push((first, last)),
            None => {}
        }
    }
    kept
}

/// The first of each list, then the second of each, and so on.
fn in_turns(lists: &[Vec<usize>]) -> Vec<usize> {
    let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
    (0..longest).flat_map(|rank| lists.iter().filter_map(move |list| list.get(rank))).copied().collect()
}
