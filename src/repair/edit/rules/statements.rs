//! Statements that are there, but should not be, should be elsewhere, or jump to the wrong place.

use super::{Rule, Site};
use crate::repair::edit::change::{Change, Gap, dedented};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;

/// A longer statement is neither moved nor removed.
const MOST_LINES: usize = 7;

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

/// `break` → `continue` or `return`.
///
/// `break` and `continue` are easily confused. A `return` costs more.
pub const OTHER_JUMP: Rule = Rule::new("other-jump", 12, Site::Statements(jump));

fn jump<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if !code.is_jump() || code.routine().is_lambda() {
        return None;
    }
    let mut others: Vec<_> = returns(out, code).into_iter().map(|other| (other, 7)).collect();
    if code.loops().next().is_some() {
        let cost = if code.kind() == "return_statement" { 5 } else { 0 };
        others.extend(["break", "continue"].map(|word| (out.spell().statement(word), cost)));
    }
    let labels = code.loops().filter_map(|outer| {
        outer
            .parent()
            .filter(|parent| out.is(Grammar::Java) && parent.kind() == "labeled_statement")?
            .first_child()
    });
    others.extend(labels.flat_map(|label| ["break", "continue"].map(|word| (format!("{word} {label};"), 2))));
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

/// `a(); b();` → `a();`.
///
/// Removing code may only hide a fault, so it costs more than changing it, and more for each line.
pub const REMOVE_STATEMENT: Rule = Rule::new("remove-statement", 19, Site::Statements(remove));

fn remove<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    if is_movable(out, code) && !reads_input(code) {
        let cost = if code.is_jump() { 0 } else { 5 + (code.lines().1 - code.lines().0) as u32 };
        out.add(
            vec![Change::delete(code)],
            Action::Remove(dedented(code)),
            (Fault::ExtraStatement, cost),
            "",
        );
    }
    Some(())
}

/// `n = 0; for (…) { … }` → `for (…) { n = 0; … }`: into a neighbour, out of the statement around it, or
/// past a neighbour or two.
///
/// It costs least across one brace, and more the farther it goes.
pub const MOVE_STATEMENT: Rule = Rule::new("move-statement", 17, Site::Statements(relocate));

fn relocate<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let block = code.parent().filter(|_| is_movable(out, code))?;
    let siblings = block.children();
    let at = siblings.iter().position(|&sibling| sibling == code)?;
    let (earlier, later) = (&siblings[..at], &siblings[at + 1..]);

    let mut gaps: Vec<(Gap<'a>, u32)> = Vec::new();
    gaps.extend(earlier.iter().rev().zip([3, 7, 11]).map(|(&sibling, cost)| (Gap::before(sibling), cost)));
    gaps.extend(later.iter().zip([3, 7, 11]).map(|(&sibling, cost)| (Gap::after(sibling), cost)));
    let owners = code
        .ancestors()
        .take_while(|outer| outer.function().is_none())
        .filter(|outer| outer.is_statement() && outer.parent().is_some_and(Code::is_block));
    for (owner, cost) in owners.zip([1, 8]) {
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
        for (outer, cost) in bodies.filter(|outer| compound(&outer)).zip([0, 5]) {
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

/// `if (a) …; if (b) …` → `if (a) …; else if (b) …`, and back.
///
/// Few conditions overlap, so it seldom matters, and costs more than a missing piece.
pub const ELSE_IF: Rule = Rule::new("else-if", 22, Site::Statements(chain_branches));

fn chain_branches<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let block = code.parent().filter(|block| code.kind() == "if_statement" && block.is_block())?;
    let label = (Fault::Condition, 0);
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
