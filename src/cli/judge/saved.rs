//! The inputs that `--save` has written. Any text may be some problem's input, so only a record in the
//! cache tells one of them from a file of the user's own.

use crate::cli::interrupt;
use crate::execute::{LocalExecutor, Settings};
use crate::problem::digest;
use crate::program::Executor;

pub fn note(input: &str) {
    LocalExecutor::new(Settings::default(), interrupt::flag()).remember(&key(input.as_bytes()), "saved");
}

pub fn was_saved(file: &[u8]) -> bool {
    LocalExecutor::new(Settings::default(), interrupt::flag()).recall(&key(file)).is_some()
}

fn key(input: &[u8]) -> String {
    format!("saved input {}", digest([input]))
}
