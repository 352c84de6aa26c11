//! Looks over the proposed edits as a teacher would: drops those that write nonsense, marks those that
//! only hide a fault, and puts the real fix ahead of them.

use super::proposals::Proposals;
use super::values::counted;
use super::{Action, Edit, Fault, Kind};
use crate::source::code::Code;

/// Below the cost of changing a comparison, which is the cheapest way to disable a test.
const COUNTER_FIX_COST: u32 = 9;
const WORKAROUND_COST: u32 = 8;

pub fn drop_nonsense(out: &mut Proposals<'_, '_>) {
    let mut edits = std::mem::take(&mut out.edits);
    edits.retain(|edit| changed(out, edit).is_none_or(|code| !is_nonsense(edit, code)));
    out.edits = edits;
}

pub fn rank_workarounds(out: &mut Proposals<'_, '_>) {
    let exits = counter_exits(out);
    let mut edits = std::mem::take(&mut out.edits);

    for edit in &mut edits {
        if exits.iter().any(|exit| exit.is_disabled_by(edit)) || enlarges_sentinel(out, edit) {
            edit.summary.kind = Kind::Workaround;
            edit.cost += WORKAROUND_COST;
        } else if exits.iter().any(|exit| exit.is_counter_reset_by(edit)) {
            edit.cost = COUNTER_FIX_COST;
        }
    }
    out.edits = edits;
}

/// The node that `edit` replaces or removes, if that is all that it does.
pub fn changed<'a>(out: &Proposals<'_, 'a>, edit: &Edit) -> Option<Code<'a>> {
    let [change] = &edit.changes[..] else { return None };
    let range = match (&edit.summary.action, &change.switch) {
        (Action::Replace { .. }, _) => change.splice.range.clone(),
        (Action::Remove(_), Some(switch)) => switch.range(),
        _ => return None,
    };
    out.context.root.covering(range)
}

/// `d - d`, `a < a`, a `continue` that ends its loop's body, or an `if` with nothing left in it.
fn is_nonsense(edit: &Edit, code: Code<'_>) -> bool {
    let new = edit.changes[0].splice.text.as_str();
    match edit.summary.fault {
        Fault::Jump => new.trim_end_matches(';') == "continue" && ends_round(code),
        Fault::ExtraStatement => code.parent().is_some_and(|block| {
            let is_plain_if =
                |owner: Code<'_>| owner.kind() == "if_statement" && owner.field("alternative").is_none();
            code.is_jump() && block.children().len() == 1 && block.parent().is_some_and(is_plain_if)
        }),
        _ => code.parent().and_then(Code::binary).is_some_and(|binary| {
            let other = if binary.left == code { binary.right } else { binary.left };
            other.text() == new && !matches!(binary.operator.text(), "+" | "*")
        }),
    }
}

/// Whether nothing in its loop's body runs after `statement`.
fn ends_round(statement: Code<'_>) -> bool {
    let outward = std::iter::once(statement).chain(statement.ancestors());
    outward.take_while(|code| !code.is_loop()).all(|code| {
        code.parent().is_some_and(|parent| !parent.is_block() || parent.children().last() == Some(&code))
    })
}

/// A coordinate's -1 for "none" becomes a large number, so that "none" loses every comparison.
fn enlarges_sentinel<'a>(out: &Proposals<'_, 'a>, edit: &Edit) -> bool {
    let is_enlarged = |code: &Code<'a>| code.number() == Some(-1) && edit.changes[0].splice.text.len() > 2;
    let owner = changed(out, edit).filter(is_enlarged).and_then(Code::statement);
    owner.is_some_and(|owner| {
        let indices = out.context.nodes.iter().filter_map(|code| code.subscript());
        let mut used = indices.map(|(_, index)| index).filter(|index| index.kind() == "identifier");
        edit.summary.fault == Fault::Constant && used.any(|index| owner.mentions(index.text()))
    })
}

/// `if (count == total) break;`, where a loop counts in `count`.
struct CounterExit<'a> {
    branch: Code<'a>,
    counter: &'a str,
    /// Nothing else reads the counter.
    is_only_reader: bool,
}

fn counter_exits<'a>(out: &Proposals<'_, 'a>) -> Vec<CounterExit<'a>> {
    let nodes = &out.context.nodes;
    let counters: Vec<_> = nodes.iter().filter_map(|code| counted(*code)).map(Code::text).collect();
    let exit_at = |&branch: &Code<'a>| {
        let leaves = branch.field("consequence")?.statements().last()?.is_jump();
        let condition = branch.condition().filter(|_| leaves && branch.loops().next().is_some())?;
        let variable =
            out.scope().variable(condition.names().find(|name| counters.contains(&name.text()))?)?;
        let is_other_read = |name: &Code<'a>| {
            name.text() == variable.name
                && out.scope().variable(*name).is_some_and(|own| own.declared == variable.declared)
                && !condition.holds(*name)
                && name.parent().and_then(Code::written) != Some(*name)
        };
        Some(CounterExit { branch, counter: variable.name, is_only_reader: !nodes.iter().any(is_other_read) })
    };
    nodes.iter().filter_map(exit_at).collect()
}

impl CounterExit<'_> {
    fn is_disabled_by(&self, edit: &Edit) -> bool {
        let removes_it = match &edit.summary.action {
            Action::Remove(_) => edit.changes[0].splice.range.contains(&self.branch.start()),
            Action::Replace { old, new } => {
                self.branch.range().contains(&edit.changes[0].splice.range.start)
                    && edit.summary.fault == Fault::Condition
                    && old.contains(self.counter)
                    && !new.contains(self.counter)
            }
            _ => false,
        };
        self.is_only_reader && removes_it
    }

    fn is_counter_reset_by(&self, edit: &Edit) -> bool {
        const LIKELY_RESET_COST: u32 = 21;
        edit.summary.fault == Fault::NotReset
            && edit.summary.subject == self.counter
            && edit.cost <= LIKELY_RESET_COST
    }
}
