//! Conditions: `&&` for `||`, a negation, a test too many, and a check that is missing.

use super::Proposals;
use super::checks::{checks, has_value};
use super::spelling::as_operand;
use crate::repair::edit::Fault;
use crate::repair::edit::change::{Gap, dedented};
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;
use crate::source::types::BOOL;

pub fn propose<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) {
    for rule in [connective, negation, another_test, other_sentinel, guard_statement, skip_round] {
        rule(out, code);
    }
}

fn connective_of(code: Code<'_>) -> Option<&str> {
    Some(code.binary()?.operator.text()).filter(|operator| matches!(*operator, "&&" | "||" | "and" | "or"))
}

fn connective<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let (own, binary) = (connective_of(code)?, code.binary()?);
    let other = if matches!(own, "&&" | "and") { out.spell().or() } else { out.spell().and() };
    // The new operator binds differently, so the whole chain is one change.
    let chain = code.ancestors().take_while(|&outer| connective_of(outer).is_some()).last().unwrap_or(code);
    let [before, after] = [chain.start()..binary.operator.start(), binary.operator.end()..chain.end()]
        .map(|range| &code.file[range]);
    out.replace_verbatim(chain, &format!("{before}{other}{after}"), (Fault::Condition, 14));
    for kept in [binary.left, binary.right] {
        out.replace(code, dedented(kept), (Fault::Condition, 23));
    }
    Some(())
}

fn negation<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if code.kind() == "not_operator" || (code.kind() == "unary_expression" && code.text().starts_with('!')) {
        out.replace(code, dedented(code.first_child()?), (Fault::Condition, 14));
        return Some(());
    }
    let parent = code.ancestors().find(|outer| outer.unparenthesized() != code)?;
    let is_test = parent.condition() == Some(code) || connective_of(parent).is_some();
    if is_test
        && code.is_atom()
        && code.unparenthesized() == code
        && !code.text().starts_with('!')
        && !matches!(code.kind(), "true" | "false")
        && code.number().is_none()
    {
        out.replace(code, out.spell().not(code), (Fault::Condition, 15));
    } else if parent.condition() == Some(code) && connective_of(code).is_some() {
        out.replace(code, out.spell().not(as_operand(code)), (Fault::Condition, 24));
    }
    Some(())
}

/// `statement` and those after it in its block.
fn from_here(statement: Code<'_>) -> Vec<Code<'_>> {
    let siblings =
        statement.parent().filter(|parent| parent.is_block()).map_or(vec![statement], Code::children);
    siblings.into_iter().skip_while(|&sibling| sibling != statement).collect()
}

fn another_test<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let condition = code.condition().filter(|_| code.is_branch() || code.is_loop())?;
    let body = code.field("consequence").or(code.loop_body())?;
    // A condition that leads straight out lists what must not hold.
    let skips = matches!(body.statements()[..], [only] if only.is_jump());
    let guarded = if skips { from_here(code) } else { vec![condition, body] };
    let is_either = matches!(connective_of(condition), Some("||" | "or"));
    for check in checks(out, condition, condition.start(), &guarded) {
        let as_conjunct = if is_either { format!("({condition})") } else { condition.to_string() };
        let mut forms = vec![(&check.holds, out.spell().and(), as_conjunct, if skips { 8 } else { 0 })];
        forms.extend(skips.then(|| (&check.fails, out.spell().or(), condition.to_string(), 0)));
        for (test, word, old, cost) in
            forms.into_iter().filter(|(test, ..)| !condition.text().contains(*test))
        {
            let text = if check.comes_first {
                format!("{test} {word} {old}")
            } else {
                format!("{old} {word} {test}")
            };
            let cost = 21 + cost + check.cost + if code.is_loop() { 5 } else { 0 };
            out.replace_verbatim(condition, &text, (Fault::Guard, cost));
        }
    }
    Some(())
}

/// Tests for "no target" by a variable that tells, where the one tested has no value to spare.
fn other_sentinel<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let condition = code.condition().filter(|_| code.is_branch())?;
    let tests_constant = |part: Code<'a>| {
        part.binary()
            .is_some_and(|binary| binary.right.number().is_some() && binary.left.kind() == "identifier")
    };
    condition.descendants().find(|&part| tests_constant(part))?;
    let previous = code
        .parent()?
        .children()
        .into_iter()
        .take_while(|&sibling| sibling != code)
        .last()
        .filter(|previous| previous.is_loop())?;
    for variable in
        out.scope().usable(code, code.start()).into_iter().filter(|variable| previous.mentions(variable.name))
    {
        let started = code
            .parent()?
            .children()
            .into_iter()
            .take_while(|&sibling| sibling != previous)
            .filter_map(|sibling| sibling.expression()?.assignment());
        let restarted = started.filter(|assignment| {
            assignment.left.text() == variable.name && assignment.right.number().is_some()
        });
        let tests = restarted.map(|assignment| {
            ["!=", "=="].map(|operator| out.spell().binary(variable.name, operator, assignment.right))
        });
        let tests: Vec<_> = tests
            .chain(
                has_value(out, variable)
                    .filter(|_| variable.kind != BOOL)
                    .map(|check| [check.holds, check.fails]),
            )
            .collect();
        for test in tests.into_iter().flatten() {
            out.replace(condition, test, (Fault::Condition, 24));
        }
    }
    Some(())
}

/// Puts one statement, or the last few of a block, under an `if`.
fn guard_statement<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let expression = code.expression().filter(|_| !reads_input(code) && code.loops().next().is_some())?;
    let rest = from_here(code);
    let is_short_run =
        (2..=3).contains(&rest.len()) && rest.iter().all(|statement| statement.expression().is_some());
    let is_count = expression.kind() == "update_expression"
        || expression.assignment().is_some_and(|assignment| assignment.operator.text() == "+=");
    let guarded = if is_count { code.parent()?.statements() } else { vec![code] };
    for check in checks(out, code, code.start(), &guarded) {
        out.replace(
            code,
            out.spell().when(&check.holds, &[&dedented(code)]),
            (Fault::Guard, 26 + check.cost),
        );
    }
    // Elsewhere a `continue` does the same.
    if is_short_run && out.is(Grammar::Python) {
        let texts: Vec<_> = rest.iter().map(|&statement| dedented(statement)).collect();
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        for check in checks(out, code, code.start(), &rest) {
            out.replace_run(&rest, &out.spell().when(&check.holds, &texts), (Fault::Guard, 23 + check.cost));
        }
    }
    Some(())
}

/// `if (...) continue;`, at the start of a loop's body or once its variables are set.
fn skip_round<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let statements = code.loop_body().filter(|body| !reads_input(*body))?.statements();
    let sets_variables = |statement: Code<'a>| {
        let assignment = statement.expression().and_then(Code::assignment);
        statement.is_declaration()
            || assignment.is_some_and(|assignment| assignment.left.subscript().is_none())
    };
    for (at, &statement) in statements.iter().enumerate() {
        let is_natural = !sets_variables(statement)
            && (at == 0 || sets_variables(statements[at - 1]) || statements[at - 1].is_loop());
        if !is_natural && at > 0 && !statements[at - 1].is_branch() {
            continue;
        }
        for check in checks(out, statement, statement.start(), &statements[at..]) {
            let cost = if is_natural { 22 } else { 27 } + check.cost;
            let guard = out.spell().when(&check.fails, &[&out.spell().statement("continue")]);
            out.insert(Gap::before(statement), &guard, (Fault::Guard, cost), "");
        }
    }
    Some(())
}
