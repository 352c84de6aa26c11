//! Playing games quickly, on a board of any size.
//!
//! | Module | Plays |
//! | --- | --- |
//! | [`scalar`] | One placement at a time |
//! | [`vector`] | Up to 512 chosen placements at once |
//! | [`batch`] | A list of placements, with whichever of those two is cheaper |
//! | [`solo`] | One archer alone, in every column |
//!
//! Read [`shells`] first, for the order in which an archer looks at cells, then [`vector`], for how one
//! bit can play a game.

pub mod batch;
mod counters;
pub mod instance;
pub mod scalar;
mod shells;
pub mod simd;
pub mod solo;
pub mod vector;
