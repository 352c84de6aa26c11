//! The order of a turn, and when the turns end.

use super::outline::Outline;
use super::parts::callers;
use super::{Rule, Why};
use crate::puzzle::mistakes::Mistake;
use crate::repair::edit::change::{Change, Gap, dedented};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::{Fault, Kind};
use crate::source::code::Code;
use crate::source::syntax::{Grammar, Splice};

/// The statements of the turn's loop, with the position of the one that leads to the volley.
fn turn<'a>(out: &Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<(Code<'a>, Vec<Code<'a>>, usize)> {
    let volley = outline.volleys.first()?;
    let turns = volley.turn_loop(out)?;
    let statements = turns.loop_body().filter(|body| body.is_block())?.children();
    let leading: Vec<_> = std::iter::once(volley.first()).chain(callers(out, volley.first())).collect();
    let position = statements.iter().position(|statement| leading.contains(statement))?;
    Some((turns, statements, position))
}

/// `move(); shoot();` → `shoot(); move();`, however many statements the move takes.
///
/// A single statement is moved by a generic rule, so this one costs more than that does.
pub const SHOOT_FIRST: Rule = Rule {
    id: "shoot-first",
    cost: 22,
    kind: Kind::Edit,
    why: Why::MovesFirst,
    undoes: &[Mistake::MovesBeforeShooting],
    find: shoot_first,
};

fn shoot_first<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    let (_, statements, volley) = turn(out, outline)?;
    let last = *statements.last()?;
    let end = if last.is_jump() { Gap::before(last) } else { Gap::after(last) };
    for length in 1..=volley.min(3) {
        for run in statements[..volley].windows(length) {
            let moves = run.iter().any(|code| {
                code.is_loop()
                    || code.calls().next().is_some()
                    || code.descendants().any(|part| part.kind() == "slice")
            });
            if moves && run.iter().all(|&code| code.is_statement() && out.can_place(code, end)) {
                let text: Vec<_> = run.iter().map(|&code| dedented(code)).collect();
                let changes = run
                    .iter()
                    .map(|&code| Change::delete(code))
                    .chain([Change::insert(end, &text.join("\n"))]);
                out.restructure(changes.collect(), run[0], (Fault::MisplacedStatement, length as u32 - 1));
            }
        }
    }
    Some(())
}

/// `while True: … if not targets: break` → `for turn in range(N): …`.
///
/// It changes two places, so it costs more than removing the exit alone.
pub const PLAY_EVERY_TURN: Rule = Rule {
    id: "play-every-turn",
    cost: 27,
    kind: Kind::Edit,
    why: Why::StopsEarly,
    undoes: &[Mistake::StopsWhenIdle],
    find: play_every_turn,
};

fn play_every_turn<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    let (turns, statements, _) = turn(out, outline)?;
    let condition = turns.field("condition").filter(|_| turns.kind() == "while_statement")?;
    let (rows, counter) = (out.sides_at(turns.start())[0]?, out.fresh_name(&[turns], &["turn", "t"]));
    let header = match turns.grammar {
        Grammar::Python => format!("for {counter} in range({rows})"),
        _ => format!("for (int {counter} = 0; {counter} < {rows}; {counter}++)"),
    };
    let line = turns.lines().0;
    let mut changes = vec![Change {
        splice: Splice::replace(turns.start()..condition.end(), header),
        switch: None,
        lines: (line, line),
    }];
    let is_exit = |code: &&Code<'a>| {
        let leaves =
            |then: Code<'a>| matches!(then.statements()[..], [only] if only.kind() == "break_statement");
        code.field("consequence").is_some_and(leaves) && code.field("alternative").is_none()
    };
    let exits: Vec<_> = statements.iter().filter(is_exit).copied().collect();
    changes.extend(exits.iter().map(|&exit| Change::delete(exit)));
    let at = exits.first().copied().unwrap_or(condition);
    out.restructure(Change::surround(&[turns], "", changes, ""), at, (Fault::Condition, 0));
    Some(())
}
