//! The grid of enemies, the archers' places on the wall, and the text that describes a board.

mod grid;
pub mod limits;
mod placement;
mod read;

pub use grid::{Board, BoardError, Cell};
pub use placement::{Placement, PlacementError};
#[cfg(feature = "cli")]
pub(crate) use read::{Excerpt, strict};
pub use read::{ReadError, ReadErrorKind, Reader};
