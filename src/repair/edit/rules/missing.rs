//! Statements that were left out: a jump, a mark, a call, or what another branch does.

use super::resets::is_own_call;
use super::statements::{is_movable, returns};
use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::checks::{has_value, is_pure};
use crate::repair::edit::place::Place;
use crate::repair::edit::proposals::Proposals;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;
use crate::source::types::{self, BOOL, INT};
use crate::source::variables::{Role, Variable};

/// `if (found) { … }` → `if (found) { …; break; }`.
///
/// It is the commonest statement to leave out, and `break` the commonest jump.
pub const ADD_JUMP: Rule = Rule::new("add-jump", 17, Site::Places(jump));

fn jump<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>) -> Option<()> {
    let is_falling_off = out.is(Grammar::Python) && place.owner.function().is_some();
    if !place.gap.is_after || !(place.owner.is_branch() || is_falling_off) {
        return None;
    }
    let mut jumps: Vec<_> = returns(out, place.gap.anchor).into_iter().map(|jump| (jump, 3)).collect();
    if place.owner.loops().next().is_some() {
        jumps.extend([("break", 0), ("continue", 2)].map(|(word, cost)| (out.spell().statement(word), cost)));
    }
    if is_falling_off {
        jumps.extend(
            place
                .usable
                .iter()
                .filter(|variable| variable.role == Role::Local)
                .map(|variable| (format!("return {}", variable.name), 7)),
        );
    }
    for (jump, cost) in jumps {
        out.insert(
            place.gap,
            &jump,
            (if is_falling_off { Fault::MissingStatement } else { Fault::MissingJump }, cost),
            "",
        );
    }
    Some(())
}

/// `for (…) { for (…) { … } }` → `for (…) { for (…) { … } if (found) break; }`.
///
/// It costs as much as any new check.
pub const LEAVE_OUTER_LOOP: Rule = Rule::new("leave-outer-loop", 22, Site::Places(leave_outer_loop));

fn leave_outer_loop<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>) -> Option<()> {
    let inner = place.previous.filter(|previous| previous.is_loop() && previous.loops().next().is_some())?;
    for variable in
        place.usable.iter().filter(|variable| variable.is_assignable() && inner.mentions(variable.name))
    {
        let is_flag = variable.kind == INT && variable.initial.is_some_and(|value| value.number() == Some(0));
        let tests = has_value(out, variable)
            .map(|check| vec![check.holds, check.fails])
            .or_else(|| is_flag.then(|| vec![out.spell().binary(variable.name, "!=", 0)]));
        for test in tests.unwrap_or_default() {
            out.insert(
                place.gap,
                &out.spell().when(&test, &[&out.spell().statement("break")]),
                (Fault::MissingJump, 0),
                "",
            );
        }
    }
    Some(())
}

/// `if (a[r][c]) { n++; }` → `if (a[r][c]) { n++; a[r][c] = 0; }`, in the same grid or in another.
///
/// It costs about as much as any missing piece, and more in another grid or an unusual place.
pub const MARK_CELL: Rule = Rule::new("mark-cell", 19, Site::Places(mark));

fn mark<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>) -> Option<()> {
    let conditions =
        place.gap.anchor.ancestors().filter(|outer| outer.is_branch()).take(2).filter_map(Code::condition);
    let nearby =
        conditions.chain(place.body.statements().into_iter().filter(|statement| !statement.is_loop()));
    let mut cells: Vec<(&str, Vec<&str>)> = Vec::new();
    for (array, indices) in nearby.flat_map(Code::descendants).filter_map(Code::cell) {
        let cell = (array.text(), indices.iter().map(|index| index.text()).collect());
        let is_usable = indices
            .iter()
            .all(|&index| is_pure(index) && out.scope().fits_at(index, place.gap.scope_offset()));
        if is_usable && indices.iter().any(|index| index.number().is_none()) && !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    let is_likely = place.is_last
        || place.previous.is_none_or(Code::is_branch)
        || place.gap.anchor.descendants().any(|code| is_own_call(out, code));
    for grid in place.usable.iter().filter(|grid| grid.role != Role::Constant) {
        let Some((rank @ 1.., scalar)) = types::grid(&grid.kind) else { continue };
        for (array, indices) in cells.iter().filter(|(array, indices)| {
            indices.len() == rank && (*array == grid.name || rank == 2 || scalar == BOOL)
        }) {
            let cost = 6 * u32::from(*array != grid.name) + 8 * u32::from(!is_likely);
            for value in [false, true] {
                let statement = out
                    .spell()
                    .assign(format!("{}[{}]", grid.name, indices.join("][")), out.spell().bit(scalar, value));
                out.insert(place.gap, &statement, (Fault::MissingStatement, cost), grid.name);
            }
        }
    }
    Some(())
}

/// `picked.append(i); go(i)` → `picked.append(i); go(i); picked.pop()`; `q.front()` → `q.front(); q.pop()`.
///
/// The two belong together, so it costs less than most missing statements.
pub const UNDO: Rule = Rule::new("undo", 17, Site::Places(undo));

fn undo<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>) -> Option<()> {
    let previous = place.previous?;
    let is_after_call = previous.descendants().any(|code| is_own_call(out, code));
    let earlier = place
        .body
        .statements()
        .into_iter()
        .filter(|statement| statement.end() <= previous.end() && !statement.is_loop());
    for call in earlier.flat_map(Code::descendants).filter_map(Code::call) {
        let Some(list) = call.receiver.filter(|&list| out.scope().fits_at(list, place.gap.scope_offset()))
        else {
            continue;
        };
        let kind = out.scope().type_of(list);
        let statement = match call.name.text() {
            "append" if is_after_call => format!("{list}.pop()"),
            "push_back" | "emplace_back" if is_after_call => format!("{list}.pop_back();"),
            "add" if is_after_call && types::template(&kind).ends_with("List") => {
                format!("{list}.remove({list}.size() - 1);")
            }
            "front" | "top" if types::template(&kind).ends_with("queue") => format!("{list}.pop();"),
            "front" if types::template(&kind) == "deque" => format!("{list}.pop_front();"),
            _ => continue,
        };
        out.insert(place.gap, &statement, (Fault::MissingStatement, 0), list.text());
    }
    Some(())
}

/// Every name but a function's own, in its definition or its prototype.
fn names_in_use<'a>(out: &Proposals<'_, 'a>) -> Vec<&'a str> {
    let is_own = |name: &Code<'a>| {
        name.is_field("declarator")
            || name.routine().function().is_some_and(|(own, _)| own.text() == name.text())
    };
    out.context.root.names().filter(|name| !is_own(name)).map(Code::text).collect()
}

/// `shoot();` → `shoot(); move();`, where nothing calls `move`.
///
/// The author wrote it to be called, so it costs less than most missing statements.
pub const CALL_UNUSED: Rule = Rule::new("call-unused", 17, Site::Program(unused_functions));

fn unused_functions(out: &mut Proposals<'_, '_>) -> Option<()> {
    let called = names_in_use(out);
    for place in out.places {
        call(out, place, &called);
    }
    Some(())
}

fn call<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>, called: &[&str]) {
    for &function in &out.scope().functions {
        let Some((name, _)) = function.function() else { continue };
        let is_called = called.contains(&name.text());
        let is_free = if out.is(Grammar::Java) {
            function.has_modifier("static")
        } else {
            let is_declared =
                out.is(Grammar::Python) || name.file[..place.gap.offset()].contains(name.text());
            function.parent() == Some(out.context.root) && is_declared
        };
        if is_called
            || !is_free
            || name.text() == "main"
            || function.holds(place.body)
            || out.context.protected.touches(function)
        {
            continue;
        }
        let mut lists = vec![Vec::new()];
        for parameter in out.scope().parameters(function) {
            let is_like = |variable: &&&Variable<'a>| {
                variable.kind == parameter.kind
                    || (types::grid(&variable.kind).is_some()
                        && types::grid(&variable.kind) == types::grid(&parameter.kind))
            };
            let same_name = place.usable.iter().find(|variable| variable.name == parameter.name);
            let mut choices: Vec<_> = same_name.map_or_else(
                || place.usable.iter().filter(is_like).take(3).map(|variable| variable.name).collect(),
                |same| vec![same.name],
            );
            choices.extend((parameter.kind == INT && same_name.is_none()).then_some("0"));
            lists = lists
                .iter()
                .flat_map(|list| choices.iter().map(move |choice| [&list[..], &[*choice]].concat()))
                .take(16)
                .collect();
        }
        // A function that answers a question is a poor place for a side effect, even where that passes.
        let answer = place.body.routine().field("type").map(|kind| types::normalized(kind.text()));
        let is_in_a_test = answer.is_some_and(|kind| kind == types::BOOL);
        let cost = u32::from(!place.is_last) + 3 * u32::from(is_in_a_test) + lists.len() as u32 / 2;
        for list in lists {
            out.insert(
                place.gap,
                &out.spell().statement(format!("{name}({})", list.join(", "))),
                (Fault::MissingStatement, cost),
                "",
            );
        }
    }
}

/// `if (a) { x = i; y = j; } else if (b) { x = i; }` → `… else if (b) { x = i; y = j; }`.
///
/// Sibling branches are often meant to do the same. A statement from anywhere else is a wild guess.
pub const REPEAT_STATEMENT: Rule = Rule::new("repeat-statement", 16, Site::Places(repeat));

fn repeat<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>) -> Option<()> {
    let is_first = place.previous.is_none();
    let routine = Some(place.gap.anchor.routine()).filter(|_| place.is_last || is_first)?;
    let innermost = place.gap.anchor.loops().next();
    for statement in routine
        .descendants()
        .filter(|code| code.expression().is_some() && !reads_input(*code) && code.routine() == routine)
    {
        let is_in_branch = statement.ancestors().take(2).any(Code::is_branch);
        let is_sibling = place.owner.is_branch() && is_in_branch && statement.loops().next() == innermost;
        if !place.body.text().contains(statement.text()) && (is_sibling || place.is_last) {
            out.copy(
                statement,
                place.gap,
                (Fault::MissingStatement, if is_sibling { u32::from(!is_first) } else { 18 }),
            );
        }
    }
    Some(())
}

/// `while (…) { if (…) { save(); break; } }` → the same, and then `save();`: what a loop does as it
/// leaves early, for when it runs to its end.
///
/// It costs about as much as any missing piece.
pub const FINISH_AFTER_LOOP: Rule = Rule::new("finish-after-loop", 19, Site::Places(finish_after_loop));

fn finish_after_loop<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>) -> Option<()> {
    let search = place.previous.filter(|previous| previous.is_loop())?;
    for exit in search.descendants().filter(|code| code.is_jump() && code.kind() != "continue_statement") {
        let earlier = exit.parent()?.statements().into_iter().take_while(|&statement| statement != exit);
        if let Some(last) = earlier.last().filter(|&last| last.is_statement() && is_movable(out, last)) {
            out.copy(last, place.gap, (Fault::MissingStatement, 0));
        }
    }
    Some(())
}
