//! Boards a little simpler than another, within the official limits.

use std::ops::Range;

use crate::problem::Cut;
use crate::puzzle::board::limits::OFFICIAL_SIDE;
use crate::puzzle::board::{Board, Cell};
use crate::puzzle::suite::redraw;

/// The stretches of `0..length` to try without, none longer than `longest`.
fn stretches(cut: Cut, length: usize, longest: usize) -> Vec<Range<usize>> {
    let mut widths: Vec<usize> = match cut {
        Cut::Bold => {
            [1, 2, 4, 8].iter().map(|&parts| longest.div_ceil(parts)).filter(|&width| width > 1).collect()
        }
        Cut::Single => (longest > 0).then_some(1).into_iter().collect(),
    };
    widths.dedup();
    let of_width = |width: usize| {
        (0..length).step_by(width).map(move |at| at.min(length - width)).map(move |at| at..at + width)
    };
    widths.into_iter().flat_map(of_width).collect()
}

/// Boards simpler than `board`, those with fewer cells first.
pub fn reductions(cut: Cut, board: &Board) -> Vec<Board> {
    let (rows, columns, range) = (board.rows(), board.columns(), board.range());
    let spare = |side: usize| side.saturating_sub(*OFFICIAL_SIDE.start());
    let skipping = |cut: &Range<usize>, at: usize| if at < cut.start { at } else { at + cut.len() };
    let fewer_rows = stretches(cut, rows, spare(rows)).into_iter().map(|cut| {
        redraw(rows - cut.len(), columns, range, |cell| {
            board.has_enemy(Cell::new(skipping(&cut, cell.row), cell.column))
        })
    });
    let fewer_columns = stretches(cut, columns, spare(columns)).into_iter().map(|cut| {
        redraw(rows, columns - cut.len(), range, |cell| {
            board.has_enemy(Cell::new(cell.row, skipping(&cut, cell.column)))
        })
    });
    let ranges = match cut {
        Cut::Bold => 1..(range - 1).min(rows + columns),
        Cut::Single => (range - 1).max(1)..range,
    };
    let shorter_range = ranges.map(|range| redraw(rows, columns, range, |cell| board.has_enemy(cell)));
    let enemies: Vec<Cell> = board.enemies().collect();
    let fewer_enemies = stretches(cut, enemies.len(), enemies.len()).into_iter().map(|cut| {
        redraw(rows, columns, range, |cell| {
            board.has_enemy(cell) && enemies[cut.clone()].binary_search(&cell).is_err()
        })
    });
    fewer_rows.chain(fewer_columns).chain(shorter_range).chain(fewer_enemies).collect()
}
