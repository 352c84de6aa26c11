//! Castle Defense: its rules and solver, and all that the judge knows of this problem alone.

pub mod board;
#[cfg(feature = "cli")]
pub mod diagnose;
pub mod game;
#[cfg(feature = "cli")]
mod insight;
#[cfg(feature = "cli")]
pub mod mistakes;
#[cfg(feature = "cli")]
pub mod one_board;
#[cfg(feature = "cli")]
pub mod problem;
#[cfg(feature = "cli")]
pub mod rules;
#[cfg(feature = "cli")]
pub mod solution;
pub mod solve;
#[cfg(feature = "cli")]
pub mod suite;
#[cfg(feature = "cli")]
pub mod trace;

#[cfg(feature = "cli")]
pub use insight::exercise;
