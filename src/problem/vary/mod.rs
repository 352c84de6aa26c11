//! Makes inputs from inputs, knowing nothing of their format: larger and more extreme ones to judge
//! on, and simpler ones to show. All of it is guesswork, and the validator says which guesses hold.
//!
//! ```text
//! 2 3 5     2 may count the lines below it, and 3 the words in each of them. These are axes.
//! 1 0 4     Repeating or dropping an item of an axis, and changing its count, resizes the input.
//! 7 2 2     The other numbers fall into fields, here the 5 and the grid, that have their own bounds.
//! ```

mod axis;
mod grow;
mod guess;
mod plan;
mod search;
mod shrink;
mod table;
#[cfg(test)]
mod tests;

pub use grow::extremes;
pub use search::Reply;
pub use shrink::{reductions, variation};

/// An input beyond this size is a large one.
pub const LARGE_BYTES: usize = 32 << 10;
