//! State that outlives its use: a variable that is not reset, or a collection that is not cleared.

use super::copies::copies_of;
use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::change::{Gap, dedented};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::spelling::has_header;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;
use crate::source::types::{self, BOOL};
use crate::source::variables::{Role, Variable};

/// `for (…) { play(); }` → `for (…) { count = 0; play(); }`, or `q.clear()`, or a fresh copy of a grid.
///
/// It is among the commonest missing statements, and costs least at the start of a round.
pub const RESET: Rule = Rule::new("reset", 18, Site::Program(resets));

fn resets(out: &mut Proposals<'_, '_>) -> Option<()> {
    for &gap in &out.context.gaps {
        let Some(body) =
            gap.anchor.parent().map(|parent| if parent.is_block() { parent } else { gap.anchor })
        else {
            continue;
        };
        let Some(cost) = cost_at(out, gap, body) else { continue };
        let calls_out = body.descendants().any(|code| is_own_call(out, code));
        let usable = out.scope().usable(gap.anchor, gap.scope_offset());
        let assignable: Vec<_> = usable.iter().filter(|variable| can_assign(out, variable, gap)).collect();
        for variable in assignable {
            let is_at_hand = body.mentions(variable.name);
            if is_at_hand || (calls_out && variable.role == Role::Global) {
                // A fresh variable needs no reset, unless something has used it since.
                let is_fresh = body.holds(variable.declared) && variable.initial.is_some();
                reset(out, variable, gap, cost + u32::from(!is_at_hand) + 8 * u32::from(is_fresh));
                restore(out, variable, &usable, gap, cost + 7);
            }
        }
    }
    Some(())
}

pub fn is_own_call<'a>(out: &Proposals<'_, 'a>, code: Code<'a>) -> bool {
    code.call().is_some_and(|call| out.scope().function(call.name.text()).is_some())
}

/// People reset at the start or the end of a round, or just before the work.
fn cost_at<'a>(out: &Proposals<'_, 'a>, gap: Gap<'a>, body: Code<'a>) -> Option<u32> {
    let is_branch = body.parent().is_some_and(Code::is_branch);
    let starts_work = !gap.is_after
        && (gap.anchor.is_loop() || gap.anchor.descendants().any(|code| is_own_call(out, code)));
    let is_first = !gap.is_after && body.statements().first() == Some(&gap.anchor);
    let is_once = gap.anchor.loops().next().is_none()
        && gap.anchor.routine().function().is_none_or(|(name, _)| name.text() == "main");
    match (is_first, starts_work) {
        _ if is_once => starts_work.then_some(10),
        (true, _) if !is_branch => Some(0),
        (_, true) => Some(1),
        (true, _) => Some(5),
        _ => gap.is_after.then_some(if is_branch { 9 } else { 5 }),
    }
}

/// Whether a new statement at `gap` may assign to `variable`.
pub fn can_assign<'a>(out: &Proposals<'_, 'a>, variable: &Variable<'a>, gap: Gap<'a>) -> bool {
    // Java lets a lambda use only locals that never change.
    let is_captured = || {
        let inner =
            gap.anchor.routine().descendants().filter(|code| code.is_lambda() || code.kind() == "class_body");
        variable.role != Role::Global && inner.into_iter().any(|code| code.mentions(variable.name))
    };
    let is_foreign = out.is(Grammar::Python)
        && types::is_scalar(&variable.kind)
        && variable.declared.routine() != gap.anchor.routine();
    let must_stay_final = || out.is(Grammar::Java) && types::is_scalar(&variable.kind) && is_captured();
    variable.is_assignable() && !out.header().holds(variable.name) && !is_foreign && !must_stay_final()
}

fn can_rebind<'a>(out: &Proposals<'_, 'a>, variable: &Variable<'a>, gap: Gap<'a>) -> bool {
    match out.context.root.grammar {
        Grammar::Python => variable.declared.routine() == gap.anchor.routine(),
        Grammar::Java => {
            !variable.declared.statement().is_some_and(|declaration| declaration.has_modifier("final"))
        }
        Grammar::C | Grammar::Cpp => !types::is_array(&variable.kind),
    }
}

fn reset<'a>(out: &mut Proposals<'_, 'a>, variable: &Variable<'a>, gap: Gap<'a>, cost: u32) {
    let (name, kind) = (variable.name, variable.kind.as_str());
    let is_scalar = types::is_scalar(kind);
    let label = |extra| (if is_scalar { Fault::NotReset } else { Fault::NotCleared }, cost + extra);
    for statement in clearings(out, variable, gap) {
        out.insert(gap, &statement, label(0), name);
    }
    if !can_rebind(out, variable, gap) {
        return;
    }
    // The values that it is given elsewhere.
    let region = if variable.role == Role::Global { out.context.root } else { gap.anchor.routine() };
    let given =
        out.context.assignments.iter().filter(|(place, _)| place.text() == name && region.holds(*place));
    let is_start = |value: &Code<'a>| {
        !is_scalar
            || value.names().all(|part| {
                out.scope().variable(part).is_none_or(|used| {
                    matches!(used.role, Role::Global | Role::Constant) && used.name != name
                })
            })
    };
    let is_value = |value: &Code<'a>| {
        !reads_input(*value)
            && value.kind() != "argument_list"
            && (value.items().is_none() || out.is(Grammar::Python) || !types::is_array(kind))
    };
    let values: Vec<_> = variable
        .initial
        .into_iter()
        .chain(given.map(|&(_, value)| value).filter(is_start))
        .filter(is_value)
        .take(3)
        .collect();
    for value in values.into_iter().filter(|&value| out.can_place(value, gap)).collect::<Vec<_>>() {
        out.insert(
            gap,
            &out.spell().assign(name, dedented(value)),
            (Fault::NotReset, cost + u32::from(!is_scalar)),
            name,
        );
    }
    if is_scalar {
        out.insert(gap, &out.spell().assign(name, out.spell().bit(kind, false)), label(2), name);
        if variable.initial.is_none() && kind != BOOL {
            out.insert(gap, &out.spell().assign(name, 1000), label(9), name);
            out.insert(gap, &out.spell().assign(name, -1), label(10), name);
        }
    }
}

/// The statements that empty `variable`, or fill it with zeros.
fn clearings<'a>(out: &Proposals<'_, 'a>, variable: &Variable<'a>, gap: Gap<'a>) -> Vec<String> {
    let (name, kind) = (variable.name, variable.kind.as_str());
    let grid = types::grid(kind).filter(|(rank, _)| *rank > 0);
    let [rows, columns] = out.sides_at(gap.scope_offset());
    let mut all = Vec::new();
    match (out.context.root.grammar, grid) {
        (Grammar::Cpp, _) if matches!(types::template(kind), "queue" | "priority_queue" | "stack") => {
            all.push(format!("while (!{name}.empty()) {name}.pop();"));
        }
        (Grammar::C | Grammar::Cpp, Some((rank, _)))
            if types::is_array(kind) && variable.role != Role::Parameter =>
        {
            if has_header(out.context.root, &["cstring", "string.h", "memory.h"]) {
                all.push(format!("memset({name}, 0, sizeof({name}));"));
            } else if let (2, Some(rows), Some(columns)) = (rank, rows, columns) {
                all.push(format!("for (int y = 0; y < {rows}; y++)\n{0}for (int x = 0; x < {columns}; x++) {name}[y][x] = 0;", out.spell().step));
            }
        }
        (Grammar::Java, Some((1, scalar))) => {
            all.push(format!("{}.fill({name}, {});", out.java_util("Arrays"), out.spell().bit(scalar, false)))
        }
        (Grammar::Java, Some((2, scalar)))
            if can_rebind(out, variable, gap) && variable.initial.is_none() =>
        {
            let element = if scalar == BOOL { "boolean" } else { scalar };
            all.extend(
                rows.zip(columns)
                    .map(|(rows, columns)| format!("{name} = new {element}[{rows}][{columns}];")),
            );
        }
        (Grammar::Python, _)
            if types::is_collection(kind)
                && can_rebind(out, variable, gap)
                && variable
                    .initial
                    .is_some_and(|value| value.text().ends_with("[]") || value.text().ends_with("()")) => {}
        _ if types::is_collection(kind) => all.push(out.spell().statement(format!("{name}.clear()"))),
        _ => {}
    }
    all
}

/// Copies a grid afresh from another of the same type.
fn restore<'a>(
    out: &mut Proposals<'_, 'a>,
    variable: &Variable<'a>,
    usable: &[&Variable<'a>],
    gap: Gap<'a>,
    cost: u32,
) {
    let (name, kind) = (variable.name, variable.kind.as_str());
    let is_grid = types::grid(kind).is_some_and(|(rank, scalar)| rank == 2 && scalar != BOOL)
        || types::template(kind) == "vector";
    for original in usable
        .iter()
        .filter(|other| is_grid && other.kind == kind && other.name != name)
        .map(|other| other.name)
    {
        let statement = match copies_of(out, original, kind, gap.scope_offset()).first() {
            Some(copy) if can_rebind(out, variable, gap) => out.spell().assign(name, copy),
            None if !types::is_array(kind) => out.spell().assign(name, original),
            None if has_header(out.context.root, &["cstring", "string.h", "memory.h"]) => {
                format!("memcpy({name}, {original}, sizeof({name}));")
            }
            _ => continue,
        };
        out.insert(gap, &statement, (Fault::NotReset, cost), name);
    }
}
