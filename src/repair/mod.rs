//! Searches for the edits that mend a program, and proves them.
//!
//! The problem knows every answer, so a guess can be checked. A *mutant* is the program with one
//! edit. Nearly all are wrong, and each stage spends more on fewer of them:
//!
//! ```text
//! thousands of mutants   tiny tests, a failing one first                  driver, baseline, mutants
//! a few survivors        the one that teaches, on hundreds more           survivors, mutants
//! usually one            built anew: every test, new inputs, sanitizers   verify
//! ```
//!
//! An input that catches a mutant late becomes a test. If no edit mends everything, the one that
//! mends most is made (`partial`), and the search starts again from that `draft`.

mod baseline;
mod budget;
mod context;
mod disarm;
mod draft;
mod driver;
pub mod edit;
mod findings;
mod mutants;
mod outcome;
mod partial;
mod rank;
mod search;
mod survivors;
#[cfg(test)]
mod tests;
mod verify;

use budget::{Budget, Stop};
use context::Context;
use disarm::Disarmed;
use draft::Draft;
pub use outcome::{Effect, Fix, Obstacle, Patch, Repair, Request, SearchEnd, Step};
use search::Search;

use crate::program::{Executor, Halt, Profile};
use crate::source::Parsed;

/// `on_tried` is told how many more edits have been tried. Ctrl-C is no error: it ends the search
/// with [`SearchEnd::Interrupted`].
pub fn search(
    executor: &dyn Executor,
    request: &Request<'_>,
    on_tried: &dyn Fn(usize),
) -> Result<Repair, Halt> {
    let refused = |end| Ok(Repair { fix: None, steps: Vec::new(), end });
    let Some(grammar) = request.source.language.grammar else {
        return refused(SearchEnd::Unreadable(Obstacle::Language));
    };
    if !Parsed::new(grammar, &request.source.main.text).is_some_and(|parsed| parsed.root().is_small()) {
        return refused(SearchEnd::Unreadable(Obstacle::Size));
    }
    let disarmed = match Disarmed::new(request.source, grammar) {
        Ok(disarmed) => disarmed,
        Err(hazard) => return refused(SearchEnd::Unsafe(hazard)),
    };
    let context = Context { executor, request, grammar, disarmed, budget: Budget::new(request.time) };
    if let Some(hazard) = &context.disarmed.hazard
        && context.build(&context.runnable(context.disarmed.text.clone()), Profile::Quick)?.program.is_none()
    {
        return refused(SearchEnd::Unsafe(hazard.clone()));
    }

    let mut search = Search::new(&context, on_tried);
    let end = match search.mend(&Draft::new(&context)) {
        _ if search.findings.fix.is_some() => {
            return Ok(Repair { fix: search.findings.fix, steps: Vec::new(), end: SearchEnd::Fixed });
        }
        Ok(()) | Err(Stop::Settled) => search.obstacle.map_or(SearchEnd::Exhausted, SearchEnd::Unreadable),
        Err(Stop::Budget) => SearchEnd::Budget,
        Err(Stop::Clock) => SearchEnd::Clock,
        Err(Stop::Halt(Halt::Interrupted)) => SearchEnd::Interrupted,
        Err(Stop::Halt(trouble)) => return Err(trouble),
    };
    Ok(Repair { fix: None, steps: search.findings.steps, end })
}
