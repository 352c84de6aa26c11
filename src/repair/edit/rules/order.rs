//! Things in the wrong order: arguments, indices, and the directions of a search.

use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::proposals::Proposals;
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::INT;

/// `a[c][r]` → `a[r][c]`; `f(y, x)` → `f(x, y)`.
///
/// Two tokens change, so it costs more than one does. Neighbours cost least.
pub const SWAP: Rule = Rule::new("swap", 16, Site::Nodes(swap));

fn swap<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let items = match (code.call(), code.cell()) {
        (Some(call), _) if !matches!(call.name.text(), "max" | "min" | "range" | "map" | "swap") => {
            call.arguments
        }
        (_, Some((_, indices))) => indices,
        _ => code.items().filter(|_| directions_in(code).is_none())?,
    };
    for (at, &first) in items.iter().enumerate().take(4) {
        for (distance, &second) in items[at + 1..].iter().enumerate().take(2) {
            let [a, b] = [first, second].map(|item| out.scope().type_of(item));
            let is_name = first.kind() == "identifier" && second.kind() == "identifier";
            if (a == b && (a == INT || (is_name && !a.is_empty())))
                || (out.is(Grammar::Python) && code.items().is_some())
            {
                let cost = 4 * distance as u32;
                out.replace_about(
                    "",
                    &[(first, second.text()), (second, first.text())],
                    (Fault::Order, cost),
                );
            }
        }
    }
    Some(())
}

/// The entries of a table of three or four directions, each as its one or two numbers.
fn directions_in(code: Code<'_>) -> Option<Vec<Vec<Code<'_>>>> {
    let entries: Vec<_> =
        code.items()?.into_iter().map(|entry| entry.items().unwrap_or(vec![entry])).collect();
    let steps = || entries.iter().flatten().map(|step| step.number());
    let is_table = steps().all(|step| matches!(step, Some(-1..=1))) && steps().any(|step| step != Some(0));
    match entries.len() {
        _ if !is_table || entries.iter().any(|entry| entry.len() != entries[0].len()) => None,
        3 | 4 => Some(entries),
        6 | 8 => Some(entries.chunks(2).map(<[_]>::concat).collect()),
        _ => None,
    }
}

/// `dx = {-1, 0, 0}` → `dx = {0, -1, 0}`, in one table or in two together.
///
/// There are few orders, and they decide every tie of a search. Each entry that moves adds 1.
pub const DIRECTIONS: Rule = Rule::new("directions", 10, Site::Program(directions));

fn directions(out: &mut Proposals<'_, '_>) -> Option<()> {
    let tables: Vec<_> = out.context.root.descendants().filter_map(directions_in).collect();
    let together = tables.windows(2).filter(|pair| pair[0].len() == pair[1].len() && pair[0][0].len() == 1);
    let together: Vec<Vec<_>> = together
        .map(|pair| pair[0].iter().zip(&pair[1]).map(|(a, b)| [&a[..], b].concat()).collect())
        .collect();
    for table in together.iter().chain(&tables) {
        for order in permutations(table.len()) {
            let moved = order.iter().enumerate().filter(|(place, from)| place != *from).count() as u32;
            let entries = table.iter().zip(order).flat_map(|(entry, from)| entry.iter().zip(&table[from]));
            let mut pairs: Vec<_> = entries.map(|(&old, new)| (old, new.text())).collect();
            pairs.sort_by_key(|(old, _)| old.start());
            out.replace_about("", &pairs, (Fault::Order, moved));
        }
    }
    Some(())
}

fn permutations(length: usize) -> Vec<Vec<usize>> {
    let Some(last) = length.checked_sub(1) else { return vec![Vec::new()] };
    let with_last = |shorter: Vec<usize>| {
        (0..length).rev().map(move |at| [&shorter[..at], &[last], &shorter[at..]].concat())
    };
    permutations(last).into_iter().flat_map(with_last).collect()
}
