//! The Castle Defense puzzle: place archers on a wall so that they shoot the most of an advancing
//! grid of enemies.
//!
//! - [`board`] holds the grid, and reads it from text as people paste and save it.
//! - [`game`] plays one placement and records every shot.
//! - [`solve`] finds the best placement.
//!
//! Rows and columns count from 0 throughout the library. Row 0 is the farthest from the wall.

pub use puzzle::{board, game, solve};

#[cfg(feature = "cli")]
mod app;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod examine;
#[cfg(feature = "cli")]
mod execute;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod grade;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod locate;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod program;
mod puzzle;
#[cfg(feature = "cli")]
mod remedy;
#[cfg(feature = "cli")]
mod repair;
#[cfg(feature = "cli")]
mod source;
#[cfg(test)]
mod testing;
#[cfg(feature = "cli")]
mod view;

/// What this package's own programs need. It is no part of the supported API, and may change in any
/// release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::run;
}
