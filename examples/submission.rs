//! A whole solution in one file, for an online judge: `rustc --edition 2018 -O submission.rs`.
//!
//! The wall moves up instead of the enemies moving down, so an enemy keeps its cell all game long.

use std::io::{self, Read};

type Grid = Vec<Vec<bool>>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let numbers = input.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>()?;
    let (columns, range, cells) = match numbers[..] {
        [rows, columns, range, ref cells @ ..]
            if columns >= 3 && rows.checked_mul(columns) == Some(cells.len()) =>
        {
            (columns, range, cells)
        }
        _ => return Err("expected `N M D` and N rows of M cells".into()),
    };
    let grid: Grid = cells.chunks(columns).map(|row| row.iter().map(|&cell| cell == 1).collect()).collect();

    let mut best = 0;
    for a in 0..columns {
        for b in a + 1..columns {
            for c in b + 1..columns {
                best = best.max(play(grid.clone(), [a, b, c], range));
            }
        }
    }
    println!("{}", best);
    Ok(())
}

fn play(mut grid: Grid, archers: [usize; 3], range: usize) -> usize {
    let mut kills = 0;
    for wall in (1..=grid.len()).rev() {
        // Everyone aims before anyone dies, and a shared target counts once.
        let targets: Vec<_> =
            archers.iter().filter_map(|&archer| aim(&grid[..wall], archer, range)).collect();
        for (row, column) in targets {
            if grid[row][column] {
                grid[row][column] = false;
                kills += 1;
            }
        }
    }
    kills
}

/// The nearest enemy in range among the rows before the wall; of several, the leftmost.
fn aim(rows: &[Vec<bool>], archer: usize, range: usize) -> Option<(usize, usize)> {
    let (wall, columns) = (rows.len(), rows[0].len());
    (1..=range.min(wall + columns)).find_map(|distance| {
        (archer.saturating_sub(distance - 1)..columns.min(archer + distance)).find_map(|column| {
            let row = wall.checked_sub(distance - (column.max(archer) - column.min(archer)))?;
            Some((row, column)).filter(|_| rows[row][column])
        })
    })
}
