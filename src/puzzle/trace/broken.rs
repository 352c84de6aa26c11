//! The first rule that a program's game breaks.
//!
//! On the first turn whose victims differ, the program's own board is checked first, if it is known.
//! Only if that has the true targets are the victims checked against the rules of aiming. The log does
//! not say who shot whom, and nothing here claims to know.

use super::played::{Illegal, Played, Victim, by_the_rules, targets_among, true_game};
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::game::{Shot, Trace};

/// The enemy that an archer must shoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub archer: usize,
    pub enemy: Victim,
    pub distance: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Broken {
    PlacementSkipped,
    PlacementIllegal(Illegal),
    /// A later game began on something other than the input.
    LeftOver(Stray),
    /// The first game did.
    WrongStart(Stray),
    /// A later turn began on something other than the rules leave.
    WrongMove(Stray),
    /// The victims differ, and it is not known whether the aim or the board is at fault.
    OtherVictims {
        killed: Option<Victim>,
        spared: Option<Target>,
    },
    MissedShot(Target),
    /// The target lived, and an enemy farther from its archer died.
    NotNearest(Target, Victim),
    /// The target lived, and an enemy as near to its archer died.
    WrongTie(Target, Victim),
    OutOfRange(Victim),
    DeadTarget(Victim, Absence),
    /// Every target died, and so did this enemy.
    ExtraKill(Victim),
    /// With the enemy that was counted twice, if that is known.
    Miscount(Option<Victim>),
    EndsEarly(Target),
    /// The scores do not explain the output.
    BestLost,
}

/// A cell in which a program's board differs from the true one as a turn begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    Missing(Victim),
    Extra(Victim),
    /// An extra enemy that the program has already killed.
    Undead(Victim),
    /// Every survivor of the turn before is where it was.
    Unmoved(Victim),
}

impl Stray {
    pub fn enemy(self) -> Victim {
        let (Self::Missing(enemy) | Self::Extra(enemy) | Self::Undead(enemy) | Self::Unmoved(enemy)) = self;
        enemy
    }
}

/// Why a cell holds no enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    Empty,
    Dead,
    OffTheBoard,
}

impl Broken {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether it would be the archers' fault, given the true board.
    pub fn is_about_aim(self) -> bool {
        matches!(
            self,
            Self::MissedShot(_)
                | Self::NotNearest(..)
                | Self::WrongTie(..)
                | Self::OutOfRange(_)
                | Self::DeadTarget(..)
                | Self::ExtraKill(_)
        )
    }

    pub fn stray(self) -> Option<Stray> {
        match self {
            Self::LeftOver(stray) | Self::WrongStart(stray) | Self::WrongMove(stray) => Some(stray),
            _ => None,
        }
    }

    /// The enemy that should have lived.
    pub fn wrong_victim(self) -> Option<Victim> {
        match self {
            Self::NotNearest(_, victim)
            | Self::WrongTie(_, victim)
            | Self::OutOfRange(victim)
            | Self::DeadTarget(victim, _)
            | Self::ExtraKill(victim) => Some(victim),
            Self::Miscount(victim) | Self::OtherVictims { killed: victim, .. } => victim,
            _ => None,
        }
    }

    /// The enemy that should have died.
    pub fn target(self) -> Option<Target> {
        match self {
            Self::MissedShot(target)
            | Self::NotNearest(target, _)
            | Self::WrongTie(target, _)
            | Self::EndsEarly(target) => Some(target),
            Self::OtherVictims { spared, .. } => spared,
            _ => None,
        }
    }

    /// From 0.
    pub fn turn(self) -> Option<usize> {
        let enemy = self.wrong_victim().or(self.target().map(|target| target.enemy));
        enemy.or(self.stray().map(Stray::enemy)).map(|enemy| enemy.turn)
    }
}

pub(super) fn broken_rule(board: &Board, played: &Played) -> Option<Broken> {
    let own = played.victims.as_ref()?;
    let truth = true_game(board, &played.archers);
    let right = Victim::all_of(&truth);
    let is_repeat = |at: usize| at > 0 && own[at - 1] == own[at];
    let extra = (0..own.len()).filter(|&at| !right.contains(&own[at]) || is_repeat(at)).map(|at| own[at]);
    let missing = right.iter().filter(|victim| !own.contains(victim)).copied();
    let Some(turn) = extra.clone().chain(missing.clone()).map(|victim| victim.turn).min() else {
        return (played.kills != played.expected as i64).then_some(Broken::Miscount(None));
    };
    let disputed: Vec<Victim> = extra.clone().chain(missing).filter(|victim| victim.turn == turn).collect();
    if let Some(broken) = wrong_board(board, played, turn, &disputed) {
        return Some(broken);
    }
    let (repeats, extra): (Vec<Victim>, Vec<Victim>) =
        extra.filter(|victim| victim.turn == turn).partition(|victim| right.contains(victim));
    let distance = |archer: usize, victim: Victim| {
        victim.column.abs_diff(archer as isize) + victim.row_on_its_turn().abs_diff(board.rows() as isize)
    };
    let in_range = |archer: usize, victim: Victim| distance(archer, victim) <= board.range();

    for &victim in &extra {
        if let Some(absence) = absence(board, &right, victim) {
            return Some(Broken::DeadTarget(victim, absence));
        }
        if !played.archers.iter().any(|&archer| in_range(archer, victim)) {
            return Some(Broken::OutOfRange(victim));
        }
    }
    let spared: Vec<Target> = targets(&truth, turn).filter(|target| !own.contains(&target.enemy)).collect();
    let swaps = spared.iter().flat_map(|&target| extra.iter().map(move |&victim| (target, victim)));
    let farther_by = |&(target, victim): &(Target, Victim)| distance(target.archer, victim) - target.distance;
    let swap = swaps.filter(|&(target, victim)| in_range(target.archer, victim)).min_by_key(farther_by);
    Some(match (swap, spared.first(), extra.first()) {
        (Some(swap), ..) if farther_by(&swap) == 0 => Broken::WrongTie(swap.0, swap.1),
        (Some((target, victim)), ..) => Broken::NotNearest(target, victim),
        (None, Some(&target), _) if played.turns <= turn => Broken::EndsEarly(target),
        (None, Some(&target), _) => Broken::MissedShot(target),
        (None, None, Some(&victim)) => Broken::ExtraKill(victim),
        (None, None, None) => Broken::Miscount(repeats.first().copied()),
    })
}

/// Where the program's board first went wrong, if that bears on the `disputed` victims of `turn`.
fn wrong_board(board: &Board, played: &Played, turn: usize, disputed: &[Victim]) -> Option<Broken> {
    let (boards, victims) = played.boards.as_ref().zip(played.victims.as_ref())?;
    let truth = |turn| by_the_rules(board, victims, turn);
    let targets = |standing| targets_among(standing, board, &played.archers);
    let right = truth(turn);
    // A game that is already over may have ended because its board was empty too soon.
    if let Some(own) = boards.get(turn) {
        let differs = |cell| own.contains(&cell) != right.contains(&cell);
        if targets(own) == targets(&right)
            && !disputed.iter().filter_map(|victim| victim.place()).any(differs)
        {
            return None;
        }
    }
    let (turn, own) = boards.iter().enumerate().take(turn + 1).find(|&(turn, own)| *own != truth(turn))?;
    let enemy_on = |cell: Cell| Victim { row: cell.row as isize - turn as isize, ..Victim::new(turn, cell) };
    let is_elsewhere = |cell: &Cell| disputed.iter().all(|victim| victim.column != cell.column as isize);
    let cell = own.symmetric_difference(&truth(turn)).copied().min_by_key(is_elsewhere)?;
    let enemy = enemy_on(cell);
    let earlier = || victims.iter().filter(|victim| victim.turn < turn);
    let is_unmoved = turn.checked_sub(1).is_some_and(|before| {
        let has_died =
            |cell: &&Cell| earlier().any(|victim| victim.turn == before && victim.place() == Some(**cell));
        !own.is_empty() && boards[before].iter().filter(|cell| !has_died(cell)).eq(own)
    });
    let stray = if is_unmoved {
        Stray::Unmoved(enemy)
    } else if !own.contains(&cell) {
        Stray::Missing(enemy)
    } else if earlier().any(|victim| (victim.row, victim.column) == (enemy.row, enemy.column)) {
        Stray::Undead(enemy)
    } else {
        Stray::Extra(enemy)
    };
    Some(match (turn, played.has_leftovers) {
        (0, false) => Broken::WrongStart(stray),
        (0, true) => Broken::LeftOver(stray),
        _ => Broken::WrongMove(stray),
    })
}

fn targets(truth: &Trace, turn: usize) -> impl Iterator<Item = Target> {
    let target = move |shot: &Shot| {
        let enemy = Victim::new(turn, shot.target()?);
        Some(Target { archer: shot.archer(), enemy, distance: shot.distance()? })
    };
    truth.turns().get(turn).into_iter().flat_map(|turn| turn.shots()).filter_map(target)
}

/// `None` if an enemy stands at `victim`, in a game whose earlier victims are those of `right`.
fn absence(board: &Board, right: &[Victim], victim: Victim) -> Option<Absence> {
    let is_inside = (0..board.rows() as isize).contains(&victim.row_on_its_turn())
        && (0..board.columns() as isize).contains(&victim.column);
    let died_earlier = |other: &Victim| other.turn < victim.turn && other.cell() == victim.cell();
    if !is_inside {
        Some(Absence::OffTheBoard)
    } else if !victim.cell().is_some_and(|cell| board.has_enemy(cell)) {
        Some(Absence::Empty)
    } else {
        right.iter().any(died_earlier).then_some(Absence::Dead)
    }
}
