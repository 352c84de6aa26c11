//! The judge's results and the known mistakes, for people and for programs.
//!
//! What people read is first put together as a [`Document`](super::document::Document), so that the terminal and the page say
//! the same things.

mod class;
pub mod csv;
mod failure;
pub mod fix;
pub mod json;
pub mod lesson;
pub mod page;
mod program;
mod puzzle;
mod rerun;
mod suspects;
pub mod terminal;
mod trouble;

pub use class::Class;
pub use failure::{ending, message};
pub use program::{describe, findings};
pub use rerun::{Flag, Rerun};
pub use suspects::after_repair;
pub use trouble::{path_hint, pip_command, trouble_lines};
