//! The broken rule, in words.

use crate::puzzle::trace::{Absence, Broken, Comparison, Stray, Target, Victim};
use crate::view::game::Wording;
use crate::view::safe;

/// Where the program's game went wrong and how; or that it is right at this placement.
pub fn broken_rule(comparison: &Comparison, wording: Wording) -> String {
    let (locale, expected) = (wording.locale, comparison.expected);
    let archers = &wording.columns(&comparison.archers);
    let cell = |victim: Victim| {
        let base = wording.base as isize;
        format!("({},{})", victim.row_on_its_turn() + base, victim.column + base)
    };
    let archer = |target: Target| target.archer + wording.base;
    let name = &comparison.variable.as_ref().map(|variable| safe::line(&variable.name)).unwrap_or_default();
    let stray = |stray: Stray| match stray {
        Stray::Missing(enemy) => locale.lacks_enemy(name, &cell(enemy)),
        Stray::Extra(enemy) => locale.has_extra_enemy(name, &cell(enemy)),
        Stray::Undead(enemy) => locale.has_dead_enemy(name, &cell(enemy)),
        Stray::Unmoved(_) => locale.has_not_moved(name),
    };
    let turn = comparison.turn().unwrap_or(0) + 1;
    let what = match (comparison.broken, comparison.kills()) {
        (Some(Broken::PlacementIllegal(illegal)), _) => {
            return locale.plays_illegally(&wording.columns(&illegal.columns()), illegal.kills);
        }
        (Some(Broken::PlacementSkipped), _) => return locale.never_played(archers, expected),
        (_, None) => return locale.not_seen_to_play(archers, expected),
        (None, Some(kills)) if kills == expected as i64 => return locale.plays_rightly(archers, kills),
        (None, Some(kills)) => return locale.scores_wrongly(archers, kills, expected),
        (Some(Broken::BestLost), Some(kills)) => {
            return locale.loses_the_best(archers, kills, comparison.answer);
        }
        (Some(Broken::Miscount(None)), Some(kills)) => return locale.miscounts(archers, kills, expected),
        (Some(Broken::LeftOver(found)), _) => return locale.starts_on_leftovers(archers, &stray(found)),
        (Some(Broken::WrongStart(found)), _) => return locale.starts_wrongly(archers, &stray(found)),
        (Some(Broken::WrongMove(found)), _) => return locale.moves_wrongly(archers, turn, &stray(found)),
        (Some(Broken::OtherVictims { killed, spared }), _) => {
            let spared = spared.map(|target| cell(target.enemy)).unwrap_or_default();
            let what = match killed.map(cell) {
                None => locale.did_not_kill(&spared),
                Some(killed) if spared.is_empty() => locale.killed_another(&killed),
                Some(killed) => locale.killed_instead(&killed, &spared),
            };
            format!("{what} {}", locale.aim_or_board())
        }
        (Some(Broken::Miscount(Some(victim))), _) => locale.counted_again(&cell(victim)),
        (Some(Broken::MissedShot(target)), _) => locale.missed_shot(&cell(target.enemy), archer(target)),
        (Some(Broken::EndsEarly(target)), _) => locale.ended_early(&cell(target.enemy), archer(target)),
        (Some(Broken::NotNearest(target, victim)), _) => {
            locale.killed_farther(&cell(victim), &cell(target.enemy), archer(target))
        }
        (Some(Broken::WrongTie(target, victim)), _) => {
            locale.broke_tie_wrongly(&cell(victim), &cell(target.enemy), archer(target), target.distance)
        }
        (Some(Broken::OutOfRange(victim)), _) => {
            locale.killed_out_of_range(&cell(victim), comparison.board.range())
        }
        (Some(Broken::ExtraKill(victim)), _) => locale.killed_extra(&cell(victim)),
        (Some(Broken::DeadTarget(victim, Absence::Empty)), _) => locale.killed_empty(&cell(victim)),
        (Some(Broken::DeadTarget(victim, Absence::Dead)), _) => locale.killed_dead(&cell(victim)),
        (Some(Broken::DeadTarget(victim, Absence::OffTheBoard)), _) => locale.killed_outside(&cell(victim)),
    };
    locale.on_turn(archers, turn, &what)
}
