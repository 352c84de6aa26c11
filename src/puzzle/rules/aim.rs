//! Which enemy an archer chooses.

use super::distance::Distance;
use super::outline::Outline;
use super::parts::{base, is_within, range_at};
use super::removal::Deferral;
use super::shot::{Removal, Shot, effects, is_local};
use super::volley::Volley;
use super::{Rule, Why};
use crate::puzzle::mistakes::Mistake;
use crate::repair::edit::change::{Change, Gap};
use crate::repair::edit::proposals::{Proposals, assigned};
use crate::repair::edit::rules::loops::CountingLoop;
use crate::repair::edit::values::{parts, rewritten};
use crate::repair::edit::{Fault, Kind};
use crate::source::code::Code;
use crate::source::syntax::Verb;
use crate::source::types::INT;

/// `if (d < best) { best = d; x = j; }` → `if (d < best || (d == best && j < x))`.
///
/// It costs as much as any missing piece. Where `<` for `<=` also mends the tie, that is the smaller fix.
pub const LEFTMOST_OF_EQUALS: Rule = Rule {
    id: "leftmost-of-equals",
    cost: 20,
    kind: Kind::Edit,
    why: Why::Tie,
    undoes: &[],
    find: |out, _| {
        out.context.nodes.iter().for_each(|&code| _ = leftmost_of_equals(out, code));
        Some(())
    },
};

fn leftmost_of_equals<'a>(out: &mut Proposals<'_, 'a>, code: Code<'a>) -> Option<()> {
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
        out.replace(code, if is_alone { text } else { format!("({text})") }, (Fault::TieBreak, 0));
    }
    Some(())
}

/// ```text
/// for e in enemies:              nearest = D + 1
///     if dist(e) <= D:           for e in enemies:
///         shoot(e)          →        if dist(e) <= D:
///         break                          if dist(e) < nearest or …: nearest, target = dist(e), e
///                                if nearest <= D: shoot(target)
/// ```
///
/// Such a scan often removes its victim at once too, so it comes both with and without that fix. It
/// writes many lines, and costs more than any plain missing piece.
pub const NEAREST_NOT_FIRST: Rule = Rule {
    id: "nearest-not-first",
    cost: 20,
    kind: Kind::Edit,
    why: Why::NotNearest,
    undoes: &[
        Mistake::FirstInRange,
        Mistake::RowBeforeDistance,
        Mistake::ColumnBeforeDistance,
        Mistake::MultiKill,
    ],
    find: nearest_not_first,
};

fn nearest_not_first<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    for volley in &outline.volleys {
        for distance in outline.distances.iter().filter(|distance| is_within(&volley.reach, distance.code)) {
            let Some(scan) = EagerScan::find(out, volley, distance) else { continue };
            for (rank, axis) in (0..).zip(distance.axes.iter().rev().filter(|axis| axis.is_absolute)) {
                scan.propose(out, volley, distance, &axis.enemy, rank);
            }
        }
    }
    Some(())
}

/// A scan that acts on an enemy as soon as it finds one in range.
struct EagerScan<'a> {
    outermost: Code<'a>,
    action: Vec<Code<'a>>,
    /// The statements that leave the scan early, and those that set a flag for that.
    exits: Vec<Code<'a>>,
}

impl<'a> EagerScan<'a> {
    fn find(out: &Proposals<'_, 'a>, volley: &Volley<'a>, distance: &Distance<'a>) -> Option<Self> {
        let loops: Vec<_> = distance.code.loops().take_while(|&outer| outer != volley.first()).collect();
        let outermost = *loops.last()?;
        // A list that is sorted or taken from afterwards holds candidates, and not targets.
        let holds_targets = |list: Code<'a>| {
            let mut calls = volley.reach.iter().flat_map(|part| part.calls());
            !is_local(out, base(list), &volley.reach)
                && !calls.any(|call| {
                    call.verb().is_some_and(|verb| verb != Verb::Add)
                        && call.collection().is_some_and(|own| own.text() == list.text())
                })
        };
        let acts = |statement: &Code<'a>| {
            let is_action = |effect: &Code<'a>| {
                Removal::of(out, *effect).is_some()
                    || effect.call().is_some_and(|call| {
                        call.verb() == Some(Verb::Add) && call.collection().is_some_and(holds_targets)
                    })
            };
            statement.kind() == "return_statement" || effects(*statement).iter().any(is_action)
        };
        let first = loops[0].descendants().filter(|code| code.start() > distance.code.end()).find(acts)?;
        let block = first.parent().filter(|parent| parent.is_block()).map_or(vec![first], Code::children);
        let is_plain = |statement: &&Code<'a>| statement.is_jump() || !effects(**statement).is_empty();
        let mut run: Vec<_> = block.iter().rev().take_while(is_plain).copied().collect();
        run.retain(|statement| statement.start() > distance.code.end());
        run.reverse();

        let flags: Vec<_> = run
            .iter()
            .flat_map(|&statement| assigned(statement))
            .filter(|(place, value)| place.kind() == "identifier" && value.names().next().is_none())
            .map(|(place, _)| place)
            .collect();
        let tests_flag = |code: &Code<'a>| {
            let leaves = code
                .field("consequence")
                .is_some_and(|then| matches!(then.statements()[..], [only] if only.is_jump()));
            leaves && code.condition().is_some_and(|test| flags.iter().any(|flag| test.mentions(flag.text())))
        };
        let mut exits: Vec<_> = outermost.descendants().filter(tests_flag).collect();
        let is_exit = |statement: &Code<'a>| {
            let sets_flag = !exits.is_empty() && flags.iter().any(|&flag| statement.holds(flag));
            sets_flag || (statement.is_jump() && statement.kind() != "return_statement")
        };
        let (own, action): (Vec<_>, Vec<_>) = run.into_iter().partition(is_exit);
        exits.extend(own);
        action.contains(&first).then_some(Self { outermost, action, exits })
    }

    /// `column` is the enemy's.
    fn propose(
        &self,
        out: &mut Proposals<'_, 'a>,
        volley: &Volley<'a>,
        distance: &Distance<'a>,
        column: &str,
        cost: u32,
    ) -> Option<()> {
        let (spell, at) = (out.spell(), self.action[0]);
        let range = range_at(out, self.outermost.start())?;
        let fresh = |names: &[&str]| out.fresh_name(&[at], names);
        let (nearest, leftmost) = (fresh(&["nearest", "least"]), fresh(&["leftmost", "left_col"]));
        let mut before = vec![
            spell.declare(INT, &nearest, spell.binary(range, "+", 1)),
            spell.declare(INT, &leftmost, -1),
        ];

        let usable = out.scope().usable(at, at.start());
        let held = usable
            .iter()
            .find(|variable| variable.initial.is_some_and(|value| value.unparenthesized() == distance.code));
        let measured = held.map_or_else(|| fresh(&["distance", "dist"]), |variable| variable.name.to_owned());
        let mut keep = vec![spell.assign(&nearest, &measured), spell.assign(&leftmost, column)];
        let mut renamed: Vec<(&str, String)> = vec![(column, leftmost.clone())];
        for name in self.action.iter().flat_map(|statement| statement.names()) {
            if is_local(out, name, &[self.outermost])
                && renamed.iter().all(|(known, _)| *known != name.text())
            {
                let (best, kind) = (fresh(&[&format!("best_{name}")]), out.scope().type_of(name));
                let nothing = if kind == INT { "-1" } else { spell.nothing() };
                before.push(spell.declare(&kind, &best, nothing));
                keep.push(spell.assign(&best, name));
                renamed.push((name.text(), best));
            }
        }
        let is_tie = format!(
            "{} {} {}",
            spell.binary(&measured, "==", &nearest),
            spell.and(),
            spell.binary(column, "<", &leftmost)
        );
        let mut compare = spell
            .when(&format!("{} {} ({is_tie})", spell.binary(&measured, "<", &nearest), spell.or()), &keep);
        if held.is_none() {
            compare = format!("{}\n{compare}", spell.declare(INT, &measured, distance.code));
        }

        let mut inner = Change::replace_all(&self.action, &compare);
        inner.extend(self.exits.iter().map(|&exit| Change::delete(exit)));
        let then = |action: &[String]| {
            let found = spell.when(&spell.binary(&nearest, "<=", range), action);
            Change::surround(&[self.outermost], &before.join("\n"), inner.clone(), &found)
        };
        let as_before: Vec<_> = self.action.iter().map(|&statement| rewritten(statement, &renamed)).collect();
        out.restructure(then(&as_before), at, (Fault::Method, cost));

        let shot = Shot::all_in(out, &volley.reach)
            .into_iter()
            .find(|shot| self.action.contains(&shot.statements[0]))?;
        let deferral = Deferral::new(out, volley, &shot)?;
        let others =
            self.action.iter().zip(as_before).filter(|(statement, _)| !shot.statements.contains(statement));
        let action: Vec<_> =
            std::iter::once(deferral.record(out, &renamed)).chain(others.map(|(_, text)| text)).collect();
        let changes = deferral.around(out, then(&action));
        out.restructure(changes, at, (Fault::Method, cost + 1))?.summary.why =
            Some(Why::NotNearestAndAtOnce.into());
        Some(())
    }
}

/// `for (r = 0; r < N; r++)` → `r < wall`, or a new `if (e.row >= wall) continue;` before the distance.
///
/// It costs less than the plain checks, among which it would be one of hundreds.
pub const NOT_PAST_THE_WALL: Rule = Rule {
    id: "not-past-the-wall",
    cost: 17,
    kind: Kind::Edit,
    why: Why::PastTheWall,
    undoes: &[Mistake::TargetsPastWall],
    find: not_past_the_wall,
};

fn not_past_the_wall<'a>(out: &mut Proposals<'_, 'a>, outline: &Outline<'a>) -> Option<()> {
    let spell = out.spell();
    for distance in &outline.distances {
        for axis in distance.rows() {
            let is_ahead = spell.binary(&axis.enemy, "<", &axis.archer);
            let mut scans = distance.code.loops().filter_map(|code| Some((code, CountingLoop::of(code)?)));
            if let Some((code, scan)) = scans.find(|(_, scan)| scan.counter == axis.enemy) {
                let bound = match (scan.is_downward, scan.start, code.condition()) {
                    (true, Some(start), _) => Some((start, spell.binary(&axis.archer, "-", 1))),
                    (false, _, Some(condition)) => Some((condition, is_ahead.clone())),
                    _ => Some((scan.end, axis.archer.clone())),
                };
                bound.inspect(|(code, text)| out.replace(*code, text, (Fault::Bounds, 0)));
            }
            let statement = distance.code.statement()?;
            if let Some(clause) = distance
                .code
                .ancestors()
                .find_map(|outer| outer.children().into_iter().find(|part| part.kind() == "if_clause"))
            {
                let test = clause.first_child()?;
                out.replace(test, format!("{is_ahead} and {test}"), (Fault::Guard, 1));
            } else if statement.loops().next().is_some() {
                let skip = spell
                    .when(&spell.binary(&axis.enemy, ">=", &axis.archer), &[spell.statement("continue")]);
                out.insert(Gap::before(statement), &skip, (Fault::Guard, 1), "");
            }
        }
    }
    Some(())
}
