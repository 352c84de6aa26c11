//! A value that stands for "nothing found", and is taken for something found.

use super::{Rule, Site};
use crate::repair::edit::Fault;
use crate::repair::edit::checks::compare;
use crate::repair::edit::proposals::{Proposals, assigned};
use crate::repair::edit::spelling::as_operand;
use crate::repair::edit::values::values_of;
use crate::source::code::Code;

/// `row = 0; …; if (row == 0) continue;` → `row = -1; …; if (row == -1) continue;`.
///
/// Several places change together, so it costs more than one constant does.
pub const IMPOSSIBLE_SENTINEL: Rule = Rule::new("impossible-sentinel", 17, Site::Statements(impossible));

fn impossible<'a>(out: &mut Proposals<'_, 'a>, branch: Code<'a>) -> Option<()> {
    let condition = branch.condition().filter(|_| branch.is_branch())?;
    let (mut zeros, mut subject) = (Vec::new(), "");
    for test in condition.descendants().filter_map(Code::binary) {
        let is_test = matches!(test.operator.text(), "==" | "!=" | ">") && test.right.number() == Some(0);
        let Some(variable) = out.scope().variable(test.left).filter(|_| is_test) else { continue };
        let values = values_of(out, variable);
        if values.iter().any(|value| value.number().is_none()) {
            let starts: Vec<_> = values.into_iter().filter(|value| value.number() == Some(0)).collect();
            if !starts.is_empty() {
                zeros.extend(starts.into_iter().chain([test.right]));
                subject = variable.name;
            }
        }
    }
    zeros.sort_by_key(|zero| zero.start());
    zeros.dedup();
    let pairs: Vec<_> = zeros.into_iter().map(|zero| (zero, "-1")).collect();
    out.replace_about(subject, &pairs, (Fault::Sentinel, 0));
    Some(())
}

/// `if (col < best) best = col;` → `if (best == -1 || col < best) best = col;`, where `best` starts at -1.
///
/// It must cost less than giving `best` a large start, which has the same effect by accident.
pub const FIRST_CANDIDATE: Rule = Rule::new("first-candidate", 15, Site::Statements(first_candidate));

fn first_candidate<'a>(out: &mut Proposals<'_, 'a>, branch: Code<'a>) -> Option<()> {
    let condition = branch.condition().filter(|_| branch.is_branch() && branch.loops().next().is_some())?;
    // A comparison may reach the sentinel through a variable that is computed from it.
    let depends_on = |test: Code<'a>, name: &str| {
        let mut initials = test.names().filter_map(|used| out.scope().variable(used)?.initial);
        test.mentions(name) || initials.any(|value| value.mentions(name))
    };
    let is_ordering = |code: &Code<'a>| {
        code.binary().is_some_and(|binary| matches!(binary.operator.text(), "<" | "<=" | ">" | ">="))
    };
    let mut edits = Vec::new();
    for (place, _) in assigned(branch.field("consequence")?) {
        let Some(variable) = out.scope().variable(place) else { continue };
        let starts = values_of(out, variable);
        let is_sentinel = |value: &Code<'a>| matches!(value.text(), "-1" | "None" | "null");
        let Some(sentinel) = starts.into_iter().find(is_sentinel) else { continue };
        let is_unset = match sentinel.text() {
            "None" => format!("{place} is None"),
            _ => compare(out, place, ["==", "!="], sentinel)[0].clone(),
        };
        let tests = condition.descendants().filter(is_ordering).chain([condition]);
        for test in tests.filter(|&test| depends_on(test, variable.name)) {
            let is_or = test.binary().is_some_and(|binary| binary.operator.text() == out.spell().or());
            let old = if is_or || is_ordering(&test) { test.to_string() } else { as_operand(test) };
            let text = format!("{is_unset} {} {old}", out.spell().or());
            edits.push((variable.name, test, if test == condition { text } else { format!("({text})") }));
        }
    }
    for (name, test, text) in edits {
        out.replace_about(name, &[(test, &text)], (Fault::Sentinel, 0));
    }
    Some(())
}
