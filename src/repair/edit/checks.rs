//! The checks that a piece of code may lack: of bounds, of a cell, of having a value, or of having
//! a better one.

use super::proposals::{Proposals, assigned};
use super::values;
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::{self, BOOL, INT};
use crate::source::variables::{Role, Variable};

pub struct Check {
    pub holds: String,
    pub fails: String,
    /// What it adds to the cost of an edit.
    pub cost: u32,
    /// It makes the tests after it safe, so it goes first.
    pub comes_first: bool,
}

impl Check {
    pub fn new([holds, fails]: [String; 2], cost: u32) -> Self {
        Self { holds, fails, cost, comes_first: true }
    }

    pub fn last(self) -> Self {
        Self { comes_first: false, ..self }
    }
}

/// The checks that could stand beside `near`, at `offset`, to guard the `guarded` code.
pub fn checks<'a>(
    out: &Proposals<'_, 'a>,
    near: Code<'a>,
    offset: usize,
    guarded: &[Code<'a>],
) -> Vec<Check> {
    let usable = out.scope().usable(near, offset);
    let inner = || guarded.iter().flat_map(|code| code.descendants());
    let cells: Vec<_> = inner()
        .filter_map(Code::cell)
        .map(|(_, indices)| indices)
        .filter(|indices| indices.iter().all(|&index| is_pure(index) && out.scope().fits_at(index, offset)))
        .collect();
    let is_used = |variable: &&&Variable<'a>| guarded.iter().any(|code| code.mentions(variable.name));

    let mut all = bounds(out, &cells, offset);
    all.extend(cell_tests(out, near, &cells, &usable, guarded));
    all.extend(out.context.own_rules.into_iter().flat_map(|rules| rules.checks(out, &usable, offset)));
    all.extend(usable.iter().filter(is_used).take(6).flat_map(|variable| has_value(out, variable)));
    all.extend(guarded.iter().flat_map(|&code| is_better(out, code, offset)));
    all.extend(inner().filter_map(|code| is_reached(out, code, offset)).take(3));
    all.extend(guarded.first().and_then(|&statement| is_new(out, statement)));
    all
}

pub fn is_pure(code: Code<'_>) -> bool {
    code.descendants().all(|part| {
        part.written().is_none()
            && part.call().is_none_or(|call| matches!(call.name.text(), "get" | "abs" | "size" | "len"))
    })
}

pub fn compare(
    out: &Proposals<'_, '_>,
    left: impl ToString,
    [holds, fails]: [&str; 2],
    right: impl ToString,
) -> [String; 2] {
    [holds, fails].map(|operator| out.spell().binary(left.to_string(), operator, right.to_string()))
}

fn bounds<'a>(out: &Proposals<'_, 'a>, cells: &[Vec<Code<'a>>], offset: usize) -> Vec<Check> {
    let [rows, columns] = out.sides_at(offset);
    let is_counter =
        |index: Code<'a>| out.scope().variable(index).is_some_and(|variable| variable.role == Role::Counter);
    let mut seen = Vec::new();
    let mut all = Vec::new();
    for indices in cells.iter().filter(|indices| indices.len() == 2) {
        for (&index, side) in indices.iter().zip([rows, columns]) {
            if index.number().is_some() || seen.contains(&index.text()) {
                continue;
            }
            seen.push(index.text());
            let cost = if is_counter(index) { 6 } else { 0 };
            all.push(Check::new(compare(out, index, [">=", "<"], 0), cost));
            all.push(Check::new(compare(out, index, [">=", "<"], 1), cost + 7));
            if let Some(side) = side {
                all.push(Check::new(compare(out, index, ["<", ">="], side), cost));
                all.push(Check::new(compare(out, index, ["<=", ">"], side), cost + 7));
            }
        }
    }
    // A whole test of bounds may be missing.
    if let (Some([row, column]), Some(rows), Some(columns)) =
        (cells.iter().find_map(|indices| indices.as_array()), rows, columns)
    {
        let parts = [
            (row, [">=", "<"], "0"),
            (row, ["<", ">="], rows),
            (column, [">=", "<"], "0"),
            (column, ["<", ">="], columns),
        ];
        let parts = parts.map(|(index, operators, bound)| compare(out, index, operators, bound));
        let joined =
            |side: usize, word| parts.each_ref().map(|part| part[side].as_str()).join(&format!(" {word} "));
        all.push(Check::new([joined(0, out.spell().and()), joined(1, out.spell().or())], 5));
    }
    all
}

/// Tests of each grid at the cells in use, or at the two newest numbers.
fn cell_tests<'a>(
    out: &Proposals<'_, 'a>,
    near: Code<'a>,
    cells: &[Vec<Code<'a>>],
    usable: &[&Variable<'a>],
    guarded: &[Code<'a>],
) -> Vec<Check> {
    let mut places: Vec<(Vec<&str>, u32)> = Vec::new();
    // A cell whose distance is measured ought to hold something.
    let calls = near.loops().take(1).filter_map(Code::loop_body).flat_map(Code::descendants);
    let measured: Vec<_> =
        calls.filter(|code| code.call().is_some_and(|call| call.name.text() == "abs")).collect();
    let is_measured = |name| measured.is_empty() || measured.iter().any(|code| code.mentions(name));
    let cost = if measured.is_empty() { 6 } else { 0 };
    let newest: Vec<_> = usable
        .iter()
        .filter(|variable| {
            variable.kind == INT && variable.role != Role::Global && is_measured(variable.name)
        })
        .map(|variable| variable.name)
        .take(2)
        .collect();
    let guessed = [(newest.clone(), cost), (newest.into_iter().rev().collect(), cost)];
    let in_use = cells
        .iter()
        .filter(|indices| indices.iter().any(|index| index.number().is_none()))
        .map(|indices| (indices.iter().map(|index| index.text()).collect(), 0));
    for (place, cost) in in_use.take(6).chain(guessed) {
        if !places.iter().any(|(known, _)| *known == place) {
            places.push((place, cost));
        }
    }

    let mut all = Vec::new();
    for grid in usable {
        let Some((rank @ 1.., scalar)) = types::grid(&grid.kind) else { continue };
        for (place, cost) in places.iter().filter(|(place, _)| place.len() == rank) {
            let cell = format!("{}[{}]", grid.name, place.join("]["));
            let is_in_use = guarded.iter().any(|code| code.text().contains(&cell));
            if rank == 1 && !is_in_use && scalar != BOOL {
                continue;
            }
            let cost = cost + if is_in_use { 0 } else { 2 };
            let tests = if scalar == BOOL {
                vec![[out.spell().not(&cell), cell.clone()], [cell.clone(), out.spell().not(&cell)]]
            } else {
                vec![
                    compare(out, &cell, ["==", "!="], 1),
                    compare(out, &cell, ["!=", "=="], 0),
                    compare(out, &cell, ["==", "!="], 0),
                ]
            };
            all.extend(tests.into_iter().map(|test| Check::new(test, cost).last()));
        }
    }
    all
}

/// Tests that a value which `code` keeps beats the one that it replaces.
fn is_better<'a>(out: &Proposals<'_, 'a>, code: Code<'a>, offset: usize) -> Vec<Check> {
    if code.descendants().any(Code::is_loop) {
        return Vec::new();
    }
    let is_usable = |part: Code<'a>| is_pure(part) && out.scope().fits_at(part, offset);
    let kept = assigned(code).into_iter().filter(|&(place, value)| {
        is_usable(place)
            && is_usable(value)
            && value.names().next().is_some()
            && !value.mentions(place.text())
    });
    let numbers = kept.flat_map(|(place, value)| values::parts(out, place, value)).take(6);
    let tests = numbers.flat_map(|(new, old)| {
        [(["<", ">="], 1), ([">", "<="], 3), (["<=", ">"], 5)]
            .map(|(operators, cost)| Check::new(compare(out, &new, operators, &old), cost).last())
    });
    tests.collect()
}

/// Tests that `variable` holds something: it is not empty, null, or as it started.
pub fn has_value<'a>(out: &Proposals<'_, 'a>, variable: &Variable<'a>) -> Option<Check> {
    let name = variable.name;
    let test = match variable.initial {
        _ if types::is_collection(&variable.kind) => out.spell().has_items(name),
        _ if variable.role != Role::Local => return None,
        Some(value)
            if variable.kind == INT
                && (value.number().is_some_and(|number| number != 0) || is_extreme(value)) =>
        {
            compare(out, name, ["!=", "=="], value)
        }
        Some(value) if out.is(Grammar::Python) && matches!(value.kind(), "none" | "call") => {
            out.spell().has_items(name)
        }
        Some(value)
            if out.is(Grammar::Java)
                && !types::is_scalar(&variable.kind)
                && matches!(value.kind(), "null_literal" | "method_invocation")
                && variable.kind.contains(|letter: char| letter.is_uppercase() || letter == '[') =>
        {
            compare(out, name, ["!=", "=="], "null")
        }
        _ if variable.kind == BOOL => [out.spell().not(name), name.to_owned()],
        _ => return None,
    };
    Some(Check::new(test, 2))
}

/// Tests that a cell no longer holds the "infinity" with which its array was filled.
fn is_reached<'a>(out: &Proposals<'_, 'a>, cell: Code<'a>, offset: usize) -> Option<Check> {
    let is_added_to = cell.parent()?.binary().is_some_and(|sum| sum.operator.text() == "+");
    let (array, _) =
        cell.cell().filter(|_| is_added_to && is_pure(cell) && out.scope().fits_at(cell, offset))?;
    let (_, infinity) = out.context.assignments.iter().find(|(place, value)| {
        place.cell().is_some_and(|(own, _)| own.text() == array.text()) && is_extreme(*value)
    })?;
    Some(Check::new(compare(out, cell, ["!=", "=="], infinity), 0))
}

/// A constant such as `INF` or `Integer.MAX_VALUE`.
fn is_extreme(value: Code<'_>) -> bool {
    let text = value.text().to_lowercase();
    value.is_atom()
        && !text.starts_with("max(")
        && !text.contains("math")
        && ["max", "inf", "1e"].iter().any(|word| text.contains(word))
}

/// Tests that the item which `statement` adds to a list is not in it yet.
fn is_new<'a>(out: &Proposals<'_, 'a>, statement: Code<'a>) -> Option<Check> {
    let call = statement.expression()?.call()?;
    let (list, [item]) = (call.receiver?, call.arguments.as_array()?);
    let test = match call.name.text() {
        "append" if out.is(Grammar::Python) => [format!("{item} not in {list}"), format!("{item} in {list}")],
        "add" if out.is(Grammar::Java) => {
            [format!("!{list}.contains({item})"), format!("{list}.contains({item})")]
        }
        _ => return None,
    };
    Some(Check::new(test, 0))
}
