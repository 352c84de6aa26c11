//! What a log must pass before its games are shown. A false game costs more than none.

use super::archers::columns_of;
use super::played::{Played, Victim, true_game};
use super::sample::Sample;
use super::scores::Scored;
use super::victims::VictimReading;

/// The games, with their victims if some reading passes the checks.
pub fn played(readings: &[VictimReading], sample: &Sample, games: &[Scored]) -> Vec<Played> {
    let archers: Vec<Vec<usize>> = games.iter().map(|game| columns_of(game.archers)).collect();
    let truths: Vec<Vec<Victim>> =
        archers.iter().map(|archers| Victim::all_of(&true_game(&sample.board, archers))).collect();
    let readable = readings.iter().filter_map(|reading| {
        let read = |game| Some(reading.read(sample, game)?.into_iter().map(|(victim, _)| victim).collect());
        let victims: Vec<Vec<Victim>> = games.iter().map(read).collect::<Option<_>>()?;
        let adds_up = victims.iter().zip(games).all(|(victims, game)| victims.len() as i64 == game.kills);
        // If they do not add up, the miscount is the finding, provided that the victims are right.
        let is_right = victims == truths;
        (adds_up || is_right).then_some(((!adds_up, !is_right), *reading, victims))
    });
    let (reading, victims) =
        readable.min_by_key(|each| each.0).map(|(_, reading, victims)| (reading, victims)).unzip();
    let played = archers.into_iter().enumerate().map(|(at, archers)| Played {
        archers,
        kills: games[at].kills,
        expected: truths[at].len(),
        victims: victims.as_ref().map(|victims: &Vec<Vec<Victim>>| victims[at].clone()),
        turns: reading.map_or(0, |reading| sample.log.indices(reading.turn.rarest, &games[at].time).len()),
    });
    played.collect()
}

/// Whether the scores of `games` can be believed. `has_failed` is whether the program is known to
/// print a wrong answer on some other board.
pub fn is_believable(games: &[Played], sample: &Sample, has_failed: bool) -> bool {
    let Some(best) = games.iter().map(|game| game.kills).max() else { return false };
    let is_faulty = has_failed || sample.answer != sample.expected as i64;
    games.iter().all(|game| {
        let adds_up = game.victims.as_ref().is_some_and(|victims| victims.len() as i64 == game.kills);
        // With nothing else to bear it out, a wrong score needs the output's support. Four archers
        // may be two games that were read as one.
        let explains_output = is_faulty && best == sample.answer && game.archers.len() <= 3;
        game.kills == game.expected as i64 || adds_up || explains_output
    })
}
