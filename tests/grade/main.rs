//! `castle grade` and its pages, as a teacher uses them.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod class;
mod downloads;
mod marks;
mod output;
mod pages;
mod release;
mod resubmitting;
mod school;
