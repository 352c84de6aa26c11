//! How the enemies move down.

use super::outline::Outline;
use super::parts::{Board, base, nodes, reach};
use super::{Rule, Why};
use crate::repair::edit::change::{Change, Gap};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::rules::loops::CountingLoop;
use crate::repair::edit::values::selectors;
use crate::repair::edit::{Fault, Kind};
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types;
use crate::source::variables::Variable;

/// The loops that move a board's rows, each with that board.
pub fn marches<'a>(out: &Proposals<'_, 'a>) -> Vec<(Code<'a>, Board<'a>)> {
    let at = |&(place, value): &(Code<'a>, Code<'a>)| {
        let (grid, indices) = place.cell()?;
        let row = indices[0];
        let is_from_other_row = value
            .descendants()
            .filter_map(Code::cell)
            .any(|(from, others)| from.text() == grid.text() && others[0].text() != row.text());
        let is_next_row =
            row.binary().is_some_and(|sum| sum.operator.text() == "+" && sum.right.number() == Some(1));
        let steps = |code: &Code<'a>| {
            CountingLoop::of(*code).is_some_and(|counting| place.mentions(counting.counter))
        };
        let nest = place.loops().take_while(steps).last().filter(|_| is_from_other_row || is_next_row)?;
        Some((nest, Board::usable(out, nest, &[]).into_iter().find(|board| board.name == grid.text())?))
    };
    let mut all: Vec<_> = out.context.assignments.iter().filter_map(at).collect();
    all.dedup_by_key(|(nest, _)| *nest);
    all
}

/// `for (…) board[r] = board[r - 1];` → the same, and then `board[0] = new int[M];`.
///
/// Moving the rows always calls for it, so it costs less than other missing statements.
pub const CLEAR_TOP_ROW: Rule = Rule {
    id: "clear-top-row",
    cost: 15,
    kind: Kind::Edit,
    why: Why::TopRowStays,
    undoes: &[],
    find: clear_top_row,
};

fn clear_top_row<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    for (nest, board) in marches(out) {
        let Some(statement) = empty_top_row(out, outline, &board, nest) else { continue };
        let (label, row) = ((Fault::NotCleared, 0), format!("{}[{}]", board.name, outline.origin[0]));
        // A call that fills the old row would be left with nothing to do.
        let fills_row = |next: &Code<'a>| {
            let call = next.expression().and_then(Code::call);
            call.is_some_and(|call| call.arguments.first().is_some_and(|first| first.text() == row))
        };
        let mut later = nest.parent()?.statements().into_iter().filter(|other| other.start() >= nest.end());
        match later.next().filter(|next| statement.starts_with(&row) && fills_row(next)) {
            Some(fill) => out.replace_about(board.name, &[(fill, &statement)], label),
            None => out.insert(Gap::after(nest), &statement, label, board.name),
        }
    }
    Some(())
}

/// A new row where that is possible, since a row that was moved by reference is also the second.
fn empty_top_row<'a>(
    out: &Proposals<'_, 'a>,
    outline: &Outline<'a>,
    board: &Board<'a>,
    near: Code<'a>,
) -> Option<String> {
    let (spell, top) = (out.spell(), outline.origin[0].to_string());
    let end = outline.end(out, 1, out.sides_at(near.start())[1]?);
    let row = format!("{}[{top}]", board.name);
    Some(match near.grammar {
        Grammar::Python if outline.origin[1] == 0 => spell.assign(row, format!("[{}] * {end}", board.empty)),
        Grammar::Python => spell.assign(row, format!("[{}] * ({end})", board.empty)),
        Grammar::Java if board.empty == "0" => spell.assign(row, format!("new int[{end}]")),
        Grammar::Java if board.empty == "false" => spell.assign(row, format!("new boolean[{end}]")),
        _ => {
            let column = out.fresh_name(&[near], &["j", "c", "col"]);
            spell.count_up(
                &column,
                outline.origin[1],
                &end,
                &[spell.assign(board.cell(&top, &column), board.empty)],
            )
        }
    })
}

/// The statements that move every row of `board` down by one.
fn move_rows<'a>(
    out: &Proposals<'_, 'a>,
    outline: &Outline<'a>,
    board: &Board<'a>,
    near: Code<'a>,
) -> Option<String> {
    let (spell, [top, left]) = (out.spell(), outline.origin);
    let [Some(rows), Some(columns)] = out.sides_at(near.start()) else { return None };
    let (row, column) =
        (out.fresh_name(&[near], &["i", "r", "row"]), out.fresh_name(&[near], &["j", "c", "col"]));
    let (above, last) =
        (spell.binary(&row, "-", 1), if top == 0 { spell.binary(rows, "-", 1) } else { rows.to_owned() });
    let by_reference = spell.assign(format!("{}[{row}]", board.name), format!("{}[{above}]", board.name));
    let by_cell = spell.assign(board.cell(&row, &column), board.cell(&above, &column));
    let header = format!("for (int {row} = {last}; {row} > {top}; {row}--)");
    let shift = match near.grammar {
        Grammar::Python => spell.block(&format!("for {row} in range({last}, {top}, -1)"), &[by_reference]),
        _ => {
            spell.block(&header, &[spell.count_up(&column, left, &outline.end(out, 1, columns), &[by_cell])])
        }
    };
    Some(format!("{shift}\n{}", empty_top_row(out, outline, board, near)?))
}

/// The statements that move each enemy in `list` down by one, for each guess at which part is its row.
fn move_items<'a>(
    out: &Proposals<'_, 'a>,
    outline: &Outline<'a>,
    list: &Variable<'a>,
    near: Code<'a>,
) -> Option<Vec<String>> {
    let (spell, name, kind) = (out.spell(), list.name, types::element(&list.kind));
    let wall = outline.end(out, 0, out.sides_at(near.start())[0]?);
    let (item, at) = (out.fresh_name(&[near], &["e", "enemy"]), out.fresh_name(&[near], &["i", "k"]));
    let moved = |row: &String| match near.grammar {
        Grammar::Python => format!("{name}[:] = [(r + 1, c) for r, c in {name} if r + 1 < {wall}]"),
        Grammar::Java => {
            let step = spell.for_each(&kind, &item, name, &[format!("{item}{row}++;")]);
            format!("{step}\n{name}.removeIf({item} -> {item}{row} >= {wall});")
        }
        Grammar::C | Grammar::Cpp => {
            let leave = spell.when(
                &format!("++{name}[{at}]{row} >= {wall}"),
                &[format!("{name}.erase({name}.begin() + {at});")],
            );
            spell.block(&format!("for (int {at} = (int){name}.size() - 1; {at} >= 0; {at}--)"), &[leave])
        }
    };
    Some(selectors(out, &kind).iter().take(2).map(moved).collect())
}

/// `def move(board): pass` → a body that moves every row down; or the same at the end of the turn.
///
/// It costs little in a function that was left empty for it, and more in the turn's loop.
pub const ADD_MARCH: Rule =
    Rule { id: "add-march", cost: 16, kind: Kind::Edit, why: Why::NoMarch, undoes: &[], find: add_march };

fn add_march<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    let volley = outline.volleys.first().filter(|_| marches(out).is_empty())?;
    let turn = volley.turn_loop(out)?.loop_body()?;
    let turn_reach = reach(out, &[turn]);
    let is_empty = |body: &&Code<'a>| {
        body.children().iter().all(|only| matches!(only.text(), "pass" | "return" | "return;" | "..."))
    };
    let stubs =
        turn_reach[1..].iter().filter(is_empty).map(|&body| (body.first_child().unwrap_or(body), true));
    for (anchor, is_stub) in stubs.chain(turn.statements().last().map(|&last| (last, false))) {
        let near = if anchor.is_block() { anchor.pieces().last().copied()? } else { anchor };
        let boards = Board::usable(out, near, &volley.reach);
        let mut moves: Vec<_> =
            boards.iter().take(2).filter_map(|board| move_rows(out, outline, board, near)).collect();
        let is_scanned = |list: &&Variable<'a>| {
            types::is_collection(&list.kind)
                && nodes(&volley.reach).any(|code| base(code).text() == list.name)
        };
        let lists = out.scope().usable(near, near.start()).into_iter().filter(is_scanned).take(2);
        moves.extend(lists.filter_map(|list| move_items(out, outline, list, near)).flatten());
        for (rank, text) in (0..).zip(moves) {
            let change = match anchor.text() {
                "pass" | "..." => Change::unswitched(anchor, &text),
                _ => Change::insert(
                    if anchor.is_jump() { Gap::before(anchor) } else { Gap::after(anchor) },
                    &text,
                ),
            };
            out.restructure(
                vec![change],
                anchor,
                (Fault::MissingStatement, rank + if is_stub { 0 } else { 6 }),
            );
        }
    }
    Some(())
}

/// Any loops that move the rows → the plain ones, which go from the bottom up and then clear the top row.
///
/// It replaces the author's code, so it costs more than any edit.
pub const REWRITE_MARCH: Rule = Rule {
    id: "rewrite-march",
    cost: 40,
    kind: Kind::Rewrite,
    why: Why::WrongMarch,
    undoes: &[],
    find: rewrite_march,
};

fn rewrite_march<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    for (nest, board) in marches(out) {
        let Some(text) = move_rows(out, outline, &board, nest) else { continue };
        out.restructure(Change::replace_all(&[nest], &text), nest, (Fault::Method, 0));
    }
    Some(())
}
