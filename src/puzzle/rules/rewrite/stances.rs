//! Guesses at where an archer stands, and at the enemies that it looks at.

use crate::puzzle::rules::march::marches;
use crate::puzzle::rules::outline::Outline;
use crate::puzzle::rules::parts::{Board, base, is_within, nodes, reach};
use crate::puzzle::rules::volley::{Archers, Form, Volley};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::rules::loops::CountingLoop;
use crate::repair::edit::values::{counted, rewritten, selectors};
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::{self, INT};
use crate::source::variables::{Role, Variable};

const MOST_STANCES: usize = 8;

#[derive(Clone)]
pub enum Enemies<'a> {
    Grid(Board<'a>),
    /// `parts` pick an item's row and its column.
    List {
        name: &'a str,
        element: String,
        parts: [String; 2],
    },
}

pub struct Stance<'a> {
    pub enemies: Enemies<'a>,
    /// The archer's row.
    pub wall: String,
    pub column: String,
    /// How far down the lists of guesses its parts are.
    pub cost: u32,
}

/// For code inside the loop over `archers`.
pub fn in_loop<'a>(
    out: &Proposals<'_, 'a>,
    outline: &Outline<'a>,
    volley: &Volley<'a>,
    archers: Archers<'a>,
) -> Vec<Stance<'a>> {
    let declared_in = |code: Code<'a>| {
        let variables = out.scope().variables.iter().filter(move |variable| code.holds(variable.declared));
        variables.map(|variable| (variable.name.to_owned(), variable.kind.clone())).collect()
    };
    let positions = match archers.form {
        Form::Columns(counter, _) => vec![(counter.to_owned(), INT.to_owned())],
        Form::Items(item) | Form::Queue(item) => declared_in(item),
        Form::Indices(counter) => {
            let mut found = indexed_by(out, archers.code, counter, counter);
            for call in archers.code.calls() {
                let position = call.arguments.iter().position(|argument| argument.text() == counter);
                let Some((function, position)) = out.scope().function(call.name.text()).zip(position) else {
                    continue;
                };
                let parameter = out.scope().parameters(function).nth(position);
                found.extend(
                    parameter.into_iter().flat_map(|index| indexed_by(out, function, index.name, counter)),
                );
            }
            found
        }
    };
    combine(out, outline, volley, volley.first(), &volley.reach, positions)
}

/// For the `body` of a function that aims for one archer.
pub fn in_function<'a>(
    out: &Proposals<'_, 'a>,
    outline: &Outline<'a>,
    volley: &Volley<'a>,
    body: Code<'a>,
) -> Vec<Stance<'a>> {
    let (Some(function), Some(first)) = (body.parent(), body.first_child()) else { return Vec::new() };
    let mut positions = Vec::new();
    for parameter in out.scope().parameters(function).filter(|parameter| !out.header().holds(parameter.name))
    {
        if types::grid(&parameter.kind).is_none_or(|(rank, _)| rank < 2) {
            positions.push((parameter.name.to_owned(), parameter.kind.clone()));
            positions.extend(indexed_by(out, body, parameter.name, parameter.name));
        }
    }
    combine(out, outline, volley, first, &reach(out, &[body]), positions)
}

/// What `code` reads from lists at `index`, such as `archers[i]`, with its type. The index is called `name`.
fn indexed_by<'a>(out: &Proposals<'_, 'a>, code: Code<'a>, index: &str, name: &str) -> Vec<(String, String)> {
    let written: Vec<_> =
        code.descendants().filter_map(Code::written).map(|place| base(place).text()).collect();
    let is_read = |item: &Code<'a>| {
        let fetched = || item.call().filter(|call| call.name.text() == "get")?.arguments.first().copied();
        let own = item.subscript().map(|(_, own)| own).or_else(fetched);
        own.is_some_and(|own| own.text() == index)
            && item.names().count() <= 3
            && !written.contains(&base(*item).text())
    };
    let items = code.descendants().filter(is_read);
    items.map(|item| (rewritten(item, &[(index, name.to_owned())]), out.scope().type_of(item))).collect()
}

/// `positions` are values that may say where the archer stands, each with its type.
fn combine<'a>(
    out: &Proposals<'_, 'a>,
    outline: &Outline<'a>,
    volley: &Volley<'a>,
    near: Code<'a>,
    old: &[Code<'a>],
    positions: Vec<(String, String)>,
) -> Vec<Stance<'a>> {
    let mut numbers: Vec<String> = Vec::new();
    for (value, kind) in positions.iter().rev() {
        let parts = selectors(out, kind).into_iter().take(2).rev().map(|part| format!("{value}{part}"));
        let own = (kind == INT || kind.is_empty()).then(|| value.clone());
        // In Python a pair that is only passed on looks like a number.
        for number in own
            .into_iter()
            .chain(parts.filter(|_| kind != INT || (out.is(Grammar::Python) && positions.len() == 1)))
        {
            numbers.extend((!numbers.contains(&number)).then_some(number));
        }
    }
    // What the old code measured across is surely the column.
    let axes = outline
        .distances
        .iter()
        .filter(|distance| is_within(old, distance.code))
        .flat_map(|distance| &distance.axes);
    let across: Vec<_> = axes.filter(|axis| axis.is_absolute).map(|axis| &axis.archer).collect();
    numbers.sort_by_key(|number| !across.contains(&number));

    let walls = walls(out, outline, volley, near, old, &numbers);
    let mut guesses = Vec::new();
    for board in 0..3 {
        for (first, column) in numbers.iter().take(3).enumerate() {
            let others =
                walls.iter().filter(|wall| !wall.split(['+', '-']).any(|term| term.trim() == column));
            guesses.extend(
                others
                    .take(4)
                    .enumerate()
                    .map(|(second, wall)| (3 * board + first + second, board, wall, column)),
            );
        }
    }
    guesses.sort_by_key(|&(cost, ..)| cost);
    let mut all = scanned_list(out, outline, volley, near, old).map(Vec::from).unwrap_or_default();
    all.extend(Board::usable(out, near, old).into_iter().map(Enemies::Grid));
    let stance = |(cost, board, wall, column): (usize, usize, &String, &String)| {
        Some(Stance {
            enemies: all.get(board)?.clone(),
            wall: wall.clone(),
            column: column.clone(),
            cost: cost as u32,
        })
    };
    guesses.into_iter().filter_map(stance).take(MOST_STANCES).collect()
}

/// The list whose items the `old` code measures the distance to, with each of their first two numbers as the row.
fn scanned_list<'a>(
    out: &Proposals<'_, 'a>,
    outline: &Outline<'a>,
    volley: &Volley<'a>,
    near: Code<'a>,
    old: &[Code<'a>],
) -> Option<[Enemies<'a>; 2]> {
    let distance = outline.distances.iter().rfind(|distance| is_within(old, distance.code))?;
    let clause_in = |code: Code<'a>| code.children().into_iter().find(|part| part.kind() == "for_in_clause");
    let scan = distance
        .code
        .ancestors()
        .find_map(|outer| if outer.is_loop() { Some(outer) } else { clause_in(outer) })?;
    let header =
        scan.names().take_while(|name| scan.loop_body().is_none_or(|body| name.start() < body.start()));
    let mut variables = header.filter_map(|name| out.scope().named(name.text(), near.start()));
    let is_list = |list: &&Variable<'a>| {
        let is_sequence = scan.field("right").is_some_and(|right| right.text() == list.name);
        is_sequence || types::is_collection(&list.kind)
    };
    let list =
        variables.find(is_list).filter(|_| volley.archers.is_none_or(|archers| archers.code != scan))?;
    let element = types::element(&list.kind);
    let [first, second] = selectors(out, &element).first_chunk()?.clone();
    let with = |parts| Enemies::List { name: list.name, element: element.clone(), parts };
    Some([with([first.clone(), second.clone()]), with([second, first])])
}

/// The archers' row: below the board if the enemies move, and else given by what changes each turn.
fn walls<'a>(
    out: &Proposals<'_, 'a>,
    outline: &Outline<'a>,
    volley: &Volley<'a>,
    near: Code<'a>,
    old: &[Code<'a>],
    numbers: &[String],
) -> Vec<String> {
    let Some(rows) = out.sides_at(near.start())[0] else { return Vec::new() };
    let (spell, below) = (out.spell(), outline.end(out, 0, rows));
    if !marches(out).is_empty() {
        return vec![below];
    }
    let turns = volley.turn_loop(out);
    let steps = turns.and_then(CountingLoop::of);
    let changes_each_turn = |variable: &&Variable<'a>| {
        let is_stepped = |code: Code<'a>| {
            !is_within(&volley.reach, code)
                && counted(code).is_some_and(|counter| counter.text() == variable.name)
        };
        let is_of_turn =
            |turns: Code<'a>| turns.holds(variable.declared) || nodes(&reach(out, &[turns])).any(is_stepped);
        variable.kind == INT
            && !out.header().holds(variable.name)
            && !nodes(&volley.reach).filter_map(counted).any(|own| own.text() == variable.name)
            && old.iter().any(|part| part.mentions(variable.name))
            && (variable.role == Role::Parameter || turns.is_some_and(is_of_turn))
    };
    let mut all = Vec::new();
    for variable in out.scope().usable(near, near.start()).into_iter().filter(changes_each_turn) {
        let name = variable.name;
        let starts_low = match &steps {
            Some(steps) if steps.counter == name => !steps.is_downward,
            _ => variable.initial.is_some_and(|start| start.number().is_some()),
        };
        let mut own = [
            name.to_owned(),
            spell.binary(name, "+", 1),
            spell.binary(&below, "-", name),
            spell.binary(spell.binary(&below, "-", name), "+", 1),
        ];
        own.rotate_left(if starts_low { 2 } else { 0 });
        all.extend(own.into_iter().take(3));
    }
    all.insert(all.len().min(2), below);
    all.extend(numbers.iter().filter(|_| numbers.len() > 1).cloned());
    all
}
