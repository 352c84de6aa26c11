//! The lines behind a broken rule: those whose [role](super::roles) is to keep that rule.

use super::finding::Broken;
use super::roles::Roles;
use crate::source::instrument::StepKind;
use crate::source::{Evidence, Location};

const MOST_LOCATIONS: usize = 3;

/// What it takes to point at lines.
#[derive(Debug)]
pub struct Blame {
    pub file: String,
    pub roles: Roles,
    /// Only the first game on a board is right, so something is left over from each for the next.
    pub carries_over: bool,
}

impl Blame {
    /// The likeliest first. Each role gets a place before any gets a second.
    pub fn locations(&self, broken: Broken) -> Vec<Location> {
        let suspects = self.suspects(broken);
        let longest = suspects.iter().map(Vec::len).max().unwrap_or(0);
        let in_turn = (0..longest).flat_map(|rank| suspects.iter().filter_map(move |steps| steps.get(rank)));
        let mut locations: Vec<Location> = Vec::new();
        for &step in in_turn {
            let (line, location) = (self.roles.steps[step].lines.0, self.location(step));
            match locations.iter().find(|known| known.overlaps(&location)) {
                None => locations.push(location),
                Some(known) if line > known.end_line => locations.push(Location { line, ..location }),
                Some(_) => {}
            }
        }
        locations.truncate(MOST_LOCATIONS);
        locations
    }

    /// The steps of each role that may be at fault, from the likeliest role.
    fn suspects(&self, broken: Broken) -> Vec<Vec<usize>> {
        let roles = &self.roles;
        let (best, hits, sorts, victims) =
            (roles.best_so_far(), roles.first_hits(), roles.sorts(), roles.victims.clone());
        let choices = [&best, &hits, &roles.filters()]
            .into_iter()
            .find(|steps| !steps.is_empty())
            .cloned()
            .unwrap_or_default();
        // A search that stops at its first hit chooses by the order in which it looks.
        let is_loop = |&at: &usize| roles.steps[at].kind == StepKind::Loop;
        let scans: Vec<usize> =
            choices.iter().take(1).flat_map(|&at| roles.around(at).filter(is_loop).take(2)).collect();
        let order = Some(roles.directions()).filter(|tables| !tables.is_empty()).unwrap_or(scans);
        let moves = if broken.turn() > Some(0) { roles.moves() } else { Vec::new() };
        let mut suspects = match broken {
            Broken::PlacementSkipped | Broken::PlacementIllegal => vec![roles.placings()],
            Broken::BestLost => vec![roles.keepers()],
            Broken::Miscount(_) => vec![roles.counts(), victims],
            Broken::EndsEarly(_) => vec![roles.endings(), moves],
            Broken::WrongTie(..) if !best.is_empty() => {
                let (ties, others) = best.iter().partition(|&&at| self.is_about_ties(at));
                vec![ties, others, sorts, order]
            }
            Broken::WrongTie(..) => vec![sorts, order, choices],
            Broken::NotNearest(..) => vec![sorts, choices, order, roles.distances()],
            Broken::OutOfRange(_) => vec![roles.range_tests(), roles.distances(), choices, moves],
            Broken::MissedShot(_) => vec![choices, roles.range_tests(), roles.vetoes(), moves, sorts],
            Broken::DeadTarget(..) => vec![moves, choices, victims],
            Broken::ExtraKill(_) => vec![victims, choices, sorts, order],
        };
        if self.carries_over && broken.turn().is_some() {
            suspects.insert(0, roles.turn.into_iter().collect());
        }
        suspects
    }

    fn is_about_ties(&self, test: usize) -> bool {
        let outer = self.roles.steps[test]
            .parent
            .filter(|&outer| self.roles.steps[outer].kind == StepKind::Condition);
        [test].into_iter().chain(outer).any(|at| self.roles.steps[at].text.contains("=="))
    }

    /// A step with what it holds; or, for a simple one, with the test or loop that holds it.
    fn location(&self, at: usize) -> Location {
        let steps = &self.roles.steps;
        let is_near = |&outer: &usize| {
            steps[at].kind == StepKind::Simple
                && steps[outer].kind != StepKind::Function
                && steps[at].lines.1 < steps[outer].lines.0 + Location::MOST_LINES
        };
        let shown = &steps[steps[at].parent.filter(is_near).unwrap_or(at)];
        Location::new(&self.file, shown.lines.0, shown.end_line, Evidence::Game)
    }
}
