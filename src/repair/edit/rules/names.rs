//! One name for another: a variable, a member, or a function of the library.

use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::proposals::Proposals;
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types;
use crate::source::variables::{Role, Variable};

/// How many of the variables in scope may stand in for another.
const MOST_STAND_INS: usize = 14;

/// `j < n` → `j < m`; `nx` → `x`.
///
/// Rows for columns goes unseen on square samples, so it costs least of all. Names that look alike come
/// next, and then any other of the same type.
pub const VARIABLE: Rule = Rule::new("variable", 9, Site::Nodes(variable));

fn variable<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let own = out.scope().variable(code).filter(|own| own.declared != code && own.kind != "other")?;
    let parent = code.parent()?;
    let is_written = parent.written() == Some(code);
    let is_like = |other: &&Variable<'a>| {
        let is_same_type = other.kind == own.kind
            && (!own.kind.is_empty() || out.is(Grammar::Python) || other.visible == own.visible);
        let is_same_grid = types::is_array(&own.kind) == types::is_array(&other.kind)
            && types::grid(&own.kind)
                .is_some_and(|grid| grid.0 > 0 && Some(grid) == types::grid(&other.kind))
            && parent.subscript().is_some();
        other.name != own.name
            && (is_same_type || is_same_grid)
            && (!is_written || other.is_assignable() || other.role == own.role)
    };
    let usable = out.scope().usable(code, code.start());
    let (sizes, others): (Vec<_>, Vec<_>) =
        usable.into_iter().filter(is_like).partition(|other| out.header().holds(other.name));
    for (rank, other) in sizes.into_iter().chain(others).take(MOST_STAND_INS).enumerate() {
        let is_size = [own, other].map(|variable| out.header().holds(variable.name));
        let label = match is_size {
            _ if out.header().are_sides(own.name, other.name) => (Fault::RowsForColumns, 0),
            [false, true] if is_written => continue,
            [true, true] => (Fault::Variable, 12),
            _ if are_akin(own, other) => (Fault::Variable, 10),
            [false, true] => (Fault::Variable, 23),
            _ => (Fault::Variable, 15 + rank as u32 / 2 + 3 * u32::from(other.role == Role::Constant)),
        };
        out.replace(code, other.name, label);
    }
    Some(())
}

/// Whether one is easily written for the other: `i` and `j`, `nx` and `x`, or two grids.
fn are_akin(a: &Variable<'_>, b: &Variable<'_>) -> bool {
    let is_near = a.declared.lines().0.abs_diff(b.declared.lines().0) <= 1
        && a.role == b.role
        && a.role != Role::Global;
    let is_spelled_alike = a.name.len().max(b.name.len()) > 1 && strsim::levenshtein(a.name, b.name) == 1;
    is_near || is_spelled_alike || !types::is_scalar(&a.kind)
}

/// `p.x` → `p.y`; `MAX_VALUE` → `MIN_VALUE`.
///
/// There are few to choose from, so it costs less than another variable.
pub const MEMBER: Rule = Rule::new("member", 15, Site::Nodes(member));

fn member<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let (object, member) = code.member().filter(|_| !code.is_field("function"))?;
    for other in out.scope().members_like(object, member.text()) {
        out.replace(member, other, (Fault::Variable, 2));
    }
    let opposite = [("MAX_VALUE", "MIN_VALUE"), ("MIN_VALUE", "MAX_VALUE")]
        .into_iter()
        .find(|(own, _)| *own == member.text());
    out.replace(member, opposite?.1, (Fault::Constant, 0));
    Some(())
}

/// `min(a, b)` → `max(a, b)`; `q.pop()` → `q.popleft()`.
///
/// It costs as much as any one token for its opposite.
pub const OPPOSITE_FUNCTION: Rule = Rule::new("opposite-function", 14, Site::Nodes(function));

fn function<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let call = code.call()?;
    let receiver = call.receiver.map(|receiver| out.scope().type_of(receiver)).unwrap_or_default();
    let is_deque = ["deque", "Deque", "ArrayDeque", "LinkedList"].contains(&types::template(&receiver));
    let is_library = out.scope().function(call.name.text()).is_none() && !out.is(Grammar::C);
    let other = match call.name.text() {
        "max" if is_library => "min",
        "min" if is_library => "max",
        "any" if is_library => "all",
        "all" if is_library => "any",
        "next_permutation" if is_library => "prev_permutation",
        "prev_permutation" if is_library => "next_permutation",
        "back" => "front",
        "pop_back" if is_deque => "pop_front",
        "pollLast" => "pollFirst",
        "appendleft" => "append",
        "popleft" => "pop",
        "pop" if out.is(Grammar::Python) => {
            let front =
                if call.arguments.is_empty() { ["popleft()", "pop(0)"].as_slice() } else { &["pop()"] };
            for form in front {
                out.replace(code, format!("{}.{form}", call.receiver?), (Fault::Order, 2));
            }
            return Some(());
        }
        _ => return None,
    };
    out.replace(call.name, other, (Fault::Operator, 0));
    Some(())
}
