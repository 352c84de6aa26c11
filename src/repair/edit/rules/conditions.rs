//! Conditions: `&&` for `||`, a negation, a test too many, and a check that is missing.

use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::change::{Gap, dedented};
use crate::repair::edit::checks::checks;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::spelling::as_operand;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;

fn connective_of(code: Code<'_>) -> Option<&str> {
    Some(code.binary()?.operator.text()).filter(|operator| matches!(*operator, "&&" | "||" | "and" | "or"))
}

/// `a && b` → `a || b`, or `a` alone.
///
/// It costs as much as any one token for its opposite. Dropping a test may hide a fault, and costs more.
pub const CONNECTIVE: Rule = Rule::new("connective", 14, Site::Nodes(connective));

fn connective<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let (own, binary) = (connective_of(code)?, code.binary()?);
    let other = if matches!(own, "&&" | "and") { out.spell().or() } else { out.spell().and() };
    // The new operator binds differently, so the whole chain is one change.
    let chain = code.ancestors().take_while(|&outer| connective_of(outer).is_some()).last().unwrap_or(code);
    let [before, after] = [chain.start()..binary.operator.start(), binary.operator.end()..chain.end()]
        .map(|range| &code.file[range]);
    out.replace_verbatim(chain, &format!("{before}{other}{after}"), (Fault::Condition, 0));
    for kept in [binary.left, binary.right] {
        out.replace(code, dedented(kept), (Fault::Condition, 9));
    }
    Some(())
}

/// `!seen[i]` → `seen[i]`, and back.
///
/// It costs as much as any one token for its opposite.
pub const NEGATION: Rule = Rule::new("negation", 14, Site::Nodes(negation));

fn negation<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if code.kind() == "not_operator" || (code.kind() == "unary_expression" && code.text().starts_with('!')) {
        out.replace(code, dedented(code.first_child()?), (Fault::Condition, 0));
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
        out.replace(code, out.spell().not(code), (Fault::Condition, 1));
    } else if parent.condition() == Some(code) && connective_of(code).is_some() {
        out.replace(code, out.spell().not(as_operand(code)), (Fault::Condition, 10));
    }
    Some(())
}

/// `statement` and those after it in its block.
fn from_here(statement: Code<'_>) -> Vec<Code<'_>> {
    let siblings =
        statement.parent().filter(|parent| parent.is_block()).map_or(vec![statement], Code::children);
    siblings.into_iter().skip_while(|&sibling| sibling != statement).collect()
}

/// `if (a[r][c])` → `if (r >= 0 && a[r][c])`.
///
/// Of the ways to add a check, this changes least, and so costs least.
pub const ANOTHER_TEST: Rule = Rule::new("another-test", 21, Site::Nodes(another_test));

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
            let cost = cost + check.cost + if code.is_loop() { 5 } else { 0 };
            out.replace_verbatim(condition, &text, (Fault::Guard, cost));
        }
    }
    Some(())
}

/// `count++;` → `if (a[r][c] == 1) count++;`, for one statement or the last few of a block.
///
/// It fits almost anywhere, so it costs most of the ways to add a check.
pub const GUARD_STATEMENT: Rule = Rule::new("guard-statement", 23, Site::Nodes(guard_statement));

fn guard_statement<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let expression = code.expression().filter(|_| !reads_input(code) && code.loops().next().is_some())?;
    let rest = from_here(code);
    let is_short_run =
        (2..=3).contains(&rest.len()) && rest.iter().all(|statement| statement.expression().is_some());
    let is_count = expression.kind() == "update_expression"
        || expression.assignment().is_some_and(|assignment| assignment.operator.text() == "+=");
    let guarded = if is_count { code.parent()?.statements() } else { vec![code] };
    for check in checks(out, code, code.start(), &guarded) {
        out.replace(code, out.spell().when(&check.holds, &[&dedented(code)]), (Fault::Guard, 3 + check.cost));
    }
    // Elsewhere a `continue` does the same.
    if is_short_run && out.is(Grammar::Python) {
        let texts: Vec<_> = rest.iter().map(|&statement| dedented(statement)).collect();
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        for check in checks(out, code, code.start(), &rest) {
            out.replace_run(&rest, &out.spell().when(&check.holds, &texts), (Fault::Guard, check.cost));
        }
    }
    Some(())
}

/// `for (…) { … }` → `for (…) { if (r < 0) continue; … }`.
///
/// It costs least where people write it: at the start of the body, or once its variables are set.
pub const SKIP_ROUND: Rule = Rule::new("skip-round", 22, Site::Nodes(skip_round));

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
            let cost = if is_natural { 0 } else { 5 } + check.cost;
            let guard = out.spell().when(&check.fails, &[&out.spell().statement("continue")]);
            out.insert(Gap::before(statement), &guard, (Fault::Guard, cost), "");
        }
    }
    Some(())
}
