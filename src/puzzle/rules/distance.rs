//! Where a program measures the distance from an archer to an enemy.

use super::parts::{range_at, range_name};
use crate::repair::edit::checks::{Check, compare};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::spelling::words;
use crate::repair::edit::values::{rewritten, values_of};
use crate::source::code::Code;
use crate::source::types::INT;
use crate::source::variables::{Role, Variable};

const MOST_RANGE_CHECKS: usize = 6;

/// A sum such as `wall - r + abs(c - archer)`, or a call of a function that returns one.
pub struct Distance<'a> {
    pub code: Code<'a>,
    /// Its differences: one for the rows and one for the columns, where both are plain.
    pub axes: Vec<Axis>,
}

pub struct Axis {
    pub enemy: String,
    pub archer: String,
    /// A difference without `abs` can only be that of the rows.
    pub is_absolute: bool,
}

impl<'a> Distance<'a> {
    pub fn all(out: &Proposals<'_, 'a>) -> Vec<Self> {
        let at = |&code: &Code<'a>| {
            let pairs = differences(code).or_else(|| through_call(out, code))?;
            // The enemy's side is what changes in the inner loops, and so was declared last.
            let newest = |side: &str| {
                let used = words(side).filter_map(|word| out.scope().named(word, code.start()));
                let local =
                    used.filter(|used| used.role != Role::Member && code.routine().holds(used.declared));
                local.filter(|used| !out.header().holds(used.name)).map(|used| used.declared.start()).max()
            };
            let axis = |([a, b], is_absolute): Difference| {
                let (archer, enemy) = if is_absolute && newest(&a) > newest(&b) { (b, a) } else { (a, b) };
                Axis { enemy, archer, is_absolute }
            };
            Some(Self { code, axes: pairs.into_iter().map(axis).collect() })
        };
        out.context.nodes.iter().filter_map(at).collect()
    }

    /// What may be the rows' axis.
    pub fn rows(&self) -> impl Iterator<Item = &Axis> {
        let is_known = self.axes.iter().any(|axis| !axis.is_absolute);
        self.axes.iter().filter(move |axis| !is_known || !axis.is_absolute)
    }

    /// Whether `code` is this distance, or a variable that only ever holds it.
    pub fn is_value_of(&self, out: &Proposals<'_, 'a>, code: Code<'a>) -> bool {
        let is_it = |value: Code<'a>| value.unparenthesized() == self.code;
        let holds_it = |variable| matches!(values_of(out, variable)[..], [value] if is_it(value));
        is_it(code) || out.scope().variable(code).is_some_and(holds_it)
    }
}

/// The two sides of a subtraction, and whether it is under `abs`.
type Difference = ([String; 2], bool);

fn differences(code: Code<'_>) -> Option<Vec<Difference>> {
    let is_sum = |code: Code<'_>| code.binary().is_some_and(|sum| matches!(sum.operator.text(), "+" | "-"));
    if !is_sum(code) || code.parent().is_some_and(is_sum) {
        return None;
    }
    let under_abs =
        |term| Code::call(term).filter(|call| call.name.text() == "abs")?.arguments.first().copied();
    let (absolute, plain): (Vec<_>, Vec<_>) =
        terms(code).into_iter().partition(|&(term, _)| under_abs(term).is_some());
    let difference = |terms: Vec<(Code<'_>, bool)>, is_absolute| match terms[..] {
        [(a, true), (b, false)] | [(b, false), (a, true)] => {
            Some(([a.to_string(), b.to_string()], is_absolute))
        }
        _ => None,
    };
    absolute.first()?;
    let absolute = absolute.into_iter().filter_map(|(term, _)| difference(terms(under_abs(term)?), true));
    Some(absolute.chain(difference(plain, false)).collect())
}

/// The terms of a sum, each with whether it is added.
fn terms(code: Code<'_>) -> Vec<(Code<'_>, bool)> {
    let code = code.unparenthesized();
    let code = code.field("value").filter(|_| code.kind() == "cast_expression").unwrap_or(code);
    let Some(sum) = code.binary().filter(|sum| matches!(sum.operator.text(), "+" | "-")) else {
        return vec![(code, true)];
    };
    let right =
        terms(sum.right).into_iter().map(|(term, is_added)| (term, is_added == (sum.operator.text() == "+")));
    terms(sum.left).into_iter().chain(right).collect()
}

fn through_call<'a>(out: &Proposals<'_, 'a>, code: Code<'a>) -> Option<Vec<Difference>> {
    let call = code.call()?;
    let function = out.scope().function(call.name.text())?;
    let [only] = function.field("body")?.children()[..] else { return None };
    let sum = only.first_child().filter(|_| only.is_jump())?.unparenthesized();
    let parameters = out.scope().parameters(function).map(|parameter| parameter.name);
    let given: Vec<_> = parameters.zip(call.arguments.iter().map(Code::to_string)).collect();
    let at_call = |side: String| {
        sum.descendants().find(|part| part.text() == side).map_or(side, |part| rewritten(part, &given))
    };
    Some(
        differences(sum)?.into_iter().map(|(sides, is_absolute)| (sides.map(at_call), is_absolute)).collect(),
    )
}

/// A comparison of something with D.
pub struct RangeTest<'a> {
    pub whole: Code<'a>,
    pub measured: Code<'a>,
    /// Whether a value of exactly D counts as in range.
    pub includes_range: bool,
}

impl<'a> RangeTest<'a> {
    pub fn of(out: &Proposals<'_, 'a>, whole: Code<'a>) -> Option<Self> {
        let test = whole.binary().filter(|test| matches!(test.operator.text(), "<" | "<=" | ">" | ">="))?;
        let includes_if_right = matches!(test.operator.text(), "<=" | ">");
        match range_name(out) {
            range if test.right.text() == range => {
                Some(Self { whole, measured: test.left, includes_range: includes_if_right })
            }
            range if test.left.text() == range => {
                Some(Self { whole, measured: test.right, includes_range: !includes_if_right })
            }
            _ => None,
        }
    }
}

/// Tests that a number which looks like a distance is at most D.
pub fn range_checks<'a>(out: &Proposals<'_, 'a>, usable: &[&Variable<'a>], offset: usize) -> Vec<Check> {
    let Some(range) = range_at(out, offset) else { return Vec::new() };
    let mut all = Vec::new();
    for variable in usable.iter().filter(|variable| variable.kind == INT && variable.name != range) {
        let name = variable.name.to_lowercase();
        let is_measured = variable.initial.is_some_and(|value| value.mentions("abs"));
        if is_measured
            || ["d", "l", "min"].iter().any(|start| name.starts_with(start))
            || name.contains("dis")
        {
            let check =
                |operators, cost| Check::new(compare(out, variable.name, operators, range), cost).last();
            all.push(check(["<=", ">"], 0));
            // A search's depth may count from 0.
            all.extend((!is_measured).then(|| check(["<", ">="], 4)));
        }
    }
    all.truncate(MOST_RANGE_CHECKS);
    all
}
