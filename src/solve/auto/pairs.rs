//! A tighter table than solo kills give: neighbours cost each other shots.
//!
//! Every two archers that share a cell play a game of their own. One of them *loses* a turn if it
//! would shoot alone, but here has no target, or has only its partner's. More company never gives
//! such a turn back. So an archer is worth its solo kills, less the greater of its losses to its two
//! neighbours, and the best chain of such worths is found column by column.

use std::sync::Mutex;

use super::bounds::Table;
use super::field::Field;
use super::plan::Plan;
use super::pool;
use super::single::{Game, SHELL_WORK};
use super::solo::Solos;
use crate::solve::watch::{Meter, Stop, Watch};

/// The worth of archers that do not fit. Sums of it and of kills stay negative.
const IMPOSSIBLE: i64 = i64::MIN / 2;

/// The most that so many archers are worth from each column on, or `None` if that costs too much.
pub fn table(plan: &Plan, watch: &Watch) -> Result<Option<Table>, Stop> {
    let Plan { field, solos, archers, tactics, .. } = *plan;
    let columns = field.board.columns();
    // Gaps from 1 to one less than this make a pair. 0 stands for no neighbour.
    let gaps = field.apart().min(columns);
    let pairs = columns as u64 * gaps as u64;
    let work = pairs * (4 * SHELL_WORK as u64 * field.board.rows() as u64 + archers as u64 * gaps as u64);
    let entries = pairs.max((archers as u64 + 1) * (columns as u64 + 1));
    if work > tactics.work_on_pairs || entries > tactics.max_table_entries as u64 / 4 {
        return Ok(None);
    }

    // By the left archer's column, and the gap.
    let mut losses = vec![[0; 2]; columns * gaps];
    let jobs = Mutex::new(losses.chunks_mut(gaps).enumerate());
    pool::on_threads(field.threads(watch), || {
        let (mut game, mut meter) = (Game::new(field), Meter::new(watch));
        while let Some((left, losses)) = pool::next(&jobs) {
            for (right, losses) in (left..columns).zip(losses).skip(1) {
                *losses = play(field, solos, &mut game, [left, right], &mut meter)?;
            }
        }
        Ok(())
    })?;

    // The most that the archers so far are worth, by the leftmost's column and its gap to the next.
    let (mut worth, mut fewer) = (vec![IMPOSSIBLE; columns * gaps], vec![IMPOSSIBLE; columns * gaps]);
    let mut most = vec![vec![0; columns + 1]];
    for placed in 0..archers {
        watch.check()?;
        let mut from = vec![IMPOSSIBLE; columns + 1];
        for column in (0..columns).rev() {
            let solo = i64::from(solos.kills[column]);
            let apart = most[placed][(column + field.apart()).min(columns)];
            for before in 0..gaps.min(column + 1) {
                let to_left = losses[(column - before) * gaps + before][1];
                let near = (1..gaps.min(columns - column)).map(|gap| {
                    fewer[(column + gap) * gaps + gap]
                        - i64::from(to_left.max(losses[column * gaps + gap][0]))
                });
                worth[column * gaps + before] = solo + near.fold(apart - i64::from(to_left), i64::max);
            }
            from[column] = from[column + 1].max(worth[column * gaps]);
        }
        std::mem::swap(&mut worth, &mut fewer);
        most.push(from);
    }
    Ok(Some(Table::from_rows(columns + 1, most.into_iter().flatten().map(|worth| worth.max(0) as u32))))
}

/// The turns that each of two archers loses to the other.
fn play(
    field: &Field,
    solos: &Solos,
    game: &mut Game,
    pair: [usize; 2],
    meter: &mut Meter,
) -> Result<[u32; 2], Stop> {
    let mut losses = pair.map(|archer| solos.kills[archer]);
    game.start(pair.into_iter(), field.board.columns());
    for wall in field.walls() {
        let is_shared = matches!(game.aim(wall, meter)?, [left, right] if left == right);
        let mut shoots = [0, 1].map(|archer| game.has_target(archer, wall));
        game.shoot();
        // A shared target is one archer's kill. The other may have a second one in company.
        if is_shared && let Some(loser) = (0..2).find(|&archer| !game.has_target(archer, wall)) {
            shoots[loser] = false;
        }
        for (losses, shoots) in losses.iter_mut().zip(shoots) {
            *losses -= u32::from(shoots);
        }
    }
    Ok(losses)
}
