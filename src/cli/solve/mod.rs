//! `castle solve`.

mod all;
mod arguments;
mod batch;
pub(super) mod flags;
mod jobs;
pub(super) mod status;

pub use self::arguments::Arguments;
use self::status::Status;
pub(super) use self::status::explain;
use super::console;
use super::exit::{CommandResult, Exit};
use crate::view::answer;

pub fn run(arguments: &Arguments) -> CommandResult {
    if arguments.all {
        return all::run(arguments);
    }
    if arguments.batch {
        return batch::run(arguments);
    }
    let board = arguments.input().read_board(arguments.search.archers)?;
    let result = Status::solve(arguments.solver(), &board, None);
    let mut line = String::new();
    answer::write(&mut line, arguments.form(), &result);
    console::print(&line)?;
    result.map_or_else(|error| explain(&error, arguments.form(), None), |_| Ok(Exit::Done))
}
