//! Ranks lines by how well their running goes with failure, with Ochiai's coefficient.
//!
//! Many lines run on every input and so tie. Of those, the ones with the most operators go first,
//! since they have the most ways to be wrong.

use super::instrument::{Block, is_simple};
use crate::locate::suspect::{Cause, Share, SuspectLine};
use crate::source::Location;
use crate::source::code::Code;
use crate::source::scope::reads_input;

/// The blocks that one run entered.
pub struct Spectrum {
    pub entered: Vec<bool>,
    pub passed: bool,
}

/// Every place that a failing run reached, the likeliest first. None overlap.
pub fn rank(blocks: &[Block<'_>], runs: &[Spectrum]) -> Vec<SuspectLine> {
    let share = |passed: bool, holds: &dyn Fn(&[bool]) -> bool| {
        let alike = || runs.iter().filter(move |run| run.passed == passed);
        Share { some: alike().filter(|run| holds(&run.entered)).count(), all: alike().count() }
    };
    let ochiai = |holds: &dyn Fn(&[bool]) -> bool| {
        let (failing, passing) = (share(false, holds), share(true, holds));
        failing.some as f64 / ((failing.all * (failing.some + passing.some)).max(1) as f64).sqrt()
    };
    let mut ranked = Vec::new();
    for (number, block) in blocks.iter().enumerate() {
        let entered = |entered: &[bool]| entered[number];
        let (failing, passing) = (share(false, &entered), share(true, &entered));
        let cause = Cause::Covered { failing, passing };
        // The condition that leads into a block is as suspect as the block.
        let guard = guard_of(block[0]).filter(|guard| heading(*guard).1 + 1 >= block[0].lines().0);
        let mut start = 0;
        while start < block.len() && failing.some > 0 {
            let guard = guard.filter(|_| start == 0);
            let first = heading(guard.unwrap_or(block[start])).0;
            let fitting = block[start..]
                .iter()
                .take_while(|&&statement| heading(statement).1 < first + Location::MOST_LINES);
            let part = &block[start..start + fitting.count().max(1)];
            let last = part[part.len() - 1];
            // A branch that failing runs reach and never take may have the wrong condition.
            let inner = blocks.iter().enumerate().filter(|(_, inner)| guard_of(inner[0]) == Some(last));
            let skipped = inner.map(|(inner, _)| ochiai(&|entered| entered[number] && !entered[inner]));
            let operators: usize = guard.iter().chain(part).map(|&statement| operators(statement)).sum();
            let score = skipped.fold(ochiai(&entered), f64::max) * (1.0 + (operators as f64).ln_1p() / 4.0);
            ranked.push((score, SuspectLine::new(last.file_name, (first, heading(last).1), cause)));
            start += part.len();
        }
    }
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut kept: Vec<SuspectLine> = Vec::new();
    for (_, suspect) in ranked {
        if !kept.iter().any(|earlier| earlier.location.overlaps(&suspect.location)) {
            kept.push(suspect);
        }
    }
    kept
}

/// The loop or the branch whose body starts with `statement`.
fn guard_of(statement: Code<'_>) -> Option<Code<'_>> {
    let body = statement.parent().filter(|parent| parent.is_block()).unwrap_or(statement);
    body.parent().filter(|outer| {
        (outer.is_loop() || outer.is_branch()) && body.statements().first() == Some(&statement)
    })
}

/// The parts of a statement apart from the statements that it holds.
fn own_parts(statement: Code<'_>) -> Vec<Code<'_>> {
    let is_own = |part: &Code<'_>| {
        !(part.is_block()
            || part.is_statement()
            || part.is_branch()
            || part.kind().ends_with("_clause") && part.kind() != "condition_clause")
    };
    if is_simple(statement) {
        vec![statement]
    } else {
        statement.children().into_iter().take_while(is_own).collect()
    }
}

/// The first and last lines of its [`own_parts`].
fn heading(statement: Code<'_>) -> (usize, usize) {
    let first = statement.lines().0;
    (first, own_parts(statement).last().map_or(first, |part| part.lines().1))
}

/// Reading the input, and stepping a loop's counter, seldom go wrong.
fn operators(statement: Code<'_>) -> usize {
    let parts = own_parts(statement).into_iter().filter(|part| !reads_input(*part));
    let is_operator = |code: &Code<'_>| {
        code.binary().is_some_and(|binary| binary.operator.text() != "<<")
            || code.written().is_some()
            || code.subscript().is_some()
            || code.call().is_some()
    };
    let count = parts.flat_map(Code::descendants).filter(is_operator).count();
    if statement.kind() == "for_statement" { count.saturating_sub(2) } else { count }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locate::coverage::instrument::blocks;
    use crate::source::testing::source;

    /// Each run lists the lines that start the blocks which it entered.
    fn first_place(text: &str, failing: &[usize], passing: &[usize]) -> (usize, usize) {
        let source = source("a.py", text);
        let parsed = source.parse_main().unwrap();
        let blocks = blocks(parsed.root());
        let run = |lines: &[usize], passed| Spectrum {
            entered: blocks.iter().map(|block| lines.contains(&block[0].lines().0)).collect(),
            passed,
        };
        let location = rank(&blocks, &[run(failing, false), run(passing, true), run(passing, true)])
            .swap_remove(0)
            .location;
        (location.line, location.end_line)
    }

    #[test]
    fn a_branch_that_only_failures_take_or_skip_goes_first_with_its_condition() {
        let text = "if a:\n  b = 1\nif c:\n  d = 1\nprint(b + d * 2)\n";
        assert_eq!(first_place(text, &[1, 2, 3, 4, 5], &[1, 2, 3, 5]), (3, 4));
        assert_eq!(first_place(text, &[1, 3, 4, 5], &[1, 2, 3, 4, 5]), (1, 1));
        assert_eq!(first_place(text, &[1, 2, 3, 4, 5], &[1, 2, 3, 4, 5]), (5, 5));
    }
}
