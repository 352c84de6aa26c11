//! The last resort: a plain scan in place of the code that picks the target.
//!
//! ```text
//! nearest = D + 1
//! for c in range(M):            the left column first, so that it keeps a tie
//!     for r in range(WALL):
//!         if BOARD[r][c] == 1 and WALL - r + abs(c - COLUMN) < nearest: …
//! ```
//!
//! BOARD, WALL and COLUMN are guessed from the code that it replaces.

mod scan;
mod stances;
mod unused;
mod uses;

use super::outline::Outline;
use super::parts::{Board, base, nodes, reach};
use super::shot::{Removal, effects, is_local};
use super::targets::{Target, Targets};
use super::volley::{Archers, Form, Volley};
use super::{Rule, Why};
use crate::repair::edit::change::{Change, dedented};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::spelling::Spelling;
use crate::repair::edit::values::counted;
use crate::repair::edit::{Fault, Kind};
use crate::source::code::Code;

use crate::source::types::{self, INT};
use scan::{Scan, fresh_name};
use stances::{Enemies, Stance};
use uses::Uses;

/// The body of the archers' loop, or of the function that it calls → the plain scan, and then what the
/// old code did with its target.
///
/// It replaces the author's method, so it costs more than any edit.
pub const REWRITE_AIM: Rule = Rule {
    id: "rewrite-aim",
    cost: 40,
    kind: Kind::Rewrite,
    why: Why::WrongAim,
    undoes: &[],
    find: rewrite_aim,
};

fn rewrite_aim<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    for (rank, volley) in (0..).zip(&outline.volleys) {
        let is_scan = |body: &&Code<'a>| {
            body.descendants().any(|code| code.is_loop() || code.kind() == "for_in_clause")
        };
        for &body in volley.reach[volley.statements.len()..].iter().filter(is_scan).take(2) {
            let (old, stances) = (body.children(), stances::in_function(out, outline, volley, body));
            let old: Vec<_> =
                old.into_iter().filter(|statement| statement.kind() != "global_statement").collect();
            replace_aim(out, outline, &old, &stances, 4 * rank, str::to_owned);
        }
        if let Some(archers) = volley.archers {
            let stances = stances::in_loop(out, outline, volley, archers);
            let spell = out.spell();
            replace_aim(out, outline, &volley.statements, &stances, 4 * rank, |aim| {
                for_each_archer(spell, archers, aim)
            });
        }
    }
    Some(())
}

fn replace_aim<'a>(
    out: &mut Proposals<'_, 'a>,
    outline: &Outline<'a>,
    old: &[Code<'a>],
    stances: &[Stance<'a>],
    cost: u32,
    enclose: impl Fn(&str) -> String,
) -> Option<()> {
    for stance in stances {
        let scan = Scan::new(out, outline, old, stance, &enclose(""))?;
        let Some(uses) = Uses::find(out, outline, old, &enclose("")) else { continue };
        for (order, tail) in (0..).zip(uses.spelled(out, &scan)) {
            let text = enclose(&format!("{}\n{tail}", scan.text));
            propose(out, Change::replace_run(old, &text), old, &text, cost + stance.cost + order);
        }
    }
    Some(())
}

/// The archers' loop, and the removals after it → the plain scan for each archer, and then one loop that
/// removes and counts.
///
/// It replaces more than `rewrite-aim` does, and so costs more.
pub const REWRITE_VOLLEY: Rule = Rule {
    id: "rewrite-volley",
    cost: 46,
    kind: Kind::Rewrite,
    why: Why::WrongVolley,
    undoes: &[],
    find: rewrite_volley,
};

fn rewrite_volley<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    for (rank, volley) in (0..).zip(&outline.volleys) {
        let Some(archers) = volley.archers else { continue };
        for stance in stances::in_loop(out, outline, volley, archers) {
            replace_volley(out, outline, volley, archers, &stance, 4 * rank);
        }
    }
    Some(())
}

fn replace_volley<'a>(
    out: &mut Proposals<'_, 'a>,
    outline: &Outline<'a>,
    volley: &Volley<'a>,
    archers: Archers<'a>,
    stance: &Stance<'a>,
    cost: u32,
) -> Option<()> {
    let (spell, Enemies::Grid(board)) = (out.spell(), &stance.enemies) else { return None };
    let old = [volley.statements.clone(), aftermath(out, volley, board)].concat();
    let kept = for_each_archer(spell, archers, "");
    let scan = Scan::new(out, outline, &old, stance, &kept)?;
    let targets =
        Targets::new(out, Target::Numbers(2), &|names| fresh_name(out, &volley.statements, &kept, names))?;
    let record = spell.when(&scan.has_target, &[targets.add(out, &scan.target)]);
    let [row, column] = &targets.parts[..] else { return None };
    let removal = [vec![spell.assign(board.cell(row, column), board.empty)], kill_counts(out, &old)].concat();
    let sweep = targets.for_each(out, &spell.when(&board.has_enemy(out, row, column), &removal));
    let aim = for_each_archer(spell, archers, &format!("{}\n{record}", scan.text));
    let aim = format!("{}\n{aim}", targets.declaration);
    let text = format!("{aim}\n{sweep}");

    // The removals stay where they were, since their counter may be declared only there.
    let changes = match &old[1..] {
        [] => Change::replace_run(&volley.statements, &text),
        later => {
            let inner = [Change::replace_run(&volley.statements, &aim), Change::replace_all(later, &sweep)];
            Change::surround(&volley.first().parent()?.children(), "", inner.concat(), "")
        }
    };
    (removal.len() > 1).then(|| propose(out, changes, &old, &text, cost + stance.cost))?
}

fn propose<'a>(
    out: &mut Proposals<'_, 'a>,
    changes: Vec<Change>,
    old: &[Code<'a>],
    new: &str,
    cost: u32,
) -> Option<()> {
    if old.iter().any(|&statement| out.context.protected.touches(statement)) {
        return None;
    }
    let tidying =
        unused::after_removing(out, old, new).into_iter().map(|code| Change::delete(code).splice).collect();
    out.restructure(changes, old[0], (Fault::Method, cost))?.tidying = tidying;
    Some(())
}

/// The statements after the volley that deal with the targets which it chose.
fn aftermath<'a>(out: &Proposals<'_, 'a>, volley: &Volley<'a>, board: &Board<'a>) -> Vec<Code<'a>> {
    let stored_in = |parts: &[Code<'a>]| -> Vec<&'a str> {
        let places = nodes(parts).filter_map(|code| {
            code.written().or_else(|| code.call().filter(|call| call.verb().is_some())?.collection())
        });
        let holders = places.map(base).filter(|&name| out.scope().type_of(name) != INT);
        holders.map(Code::text).filter(|name| *name != board.name).collect()
    };
    let mut holders = stored_in(&volley.reach);
    let siblings =
        volley.first().parent().filter(|parent| parent.is_block()).map(Code::children).unwrap_or_default();
    let mut all = Vec::new();
    for later in
        siblings.into_iter().filter(|sibling| sibling.start() > volley.last().start() && !sibling.is_jump())
    {
        let parts = reach(out, &[later]);
        let removes = || {
            let mut removals = nodes(&parts).filter_map(|code| Removal::of(out, code));
            removals.any(|removal| removal.container().text() == board.name)
                && !kill_counts(out, &[later]).is_empty()
        };
        if holders.iter().any(|name| parts.iter().any(|part| part.mentions(name)))
            || (all.is_empty() && removes())
        {
            let defined = out.scope().variables.iter().filter(|variable| later.holds(variable.declared));
            holders.extend(
                defined.filter(|variable| types::is_collection(&variable.kind)).map(|variable| variable.name),
            );
            all.push(later);
        }
    }
    all
}

/// What the `old` statements did to count a kill, such as `kills++` and `left--`.
fn kill_counts<'a>(out: &Proposals<'_, 'a>, old: &[Code<'a>]) -> Vec<String> {
    let parts = reach(out, old);
    let mut counts = Vec::new();
    for effect in nodes(&parts).flat_map(effects) {
        let is_outer = |counter: &Code<'a>| {
            let is_declared_inside = is_local(out, *counter, &parts);
            !is_declared_inside
                && out
                    .scope()
                    .named(counter.text(), old[old.len().min(2) - 1].start())
                    .is_some_and(|known| known.kind == INT)
        };
        if let Some(counter) = counted(effect).filter(is_outer) {
            let operator = effect.pieces().into_iter().find(|piece| !piece.is_named());
            let count = out.spell().count(
                counter.text(),
                if operator.is_some_and(|sign| sign.text().starts_with('-')) { '-' } else { '+' },
            );
            counts.extend((!counts.contains(&count)).then_some(count));
        }
    }
    counts
}

/// The author's loop over the archers, with `aim` as its work.
fn for_each_archer(spell: &Spelling, archers: Archers<'_>, aim: &str) -> String {
    let body = match archers.form {
        Form::Indices(_) | Form::Items(_) => aim.to_owned(),
        Form::Queue(take) => format!("{}\n{aim}", dedented(take)),
        Form::Columns(_, test) => {
            match (test.field("consequence").map(Code::statements).as_deref(), test.condition()) {
                (Some([only]), _) if only.is_jump() => format!("{}\n{aim}", dedented(test)),
                (_, condition) => spell.when(condition.map_or("", Code::text), &[aim]),
            }
        }
    };
    spell.block(archers.header(), &[body])
}
