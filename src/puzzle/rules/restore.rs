//! A game that is played on the only copy of the enemies.

use super::outline::Outline;
use super::parts::{Sizes, base, callers, nodes, reach};
use super::{Rule, Why};
use crate::repair::edit::change::Change;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::rules::copies::copies_of;
use crate::repair::edit::spelling::has_header;
use crate::repair::edit::{Fault, Kind};
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types;
use crate::source::variables::{Role, Variable};

/// `play();` → `saved = copy of board; play(); board = saved;`, for a grid or a list.
///
/// Where the author already makes a copy, deepening it is the smaller fix, so this one costs more.
pub const RESTORE: Rule =
    Rule { id: "restore", cost: 20, kind: Kind::Edit, why: Why::NotRestored, undoes: &[], find: restore };

fn restore<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    let volley = outline.volleys.first()?;
    let turns = volley.turn_loop(out)?;
    // The loop of turns may end by returning, so the calls that lead to it are tried too.
    let calls = callers(out, volley.first()).filter(|code| code.call().is_some() && !turns.holds(*code));
    let games = std::iter::once(turns).chain(calls.filter_map(Code::statement).take(2));
    for (rank, game) in (0..).zip(games.filter(|game| !game.is_jump()).collect::<Vec<_>>()) {
        let played = reach(out, &[game]);
        let changed: Vec<_> = nodes(&played)
            .flat_map(|code| {
                let part = code.written().filter(|&place| base(place) != place);
                let call = code
                    .call()
                    .filter(|call| call.verb().is_some() || out.scope().function(call.name.text()).is_some());
                part.into_iter()
                    .chain(call.into_iter().flat_map(|call| call.receiver.into_iter().chain(call.arguments)))
            })
            .map(|code| base(code).text())
            .collect();
        let is_state = |variable: &&Variable<'a>| {
            let holds_enemies = types::is_collection(&variable.kind)
                || types::grid(&variable.kind).is_some_and(|(rank, _)| rank == 2);
            holds_enemies && variable.role != Role::Constant && changed.contains(&variable.name)
        };
        for state in out.scope().usable(game, game.start()).into_iter().filter(is_state).take(3) {
            let Some([save, put_back]) = save_and_restore(out, outline, state, game) else { continue };
            let changes = Change::surround(&[game], &save, Vec::new(), &put_back);
            out.restructure(changes, game, (Fault::NotReset, rank))?.summary.subject = state.name.to_owned();
        }
    }
    Some(())
}

/// The value is put back in place, so that it also works on a parameter or another function's global.
fn save_and_restore<'a>(
    out: &Proposals<'_, 'a>,
    outline: &Outline<'a>,
    state: &Variable<'a>,
    near: Code<'a>,
) -> Option<[String; 2]> {
    let (spell, name, kind) = (out.spell(), state.name, state.kind.as_str());
    let fresh = |names: &[&str]| out.fresh_name(&[near], names);
    let (saved, row) = (fresh(&["saved", "backup"]), fresh(&["i", "r", "row"]));
    Some(match near.grammar {
        Grammar::Python => {
            let copy = copies_of(out, name, "int[][]", near.start()).into_iter().next()?;
            [spell.assign(&saved, copy), format!("{name}[:] = {saved}")]
        }
        Grammar::Java if types::is_array(kind) => {
            let each_row =
                |statement: String| spell.count_up(&row, 0, &format!("{name}.length"), &[statement]);
            let cell = if kind.starts_with("bool") { "boolean" } else { "int" };
            let copy = each_row(format!("{saved}[{row}] = {name}[{row}].clone();"));
            [
                format!("{cell}[][] {saved} = new {cell}[{name}.length][];\n{copy}"),
                each_row(format!("{name}[{row}] = {saved}[{row}];")),
            ]
        }
        Grammar::Java => {
            let (element, item, list) =
                (types::element(kind), fresh(&["e", "enemy"]), out.java_util("ArrayList"));
            let copy = copies_of(out, &item, &element, near.start()).into_iter().next()?;
            let fill = spell.for_each(&element, &item, name, &[format!("{saved}.add({copy});")]);
            [
                format!("{list}<{element}> {saved} = new {list}<>();\n{fill}"),
                format!("{name}.clear();\n{name}.addAll({saved});"),
            ]
        }
        _ if !types::is_array(kind) => [format!("auto {saved} = {name};"), spell.assign(name, &saved)],
        _ => {
            let (cell, dimensions) = kind.split_at(kind.find('[').filter(|_| !kind.contains("[]"))?);
            let (sizes, column) = (Sizes::at(out, near.start())?, fresh(&["j", "c", "col"]));
            let copy = |to: &str, from: &str| {
                if has_header(out.context.root, &["cstring", "string.h", "memory.h"]) {
                    return format!("memcpy({to}, {from}, sizeof({saved}));");
                }
                let one = format!("{to}[{row}][{column}] = {from}[{row}][{column}];");
                let columns =
                    spell.count_up(&column, outline.origin[1], &outline.end(out, 1, sizes.columns), &[one]);
                spell.count_up(&row, outline.origin[0], &outline.end(out, 0, sizes.rows), &[columns])
            };
            [format!("{cell} {saved}{dimensions};\n{}", copy(&saved, name)), copy(name, &saved)]
        }
    })
}
