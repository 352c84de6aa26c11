//! The other common method: a list of enemies, and a priority queue for each shot.
//!
//! An archer puts every enemy in range into a queue ordered by (distance, column) and shoots its
//! head. Victims are only marked at first, because the next archer must still see them: all shoot
//! at once. When everyone has shot, the marked are swept out and the rest step down.
//!
//! ```text
//!   . b .        (distance, column)
//!   a . c        a (2, 0)  <- the head
//!   # A #        b (2, 1)
//!                c (2, 2)
//! ```
//!
//! The [`Monitor`] keeps the best placement and enforces the time limit. It is no part of the method.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::monitor::{Monitor, Stop};
use crate::puzzle::board::{Board, Placement};

/// The fields are narrow, because a board may have a hundred million enemies.
struct Enemy {
    row: u32,
    column: u32,
    hit: bool,
}

/// Plays every placement.
pub(super) fn search(board: &Board, archers: usize, monitor: &Monitor) -> Result<(), Stop> {
    for placement in Placement::all(board.columns(), archers) {
        monitor.offer(placement.columns(), play(board, placement.columns(), monitor)?);
    }
    Ok(())
}

/// Plays one game and counts its kills.
pub(super) fn play(board: &Board, archers: &[usize], monitor: &Monitor) -> Result<usize, Stop> {
    // A fresh list, so that this game leaves no mark on the next.
    let mut enemies = Vec::new();
    for (index, cell) in board.enemies().enumerate() {
        check_now_and_then(index, monitor)?;
        enemies.push(Enemy { row: cell.row as u32, column: cell.column as u32, hit: false });
    }
    let wall = board.rows();
    let mut kills = 0;

    for _turn in 0..board.rows() {
        for &archer in archers {
            monitor.check()?;
            if let Some(target) = aim(&enemies, wall, archer, board.range(), monitor)? {
                enemies[target].hit = true;
            }
        }

        // An enemy that was hit twice still has one mark, so it counts once.
        kills += enemies.iter().filter(|enemy| enemy.hit).count();
        enemies.retain(|enemy| !enemy.hit);

        for enemy in &mut enemies {
            enemy.row += 1;
        }
        enemies.retain(|enemy| (enemy.row as usize) < wall);
    }
    Ok(kills)
}

/// The index of the nearest enemy in range of the archer in column `archer`; of several, the leftmost.
fn aim(
    enemies: &[Enemy],
    wall: usize,
    archer: usize,
    range: usize,
    monitor: &Monitor,
) -> Result<Option<usize>, Stop> {
    let mut queue = BinaryHeap::new();
    for (index, enemy) in enemies.iter().enumerate() {
        check_now_and_then(index, monitor)?;
        let distance = (wall - enemy.row as usize) + archer.abs_diff(enemy.column as usize);
        if distance <= range {
            // A `BinaryHeap` puts the greatest at its head, and `Reverse` makes that the least.
            queue.push(Reverse((distance, enemy.column, index)));
        }
    }
    Ok(queue.pop().map(|Reverse((_distance, _column, index))| index))
}

/// On the largest boards one pass over the enemies takes a second, so it too must be able to stop.
fn check_now_and_then(index: usize, monitor: &Monitor) -> Result<(), Stop> {
    const ENEMIES_BETWEEN_CHECKS: usize = 1 << 16;
    if (index + 1).is_multiple_of(ENEMIES_BETWEEN_CHECKS) { monitor.check() } else { Ok(()) }
}
