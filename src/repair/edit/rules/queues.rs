//! A breadth-first search that marks cells too late or never, or that loses count of its depth.

use super::{Rule, Site};
use crate::repair::edit::change::{Change, Gap};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::values::{counted, items_of, selectors};
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::syntax::Verb;
use crate::source::types::{self, BOOL, INT};
use crate::source::variables::Role;

/// The statement that queues a neighbour, in a breadth-first search.
pub struct Queueing<'a> {
    pub push: Code<'a>,
    /// The statement that takes a cell from the queue.
    pub take: Code<'a>,
    /// The outermost loop of the search. The queue has its first cell before it.
    pub search: Code<'a>,
    /// The variables that hold the neighbour's two coordinates, in the order in which it is queued.
    pub cell: [Code<'a>; 2],
}

impl<'a> Queueing<'a> {
    pub fn at(out: &Proposals<'_, 'a>, push: Code<'a>) -> Option<Self> {
        let call = push.expression()?.call().filter(|call| call.verb() == Some(Verb::Add))?;
        let queue = call.collection()?.text();
        let does = |code: Code<'a>, verb| {
            code.call().is_some_and(|call| {
                call.verb() == Some(verb) && call.collection().is_some_and(|own| own.text() == queue)
            })
        };
        let take = push.loops().find_map(|outer| outer.descendants().find(|&code| does(code, Verb::Take)))?;
        let is_seeded = |outer: &Code<'a>| {
            let earlier = outer.parent().into_iter().flat_map(Code::statements);
            earlier.take_while(|sibling| sibling != outer).any(|sibling| {
                let seeds = sibling.descendants().any(|code| does(code, Verb::Add) || code.items().is_some());
                seeds && sibling.mentions(queue)
            })
        };
        let holding: Vec<_> = push.loops().filter(|outer| outer.holds(take)).collect();
        let search = holding.iter().copied().find(is_seeded).or(holding.last().copied())?;

        let inner = push.loops().next()?;
        let mut steps = push.names().filter(|&name| {
            out.scope().variable(name).is_some_and(|variable| {
                let is_set =
                    |code: Code<'a>| code.written().is_some_and(|place| place.mentions(variable.name));
                variable.kind == INT
                    && variable.role != Role::Counter
                    && (inner.holds(variable.declared) || inner.descendants().any(is_set))
            })
        });
        Some(Self { push, take: take.statement()?, search, cell: [steps.next()?, steps.next()?] })
    }

    /// The cells of marks that are tested before the neighbour is queued, each with its scalar type.
    pub fn tested_marks(&self, out: &Proposals<'_, 'a>) -> Vec<(Code<'a>, &'static str)> {
        let conditions = self.push.loops().take(1).flat_map(Code::descendants).filter_map(Code::condition);
        let marks = conditions.flat_map(Code::descendants).filter_map(|code| {
            let (grid, _) =
                code.cell().filter(|_| self.cell.iter().all(|part| code.mentions(part.text())))?;
            let (_, scalar) = types::grid(&out.scope().type_of(grid)).filter(|(rank, _)| *rank == 2)?;
            let is_own = out.scope().variable(grid)?.declared.routine() == self.push.routine();
            let is_named_so =
                ["vis", "seen", "check", "chk"].iter().any(|part| grid.text().to_lowercase().contains(part));
            let is_parameter = out.scope().variable(grid)?.role == Role::Parameter;
            (scalar == BOOL || is_named_so || (is_own && !is_parameter)).then_some((code, scalar))
        });
        marks.collect()
    }
}

/// `if (!seen[r][c]) q.add(cell);` → `if (!seen[r][c]) { seen[r][c] = true; q.add(cell); }`.
///
/// The author tests the marks, so setting them costs very little.
pub const MARK_WHEN_QUEUED: Rule = Rule::new("mark-when-queued", 12, Site::Statements(mark_when_queued));

fn mark_when_queued<'a>(out: &mut Proposals<'_, 'a>, push: Code<'a>) -> Option<()> {
    for (cell, scalar) in Queueing::at(out, push)?.tested_marks(out) {
        let sets_it = |code: Code<'a>| code.written().is_some_and(|place| place.text() == cell.text());
        if !push.loops().next()?.descendants().any(sets_it) {
            let mark = out.spell().assign(cell, out.spell().bit(scalar, true));
            out.insert(Gap::before(push), &mark, (Fault::NotMarked, 0), cell.cell()?.0.text());
        }
    }
    Some(())
}

/// `q.add(new Cell(r, c, ++steps))` → `q.add(new Cell(r, c, cell.depth + 1))`.
///
/// A depth hardly ever comes from anywhere else, so it costs little.
pub const DEPTH_FROM_PARENT: Rule = Rule::new("depth-from-parent", 14, Site::Statements(depth_from_parent));

fn depth_from_parent<'a>(out: &mut Proposals<'_, 'a>, push: Code<'a>) -> Option<()> {
    let queueing = Queueing::at(out, push)?;
    let arguments = push.expression()?.call()?.arguments;
    let items: Vec<_> = arguments.into_iter().flat_map(items_of).collect();
    let is_depth = |item: &Code<'a>| queueing.cell.iter().all(|part| !item.mentions(part.text()));
    let position = items.iter().position(is_depth).filter(|_| items.len() == 3)?;
    let depth = items[position];

    // What was taken from the queue is either three numbers, or one value with three parts.
    let body = queueing.take.loops().next()?;
    let mut taken = out.scope().usable(push, push.start());
    taken.retain(|variable| body.holds(variable.declared) && variable.role != Role::Counter);
    taken.sort_by_key(|variable| variable.declared.start());
    let whole = taken
        .first()
        .filter(|first| first.kind != INT)
        .and_then(|first| Some(format!("{}{}", first.name, selectors(out, &first.kind).get(position)?)));
    let mut numbers = taken.iter().filter(|variable| variable.kind == INT);
    let part = numbers.nth(position).map(|variable| variable.name.to_owned());

    // A counter that served only as the depth goes too.
    let counts: Vec<_> = (queueing.search.descendants())
        .filter(|code| {
            code.expression().and_then(counted).is_some_and(|counter| depth.mentions(counter.text()))
        })
        .filter(|code| code.parent().is_some_and(Code::is_block))
        .collect();
    for parent in whole.into_iter().chain(part) {
        let text = out.spell().binary(&parent, "+", 1);
        if text.replace(' ', "") != depth.text().replace(' ', "") {
            let change = Change::replace(depth, &text, out.scope());
            let changes = std::iter::once(change).chain(counts.iter().map(|&count| Change::delete(count)));
            let action = Action::Replace { old: depth.to_string(), new: text };
            out.add(changes.collect(), action, (Fault::Depth, 0), "");
        }
    }
    Some(())
}
