//! A number or a flag whose update was left out.

use super::resets::can_assign;
use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::place::Place;
use crate::repair::edit::proposals::Proposals;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;
use crate::source::types::{self, BOOL, INT};
use crate::source::variables::{Role, Variable};

fn idle_variables<'a>(out: &Proposals<'_, 'a>) -> Vec<&'a str> {
    let root = out.context.root;
    let written: Vec<_> = root
        .descendants()
        .filter_map(Code::written)
        .flat_map(|place| place.items().unwrap_or(vec![place]))
        .collect();
    // A variable that only ever gets constants may have lost its update.
    let is_updated = |variable: &Variable<'a>| {
        let is_update = |place: &Code<'a>| {
            place.parent().and_then(Code::assignment).is_none_or(|assignment| {
                assignment.operator.text() != "="
                    || assignment.right.names().any(|name| out.scope().variable(name).is_some())
                    || reads_input(assignment.right)
            })
        };
        written
            .iter()
            .any(|place| place.text() == variable.name && *place != variable.declared && is_update(place))
    };
    let is_constant = |value: Code<'a>| {
        value.names().all(|name| {
            out.scope()
                .variable(name)
                .is_none_or(|used| out.header().holds(used.name) || used.role == Role::Constant)
        }) && !reads_input(value)
    };
    let is_idle = |variable: &&Variable<'a>| {
        variable.kind == INT
            && variable.role != Role::Parameter
            && variable.initial.is_none_or(is_constant)
            && !is_updated(variable)
    };
    out.scope()
        .variables
        .iter()
        .filter(|variable| variable.is_assignable() && variable.role != Role::Counter)
        .filter(is_idle)
        .map(|variable| variable.name)
        .collect()
}

/// `if (d < best) { x = i; }` → `if (d < best) { x = i; best = d; }`: a count, a flag, or the best so far.
///
/// It costs least for a variable that nothing updates, or that the condition compares with the new value.
pub const ADD_UPDATE: Rule = Rule::new("add-update", 17, Site::Program(update));

fn update(out: &mut Proposals<'_, '_>) -> Option<()> {
    let idle = idle_variables(out);
    for place in out.places {
        update_at(out, place, &idle);
    }
    Some(())
}

fn update_at<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>, idle: &[&str]) {
    let spell = out.spell();
    let is_outer =
        |variable: &&&Variable<'a>| types::is_scalar(&variable.kind) && can_assign(out, variable, place.gap);
    let outer: Vec<_> = place.usable.iter().filter(is_outer).collect();
    let tested = place.owner.condition();
    for variable in outer {
        let (name, is_idle) = (variable.name, idle.contains(&variable.name));
        let is_tested = tested.is_some_and(|condition| condition.mentions(name));
        let is_seen_afterwards = place.is_last && !place.body.holds(variable.declared);
        if !is_idle && !is_seen_afterwards {
            continue;
        }
        let cost = if is_idle {
            4 * u32::from(!place.is_last)
        } else if is_tested {
            5
        } else {
            11
        };
        let mut statements = Vec::new();
        if place.owner.is_branch() {
            let cost = if variable.kind == BOOL { 3 } else { cost + 3 };
            statements.extend(
                [true, false].map(|value| (spell.assign(name, spell.bit(&variable.kind, value)), cost)),
            );
        }
        if is_idle {
            let lists = place.usable.iter().filter(|list| types::is_collection(&list.kind)).take(2);
            let size = |list: &str| {
                if out.is(Grammar::Python) { format!("len({list})") } else { format!("{list}.size()") }
            };
            statements.extend(
                lists.map(|list| (spell.statement(format!("{name} += {}", size(list.name))), cost + 3)),
            );
        }
        if variable.kind == INT {
            statements.extend([(spell.count(name, '+'), cost), (spell.count(name, '-'), cost + 1)]);
            for (rank, value) in (0..).zip(newest_values(out, place, name)) {
                let is_compared =
                    is_tested && tested.is_some_and(|condition| condition.text().contains(&value));
                if place.owner.is_branch() {
                    statements
                        .push((spell.assign(name, &value), if is_compared { 0 } else { cost + 2 + rank }));
                }
                if is_idle {
                    let best = match out.max_function(place.gap.scope_offset()) {
                        Some(larger) => spell.assign(name, format!("{larger}({name}, {value})")),
                        None => spell.when(&spell.binary(&value, ">", name), &[&spell.assign(name, &value)]),
                    };
                    statements.extend([
                        (best, cost + 3 + rank),
                        (spell.statement(format!("{name} += {value}")), cost + 6 + rank),
                    ]);
                }
            }
        }
        for (statement, cost) in statements {
            out.insert(place.gap, &statement, (Fault::MissingStatement, cost), name);
        }
    }
}

/// The numbers at hand that `name` might take: those in the condition, then the newest variables.
fn newest_values<'a>(out: &Proposals<'_, 'a>, place: &Place<'_, 'a>, name: &str) -> Vec<String> {
    let compared = place
        .owner
        .condition()
        .into_iter()
        .flat_map(Code::descendants)
        .filter_map(Code::binary)
        .flat_map(|binary| [(binary.left, binary.right), (binary.right, binary.left)]);
    let compared = compared
        .filter(|&(own, other)| {
            own.text() == name && other.number().is_none() && out.scope().type_of(other) == INT
        })
        .map(|(_, other)| other.to_string());
    let is_other = |variable: &&&Variable<'a>| {
        variable.kind == INT && variable.name != name && !out.header().holds(variable.name)
    };
    compared
        .chain(place.usable.iter().filter(is_other).take(6).map(|variable| variable.name.to_owned()))
        .collect()
}
