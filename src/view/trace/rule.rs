//! The broken rule, in words.

use crate::puzzle::trace::{Absence, Broken, Comparison, Target, Victim};
use crate::view::game::Wording;

/// Where the program's game went wrong and how; or that it is right at this placement.
pub fn broken_rule(comparison: &Comparison, wording: Wording) -> String {
    let (locale, expected) = (wording.locale, comparison.expected);
    let archers = &wording.columns(&comparison.archers);
    let Some(kills) = comparison.kills() else { return locale.never_played(archers, expected) };
    let cell = |victim: Victim| {
        let base = wording.base as isize;
        format!("({},{})", victim.row_on_its_turn() + base, victim.column + base)
    };
    let archer = |target: Target| target.archer + wording.base;
    let what = match comparison.broken {
        None if kills == expected as i64 => return locale.plays_rightly(archers, kills),
        None | Some(Broken::PlacementSkipped) => return locale.scores_wrongly(archers, kills, expected),
        Some(Broken::PlacementIllegal) => return locale.plays_illegally(archers, kills),
        Some(Broken::BestLost) => return locale.loses_the_best(archers, kills, comparison.answer),
        Some(Broken::Miscount(None)) => return locale.miscounts(archers, kills, expected),
        Some(Broken::Miscount(Some(victim))) => locale.counted_again(&cell(victim)),
        Some(Broken::MissedShot(target)) => locale.missed_shot(&cell(target.enemy), archer(target)),
        Some(Broken::EndsEarly(target)) => locale.ended_early(&cell(target.enemy), archer(target)),
        Some(Broken::NotNearest(target, victim)) => {
            locale.killed_farther(&cell(victim), &cell(target.enemy), archer(target))
        }
        Some(Broken::WrongTie(target, victim)) => {
            locale.broke_tie_wrongly(&cell(victim), &cell(target.enemy), archer(target), target.distance)
        }
        Some(Broken::OutOfRange(victim)) => {
            locale.killed_out_of_range(&cell(victim), comparison.board.range())
        }
        Some(Broken::ExtraKill(victim)) => locale.killed_extra(&cell(victim)),
        Some(Broken::DeadTarget(victim, Absence::Empty)) => locale.killed_empty(&cell(victim)),
        Some(Broken::DeadTarget(victim, Absence::Dead)) => locale.killed_dead(&cell(victim)),
        Some(Broken::DeadTarget(victim, Absence::OffTheBoard)) => locale.killed_outside(&cell(victim)),
    };
    locale.on_turn(archers, comparison.turn().unwrap_or(0) + 1, &what)
}
