//! The files that the arguments stand for: sources to judge, and the user's own boards.

mod cases;
mod folder;
mod sources;

pub use cases::cases;
pub use sources::sources;
