//! Statements that are there, but should not be, should be elsewhere, or jump to the wrong place.

use super::Proposals;
use crate::repair::edit::change::{Change, Gap, dedented};
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;

/// A longer statement is neither moved nor removed.
const MOST_LINES: usize = 7;

pub fn propose<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) {
    if code.is_statement() {
        for rule in [jump, remove, relocate, chain_branches] {
            rule(out, code);
        }
    } else if code.is_declaration() {
        declare_in_loop(out, code);
    }
}

/// The `return` statements that would suit the function around `code`.
pub fn returns<'a>(out: &Proposals<'_, 'a>, code: Code<'a>) -> Vec<String> {
    let routine = code.routine();
    let own = routine
        .descendants()
        .filter(|inner| inner.kind() == "return_statement" && inner.routine() == routine);
    let own: Vec<_> = own.collect();
    let is_void = routine
        .field("type")
        .map_or(own.iter().all(|own| own.children().is_empty()), |kind| kind.text() == "void");
    if is_void && routine.function().is_some() {
        return vec![out.spell().statement("return")];
    }
    own.into_iter().filter(|&own| out.can_place(own, Gap::after(code))).map(dedented).collect()
}

fn jump<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if !code.is_jump() || code.routine().is_lambda() {
        return None;
    }
    let mut others: Vec<_> = returns(out, code).into_iter().map(|other| (other, 19)).collect();
    if code.loops().next().is_some() {
        let cost = if code.kind() == "return_statement" { 17 } else { 12 };
        others.extend(["break", "continue"].map(|word| (out.spell().statement(word), cost)));
    }
    let labels = code.loops().filter_map(|outer| {
        outer
            .parent()
            .filter(|parent| out.is(Grammar::Java) && parent.kind() == "labeled_statement")?
            .first_child()
    });
    others
        .extend(labels.flat_map(|label| ["break", "continue"].map(|word| (format!("{word} {label};"), 14))));
    for (other, cost) in others {
        out.replace(code, other, (Fault::Jump, cost));
    }
    Some(())
}

pub fn is_movable<'a>(out: &Proposals<'_, 'a>, code: Code<'a>) -> bool {
    let (first, last) = code.lines();
    last - first < MOST_LINES
        && code.parent().is_some_and(Code::is_block)
        && code.routine().kind() != "constructor_declaration"
        && !code.routine().is_lambda()
        && !out.context.protected.touches(code)
        && code.expression().is_none_or(|expression| expression.kind() != "string")
}

fn remove<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if is_movable(out, code) && !reads_input(code) {
        let cost = if code.is_jump() { 19 } else { 24 + (code.lines().1 - code.lines().0) as u32 };
        out.add(
            vec![Change::delete(code)],
            Action::Remove(dedented(code)),
            (Fault::ExtraStatement, cost),
            "",
        );
    }
    Some(())
}

/// Past a neighbour or two, out of the statement around it, or into a neighbour.
fn relocate<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let block = code.parent().filter(|_| is_movable(out, code))?;
    let siblings = block.children();
    let at = siblings.iter().position(|&sibling| sibling == code)?;
    let (earlier, later) = (&siblings[..at], &siblings[at + 1..]);

    let mut gaps: Vec<(Gap<'a>, u32)> = Vec::new();
    gaps.extend(earlier.iter().rev().zip([20, 24, 28]).map(|(&sibling, cost)| (Gap::before(sibling), cost)));
    gaps.extend(later.iter().zip([20, 24, 28]).map(|(&sibling, cost)| (Gap::after(sibling), cost)));
    let owners = code
        .ancestors()
        .take_while(|outer| outer.function().is_none())
        .filter(|outer| outer.is_statement() && outer.parent().is_some_and(Code::is_block));
    for (owner, cost) in owners.zip([18, 25]) {
        gaps.push((Gap::before(owner), cost + if earlier.is_empty() { 0 } else { 4 }));
        gaps.push((Gap::after(owner), cost + if later.is_empty() { 0 } else { 4 }));
    }
    let compound = |sibling: &&Code<'a>| sibling.is_loop() || sibling.is_branch();
    for (neighbour, goes_last) in
        [(earlier.iter().rev().find(compound), true), (later.iter().find(compound), false)]
    {
        let bodies = std::iter::successors(neighbour.copied(), |outer| {
            let statements = outer.field("body").or(outer.field("consequence"))?.statements();
            if goes_last {
                statements.last().copied()
            } else {
                statements.iter().find(compound).or(statements.first()).copied()
            }
        });
        for (outer, cost) in bodies.filter(|outer| compound(&outer)).zip([17, 22]) {
            let statements = outer.field("body").or(outer.field("consequence"))?.statements();
            let (Some(&first), Some(&last)) = (statements.first(), statements.last()) else { continue };
            let end = if last.is_jump() { Gap::before(last) } else { Gap::after(last) };
            gaps.extend([
                (Gap::before(first), cost + 5 * u32::from(goes_last)),
                (end, cost + 5 * u32::from(!goes_last)),
            ]);
        }
    }

    // What reads the input can only have been left out of its loop.
    gaps.retain(|(gap, _)| !reads_input(code) || gap.anchor.loops().count() > code.loops().count());

    let text = dedented(code);
    for (gap, cost) in gaps {
        let is_dead = (gap.is_after && gap.anchor.is_jump()) || (code.is_jump() && !gap.is_after);
        if !is_dead && out.can_place(code, gap) && (gap.anchor.is_statement() || gap.anchor.is_declaration())
        {
            let changes = vec![Change::delete(code), Change::insert(gap, &text)];
            let is_deeper = gap.anchor.loops().count() > code.loops().count();
            let set = code.expression().and_then(Code::assignment).filter(|set| {
                is_deeper
                    && set.left.kind() == "identifier"
                    && set.operator.text() == "="
                    && !set.right.mentions(set.left.text())
            });
            let (fault, subject) =
                set.map_or((Fault::MisplacedStatement, ""), |set| (Fault::NotReset, set.left.text()));
            out.add(
                changes,
                Action::Move(text.clone()),
                (fault, cost + (code.lines().1 - code.lines().0) as u32),
                subject,
            );
        }
    }
    Some(())
}

/// A variable that is computed before a loop, though only the loop uses it and changes what it comes from.
fn declare_in_loop<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let block = code.parent().filter(|_| is_movable(out, code))?;
    let [declarator] = code.fields("declarator")[..] else { return None };
    let (name, value) = (declarator.declared_name()?.text(), declarator.field("value")?);
    let mut later = block.children().into_iter().skip_while(|&sibling| sibling != code).skip(1);
    let next = later.next()?;
    let body = next.loop_body().filter(|body| body.is_block() && body.mentions(name))?;
    let is_used_elsewhere = next.names().any(|used| used.text() == name && !body.holds(used))
        || later.any(|other| other.mentions(name));
    let may_change =
        value.names().any(|used| out.scope().variable(used).is_some() && body.mentions(used.text()));
    if may_change && !is_used_elsewhere {
        let text = dedented(code);
        let changes = [Change::delete(code), Change::insert(Gap::before(body.first_child()?), &text)];
        let changes = changes.map(|change| Change { switch: None, ..change });
        out.add(changes.into(), Action::Move(text), (Fault::NotReset, 17), name);
    }
    Some(())
}

/// `if` for `else if`, and the other way round.
fn chain_branches<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let block = code.parent().filter(|block| code.kind() == "if_statement" && block.is_block())?;
    let label = (Fault::Condition, 22);
    let Some(other) = code.field("alternative") else {
        let next = block
            .children()
            .into_iter()
            .skip_while(|&sibling| sibling != code)
            .nth(1)
            .filter(|next| next.kind() == "if_statement")?;
        let keyword = if out.is(Grammar::Python) { "elif" } else { "else if" };
        out.replace_keyword(code.start()..next.end(), next, "if", keyword, label);
        return Some(());
    };
    match other.kind() {
        "elif_clause" => out.replace_keyword(code.range(), other, "elif", "if", label),
        "else_clause" if other.text().starts_with("else if") => {
            out.replace_keyword(code.range(), other, "else if", "if", label)
        }
        _ => {}
    }
    Some(())
}
