//! What the old code did with the target that it picked, so that the new scan can do the same.

use super::scan::Scan;
use crate::puzzle::rules::distance::Axis;
use crate::puzzle::rules::outline::Outline;
use crate::puzzle::rules::parts::{base, is_visited_marks, is_within, nodes, reach};
use crate::puzzle::rules::shot::is_local;
use crate::repair::edit::proposals::{Proposals, assigned};
use crate::repair::edit::spelling::has_word;
use crate::repair::edit::values::{counted, items_of, rewritten};
use crate::source::code::Code;
use crate::source::syntax::Verb;

pub struct Uses<'a> {
    /// The statements that hand the target on: `targets.add(…)`, `aimed[r][c] = true`, `return …`.
    statements: Vec<Code<'a>>,
    /// A value that they hand on whole.
    whole: Option<&'a str>,
    /// Old code that shows how such a value is made.
    template: Option<Code<'a>>,
    /// The numbers in them that came from the old scan, each with its axis where that is known.
    slots: Vec<(&'a str, Option<usize>)>,
    /// The `return` for no target.
    miss: Option<String>,
}

impl<'a> Uses<'a> {
    /// The variables in the text `kept` outlive the `old` statements.
    pub fn find(
        out: &Proposals<'_, 'a>,
        outline: &Outline<'a>,
        old: &[Code<'a>],
        kept: &str,
    ) -> Option<Self> {
        let parts = reach(out, old);

        let is_read_later = |name: Code<'a>| {
            let variable = out.scope().variable(name);
            let is_use = |other: &Code<'a>| {
                !is_within(&parts, *other)
                    && other.parent().and_then(Code::written) != Some(*other)
                    && variable.is_none_or(|variable| variable.declared != *other)
            };
            !is_local(out, name, old)
                && !is_visited_marks(name.text())
                && out
                    .context
                    .root
                    .names()
                    .filter(|other| other.text() == name.text())
                    .any(|other| is_use(&other))
        };
        let is_set = |name: &str| {
            old.iter()
                .flat_map(|&code| assigned(code))
                .any(|(place, _)| items_of(place).iter().any(|item| item.text() == name))
        };
        let is_from_scan = |code: &Code<'a>| {
            code.names()
                .any(|name| !has_word(kept, name.text()) && (is_local(out, name, old) || is_set(name.text())))
        };

        let (mut statements, mut values, mut miss, mut holders) = (Vec::new(), Vec::new(), None, Vec::new());
        for statement in nodes(old).filter(|code| code.is_statement() && code.routine() == old[0].routine()) {
            let Some((holder, handed)) = handed_on(statement) else { continue };
            let handed: Vec<_> = handed.into_iter().flat_map(items_of).filter(is_from_scan).collect();
            if handed.is_empty() {
                miss = if statement.is_jump() { Some(statement.to_string()) } else { miss };
            } else if holder.is_none_or(|holder| is_read_later(base(holder)))
                && !holders.contains(&holder.map(Code::text))
            {
                holders.push(holder.map(Code::text));
                statements.push(statement);
                values.extend(handed);
            }
        }

        let axes = axes_in(&parts, outline);
        let axis_of =
            |value: Code<'a>| axes.iter().find(|(text, _)| *text == value.text()).map(|&(_, axis)| axis);
        let whole = values.first().filter(|_| values.len() == 1).map(|whole| whole.text());
        let mut template = None;
        if whole.is_some() {
            let is_made = |code: &Code<'a>| {
                let items = items_of(*code);
                !code.kind().contains("pattern")
                    && matches!(items.len(), 2 | 3)
                    && items.iter().filter(|item| is_from_scan(item)).count() > 1
            };
            let likeness = |code: &Code<'a>| {
                let known = items_of(*code).into_iter().filter(|&item| axis_of(item).is_some()).count();
                (known, code.statement().map(Code::start), code.range().len())
            };
            template = nodes(old).filter(is_made).max_by_key(likeness);
            values = template.into_iter().flat_map(items_of).filter(is_from_scan).collect();
        }
        let mut slots: Vec<_> = values.into_iter().map(|value| (value.text(), axis_of(value))).collect();
        slots.dedup();
        Some(Self { statements, whole, template, slots, miss })
    }

    /// The statements that follow the `scan`, for each guess at which number is the row.
    pub fn spelled(&self, out: &Proposals<'_, 'a>, scan: &Scan) -> Vec<String> {
        let has = |axis| self.slots.iter().any(|&(_, own)| own == Some(axis));
        let guesses = match self.slots.len() {
            _ if has(0) && has(1) => vec![self.slots.iter().map(|&(_, axis)| axis).collect()],
            2 => vec![vec![Some(0), Some(1)], vec![Some(1), Some(0)]],
            _ => Vec::new(),
        };
        let renaming = |axes: Vec<Option<usize>>| {
            let number = |axis: Option<usize>| axis.map_or(&scan.distance, |axis| &scan.target[axis]).clone();
            let renamed: Vec<_> =
                self.slots.iter().map(|&(text, _)| text).zip(axes.into_iter().map(number)).collect();
            let Some((whole, made)) = self.whole.zip(self.template) else { return renamed };
            let is_bare = made.kind() == "expression_list";
            let made = rewritten(made, &renamed);
            vec![(whole, if is_bare { format!("({made})") } else { made })]
        };
        let as_item = self.whole.zip(scan.item.clone()).map(|pair| vec![pair]);
        let renamings = as_item.into_iter().chain(guesses.into_iter().map(renaming));
        renamings.map(|renamed| self.with_names(out, scan, &renamed)).collect()
    }

    fn with_names(&self, out: &Proposals<'_, 'a>, scan: &Scan, renamed: &[(&str, String)]) -> String {
        let hit: Vec<_> = self.statements.iter().map(|&statement| rewritten(statement, renamed)).collect();
        let if_found = out.spell().when(&scan.has_target, &hit);
        let Some(exit) = self.statements.iter().find(|statement| statement.is_jump()) else {
            return if_found;
        };
        let returns_nothing = self.whole.is_some() || exit.loops().next().is_some();
        match &self.miss {
            Some(miss) => format!("{if_found}\n{miss}"),
            None if returns_nothing && !out.context.root.grammar.is_c() => {
                format!("{if_found}\n{}", out.spell().statement(format!("return {}", out.spell().nothing())))
            }
            // The old code returned its -1s for no target, and so does the new.
            None => hit.join("\n"),
        }
    }
}

/// The place that a statement stores into, which is `None` for a `return`, and the values that it stores.
fn handed_on(statement: Code<'_>) -> Option<(Option<Code<'_>>, Vec<Code<'_>>)> {
    if statement.kind() == "return_statement" {
        return Some((None, statement.children()));
    }
    let effect = statement.expression().filter(|&effect| counted(effect).is_none())?;
    if let Some(call) = effect.call().filter(|call| call.verb() == Some(Verb::Add)) {
        return Some((Some(call.receiver?), call.arguments));
    }
    let assignment = effect.assignment()?;
    let indices = assignment.left.cell().map(|(_, indices)| indices).unwrap_or_default();
    Some((Some(assignment.left), [indices, vec![assignment.right]].concat()))
}

/// The expressions that hold a row (0) or a column (1): a grid's indices, a distance's terms, and what is assigned from them.
fn axes_in<'a>(parts: &[Code<'a>], outline: &Outline<'a>) -> Vec<(&'a str, usize)> {
    let cells = nodes(parts)
        .filter_map(Code::cell)
        .filter(|(_, indices)| indices.len() == 2 && indices.iter().all(|index| index.number().is_none()));
    let mut axes: Vec<_> =
        cells.flat_map(|(_, indices)| indices.into_iter().map(Code::text).zip(0..)).collect();
    for distance in outline.distances.iter().filter(|distance| is_within(parts, distance.code)) {
        let in_text = |axis: &Axis| nodes(parts).map(Code::text).find(|text| *text == axis.enemy);
        axes.extend(
            distance
                .axes
                .iter()
                .filter_map(in_text)
                .zip(0..)
                .filter(|_| distance.axes.iter().all(|axis| axis.is_absolute)),
        );
    }
    axes.retain(|(text, _)| text.starts_with(char::is_alphabetic));
    for (place, value) in parts.iter().flat_map(|&part| assigned(part)) {
        let axis = axes.iter().find(|(text, _)| *text == value.text()).map(|&(_, axis)| axis);
        axes.extend(axis.map(|axis| (place.text(), axis)));
    }
    axes
}
