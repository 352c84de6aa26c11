//! Ways to find a program's sizes, its grids, and the code that runs with a piece of it.

use crate::repair::edit::proposals::Proposals;
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::{self, BOOL};
use crate::source::variables::Variable;

/// What the program calls the numbers of rows and columns and the range, at some place.
#[derive(Clone, Copy)]
pub struct Sizes<'a> {
    pub rows: &'a str,
    pub columns: &'a str,
    pub range: &'a str,
}

impl<'a> Sizes<'a> {
    pub fn at(out: &Proposals<'_, 'a>, offset: usize) -> Option<Self> {
        let [rows, columns] = out.sides_at(offset);
        Some(Self { rows: rows?, columns: columns?, range: range_at(out, offset)? })
    }
}

/// The name of D.
pub fn range_name<'a>(out: &Proposals<'_, 'a>) -> &'a str {
    out.header().name(2).unwrap_or("D")
}

pub fn range_at<'a>(out: &Proposals<'_, 'a>, offset: usize) -> Option<&'a str> {
    out.header().name_at(2, out.scope(), offset).or_else(|| Some(out.scope().named("D", offset)?.name))
}

/// `code`, and the body of each of the program's functions that it calls, however indirectly.
pub fn reach<'a>(out: &Proposals<'_, 'a>, code: &[Code<'a>]) -> Vec<Code<'a>> {
    let mut all = code.to_vec();
    let mut done = 0;
    while let Some(&next) = all.get(done) {
        for body in next.calls().filter_map(|call| out.scope().function(call.name.text())?.field("body")) {
            all.extend((!all.iter().any(|known| known.holds(body) || body.holds(*known))).then_some(body));
        }
        done += 1;
    }
    all
}

/// Every node of some `parts` of a program.
pub fn nodes<'a>(parts: &[Code<'a>]) -> impl Iterator<Item = Code<'a>> {
    parts.iter().flat_map(|part| part.descendants())
}

pub fn is_within(parts: &[Code<'_>], code: Code<'_>) -> bool {
    parts.iter().any(|part| part.start() <= code.start() && code.end() <= part.end())
}

/// The first call of `function` from outside it.
pub fn call_of<'a>(out: &Proposals<'_, 'a>, function: Code<'a>) -> Option<Code<'a>> {
    let name = function.function()?.0.text();
    let mut calls = out.context.root.calls();
    Some(calls.find(|call| call.name.text() == name && !function.holds(call.whole))?.whole)
}

/// What is running while `code` runs, from the inside out: its ancestors, then those of its function's caller.
pub fn callers<'a>(out: &Proposals<'_, 'a>, code: Code<'a>) -> impl Iterator<Item = Code<'a>> {
    // Functions may call each other in a circle.
    const MOST_STEPS: usize = 60;
    let outward =
        |&code: &Code<'a>| if code.function().is_some() { call_of(out, code) } else { code.parent() };
    std::iter::successors(Some(code), outward).skip(1).take(MOST_STEPS)
}

/// The variable that a place such as `map[r][c]` or `list.get(i).row` is part of.
pub fn base(place: Code<'_>) -> Code<'_> {
    let inner = place.subscript().or_else(|| place.member()).map(|(inner, _)| inner);
    inner.or_else(|| place.call()?.receiver).map_or(place, base)
}

pub fn is_visited_marks(name: &str) -> bool {
    let name = name.to_lowercase();
    name == "v" || ["vis", "seen", "dist"].iter().any(|part| name.contains(part))
}

/// A grid that may hold the enemies.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub name: &'a str,
    /// How a cell without an enemy is written.
    pub empty: &'a str,
    /// How a cell with an enemy is written, unless the cells are truth values.
    enemy: Option<&'a str>,
}

impl<'a> Board<'a> {
    /// The grids that code beside `near` can use: first those that the code in `parts` mentions.
    pub fn usable(out: &Proposals<'_, 'a>, near: Code<'a>, parts: &[Code<'a>]) -> Vec<Self> {
        let is_grid = |variable: &&Variable<'a>| {
            let is_indexed_twice = |code: &Code<'a>| {
                code.cell().is_some_and(|(grid, indices)| grid.text() == variable.name && indices.len() == 2)
            };
            let is_typed_so = types::grid(&variable.kind).is_some_and(|(rank, _)| rank == 2);
            let is_of_letters = || variable.kind.starts_with("char[") || out.is(Grammar::Python);
            !is_visited_marks(variable.name)
                && (is_typed_so || (is_of_letters() && out.context.nodes.iter().any(is_indexed_twice)))
        };
        let mut grids = out.scope().usable(near, near.start());
        grids.retain(is_grid);
        // A table of directions or of targets is indexed by constants.
        let is_cell_of = |code: Code<'a>, name: &str| {
            code.cell().is_some_and(|(grid, indices)| {
                grid.text() == name
                    && indices.len() == 2
                    && indices.iter().all(|index| index.names().next().is_some())
            })
        };
        let is_passed = |name: &str| {
            let mut calls = parts.iter().flat_map(|part| part.calls());
            calls.any(|call| call.arguments.iter().any(|argument| argument.text() == name))
        };
        grids.sort_by_cached_key(|grid| {
            let is_used = nodes(parts).any(|code| is_cell_of(code, grid.name)) || is_passed(grid.name);
            (!is_used, grid.kind.contains(BOOL))
        });
        grids.into_iter().map(|grid| Self::of(out, grid)).collect()
    }

    fn of(out: &Proposals<'_, 'a>, grid: &Variable<'a>) -> Self {
        let compared = out.context.nodes.iter().filter_map(|code| code.binary());
        let mut cells = compared.filter(|test| test.left.cell().is_some()).map(|test| test.right.text());
        let (empty, enemy) = match cells.find(|value| matches!(value.trim_matches(['"', '\'']), "0" | "1")) {
            _ if grid.kind.contains(BOOL) => (out.spell().truth(false), None),
            Some(value) if value.starts_with('\'') => ("'0'", Some("'1'")),
            Some(value) if value.starts_with('"') => ("\"0\"", Some("\"1\"")),
            _ => ("0", Some("1")),
        };
        Self { name: grid.name, empty, enemy }
    }

    pub fn cell(&self, row: &str, column: &str) -> String {
        format!("{}[{row}][{column}]", self.name)
    }

    pub fn has_enemy(&self, out: &Proposals<'_, 'a>, row: &str, column: &str) -> String {
        let cell = self.cell(row, column);
        self.enemy.map(|enemy| out.spell().binary(&cell, "==", enemy)).unwrap_or(cell)
    }
}
