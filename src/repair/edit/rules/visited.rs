//! A breadth-first search that marks nothing, and so queues each cell once for every path to it.

use super::Proposals;
use crate::repair::edit::change::{Change, Gap, dedented};
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::INT;
use crate::source::variables::Role;

/// `push` is a statement that queues a neighbour.
pub fn propose<'a>(out: &mut Proposals<'_, 'a>, push: Code<'a>) -> Option<()> {
    let call = push.expression()?.call()?;
    let is_push = ["push", "push_back", "emplace", "emplace_back", "add", "addLast", "offer", "append"]
        .contains(&call.name.text());
    let queue = call.receiver.filter(|_| is_push)?.text();
    let takes = |code: Code<'a>| {
        code.call().is_some_and(|call| {
            call.receiver.is_some_and(|own| own.text() == queue)
                && ["pop", "poll", "remove"].iter().any(|verb| call.name.text().starts_with(verb))
        })
    };
    push.loops().find(|outer| outer.descendants().any(takes))?;

    // The marks start afresh where the queue is given its first cell.
    let is_start = |statement: &Code<'a>| {
        statement.mentions(queue) && (statement.is_declaration() || statement.expression().is_some())
    };
    let start = push.loops().find_map(|outer| {
        let earlier = outer.parent()?.statements().into_iter().take_while(|&sibling| sibling != outer);
        earlier.filter(is_start).last().filter(|last| {
            !last.descendants().any(takes)
                && !last.mentions("size")
                && !last.mentions("len")
                && !last.mentions("front")
        })
    })?;

    let inner = push.loops().next()?;
    let mut cell: Vec<&str> = Vec::new();
    for name in push.names() {
        let is_step = out.scope().variable(name).is_some_and(|variable| {
            variable.kind == INT && variable.role == Role::Local && inner.holds(variable.declared)
        });
        cell.extend((is_step && !cell.contains(&name.text())).then_some(name.text()));
    }
    let name = ["visited", "seen", "queued"].into_iter().find(|name| !out.context.root.mentions(name))?;
    for pair in cell.windows(2).take(2) {
        mark(out, push, start, name, [pair[0], pair[1]]);
    }
    Some(())
}

fn mark<'a>(
    out: &mut Proposals<'_, 'a>,
    push: Code<'a>,
    start: Code<'a>,
    name: &str,
    [row, column]: [&str; 2],
) {
    let (spell, cell) = (out.spell(), format!("{name}[{row}][{column}]"));
    let (declaration, is_new, set) = match push.grammar {
        Grammar::Python => (
            format!("{name} = set()"),
            format!("({row}, {column}) not in {name}"),
            format!("{name}.add(({row}, {column}))"),
        ),
        Grammar::Java => (
            format!("boolean[][] {name} = new boolean[17][17];"),
            spell.not(&cell),
            spell.assign(&cell, true),
        ),
        Grammar::C | Grammar::Cpp => {
            (format!("bool {name}[17][17] = {{}};"), spell.not(&cell), spell.assign(&cell, true))
        }
    };
    let guarded = spell.when(&is_new, &[&set, &dedented(push)]);
    if !out.context.protected.touches(push) {
        let changes = vec![
            Change::unswitched(push, &guarded),
            Change { switch: None, ..Change::insert(Gap::after(start), &declaration) },
        ];
        out.add(changes, Action::Add(set), (Fault::NotMarked, 20), name);
    }
}
