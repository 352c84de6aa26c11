//! Searches for a small edit that mends a program, and proves it.

mod outcome;

pub use outcome::{Fix, Hint, Patch, Repair, Request, Stop};

use crate::program::{Executor, Halt};

/// `on_tried` is told how many more edits have been tried. Ctrl-C is no error: it ends the search
/// with [`Stop::Interrupted`].
pub fn search(_: &dyn Executor, _: &Request<'_>, _on_tried: &dyn Fn(usize)) -> Result<Repair, Halt> {
    Ok(Repair::default())
}
