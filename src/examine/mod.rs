//! Runs a program on a problem's inputs, and learns what its outputs alone can tell.
//!
//! ```text
//! oracle     which inputs have an answer, and what it is
//! runner     one batch of runs, each checked against its answer
//! recorder   which of those runs are believed: warm ones only screen
//! lab        all that the program has been seen to do, and how many more timeouts are bearable
//! ```
//!
//! `search` finds a failure in a lab, and `shrink` makes it small.

mod lab;
mod oracle;
mod recorder;
mod runner;
mod search;
pub mod shrink;
mod trial;

pub use lab::Lab;
pub use oracle::{Oracle, Solved};
pub use recorder::Abort;
pub use runner::{CheckedRun, Effort, Runner};
pub use search::first_failure;
pub use trial::Trial;
