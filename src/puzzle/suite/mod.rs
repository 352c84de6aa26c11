//! The boards on which programs are judged: a fixed suite, then seeded random ones.

mod fixed;
#[cfg(test)]
mod maker;
mod purpose;
mod random;
mod rules;
mod size;
#[cfg(test)]
mod tests;

pub use fixed::{Fixed, fixed};
pub use purpose::Purpose;
pub use random::{Dice, Recipe, Shape, random_boards};
pub use rules::rule_boards;
pub use size::{cell_count, is_costly, redraw, work};
