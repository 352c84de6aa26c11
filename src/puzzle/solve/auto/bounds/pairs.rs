//! The pair bound: solo kills, less the shots that neighbouring archers cost each other.
//!
//! Every two columns with a cell in common play a game of their own. One of the two *loses* a turn if
//! it would shoot alone, but here has no target, or only its partner's. Adding archers never gives
//! such a turn back. Its losses to its two neighbours may be the same turns, so only the greater counts:
//!
//! ```text
//!                       A       B       C
//!   solo kills          9       8       9
//!   losses to the left  -       2       1
//!   ... to the right    1       3       -
//!   worth               8   +   5   +   8   = 21 kills at most
//! ```
//!
//! Dynamic programming over columns and gaps finds the greatest such sum.

use std::sync::Mutex;

use super::table::Table;
use crate::puzzle::solve::auto::kernel::instance::Instance;
use crate::puzzle::solve::auto::kernel::scalar::{SHELL_WORK, ScalarGame};
use crate::puzzle::solve::auto::kernel::solo::SoloGames;
use crate::puzzle::solve::auto::tactics::Tactics;
use crate::puzzle::solve::auto::threads;
use crate::puzzle::solve::monitor::{Meter, Monitor, Stop};

/// The worth of archers that do not fit. Sums of it and of kills stay negative.
const IMPOSSIBLE: i64 = i64::MIN / 2;

/// The bound for up to `archers` archers from each column on, or `None` if it would cost too much.
pub fn table(
    instance: &Instance,
    solos: &SoloGames,
    archers: usize,
    tactics: &Tactics,
    monitor: &Monitor,
) -> Result<Option<Table>, Stop> {
    let columns = instance.board.columns();
    // Archers are a pair if their gap is less than this. A gap of 0 stands for no neighbour.
    let gaps = instance.window().min(columns);
    let pairs = columns as u64 * gaps as u64;
    let work = pairs * (4 * SHELL_WORK as u64 * instance.board.rows() as u64 + archers as u64 * gaps as u64);
    let entries = pairs.max((archers as u64 + 1) * (columns as u64 + 1));
    if work > tactics.work_on_pairs || entries > tactics.max_table_entries as u64 / 4 {
        return Ok(None);
    }

    // The left and the right archer's losses, indexed by the left one's column and the gap.
    let mut losses = vec![[0; 2]; columns * gaps];
    let jobs = Mutex::new(losses.chunks_mut(gaps).enumerate());
    threads::on_threads(instance.threads(monitor), || {
        let (mut game, mut meter) = (ScalarGame::new(instance), Meter::new(monitor));
        while let Some((left, losses)) = threads::next(&jobs) {
            for (right, losses) in (left..columns).zip(losses).skip(1) {
                *losses = play(instance, solos, &mut game, [left, right], &mut meter)?;
            }
        }
        Ok(())
    })?;

    // Archers are added from right to left. `worth` is the best sum so far, indexed by the newest
    // archer's column and the gap to a neighbour on its left. `fewer` is the same for one archer less.
    let (mut worth, mut fewer) = (vec![IMPOSSIBLE; columns * gaps], vec![IMPOSSIBLE; columns * gaps]);
    let mut most = vec![vec![0; columns + 1]];
    let mut meter = Meter::new(monitor);
    for placed in 0..archers {
        let mut from = vec![IMPOSSIBLE; columns + 1];
        for column in (0..columns).rev() {
            meter.spend(gaps * gaps)?;
            let solo = i64::from(solos.kills[column]);
            let independent = most[placed][(column + instance.window()).min(columns)];
            for left_gap in 0..gaps.min(column + 1) {
                let to_left = losses[(column - left_gap) * gaps + left_gap][1];
                let near = (1..gaps.min(columns - column)).map(|gap| {
                    fewer[(column + gap) * gaps + gap]
                        - i64::from(to_left.max(losses[column * gaps + gap][0]))
                });
                worth[column * gaps + left_gap] =
                    solo + near.fold(independent - i64::from(to_left), i64::max);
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
    instance: &Instance,
    solos: &SoloGames,
    game: &mut ScalarGame,
    pair: [usize; 2],
    meter: &mut Meter,
) -> Result<[u32; 2], Stop> {
    let mut losses = pair.map(|archer| solos.kills[archer]);
    game.start(pair.into_iter(), instance.board.columns());
    for wall in instance.walls() {
        let is_shared = matches!(game.aim(wall, meter)?, [left, right] if left == right);
        let mut shoots = [0, 1].map(|archer| game.has_target(archer, wall));
        game.shoot();
        // A shared target is only one kill. But among more archers it may be dead already, so the
        // turn is surely lost only for an archer that has no second target.
        if is_shared && let Some(loser) = (0..2).find(|&archer| !game.has_target(archer, wall)) {
            shoots[loser] = false;
        }
        for (losses, shoots) in losses.iter_mut().zip(shoots) {
            *losses -= u32::from(shoots);
        }
    }
    Ok(losses)
}
