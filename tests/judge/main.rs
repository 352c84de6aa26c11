//! `castle judge`, run as a user runs it. The tests that are not ignored need no toolchain but Rust's.
#![cfg(feature = "cli")]

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod desk;
mod flags;
mod folders;
mod hostile;
mod languages;
mod leftovers;
mod programs;
mod saved_files;
mod saved_habits;
mod saved_java;
#[cfg(unix)]
mod toolchains;
mod unruly;
mod unusable;
