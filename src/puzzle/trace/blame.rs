//! The lines behind a broken rule: those whose [role](super::roles) is to keep that rule.
//!
//! One game says which rule broke. All the wrong games together say more: if no first turn is ever
//! wrong, the aim is sound, and the fault is in what a turn leaves for the next.

use std::sync::Arc;

use super::broken::{Absence, Broken, Stray, broken_rule};
use super::played::{Played, Victim, true_game};
use super::roles::{Role, Roles};
use crate::puzzle::board::Board;
use crate::source::instrument::StepKind;
use crate::source::{Evidence, Location};

const MOST_SUSPECTS: usize = 3;
/// With fewer wrong games, what they share may be chance.
const FEWEST_FOR_A_PATTERN: usize = 4;

/// The variable in which a program keeps its enemies.
#[derive(Clone, Debug)]
pub struct BoardVariable {
    pub name: String,
    /// If not, its archers are taken to move instead.
    pub moves: bool,
}

/// Lines to look at, and why.
#[derive(Clone, Debug)]
pub struct Suspect {
    pub location: Location,
    pub role: Role,
}

/// How one game went wrong.
#[derive(Clone, Copy, Debug)]
struct Symptom {
    broken: Broken,
    is_first_game: bool,
    /// On the turn that went wrong, the leftmost archer's target lived.
    fails_first_archer: bool,
    /// That turn had more victims than archers.
    has_extra_arrows: bool,
}

/// What it takes to name a rule, and to point at lines.
#[derive(Clone, Debug)]
pub struct Blame {
    file: String,
    roles: Arc<Roles>,
    pub variable: Option<BoardVariable>,
    symptoms: Vec<Symptom>,
    games: usize,
}

impl Blame {
    pub fn new(file: &str, roles: Roles, variable: Option<BoardVariable>) -> Self {
        Self { file: file.to_owned(), roles: Arc::new(roles), variable, symptoms: Vec::new(), games: 0 }
    }

    /// Takes note of a program's games on one board.
    pub fn observe(&mut self, board: &Board, games: &[Played]) {
        self.games += games.len();
        for game in games {
            let (Some(broken), Some(own)) = (broken_rule(board, game), &game.victims) else { continue };
            let first_target = broken.turn().and_then(|turn| {
                let truth = true_game(board, &game.archers);
                Some(Victim::new(turn, truth.turns().get(turn)?.shots().first()?.target()?))
            });
            let fails_first_archer = first_target.is_some_and(|target| !own.contains(&target));
            let has_extra_arrows =
                own.iter().filter(|victim| Some(victim.turn) == broken.turn()).count() > game.archers.len();
            self.symptoms.push(Symptom {
                broken,
                is_first_game: game.position == 0,
                fails_first_archer,
                has_extra_arrows,
            });
        }
    }

    /// `broken`, unless it is a rule of aiming and the archers of `played` may have aimed rightly at a
    /// wrong board. No earlier game can spoil a first game, and no move can spoil a first turn.
    pub fn as_far_as_known(&self, broken: Broken, played: &Played) -> Broken {
        let Some(turn) = broken.turn().filter(|_| broken.is_about_aim()) else { return broken };
        let alike = || self.symptoms.iter().filter(|symptom| symptom.broken.id() == broken.id());
        let has_shown_wrong_board = self.symptoms.iter().any(|symptom| symptom.broken.stray().is_some());
        let checked = self.variable.as_ref().filter(|_| played.boards.is_some() || !has_shown_wrong_board);
        let starts_rightly =
            checked.is_some() || played.position == 0 || alike().any(|symptom| symptom.is_first_game);
        // A board that stands still does not show where the archers are, but does show who is past the wall.
        let is_past_the_wall = matches!(broken, Broken::DeadTarget(_, Absence::OffTheBoard));
        let moves_rightly = checked.is_some_and(|variable| variable.moves || is_past_the_wall)
            || turn == 0
            || alike().any(|symptom| symptom.broken.turn() == Some(0));
        if starts_rightly && moves_rightly {
            return broken;
        }
        Broken::OtherVictims { killed: broken.wrong_victim(), spared: broken.target() }
    }

    /// The likeliest first. Each has a role of its own.
    pub fn suspects(&self, broken: Broken) -> Vec<Suspect> {
        let times_seen =
            |rule: &Broken| self.symptoms.iter().filter(|seen| seen.broken.id() == rule.id()).count();
        let commonest = self.symptoms.iter().take(200).map(|symptom| symptom.broken).max_by_key(times_seen);
        let roles = (self.leftover(broken).into_iter()).chain(self.keepers_of(broken)).chain(
            commonest.filter(|_| broken.turn().is_some()).into_iter().flat_map(|rule| self.keepers_of(rule)),
        );
        let name = self.variable.as_ref().map(|variable| &*variable.name);
        let mut suspects: Vec<Suspect> = Vec::new();
        for role in roles {
            let is_quoted = |line: usize| {
                suspects
                    .iter()
                    .any(|suspect| (suspect.location.line..=suspect.location.end_line).contains(&line))
            };
            if suspects.len() == MOST_SUSPECTS || suspects.iter().any(|suspect| suspect.role == role) {
                continue;
            }
            let steps = self.roles.steps_of(role, name);
            let Some(&step) = steps.iter().find(|&&step| !is_quoted(self.roles.steps[step].lines.0)) else {
                continue;
            };
            let own_line = self.roles.steps[step].lines.0;
            let (first, last) =
                steps.iter().map(|&other| self.span(other)).fold(self.span(step), join_if_near);
            let first =
                (first..=own_line).rev().take_while(|&line| !is_quoted(line)).last().unwrap_or(own_line);
            let last = (own_line..=last).take_while(|&line| !is_quoted(line)).last().unwrap_or(own_line);
            suspects.push(Suspect { location: Location::new(&self.file, first, last, Evidence::Game), role });
        }
        suspects
    }

    /// What one game, turn or archer leaves behind for the next, if only later ones go wrong.
    fn leftover(&self, broken: Broken) -> Option<Role> {
        let wrong = self.symptoms.len();
        let never = |happens: fn(&Symptom) -> bool| !self.symptoms.iter().any(happens);
        // These are rare on a first turn whatever their cause.
        let comes_late = matches!(broken, Broken::EndsEarly(_) | Broken::WrongTie(..) | Broken::ExtraKill(_));
        let is_move_seen = self.variable.as_ref().is_some_and(|variable| variable.moves);
        if wrong < FEWEST_FOR_A_PATTERN || !(broken.is_about_aim() || matches!(broken, Broken::EndsEarly(_)))
        {
            None
        } else if never(|symptom| symptom.is_first_game) && 2 * wrong > self.games {
            Some(Role::Restores)
        } else if never(|symptom| symptom.broken.turn() == Some(0)) && !comes_late && !is_move_seen {
            Some(Role::Moves)
        } else {
            never(|symptom| symptom.fails_first_archer).then_some(Role::SharedByArchers)
        }
    }

    /// The roles that keep the rule, from the likeliest.
    fn keepers_of(&self, broken: Broken) -> Vec<Role> {
        use Role::*;
        let roles: &[Role] = match broken {
            Broken::PlacementSkipped | Broken::PlacementIllegal(_) => &[Places],
            Broken::BestLost => &[KeepsBest],
            Broken::LeftOver(_) | Broken::WrongStart(_) => &[Restores, StartsGame],
            Broken::WrongMove(Stray::Unmoved(_)) => &[Moves, PlaysTurns],
            Broken::WrongMove(Stray::Undead(_)) => &[Kills, Moves],
            Broken::WrongMove(Stray::Missing(_)) => &[Moves, Kills],
            Broken::WrongMove(Stray::Extra(_)) => &[Moves],
            Broken::Miscount(_) => &[Counts, Kills],
            Broken::EndsEarly(_) => &[Ends, PlaysTurns, Moves],
            Broken::WrongTie(..) => {
                &[BreaksTies, Sorts, Directions, KeepsNearest, Scans, TakesFirst, Filters]
            }
            Broken::NotNearest(..) => {
                &[Sorts, KeepsNearest, TakesFirst, Filters, Directions, Scans, Measures]
            }
            Broken::OutOfRange(_) => &[TestsRange, Measures, KeepsNearest, TakesFirst, Moves],
            Broken::MissedShot(_) => {
                &[SharedQueue, KeepsNearest, TakesFirst, TestsRange, Vetoes, Filters, Moves, Sorts, Kills]
            }
            Broken::DeadTarget(..) => &[SharedQueue, BreaksTies, KeepsNearest, TakesFirst, Kills, Moves],
            Broken::ExtraKill(_) if self.symptoms.iter().any(|symptom| symptom.has_extra_arrows) => {
                &[TakesFirst, KeepsNearest, Filters, Kills]
            }
            Broken::ExtraKill(_) | Broken::OtherVictims { .. } => {
                &[Kills, KeepsNearest, TakesFirst, Filters, Sorts, Directions]
            }
        };
        let may_have_moved_wrongly = broken.turn() > Some(0)
            && (broken.stray().is_some() || self.variable.as_ref().is_none_or(|variable| !variable.moves));
        roles.iter().copied().filter(|&role| role != Moves || may_have_moved_wrongly).collect()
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

/// `span` grown to hold `other`, if that is beside it and both fit in one location.
fn join_if_near(span: (usize, usize), other: (usize, usize)) -> (usize, usize) {
    let joined = (span.0.min(other.0), span.1.max(other.1));
    let is_near = span.0 <= other.1 + 2 && other.0 <= span.1 + 2;
    if is_near && joined.1 - joined.0 < Location::MOST_LINES { joined } else { span }
}
