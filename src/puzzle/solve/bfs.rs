//! The method that most learners write: a copy of the grid, and breadth-first search.
//!
//! Depth-first search lists the placements. In each game, an archer searches outward from the cell
//! in front of it, trying left, then up, then right. Cells then leave the queue nearest first, and
//! leftmost first among equally near ones, so the first enemy met is the target:
//!
//! ```text
//!   . . 7 . .
//!   . 6 3 8 .      the order in which an archer A with range 3 visits the cells
//!   5 2 1 4 9
//!   # # A # #
//! ```
//!
//! The [`Monitor`] keeps the best placement and enforces the time limit. It is no part of the method.

use std::collections::{BTreeSet, VecDeque};
use std::{panic, thread};

use super::monitor::{Monitor, Stop};
use crate::puzzle::board::{Board, Cell};

/// `grid[row][column]` is true where an enemy stands. The last row is next to the wall.
type Grid = Vec<Vec<bool>>;

/// On the largest boards one archer's search takes seconds, so it too must be able to stop.
const DISTANCE_BETWEEN_CHECKS: usize = 64;

/// Plays every way to add archers to the right of those `placed`, until there are `archers`.
fn place(board: &Board, archers: usize, placed: &mut Vec<usize>, monitor: &Monitor) -> Result<(), Stop> {
    if placed.len() == archers {
        monitor.offer(placed, play(board, placed, monitor)?);
        return Ok(());
    }
    let first = placed.last().map_or(0, |previous| previous + 1);
    // Those still to come need a column each.
    let last = board.columns() - (archers - placed.len());
    for column in first..=last {
        placed.push(column);
        place(board, archers, placed, monitor)?;
        placed.pop();
    }
    Ok(())
}

/// Plays one game and counts its kills.
pub(super) fn play(board: &Board, archers: &[usize], monitor: &Monitor) -> Result<usize, Stop> {
    // A fresh copy, so that this game leaves no mark on the next.
    let mut grid = Grid::new();
    for row in 0..board.rows() {
        monitor.check()?;
        grid.push((0..board.columns()).map(|column| board.has_enemy(Cell { row, column })).collect());
    }
    let mut kills = 0;

    for _turn in 0..board.rows() {
        // Everyone aims before anyone dies. In a set, a shared target counts once.
        let mut targets = BTreeSet::new();
        for &archer in archers {
            monitor.check()?;
            if let Some(target) = aim(&grid, archer, board.range(), monitor)? {
                targets.insert(target);
            }
        }
        for target in targets {
            grid[target.row][target.column] = false;
            kills += 1;
        }

        // The front row reaches the wall and leaves, and the others shift down.
        grid.pop();
        grid.insert(0, vec![false; board.columns()]);
    }
    Ok(kills)
}

/// The nearest enemy in range of the archer in column `archer`; of several, the leftmost.
fn aim(grid: &Grid, archer: usize, range: usize, monitor: &Monitor) -> Result<Option<Cell>, Stop> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut visited = vec![false; rows * columns];
    let mut queue = VecDeque::from([(Cell::new(rows - 1, archer), 1)]);

    while let Some((Cell { row, column }, distance)) = queue.pop_front() {
        if distance > range {
            break;
        }
        if distance.is_multiple_of(DISTANCE_BETWEEN_CHECKS) {
            monitor.check()?;
        }
        if visited[row * columns + column] {
            continue;
        }
        visited[row * columns + column] = true;
        if grid[row][column] {
            return Ok(Some(Cell { row, column }));
        }
        if column > 0 {
            queue.push_back((Cell::new(row, column - 1), distance + 1));
        }
        if row > 0 {
            queue.push_back((Cell::new(row - 1, column), distance + 1));
        }
        if column + 1 < columns {
            queue.push_back((Cell::new(row, column + 1), distance + 1));
        }
    }
    Ok(None)
}

/// Plays every placement. [`place`] goes one call deeper for each archer, so thousands of archers
/// get a thread whose stack is large enough.
pub(super) fn search(board: &Board, archers: usize, monitor: &Monitor) -> Result<(), Stop> {
    const ARCHERS_ON_ANY_STACK: usize = 500;
    const STACK_BYTES_PER_ARCHER: usize = 1024;

    let search = || place(board, archers, &mut Vec::new(), monitor);
    if archers <= ARCHERS_ON_ANY_STACK {
        return search();
    }
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(archers * STACK_BYTES_PER_ARCHER).spawn_scoped(scope, search)
        {
            Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            Err(_) => search(),
        }
    })
}
