//! Loops that run the wrong way, nest the wrong way, or lose their place when an item is removed.

use super::{Rule, Site};
use crate::repair::edit::change::{Change, Gap, Switch};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::{Action, Fault};
use crate::source::code::Code;

use crate::source::syntax::{Grammar, Splice};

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

/// `for (i = 0; i < n; i++)` → `for (i = n - 1; i >= 0; i--)`.
///
/// Three tokens change, so it costs about as much as a missing piece.
pub const REVERSE_LOOP: Rule = Rule::new("reverse-loop", 19, Site::Statements(reverse_count));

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
    out.replace_about("", &pairs, (Fault::LoopDirection, 0));
    Some(())
}

/// `range(n)` → `range(n - 1, -1, -1)`.
///
/// It costs what reversing any other loop does.
pub const REVERSE_RANGE: Rule = Rule::new("reverse-range", 19, Site::Loops(reverse_range));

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
    out.replace(range, reversed, (Fault::LoopDirection, 0));
    Some(())
}

/// `for r: for c:` → `for c: for r:`.
///
/// Two lines change, so it costs more than reversing one.
pub const EXCHANGE_LOOPS: Rule = Rule::new("exchange-loops", 21, Site::Loops(exchange));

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
        (Fault::LoopNesting, 0),
    );
    Some(())
}

/// `list.remove(i);` → `list.remove(i); i--;`, and `for e in all` → `for e in all[:]`.
///
/// Skipping the next item is hardly ever meant, so it costs very little.
pub const REMOVE_WHILE_LOOPING: Rule = Rule::new("remove-while-looping", 13, Site::Loops(removal));

fn removal<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let label = (Fault::RemovesWhileLooping, 0);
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

/// `for (r = n - d; …)` → `for (r = max(0, n - d); …)`, or plain `r = 0`; `r < i + k` → `r < min(n, i + k)`.
///
/// It must cost less than another variable in the bound, which may reach 0 by accident.
pub const CLAMP_BOUND: Rule = Rule::new("clamp-bound", 16, Site::Loops(clamp_bound));

fn clamp_bound<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let range = CountingLoop::of(code)?;
    let [rows, columns] = out.sides_at(code.start());
    for (bound, is_end) in range.start.map(|start| (start, false)).into_iter().chain([(range.end, true)]) {
        let Some(sum) = bound.binary().filter(|_| bound.names().count() > 1) else { continue };
        let (is_low, outside) = (is_end == range.is_downward, is_end && !range.includes_end);
        let larger = out.max_function(code.start());
        if is_low && matches!(sum.operator.text(), "-" | "+") {
            let edge = if outside { "-1" } else { "0" };
            out.replace(bound, edge, (Fault::Bounds, 1));
            larger.inspect(|larger| {
                out.replace(bound, format!("{larger}({edge}, {bound})"), (Fault::Bounds, 0))
            });
        } else if let (Some(larger), "+") = (larger, sum.operator.text()) {
            for side in rows.into_iter().chain(columns) {
                let edge = if outside { side.to_owned() } else { out.spell().binary(side, "-", 1) };
                out.replace(
                    bound,
                    format!("{}({edge}, {bound})", larger.replace("max", "min")),
                    (Fault::Bounds, 2),
                );
            }
        }
    }
    Some(())
}

/// `while (next_permutation(…)) { … }` → `do { … } while (next_permutation(…));`.
///
/// A loop that steps before it works always skips its first value, so it costs very little.
pub const BODY_FIRST: Rule = Rule::new("body-first", 12, Site::Loops(body_first));

fn body_first<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
    let condition =
        code.condition().filter(|_| code.kind() == "while_statement" && !out.is(Grammar::Python))?;
    let (name, body) = (condition.call()?.name.text(), code.loop_body().filter(|body| body.is_block())?);
    let changes_state = |function: Code<'a>| function.descendants().any(|code| code.written().is_some());
    if name.ends_with("_permutation") || out.scope().function(name).is_some_and(changes_state) {
        let header = code.file[code.start()..body.start()].trim_end();
        let (first, last) = code.lines();
        let changes = [
            (Splice::replace(code.start()..code.start() + header.len(), "do"), first),
            (Splice::insert(body.end(), format!(" {header};")), last),
        ];
        let switch = Some(Switch::Statement(code.range()));
        let changes =
            changes.map(|(splice, line)| Change { splice, switch: switch.clone(), lines: (line, line) });
        let action =
            Action::Replace { old: format!("{header} {{ … }}"), new: format!("do {{ … }} {header};") };
        out.add(changes.into(), action, (Fault::SkipsFirst, 0), "");
    }
    Some(())
}

/// A `for` loop that counts from `start` to `end`.
pub struct CountingLoop<'a> {
    pub counter: &'a str,
    /// `None` in `range(end)`.
    pub start: Option<Code<'a>>,
    pub end: Code<'a>,
    pub includes_end: bool,
    pub is_downward: bool,
}

impl<'a> CountingLoop<'a> {
    pub fn of(code: Code<'a>) -> Option<Self> {
        if code.grammar == Grammar::Python {
            let range = code.field("right")?.call().filter(|call| call.name.text() == "range")?;
            let (start, end, step) = match range.arguments[..] {
                [end] => (None, end, None),
                [start, end, ref step @ ..] => {
                    (Some(start), end, step.first().and_then(|step| step.number()))
                }
                [] => return None,
            };
            let counter = code.field("left")?.text();
            return Some(Self { counter, start, end, includes_end: false, is_downward: step == Some(-1) });
        }
        let set_up = code.field("init").or(code.field("initializer"))?;
        let start =
            set_up.field("declarator").map_or(set_up.field("right"), |declarator| declarator.field("value"));
        let test = code.condition()?.binary().filter(|test| test.operator.text().starts_with(['<', '>']))?;
        let operator = test.operator.text();
        let (includes_end, is_downward) = (operator.ends_with('='), operator.starts_with('>'));
        Some(Self { counter: test.left.text(), start, end: test.right, includes_end, is_downward })
    }
}
