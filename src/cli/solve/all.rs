//! `castle solve --all`: every placement with its kills.

use std::sync::atomic::Ordering::Relaxed;

use super::arguments::Arguments;
use super::status::explain;
use crate::cli::exit::{CommandResult, Exit, Failure};
use crate::cli::{console, interrupt, locale};
use crate::puzzle::board::{Board, Reader};
use crate::view::answer::Listing;

/// A list may be too long to hold, so it is printed in pieces of this size.
const PIECE_BYTES: usize = 16 * 1024;

pub fn run(arguments: &Arguments) -> CommandResult {
    let input = arguments.input();
    let describe = || {
        if !arguments.json {
            console::note(locale().listing_legend(arguments.form().first_column));
        }
    };
    if !arguments.batch {
        let board = input.read_board(arguments.search.archers)?;
        describe();
        return list(arguments, &board, None);
    }

    let mut reader = Reader::new(input.open()?).for_archers(arguments.search.archers);
    let mut exit = Exit::Done;
    for (board, number) in reader.by_ref().zip(1..) {
        let board = board.map_err(|error| input.failure(&error))?;
        match number {
            1 => describe(),
            _ if arguments.json => {}
            _ => console::print("\n")?,
        }
        match list(arguments, &board, Some(number))? {
            Exit::Done => {}
            unfinished => exit = unfinished,
        }
        // A list may end just after Ctrl-C, without noticing it.
        if interrupt::flag().load(Relaxed) {
            return Ok(Exit::Interrupted);
        }
    }
    input.note_ignored(reader.ignored_line());
    Ok(exit)
}

fn list(arguments: &Arguments, board: &Board, number: Option<usize>) -> CommandResult {
    let _deferral = interrupt::defer();
    let scores = arguments.solver().cancel_on(interrupt::flag()).scores(board).map_err(Failure::new)?;
    let mut listing = Listing::new(arguments.form());
    let mut stop = None;
    for score in scores {
        match score {
            Ok((placement, kills)) => listing.add(placement, kills),
            Err(error) => stop = Some(error),
        }
        if listing.text.len() >= PIECE_BYTES {
            console::print(&std::mem::take(&mut listing.text))?;
        }
    }
    console::print(&listing.finish(stop.as_ref()))?;
    stop.map_or(Ok(Exit::Done), |error| explain(&error, arguments.form(), number))
}
