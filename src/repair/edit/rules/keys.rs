//! An ordering that lacks its second key.

use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::proposals::Label;
use crate::repair::edit::proposals::Proposals;
use crate::source::code::Code;
use crate::source::syntax::Grammar;

const LABEL: Label = (Fault::TieBreak, 0);

/// `a.d - b.d` → `a.d != b.d ? a.d - b.d : a.x - b.x`, or the same with `x` first.
///
/// It costs as much as any missing piece.
pub const COMPARATOR_KEY: Rule = Rule::new("comparator-key", 20, Site::Nodes(comparator));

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

/// `lambda e: e[0]` → `lambda e: (e[0], e[2])`.
///
/// It is less to write than a comparator's key, and so costs less.
pub const SORT_KEY: Rule = Rule::new("sort-key", 18, Site::Nodes(sort_key));

fn sort_key<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let item = code.field("parameters").filter(|_| code.kind() == "lambda")?;
    let body = code.field("body")?;
    let keys: Vec<_> =
        body.items().unwrap_or(vec![body.unparenthesized()]).iter().map(Code::to_string).collect();
    for key in (0..4).map(|index| format!("{item}[{index}]")).filter(|key| !keys.contains(key)) {
        for at in (0..=keys.len()).rev() {
            let mut longer = keys.clone();
            longer.insert(at, key.clone());
            out.replace(body, format!("({})", longer.join(", ")), (Fault::TieBreak, 0));
        }
    }
    for key in body.items()?.into_iter().filter(|key| key.is_atom() && !key.text().starts_with('-')) {
        out.replace(key, format!("-{key}"), (Fault::Order, 4));
    }
    Some(())
}

/// `found.sort()` → `found.sort(key=lambda x: (x[0], x[2]))`.
///
/// It costs as much as any missing piece.
pub const KEYLESS_SORT: Rule = Rule::new("keyless-sort", 20, Site::Nodes(keyless_sort));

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
