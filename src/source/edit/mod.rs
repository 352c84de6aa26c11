//! Small edits of a program.

mod saved;
mod summary;

pub use saved::{edited_bytes, unified_diff};
pub use summary::{Action, Fault, Summary};
