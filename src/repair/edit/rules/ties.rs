//! A tie-break that is missing: from a search for the nearest, a comparator, or a sort key.

use super::Proposals;
use crate::repair::edit::Fault;
use crate::source::code::{Binary, Code};
use crate::source::syntax::Grammar;
use crate::source::types::{self, INT};

const LABEL: (Fault, u32) = (Fault::TieBreak, 20);

pub fn propose<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) {
    for rule in [nearest_so_far, comparator, sort_key, keyless_sort] {
        rule(out, code);
    }
}

/// `if (d < best) { best = d; x = j; }` becomes `if (d < best || (d == best && j < x))`.
fn nearest_so_far<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let binary = code.binary()?;
    let (new, best, strict) = match binary.operator.text() {
        "<" | "<=" => (binary.left, binary.right, "<"),
        ">" | ">=" => (binary.right, binary.left, ">"),
        _ => return None,
    };
    let branch = code.ancestors().find(|outer| outer.is_branch() || outer.is_block())?;
    let (same, others): (Vec<_>, Vec<_>) = assigned(branch.field("consequence")?)
        .into_iter()
        .partition(|(place, _)| place.text() == best.text());
    same.first()?;

    let (spell, is_alone) = (out.spell(), branch.condition() == Some(code));
    let others: Vec<_> =
        others.into_iter().filter(|&(_, value)| out.scope().fits_at(value, code.start())).collect();
    for (value, kept) in
        others.into_iter().flat_map(|(place, value)| parts(out, place, value)).collect::<Vec<_>>()
    {
        let tie =
            format!("({} {} {})", spell.binary(new, "==", best), spell.and(), spell.binary(value, "<", kept));
        let text = format!("{} {} {tie}", spell.binary(binary.left, strict, binary.right), spell.or());
        out.replace(code, if is_alone { text } else { format!("({text})") }, LABEL);
    }
    Some(())
}

/// Each place that `code` assigns to, with its value.
pub fn assigned(code: Code<'_>) -> Vec<(Code<'_>, Code<'_>)> {
    let assignments = code.descendants().filter_map(Code::assignment);
    let pairs = |Binary { left, right, .. }| match (Code::items(left), Code::items(right)) {
        (Some(places), Some(values)) => places.into_iter().zip(values).collect(),
        _ => vec![(left, right)],
    };
    assignments.filter(|assignment| assignment.operator.text() == "=").flat_map(pairs).collect()
}

/// The numbers in `value`, each with the part of `place` that keeps it.
pub fn parts<'a>(out: &Proposals<'_, 'a>, place: Code<'a>, value: Code<'a>) -> Vec<(String, String)> {
    let kind = out.scope().type_of(place);
    let literal = value.field("value").unwrap_or(value).items().or_else(|| {
        value
            .call()
            .filter(|call| value.kind() == "object_creation_expression" || call.name.text() == "make_pair")
            .map(|call| call.arguments)
    });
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
fn selectors(out: &Proposals<'_, '_>, kind: &str) -> Vec<String> {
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

/// `a.d - b.d` becomes `a.d != b.d ? a.d - b.d : a.x - b.x`, or the same with `x` first.
fn comparator<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let parent = code.parent().filter(|parent| {
        !out.is(Grammar::Python) && (parent.kind() == "return_statement" || parent.is_lambda())
    })?;
    let [left, right] = match code.binary() {
        Some(binary) => [binary.left, binary.right],
        None => *code.call()?.arguments.as_array()?,
    };
    let keys: Vec<[String; 2]> = match (left.member(), right.member(), left.subscript(), right.subscript()) {
        (_, Some((object, member)), ..) if left.text().ends_with(member.text()) => {
            let renamed = |side: Code<'a>, other| {
                format!("{}{other}", side.text().strip_suffix(member.text()).unwrap_or_default())
            };
            out.scope()
                .members_like(object, member.text())
                .into_iter()
                .map(|other| [renamed(left, other), renamed(right, other)])
                .collect()
        }
        (.., Some((a, index)), Some((b, _))) => (0..3)
            .filter(|&other| index.number().is_some_and(|own| own != other))
            .map(|other| [a, b].map(|side| format!("{side}[{other}]")))
            .collect(),
        _ => return None,
    };
    for [a, b] in keys {
        let between = |from: usize, to: usize| &code.file[from..to];
        let by_key = format!(
            "{}{a}{}{b}{}",
            between(code.start(), left.start()),
            between(left.end(), right.start()),
            between(right.end(), code.end())
        );
        for (differs, first, then) in [
            (out.spell().binary(left, "!=", right), code.text(), &*by_key),
            (out.spell().binary(&a, "!=", &b), &by_key, code.text()),
        ] {
            if parent.is_lambda() {
                out.replace(code, format!("{differs} ? {first} : {then}"), LABEL);
            } else {
                let [first, then] = [first, then].map(|value| format!("return {value};"));
                out.replace(parent, format!("{}\n{then}", out.spell().when(&differs, &[&first])), LABEL);
            }
        }
    }
    Some(())
}

/// `lambda e: e[0]` becomes `lambda e: (e[0], e[2])`.
fn sort_key<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let item = code.field("parameters").filter(|_| code.kind() == "lambda")?;
    let body = code.field("body")?;
    let keys: Vec<_> =
        body.items().unwrap_or(vec![body.unparenthesized()]).iter().map(Code::to_string).collect();
    for key in (0..4).map(|index| format!("{item}[{index}]")).filter(|key| !keys.contains(key)) {
        for at in (0..=keys.len()).rev() {
            let mut longer = keys.clone();
            longer.insert(at, key.clone());
            out.replace(body, format!("({})", longer.join(", ")), (Fault::TieBreak, 18));
        }
    }
    for key in body.items()?.into_iter().filter(|key| key.is_atom() && !key.text().starts_with('-')) {
        out.replace(key, format!("-{key}"), (Fault::Order, 22));
    }
    Some(())
}

fn keyless_sort<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let call = code.call().filter(|_| out.is(Grammar::Python))?;
    let start = code.text().strip_suffix(')')?;
    let separator = match (call.name.text(), &call.arguments[..]) {
        ("sort", []) => "",
        ("sorted" | "min", [_]) => ", ",
        _ => return None,
    };
    let pairs = (0..3).flat_map(|first| {
        (0..3).filter(move |&second| second != first).map(move |second| format!("(x[{first}], x[{second}])"))
    });
    for key in pairs.chain(["x[1]".to_owned()]) {
        out.replace(code, format!("{start}{separator}key=lambda x: {key})"), LABEL);
    }
    Some(())
}
