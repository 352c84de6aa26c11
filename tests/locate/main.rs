//! The suspect lines, the remedies and programs of several files, with real toolchains.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod coverage;
mod crashes;
mod program;
mod remedies;
mod several_files;
mod slow;
