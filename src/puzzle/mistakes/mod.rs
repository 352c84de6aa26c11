//! The mistakes that people make on this problem. Each one in the rules is the game with one rule
//! changed, so that two of them combine into a model of a program that has both.

mod contrast;
mod hypothesis;
mod model;
mod remedy;
mod table;
#[cfg(test)]
mod tests;

pub use contrast::{Contrast, Difference, Playthrough};
#[cfg(test)]
pub use hypothesis::single_hypotheses;
pub use hypothesis::{Hypothesis, hypotheses};
pub use model::{Model, true_answer};
pub use table::Mistake;
