//! What a piece of code stores, and the numbers that a stored value is made of.

use super::proposals::Proposals;
use crate::source::code::Code;
use crate::source::syntax::{self, Grammar, Splice};
use crate::source::types::{self, INT};
use crate::source::variables::Variable;

/// The numbers in `value`, each with the part of `place` that keeps it.
pub fn parts<'a>(out: &Proposals<'_, 'a>, place: Code<'a>, value: Code<'a>) -> Vec<(String, String)> {
    let kind = out.scope().type_of(place);
    let literal = literal_items(value);
    // In Python, a variable that is never indexed is taken for a number.
    if kind == INT && literal.is_none() && !types::is_array(&out.scope().type_of(value)) {
        return vec![(value.to_string(), place.to_string())];
    }
    let selectors = selectors(out, &kind);
    match literal {
        Some(items) => items
            .iter()
            .zip(selectors)
            .map(|(item, part)| (item.to_string(), format!("{place}{part}")))
            .collect(),
        None => selectors.iter().map(|part| (format!("{value}{part}"), format!("{place}{part}"))).collect(),
    }
}

/// What picks each number from a value of type `kind`: `.x`, `.first` or `[0]`.
pub fn selectors(out: &Proposals<'_, '_>, kind: &str) -> Vec<String> {
    let members: Vec<_> = out
        .scope()
        .members_of(kind)
        .filter(|member| member.kind == INT)
        .map(|member| format!(".{}", member.name))
        .collect();
    let known: &[&str] = match kind {
        _ if !members.is_empty() => return members,
        "pair<int,int>" | "pii" => &[".first", ".second"],
        "Point" => &[".x", ".y"],
        _ if out.is(Grammar::Python) || types::element(kind) == INT => &["[0]", "[1]", "[2]"],
        _ => &[],
    };
    known.iter().map(|&selector| selector.to_owned()).collect()
}

/// The items that `value` is made of, at any depth: 3 for `{{r, c}, d}` or `new Cell(r, c, d)`.
pub fn items_of(value: Code<'_>) -> Vec<Code<'_>> {
    match literal_items(value) {
        Some(items) => items.into_iter().flat_map(items_of).collect(),
        None => vec![value],
    }
}

/// The items of a tuple, a list, or an object that is made from them on the spot.
fn literal_items(value: Code<'_>) -> Option<Vec<Code<'_>>> {
    let value = value.unparenthesized();
    value.field("value").filter(|_| value.subscript().is_none()).unwrap_or(value).items().or_else(|| {
        let call = value.call()?;
        let name = call.name.text();
        (name.starts_with(char::is_uppercase) || name.starts_with("make_")).then_some(call.arguments)
    })
}

/// Every value that `variable` is given with `=`, its first included.
pub fn values_of<'a>(out: &Proposals<'_, 'a>, variable: &Variable<'a>) -> Vec<Code<'a>> {
    let given = out.context.assignments.iter().filter(|(place, _)| {
        place.text() == variable.name
            && out.scope().variable(*place).is_some_and(|own| own.declared == variable.declared)
    });
    // `a = b = 0` gives both the last value.
    let last =
        |value| std::iter::successors(Some(value), |value: &Code<'a>| Some(value.assignment()?.right)).last();
    let mut values: Vec<_> =
        variable.initial.into_iter().chain(given.filter_map(|&(_, value)| last(value))).collect();
    values.dedup();
    values
}

/// The variable that `x++`, `x--`, `x += …` or `x -= …` counts in.
pub fn counted(effect: Code<'_>) -> Option<Code<'_>> {
    let is_count =
        effect.assignment().is_none_or(|assignment| matches!(assignment.operator.text(), "+=" | "-="));
    effect.written().filter(|place| is_count && place.kind() == "identifier" && !effect.is_field("update"))
}

/// The text of `code`, in which each expression that is `renamed` has its new text.
pub fn rewritten(code: Code<'_>, renamed: &[(&str, String)]) -> String {
    let is_member =
        |part: Code<'_>| part.parent().and_then(Code::member).is_some_and(|(_, member)| member == part);
    let splices = code.descendants().filter_map(|part| {
        let (_, new) = renamed.iter().find(|(old, _)| *old == part.text() && !is_member(part))?;
        Some(Splice::replace(part.start() - code.start()..part.end() - code.start(), new))
    });
    syntax::apply(code.text(), splices)
}
