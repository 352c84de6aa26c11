//! An array or a collection that nothing is put into.

use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::place::Place;
use crate::repair::edit::proposals::Proposals;
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::{self, INT};
use crate::source::variables::{Role, Variable};

/// The names of the arrays and collections that the program never stores into.
fn find<'a>(out: &Proposals<'_, 'a>) -> Vec<&'a str> {
    let adds = |name: &str| {
        ["add", "append", "push", "offer", "insert", "emplace"].iter().any(|verb| name.starts_with(verb))
    };
    let stored_into = |code: Code<'a>| {
        let added_to = || code.call().filter(|call| adds(call.name.text()))?.receiver;
        code.written().and_then(Code::cell).map(|(array, _)| array).or_else(added_to)
    };
    let filled: Vec<_> = out.context.root.descendants().filter_map(stored_into).map(Code::text).collect();
    let holders =
        out.scope().variables.iter().filter(|variable| matches!(variable.role, Role::Local | Role::Global));
    let is_table = |variable: &Variable<'a>| {
        variable
            .initial
            .and_then(Code::items)
            .is_some_and(|items| items.iter().any(|item| item.text() != "0"))
    };
    holders
        .filter(|variable| !is_table(variable) && !filled.contains(&variable.name))
        .map(|variable| variable.name)
        .collect()
}

/// `if (hit) { }` → `if (hit) { found.add(cell); }`, where nothing else is put into `found`.
///
/// The item is a guess, so it costs more than most missing statements.
pub const FILL_UNUSED: Rule = Rule::new("fill-unused", 24, Site::Program(fill));

fn fill(out: &mut Proposals<'_, '_>) -> Option<()> {
    let unfilled = find(out);
    for place in out.places {
        fill_at(out, place, &unfilled);
    }
    Some(())
}

fn fill_at<'a>(out: &mut Proposals<'_, 'a>, place: &Place<'_, 'a>, unfilled: &[&str]) {
    if place.gap.anchor.loops().next().is_none()
        || !(place.is_last || place.previous.is_none() || place.previous.is_some_and(Code::is_branch))
    {
        return;
    }
    let numbers =
        place.usable.iter().filter(|variable| variable.kind == INT && variable.role != Role::Global);
    let newest: Vec<_> = numbers.map(|variable| variable.name).take(3).collect();
    let pairs: Vec<_> =
        newest.iter().flat_map(|&a| newest.iter().filter(move |&&b| b != a).map(move |&b| [a, b])).collect();

    let mut statements = Vec::new();
    for holder in place.usable.iter().filter(|variable| unfilled.contains(&variable.name)) {
        if types::is_collection(&holder.kind) {
            statements.extend(additions(out, place, holder, &pairs));
        } else if types::grid(&holder.kind) == Some((1, INT)) {
            statements.extend(
                pairs.iter().map(|[at, value]| out.spell().assign(format!("{}[{at}]", holder.name), value)),
            );
        }
    }

    for statement in statements {
        out.insert(place.gap, &statement, (Fault::MissingStatement, 0), "");
    }
}

fn additions<'a>(
    out: &Proposals<'_, 'a>,
    place: &Place<'_, 'a>,
    holder: &Variable<'a>,
    pairs: &[[&str; 2]],
) -> Vec<String> {
    let (element, grammar) = (types::element(&holder.kind), out.context.root.grammar);
    let verb = match (grammar, types::template(&holder.kind)) {
        (Grammar::Java, _) | (Grammar::Python, "set") => "add",
        (Grammar::Python, _) => "append",
        (_, "set") => "insert",
        (_, "vector" | "deque") => "push_back",
        _ => "push",
    };
    let fits = |other: &&&Variable<'a>| {
        other.name != holder.name
            && if grammar == Grammar::Python {
                other.role != Role::Global
            } else {
                !element.is_empty() && other.kind == element
            }
    };
    let named = place.usable.iter().filter(fits).take(3).map(|other| other.name.to_owned());
    let made = pairs.iter().filter_map(|[a, b]| match element.as_str() {
        _ if grammar == Grammar::Python => Some(format!("({a}, {b})")),
        "int[]" => Some(format!("new int[] {{{a}, {b}}}")),
        "pair<int,int>" => Some(format!("{{{a}, {b}}}")),
        _ => None,
    });
    named.chain(made).map(|item| out.spell().statement(format!("{}.{verb}({item})", holder.name))).collect()
}
