//! What a breadth-first search over the board lacks: marks, or each cell's own depth.

use super::outline::Outline;
use super::parts::range_name;
use super::sizes::ROOMY_SIDE;
use super::{Rule, Why};
use crate::repair::edit::change::{Change, Gap, dedented};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::rules::queues::Queueing;
use crate::repair::edit::values::{counted, values_of};
use crate::repair::edit::{Fault, Kind};
use crate::source::code::Code;
use crate::source::syntax::Grammar;

fn queueings<'a>(out: &Proposals<'_, 'a>) -> Vec<Queueing<'a>> {
    out.context.nodes.iter().filter_map(|&push| Queueing::at(out, push)).collect()
}

/// A grid of zeros that is large enough for any board.
fn new_grid(out: &Proposals<'_, '_>, cell: &str, name: &str) -> String {
    match out.context.root.grammar {
        Grammar::Python => format!("{name} = [[0] * {ROOMY_SIDE} for _ in range({ROOMY_SIDE})]"),
        Grammar::Java => format!("{cell}[][] {name} = new {cell}[{ROOMY_SIDE}][{ROOMY_SIDE}];"),
        Grammar::Cpp if cell == "boolean" => format!("bool {name}[{ROOMY_SIDE}][{ROOMY_SIDE}] = {{}};"),
        Grammar::C | Grammar::Cpp => format!("int {name}[{ROOMY_SIDE}][{ROOMY_SIDE}] = {{0}};"),
    }
}

/// `q.add(cell);` → `if (!visited[r][c]) { visited[r][c] = true; q.add(cell); }`, with a new `visited`.
///
/// It costs more than setting the author's own marks, and beside those it is only a workaround.
pub const ADD_MARKS: Rule =
    Rule { id: "add-marks", cost: 18, kind: Kind::Edit, why: Why::NoMarks, undoes: &[], find: add_marks };

fn add_marks<'a>(out: &mut Proposals<'_, 'a>, _: &Outline<'a>) -> Option<()> {
    for queueing in queueings(out) {
        let (spell, push, [row, column]) = (out.spell(), queueing.push, queueing.cell);
        let name = out.fresh_name(&[push], &["visited", "seen", "queued"]);
        let (declaration, is_new, mark) = if out.is(Grammar::Python) {
            (
                format!("{name} = set()"),
                format!("({row}, {column}) not in {name}"),
                format!("{name}.add(({row}, {column}))"),
            )
        } else {
            let cell = format!("{name}[{row}][{column}]");
            (new_grid(out, "boolean", &name), spell.not(&cell), spell.assign(&cell, spell.truth(true)))
        };
        let guarded = Change::unswitched(push, &spell.when(&is_new, &[mark, dedented(push)]));
        let has_own = !queueing.tested_marks(out).is_empty();
        let changes = Change::surround(&[queueing.search], &declaration, vec![guarded], "");
        if let Some(edit) = out.restructure(changes, push, (Fault::NotMarked, 0)).filter(|_| has_own) {
            edit.summary.kind = Kind::Workaround;
        }
    }
    Some(())
}

/// `steps++` for each cell taken → `steps = depth[r][c]`, with `depth[nr][nc] = depth[r][c] + 1` as a
/// neighbour is queued.
///
/// It writes three lines, so it costs more than a depth that the queue already carries.
pub const CARRY_DEPTH: Rule = Rule {
    id: "carry-depth",
    cost: 22,
    kind: Kind::Edit,
    why: Why::DepthIsNoDistance,
    undoes: &[],
    find: carry_depth,
};

fn carry_depth<'a>(out: &mut Proposals<'_, 'a>, _: &Outline<'a>) -> Option<()> {
    queueings(out).iter().for_each(|queueing| _ = carry_depth_in(out, queueing));
    Some(())
}

fn carry_depth_in<'a>(out: &mut Proposals<'_, 'a>, queueing: &Queueing<'a>) -> Option<()> {
    let (spell, search) = (out.spell(), queueing.search);
    let tests =
        || search.descendants().filter_map(Code::condition).filter(|test| test.mentions(range_name(out)));
    let is_depth = |code: &Code<'a>| {
        code.expression()
            .and_then(counted)
            .is_some_and(|counter| tests().any(|test| test.mentions(counter.text())))
    };
    let count = search.descendants().find(is_depth)?;
    let counter = counted(count.expression()?)?;

    // `nr = r + dr[k]` leads from the neighbour to its parent.
    let parent_of = |neighbour| {
        let sum = values_of(out, out.scope().variable(neighbour)?).into_iter().find_map(Code::binary)?;
        let is_step = |side: Code<'a>| side.subscript().is_some_and(|(_, index)| index.number().is_none());
        Some(if is_step(sum.left) { sum.right } else { sum.left })
    };
    let [Some(row), Some(column)] = queueing.cell.map(parent_of) else { return None };
    let name = out.fresh_name(&[count], &["depth", "level"]);
    let own = format!("{name}[{row}][{column}]");
    let carry = spell
        .assign(format!("{name}[{}][{}]", queueing.cell[0], queueing.cell[1]), spell.binary(&own, "+", 1));
    let is_known = |statement: &Code<'a>| {
        let can_use =
            |name| out.scope().variable(name).is_none_or(|used| used.declared.end() < statement.start());
        statement.start() > queueing.take.start() && row.names().chain(column.names()).all(can_use)
    };
    let first_use = queueing.take.parent()?.statements().into_iter().find(is_known)?;
    for (cost, depth) in [(0, spell.binary(&own, "+", 1)), (1, own.clone())] {
        let set = spell.assign(counter, depth);
        let mut inner = vec![Change::insert(Gap::before(queueing.push), &carry)];
        if first_use == count {
            inner.push(Change::unswitched(count, &set));
        } else {
            inner.extend([Change::insert(Gap::before(first_use), &set), Change::delete(count)]);
        }
        out.restructure(
            Change::surround(&[search], &new_grid(out, "int", &name), inner, ""),
            count,
            (Fault::Depth, cost),
        );
    }
    Some(())
}
