//! What a log must pass before its games are shown. A false game costs more than none.

use super::archers::columns_of;
use super::played::{Archers, Illegal, Played, Victim, true_game};
use super::sample::Sample;
use super::scores::Scored;
use super::victims::VictimReading;
use crate::puzzle::board::limits::OFFICIAL_ARCHERS;
use crate::puzzle::board::{Board, Placement};

/// The games that have three legal archers, with their victims if some reading passes the checks.
pub fn played(readings: &[VictimReading], sample: &Sample, games: &[Scored]) -> Vec<Played> {
    let (mut played, mut truths) = (Vec::new(), Vec::new());
    for (position, game) in games.iter().enumerate() {
        let Some(archers) = Archers::new(&columns_of(game.archers), &sample.board) else { continue };
        let truth = Victim::all_of(&true_game(&sample.board, &archers));
        let (kills, expected) = (game.kills, truth.len());
        played.push(Played {
            archers,
            position,
            kills,
            expected,
            victims: None,
            turns: 0,
            boards: None,
            has_leftovers: false,
        });
        truths.push(truth);
    }
    let readable = readings.iter().filter_map(|reading| {
        let read = |played: &Played| {
            Some(
                reading
                    .read(sample, &games[played.position])?
                    .into_iter()
                    .map(|(victim, _)| victim)
                    .collect(),
            )
        };
        let victims: Vec<Vec<Victim>> = played.iter().map(read).collect::<Option<_>>()?;
        let adds_up = victims.iter().zip(&played).all(|(victims, game)| victims.len() as i64 == game.kills);
        // If they do not add up, the miscount is the finding, provided that the victims are right.
        let is_right = victims == truths;
        (adds_up || is_right).then_some(((!adds_up, !is_right), reading, victims))
    });
    if let Some((_, reading, victims)) = readable.min_by_key(|each| each.0) {
        for (played, victims) in played.iter_mut().zip(victims) {
            played.turns = sample.log.indices(reading.turn.rarest, &games[played.position].time).len();
            played.victims = Some(victims);
        }
    }
    played
}

/// The games whose archers are known to be illegal.
pub fn illegal(board: &Board, games: &[Scored]) -> Vec<Illegal> {
    // Archers who share a column add games. Otherwise, the program just never looked at the others.
    let may_share = Placement::all(board.columns(), OFFICIAL_ARCHERS).count() < games.len();
    let is_illegal = |game: &&Scored| {
        let columns = columns_of(game.archers);
        let is_known = match columns.len() {
            0 => false,
            1..OFFICIAL_ARCHERS => may_share,
            OFFICIAL_ARCHERS => true,
            // More may be two games that were read as one, unless the score is theirs.
            _ => game.kills == true_game(board, &columns).kills() as i64,
        };
        is_known && Archers::new(&columns, board).is_none()
    };
    games.iter().filter(is_illegal).map(|game| Illegal { columns: game.archers, kills: game.kills }).collect()
}

/// Whether the scores of `played` can be believed. `best` is the best score of all games, legal or
/// not, and `has_failed` whether the program is known to print a wrong answer on some other board.
pub fn is_believable(played: &[Played], best: i64, sample: &Sample, has_failed: bool) -> bool {
    let is_faulty = has_failed || sample.answer != sample.expected as i64;
    // With nothing else to bear it out, a wrong score needs the output's support.
    let explains_output = is_faulty && best == sample.answer;
    played.iter().all(|game| {
        let adds_up = game.victims.as_ref().is_some_and(|victims| victims.len() as i64 == game.kills);
        game.kills == game.expected as i64 || adds_up || explains_output
    })
}
