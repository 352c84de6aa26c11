//! `castle trace`.

use super::exit::{Exit, Failure};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: &Arguments) -> Result<Exit, Failure> {
    Ok(Exit::Trouble)
}
