//! When victims are removed, and how they are counted.

use super::outline::Outline;
use super::parts::{call_of, is_within, nodes, reach};
use super::shot::{Removal, Shot, effects, is_local};
use super::targets::{Target, Targets};
use super::volley::Volley;
use super::{Rule, Why};
use crate::puzzle::mistakes::Mistake;
use crate::repair::edit::change::Change;
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::values::{counted, rewritten};
use crate::repair::edit::{Fault, Kind};
use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::types::{self, INT};
use crate::source::variables::Role;

/// ```text
/// for archer in archers:        targets = []
///     …                         for archer in archers:
///     board[r][c] = 0      →        …
///     kills += 1                    targets.append((r, c))
///                               for victim in targets:
///                                   if board[victim[0]][victim[1]] != 0: …
/// ```
///
/// It is the commonest mistake of all, so it costs less than a missing statement, though it writes several.
pub const AIM_THEN_REMOVE: Rule = Rule {
    id: "aim-then-remove",
    cost: 15,
    kind: Kind::Edit,
    why: Why::RemovesAtOnce,
    undoes: &[Mistake::ImmediateRemoval],
    find: aim_then_remove,
};

fn aim_then_remove<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    for volley in &outline.volleys {
        for shot in Shot::all_in(out, &volley.reach) {
            let Some(deferral) = Deferral::new(out, volley, &shot) else { continue };
            let record = deferral.record(out, &[]);
            let changes = deferral.around(out, Change::replace_all(&shot.statements, &record));
            out.restructure(changes, shot.statements[0], (Fault::MisplacedStatement, 0));
        }
    }
    Some(())
}

/// What it takes to put a shot off until its volley is over.
pub struct Deferral<'v, 'a> {
    volley: &'v Volley<'a>,
    shot_at: Code<'a>,
    targets: Targets,
    keys: Vec<Code<'a>>,
    /// The list in which the key is an index, if its item is stored instead.
    indexed: Option<Code<'a>>,
    /// The loop that removes and counts the targets.
    sweep: String,
    /// They take away the counting of what the shot's function returns.
    uncounted: Vec<Change>,
}

impl<'v, 'a> Deferral<'v, 'a> {
    pub fn new(out: &Proposals<'_, 'a>, volley: &'v Volley<'a>, shot: &Shot<'a>) -> Option<Self> {
        let shot_at = shot.statements[0];
        let keys = shot.keys(out, |name| varies(out, name, volley));
        let indexed = match shot.removal {
            Removal::Index { list, .. } if !out.is(Grammar::Cpp) => Some(list),
            _ => None,
        };
        let kind = match indexed {
            Some(list) => types::element(&out.scope().type_of(list)),
            None => out.scope().type_of(*keys.first()?),
        };
        let is_object = keys.len() == 1 && kind != INT && !kind.is_empty();
        let target = if is_object { Target::Object(&kind) } else { Target::Numbers(keys.len()) };
        let targets = Targets::new(out, target, &|names| out.fresh_name(&[volley.first(), shot_at], names))?;

        let mut renamed: Vec<_> = keys.iter().map(|key| key.text()).zip(targets.parts.clone()).collect();
        renamed.extend(arguments_given(out, shot_at.routine(), volley));
        let (uncounted, counts): (Vec<_>, Vec<_>) =
            counts_of_results(out, volley, shot_at.routine()).into_iter().unzip();
        let mut counts = counts;
        counts.dedup();
        let sweep = match shot.removal {
            Removal::Index { list, .. } => {
                let own = shot.effects().filter(|&effect| counted(effect).is_some());
                counts.extend(own.map(|count| out.spell().statement(count)));
                remove_items(out, &targets, &rewritten(list, &renamed), &counts, volley.first())
            }
            _ => targets.for_each(out, &shot.once(out, &renamed, &counts)?),
        };
        Some(Self { volley, shot_at, targets, keys, indexed, sweep, uncounted })
    }

    /// The statement that notes the target down, where some variables are `renamed`.
    pub fn record(&self, out: &Proposals<'_, 'a>, renamed: &[(&str, String)]) -> String {
        let part = |&key: &Code<'a>| match (self.indexed, rewritten(key, renamed)) {
            (Some(list), index) if out.is(Grammar::Java) => format!("{list}.get({index})"),
            (Some(list), index) => format!("{list}[{index}]"),
            (None, key) => key,
        };
        self.targets.add(out, &self.keys.iter().map(part).collect::<Vec<_>>())
    }

    /// The `inner` changes, with the list before the volley and the removals after it.
    pub fn around(self, out: &Proposals<'_, 'a>, inner: Vec<Change>) -> Vec<Change> {
        let (statements, declaration) = (&self.volley.statements, &self.targets.declaration);
        let (own, theirs) = (self.volley.first().routine(), self.shot_at.routine());
        if own == theirs {
            return Change::surround(statements, declaration, inner, &self.sweep);
        }
        let first = if own.function().is_some() && own.start() < theirs.start() { own } else { theirs };
        let modifier = if out.is(Grammar::Java) { "static " } else { "" };
        let sweep = format!("{}\n{}", self.sweep, self.targets.clear(out));
        let mut changes = inner;
        changes.extend(Change::surround(statements, "", self.uncounted, &sweep));
        changes.push(Change::define_before(first, &format!("{modifier}{declaration}")));
        changes
    }
}

/// Whether `name` may differ from one archer to the next.
fn varies<'a>(out: &Proposals<'_, 'a>, name: Code<'a>, volley: &Volley<'a>) -> bool {
    let is_set = |code: Code<'a>| {
        let places = code.written().map(|place| place.items().unwrap_or(vec![place])).unwrap_or_default();
        places.iter().any(|place| place.text() == name.text())
    };
    let is_number_given = out.scope().variable(name).is_some_and(|variable| {
        variable.role == Role::Parameter && variable.kind == INT && name.routine() != volley.first().routine()
    });
    is_local(out, name, &volley.reach) || is_number_given || nodes(&volley.reach).any(is_set)
}

/// The parameters of a `function` that the volley calls, each with its argument.
fn arguments_given<'a>(
    out: &Proposals<'_, 'a>,
    function: Code<'a>,
    volley: &Volley<'a>,
) -> Vec<(&'a str, String)> {
    let call = call_of(out, function).filter(|&call| is_within(&volley.reach, call)).and_then(Code::call);
    let arguments = call.into_iter().flat_map(|call| call.arguments).map(|argument| argument.to_string());
    out.scope().parameters(function).map(|parameter| parameter.name).zip(arguments).collect()
}

/// For `kills += shoot(…)` or `if (shoot(…)) kills++`: the change to a bare call, and `kills++`.
fn counts_of_results<'a>(
    out: &Proposals<'_, 'a>,
    volley: &Volley<'a>,
    function: Code<'a>,
) -> Vec<(Change, String)> {
    let at = |statement: Code<'a>| {
        let (source, count) = match statement.field("consequence").map(Code::statements).as_deref() {
            Some(&[only]) => (statement.condition()?, only.expression()?),
            _ => (statement.expression()?, statement.expression()?),
        };
        let call = source.calls().find(|call| out.scope().function(call.name.text()) == Some(function))?;
        let bare = Change::unswitched(statement, &out.spell().statement(call.whole));
        Some((bare, out.spell().count(counted(count)?.text(), '+')))
    };
    nodes(&volley.statements).filter_map(at).collect()
}

/// Removes the targets from `list`. In C++ they are indices, which hold only if the last goes first.
fn remove_items<'a>(
    out: &Proposals<'_, 'a>,
    targets: &Targets,
    list: &str,
    counts: &[String],
    near: Code<'a>,
) -> String {
    let (spell, item) = (out.spell(), &targets.parts[0]);
    let with = |first: String| [&[first], counts].concat();
    match near.grammar {
        Grammar::Python => targets.for_each(
            out,
            &spell.when(&format!("{item} in {list}"), &with(format!("{list}.remove({item})"))),
        ),
        Grammar::Java if counts.is_empty() => format!("{list}.removeAll({});", targets.name),
        Grammar::Java => targets.for_each(out, &spell.when(&format!("{list}.remove({item})"), counts)),
        Grammar::C | Grammar::Cpp => {
            let at = out.fresh_name(&[near], &["k", "at"]);
            let mut erase = with(format!("{list}.erase({list}.begin() + {at});"));
            erase.push("break;".to_owned());
            let if_aimed_at = targets.for_each(out, &spell.when(&spell.binary(item, "==", &at), &erase));
            spell
                .block(&format!("for (int {at} = (int){list}.size() - 1; {at} >= 0; {at}--)"), &[if_aimed_at])
        }
    }
}

/// `board[r][c] = 0; kills++;` → `if (board[r][c] != 0) { board[r][c] = 0; kills++; }`, wherever in the
/// turn the kill was counted.
///
/// It must cost less than `aim-then-remove`, which mends this fault too, but with far more change.
pub const COUNT_ONCE: Rule = Rule {
    id: "count-once",
    cost: 13,
    kind: Kind::Edit,
    why: Why::CountsTwice,
    undoes: &[Mistake::DoubleCount],
    find: count_once,
};

fn count_once<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    let volley = outline.volleys.first()?;
    let turn = reach(out, &[volley.turn_loop(out).unwrap_or(volley.first().routine())]);
    let counts: Vec<_> = nodes(&turn).filter(|&statement| count_in(statement).is_some()).collect();
    for shot in Shot::all_in(out, &turn) {
        let at = shot.statements[0];
        if shot.effects().any(|effect| counted(effect).is_some()) {
            let Some(once) = shot.once(out, &[], &[]) else { continue };
            out.restructure(Change::replace_all(&shot.statements, &once), at, (Fault::Duplicates, 0));
            continue;
        }
        for &count in &counts {
            let counter = count_in(count)?;
            let is_of_hits = is_within(&volley.reach, count)
                || count.calls().any(|call| matches!(call.name.text(), "len" | "size"));
            let once = shot.once(out, &[], &[out.spell().count(counter.text(), '+')]);
            if let Some(once) = once.filter(|_| is_of_hits && out.scope().fits_at(counter, at.start())) {
                let mut changes = Change::replace_all(&shot.statements, &once);
                changes.push(Change::delete(count));
                out.restructure(changes, count, (Fault::Duplicates, 1));
            }
        }
    }
    Some(())
}

fn count_in(statement: Code<'_>) -> Option<Code<'_>> {
    let [effect] = effects(statement)[..] else { return None };
    counted(effect).filter(|_| statement.parent().is_some_and(Code::is_block))
}
