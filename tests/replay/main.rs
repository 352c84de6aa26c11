//! `castle replay`, run as a user runs it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod errors;
mod page;
mod rules;
mod run;
#[cfg(unix)]
mod terminal;
mod text;
