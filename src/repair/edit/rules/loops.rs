//! Loops that run the wrong way, nest the wrong way, or lose their place when an item is removed.

use super::Proposals;
use crate::repair::edit::Fault;
use crate::repair::edit::change::Gap;
use crate::source::code::Code;
use crate::source::scope::reads_input;
use crate::source::syntax::Grammar;

pub fn propose<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) {
    if code.is_loop() && !reads_input(code) {
        for rule in [reverse_count, reverse_range, exchange, removal] {
            rule(out, code);
        }
    }
}

/// `value` plus `step`, which is 1 or -1, as a person would write it.
fn stepped(out: &Proposals<'_, '_>, value: Code<'_>, step: i64) -> String {
    let [sign, opposite] = if step > 0 { ["+", "-"] } else { ["-", "+"] };
    match (value.number(), value.binary()) {
        (Some(number), _) => number.saturating_add(step).to_string(),
        (_, Some(binary)) if binary.operator.text() == opposite && binary.right.number() == Some(1) => {
            binary.left.to_string()
        }
        _ => out.spell().binary(value, sign, 1),
    }
}

fn reverse_count<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let set_up = code.field("init").or(code.field("initializer"))?;
    let first =
        set_up.field("declarator").map_or(set_up.field("right"), |declarator| declarator.field("value"))?;
    let (condition, update) =
        (code.condition()?, code.field("update").filter(|update| update.kind() == "update_expression")?);
    let test = condition.binary()?;
    let (last, operator, [old, new]) = match test.operator.text() {
        "<" => (stepped(out, test.right, -1), ">=", ["++", "--"]),
        "<=" => (test.right.to_string(), ">=", ["++", "--"]),
        ">" => (stepped(out, test.right, 1), "<=", ["--", "++"]),
        ">=" => (test.right.to_string(), "<=", ["--", "++"]),
        _ => return None,
    };
    let is_one_less = first
        .binary()
        .is_some_and(|binary| binary.operator.text() == "-" && binary.right.number() == Some(1));
    let (operator, bound) = if operator == "<=" && is_one_less {
        ("<", stepped(out, first, 1))
    } else {
        (operator, first.to_string())
    };
    let pairs = [
        (first, &*last),
        (condition, &out.spell().binary(test.left, operator, bound)),
        (update, &update.text().replace(old, new)),
    ];
    out.replace_about("", &pairs, (Fault::LoopDirection, 19));
    Some(())
}

fn reverse_range<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let range = code.field("right").filter(|_| out.is(Grammar::Python))?;
    let call = range.call()?;
    let reversed = match (call.name.text(), &call.arguments[..]) {
        ("range", [end]) => format!("range({}, -1, -1)", stepped(out, *end, -1)),
        ("range", [start, end]) => {
            format!("range({}, {}, -1)", stepped(out, *end, -1), stepped(out, *start, -1))
        }
        ("range", [start, end, step]) if step.number() == Some(-1) => {
            format!("range({}, {})", stepped(out, *end, 1), stepped(out, *start, 1)).replacen("(0, ", "(", 1)
        }
        ("reversed", [inner]) => inner.to_string(),
        _ => return None,
    };
    out.replace(range, reversed, (Fault::LoopDirection, 19));
    Some(())
}

/// Swaps the headers of a loop and of the only statement in it.
fn exchange<'a>(out: &mut Proposals<'_, 'a>, outer: Code<'a>) -> Option<()> {
    let [inner] = outer.loop_body()?.statements()[..] else { return None };
    let header = |code: Code<'a>| {
        let text = code.file[code.start()..code.loop_body()?.start()].lines().next()?;
        let end = text.rfind(if out.is(Grammar::Python) { ':' } else { ')' })?;
        (code.kind() == "for_statement").then(|| &text[..=end])
    };
    let (first, second) = (header(outer)?, header(inner)?);
    let counters =
        out.scope().variables.iter().filter(|variable| {
            (outer.start()..outer.start() + first.len()).contains(&variable.declared.start())
        });
    let in_header = |name: Code<'a>| name.start() < inner.start() + second.len();
    if counters.into_iter().any(|counter| {
        inner.names().take_while(|&name| in_header(name)).any(|name| name.text() == counter.name)
    }) {
        return None;
    }
    let between = &outer.file[outer.start() + first.len()..inner.start()];
    out.replace_start(
        outer,
        inner.start() + second.len(),
        &format!("{second}{between}{first}"),
        (Fault::LoopNesting, 21),
    );
    Some(())
}

fn removal<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let label = (Fault::RemovesWhileLooping, 13);
    for inner in code.loop_body()?.descendants() {
        let Some(call) = inner.call().filter(|call| matches!(call.name.text(), "remove" | "erase" | "pop"))
        else {
            continue;
        };
        let (Some(list), Some(statement)) = (call.receiver, inner.statement()) else { continue };
        if out.is(Grammar::Python) {
            let sequence = code.field("right").filter(|sequence| sequence.text() == list.text());
            if let Some(sequence) = sequence {
                out.replace(sequence, format!("{sequence}[:]"), label);
            }
        } else if let Some(counter) =
            code.field("update").and_then(Code::written).filter(|counter| inner.mentions(counter.text()))
        {
            out.insert(Gap::after(statement), &out.spell().count(counter.text(), '-'), label, list.text());
        }
    }
    Some(())
}
