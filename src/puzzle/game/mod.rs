//! One game, played plainly and recorded shot by shot.
//!
//! On each turn every archer picks the nearest enemy in range, the leftmost of equally near ones.
//! All shoot at once, so several may hit the same enemy. The survivors then step toward the wall,
//! and those that reach it leave.
//!
//! Here the wall moves up instead, so that an enemy keeps its cell of the input all game long:
//!
//! ```text
//!   turn 1     turn 2
//!   . E .      . E .
//!   E . .      A # A   <- wall
//!   A # A
//! ```

// Only the command line's models of mistakes bend the rules, or read what bending them adds.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

mod army;
pub(crate) mod quirk;
pub(crate) mod rules;
mod scorer;
mod trace;
mod turns;

pub(crate) use army::Army;
use rules::Rules;
#[cfg(any(feature = "cli", test))]
pub(crate) use scorer::Scorer;
pub use trace::{Shot, Trace, Turn};

use crate::puzzle::board::{Board, Placement, PlacementError};

/// Plays `board` with the archers at `placement`.
///
/// A turn costs, for each archer, one step per enemy in the D rows before the wall.
///
/// # Errors
/// If an archer stands outside the board.
///
/// ```
/// use castle_defense::board::{Board, Cell, Placement};
///
/// let board = Board::from_fn(2, 3, 2, |cell| cell == Cell::new(1, 1))?;
/// let trace = castle_defense::game::play(&board, &Placement::new([0, 1, 2])?)?;
/// // Three arrows, one victim.
/// assert!(trace.turns()[0].shots().iter().all(|shot| shot.target() == Some(Cell::new(1, 1))));
/// assert_eq!(trace.kills(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn play(board: &Board, placement: &Placement) -> Result<Trace, PlacementError> {
    let columns = board.columns();
    match placement.columns().iter().find(|&&column| column >= columns) {
        Some(&column) => Err(PlacementError::OutsideBoard { column, columns }),
        None => Ok(record(&Rules::default(), board, &mut Army::new(board), placement.columns())),
    }
}

/// Plays under any rules, and records the game. Archers may share a cell or stand off the board.
pub(crate) fn record(rules: &Rules, board: &Board, army: &mut Army, archers: &[usize]) -> Trace {
    let mut turns = Vec::new();
    turns::play(rules, board, army, archers, Some(&mut turns));
    Trace { archers: archers.to_vec(), turns }
}

/// The points that [`record`] would give, without the cost of a record. For many games on one board, a
/// [`Scorer`] is far cheaper.
pub(crate) fn score(rules: &Rules, board: &Board, army: &mut Army, archers: &[usize]) -> usize {
    turns::play(rules, board, army, archers, None)
}
