//! Searches for a small edit that mends a program, and proves it.
//!
//! The solver knows every answer, so a guess can be checked. Nearly all guesses are wrong, and each
//! stage spends more on fewer of them:
//!
//! ```text
//! thousands of edits    a pool of tiny boards, the failing ones first    driver, pool, sieve
//! a few                 about a thousand small boards                    sieve
//! usually one           built anew: the suite, fresh boards, sanitizers  verify
//! ```
//!
//! A board that catches an edit late joins the pool. If no edit mends everything, the search starts
//! again from those that mend the most.

mod boards;
mod driver;
pub mod edit;
mod outcome;
mod pool;
mod rank;
mod search;
mod sieve;
#[cfg(test)]
mod tests;
mod verify;

use std::time::{Duration, Instant};

use driver::Driver;
pub use outcome::{Effect, Fix, Hint, Patch, Repair, Request, SearchEnd};
use pool::Pool;
use search::Search;
use sieve::{Mutant, Sieve};
use verify::Verifier;

use crate::program::output::Position;
use crate::program::{Executor, Halt, Profile};
use crate::source::Parsed;
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use edit::Edit;

/// How many edits one build holds. A Java method has room for about 2,000.
const EDITS_IN_A_BUILD: usize = 1500;
/// How many edits that need their own build are tried before two faults are looked for.
const EARLY_BUILDS: usize = 6;
/// Longer than anyone waits, and short enough to add to an `Instant`.
const MOST_TIME: Duration = Duration::from_secs(1 << 24);

/// `on_tried` is told how many more edits have been tried. Ctrl-C is no error: it ends the search
/// with [`SearchEnd::Interrupted`].
pub fn search(
    executor: &dyn Executor,
    request: &Request<'_>,
    on_tried: &dyn Fn(usize),
) -> Result<Repair, Halt> {
    // A driver takes the last number printed for the answer.
    if request.style.position != Position::Last {
        return Ok(Repair::default());
    }
    let text = &request.source.main.text;
    let grammar =
        request.source.language.grammar.filter(|_| !request.time.is_zero() && !request.failures.is_empty());
    let Some(parsed) = grammar.and_then(|grammar| Parsed::new(grammar, text)) else {
        return Ok(Repair::default());
    };
    let deadline = Instant::now() + request.time.min(MOST_TIME);
    let mut search = Search {
        request,
        verifier: Verifier { executor, request },
        deadline,
        on_tried,
        repair: Repair::default(),
    };
    let stop = match try_in_order(&mut search, executor, parsed.root()) {
        Ok(()) if search.is_out_of_time() => SearchEnd::OutOfTime,
        Ok(()) => SearchEnd::Finished,
        Err(Halt::Interrupted) => SearchEnd::Interrupted,
        Err(trouble) => return Err(trouble),
    };
    Ok(Repair { stop, ..search.repair })
}

fn try_in_order(search: &mut Search<'_>, executor: &dyn Executor, root: Code<'_>) -> Result<(), Halt> {
    let (request, deadline) = (search.request, search.deadline);
    let rules = crate::puzzle::rules::PuzzleRules::new(request.mistakes);
    let mut edits = edit::propose(root, Some(&rules), &[]).unwrap_or_default();
    rank::sort(&mut edits, request);
    let (urgent, edits): (Vec<_>, Vec<_>) =
        edits.into_iter().partition(|edit| rank::is_urgent(edit, request));
    let (cheap, dear): (Vec<_>, Vec<Edit>) =
        edits.into_iter().partition(|edit| root.grammar == Grammar::Python || edit.is_switchable());
    search.try_each(&urgent)?;

    let (first, later) = cheap.split_at(cheap.len().min(EDITS_IN_A_BUILD));
    let build = |search: &Search<'_>, edits, profile| match search.is_over() {
        true => Ok(None),
        false => Driver::build(executor, request, root, edits, profile, deadline),
    };
    // Undefined behaviour may do no harm in a quick build. Under the sanitizers it is a crash.
    let may_be_undefined = request.source.language.has_sanitizers() && !request.is_only_slow();
    let mut failing = None;
    for profile in [Profile::Quick].into_iter().chain(may_be_undefined.then_some(Profile::Sanitized)) {
        let Some(driver) = build(search, first, profile)? else { break };
        let pool = Pool::gather(&driver, request)?;
        if pool.failures().next().is_some() {
            failing = Some((driver, pool, profile));
            break;
        }
    }
    let Some((driver, mut pool, profile)) = failing else { return search.try_each(&dear) };

    let sieve = Sieve { driver: &driver };
    let unchanged = |pool: &Pool| Mutant { edits: Vec::new(), marks: pool.marks.clone() };
    let try_build = |search: &mut Search<'_>, pool: &mut Pool, edits| {
        let driver = build(search, edits, profile)?;
        driver.map_or(Ok(()), |driver| search.try_all(&Sieve { driver: &driver }, pool, &unchanged(pool)))
    };
    let start = unchanged(&pool);
    search.try_all(&sieve, &mut pool, &start)?;
    let (mut builds, mut dear) = (later.chunks(EDITS_IN_A_BUILD), dear.iter());
    builds.next().map_or(Ok(()), |edits| try_build(search, &mut pool, edits))?;
    search.try_each(dear.by_ref().take(EARLY_BUILDS))?;
    search.try_several(&sieve, &mut pool)?;
    builds.try_for_each(|edits| try_build(search, &mut pool, edits))?;
    search.try_each(dear)
}
