//! A distance that is not the sum of rows and columns.

use super::outline::Outline;
use super::parts::range_name;
use super::{Rule, Why};
use crate::puzzle::mistakes::Mistake;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::{Fault, Kind};
use crate::source::code::Code;
use crate::source::syntax::Grammar;

/// `sqrt(dr * dr + dc * dc)` or `max(abs(dr), abs(dc))` → `abs(dr) + abs(dc)`, and `D * D` → `D`.
///
/// The puzzle has no use for a square, so it costs little.
pub const MANHATTAN: Rule = Rule {
    id: "manhattan",
    cost: 12,
    kind: Kind::Edit,
    why: Why::NotManhattan,
    undoes: &[Mistake::EuclideanDistance],
    find: manhattan,
};

fn manhattan<'a>(out: &mut Proposals<'_, 'a>, _: &Outline<'a>) -> Option<()> {
    let abs = if out.is(Grammar::Java) { "Math.abs" } else { "abs" };
    let mut changed = Vec::new();
    for &code in &out.context.nodes {
        if let Some(legs) = legs(code) {
            let [rows, columns] =
                legs.map(|leg| format!("{abs}({})", under(leg, "abs").unwrap_or(leg).unparenthesized()));
            let whole = std::iter::successors(Some(code), |&inner| root_around(inner)).last()?;
            changed.push((whole, out.spell().binary(rows, "+", columns)));
        } else if let Some(range) = squared(code).filter(|side| side.text() == range_name(out)) {
            changed.push((code, range.to_string()));
        }
    }
    let pairs: Vec<_> = changed.iter().map(|(code, text)| (*code, text.as_str())).collect();
    out.replace_about("", &pairs, (Fault::Operator, 0));
    Some(())
}

/// The first argument, if `code` calls `function`.
fn under<'a>(code: Code<'a>, function: &str) -> Option<Code<'a>> {
    code.unparenthesized().call().filter(|call| call.name.text() == function)?.arguments.first().copied()
}

/// The `x` of `x * x`, `x ** 2` or `pow(x, 2)`.
fn squared(code: Code<'_>) -> Option<Code<'_>> {
    let Some(power) = code.binary() else { return under(code, "pow").filter(|_| code.call().is_some()) };
    let is_square = match power.operator.text() {
        "*" => power.left.text() == power.right.text(),
        "**" => power.right.number() == Some(2),
        _ => false,
    };
    is_square.then_some(power.left)
}

/// The two differences from which `code` works out a straight or a king's distance.
fn legs(code: Code<'_>) -> Option<[Code<'_>; 2]> {
    if let Some(sum) = code.binary().filter(|sum| sum.operator.text() == "+") {
        return Some([squared(sum.left.unparenthesized())?, squared(sum.right.unparenthesized())?]);
    }
    let call = code.call()?;
    let legs = *call.arguments.as_array()?;
    let is_kings = call.name.text() == "max" && legs.iter().all(|&leg| under(leg, "abs").is_some());
    (is_kings || call.name.text() == "hypot").then_some(legs)
}

/// The square root that is taken of `code`.
fn root_around(code: Code<'_>) -> Option<Code<'_>> {
    code.ancestors().take(2).find(|&outer| {
        let power = outer
            .binary()
            .filter(|power| power.operator.text() == "**" && power.right.text().ends_with(".5"));
        let radicand = power.map(|power| power.left).or_else(|| under(outer, "sqrt"));
        radicand.is_some_and(|radicand| radicand.unparenthesized() == code)
    })
}
