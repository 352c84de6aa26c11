//! The solver, through its public interface and as a user runs it.

mod boards;
mod library;
mod submission;

#[cfg(feature = "cli")]
mod batch;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
