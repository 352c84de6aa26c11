//! The statements that take a victim out of the game and count it.

use super::parts::{base, is_visited_marks, is_within, nodes};
use crate::repair::edit::proposals::Proposals;
use crate::repair::edit::values::{counted, rewritten};
use crate::source::code::Code;
use crate::source::syntax::{Grammar, Verb};
use crate::source::types::{self, INT};

pub struct Shot<'a> {
    /// The removal's statement, and those beside it that only count or mark.
    pub statements: Vec<Code<'a>>,
    pub removal: Removal<'a>,
}

#[derive(Clone, Copy)]
pub enum Removal<'a> {
    /// `map[r][c] = 0`, or `enemy.alive = false`
    Mark { place: Code<'a>, value: Code<'a> },
    /// `enemies.remove(enemy)`
    Item { list: Code<'a>, item: Code<'a> },
    /// `enemies.erase(enemies.begin() + i)`
    Index { list: Code<'a>, index: Code<'a> },
}

/// The expressions of a statement that is one, or several joined by commas.
pub fn effects(statement: Code<'_>) -> Vec<Code<'_>> {
    fn split(code: Code<'_>) -> Vec<Code<'_>> {
        if code.kind() == "comma_expression" {
            code.children().into_iter().flat_map(split).collect()
        } else {
            vec![code]
        }
    }
    let deletion = Some(statement).filter(|statement| statement.kind() == "delete_statement");
    statement.expression().or(deletion).map(split).unwrap_or_default()
}

impl<'a> Removal<'a> {
    pub fn of(out: &Proposals<'_, 'a>, effect: Code<'a>) -> Option<Self> {
        if let Some(assignment) = effect.assignment() {
            let (place, value) = (assignment.left, assignment.right);
            let is_mark = assignment.operator.text() == "="
                && base(place) != place
                && !is_visited_marks(base(place).text())
                && value.names().next().is_none()
                && value.items().is_none();
            return is_mark.then_some(Self::Mark { place, value });
        }
        if effect.kind() == "delete_statement" {
            return effect.first_child()?.subscript().map(|(list, index)| Self::Index { list, index });
        }
        let call = effect.call().filter(|call| call.verb() == Some(Verb::Take))?;
        let (list, &[argument]) = (call.receiver?, &call.arguments[..]) else { return None };
        match call.name.text() {
            _ if argument.names().next().is_none() => None,
            "erase" => Some(Self::Index { list, index: argument.binary()?.right }),
            "pop" => Some(Self::Index { list, index: argument }),
            _ if out.is(Grammar::Java) && out.scope().type_of(argument) == INT => {
                Some(Self::Index { list, index: argument })
            }
            _ => Some(Self::Item { list, item: argument }),
        }
    }

    /// The grid, the list or the enemy that it changes.
    pub fn container(self) -> Code<'a> {
        match self {
            Self::Mark { place: part, .. }
            | Self::Item { list: part, .. }
            | Self::Index { list: part, .. } => base(part),
        }
    }
}

impl<'a> Shot<'a> {
    /// The shots in some `parts` of a program, at enemies that are kept outside those parts.
    pub fn all_in(out: &Proposals<'_, 'a>, parts: &[Code<'a>]) -> Vec<Self> {
        let outlives = |removal: &Removal<'a>| {
            out.scope().variable(removal.container()).is_some_and(|container| {
                let is_holder = types::is_collection(&container.kind) || container.kind.ends_with("[][]");
                let is_renewed = || {
                    nodes(parts)
                        .any(|code| code.written().is_some_and(|place| place.text() == container.name))
                };
                !is_holder || !(is_within(parts, container.declared) || is_renewed())
            })
        };
        let removal_in = |statement| {
            effects(statement).into_iter().filter_map(|effect| Removal::of(out, effect)).find(outlives)
        };
        let mut shots: Vec<Self> = Vec::new();
        for statement in nodes(parts).filter(|&statement| !out.context.protected.touches(statement)) {
            let Some(removal) = removal_in(statement) else { continue };
            if shots.iter().any(|shot| shot.statements.contains(&statement)) {
                continue;
            }
            let belongs = |effect: &Code<'a>| {
                Removal::of(out, *effect).is_some()
                    || counted(*effect).is_some_and(|counter| !is_local(out, counter, parts))
            };
            let block = statement.parent().filter(|parent| parent.is_block());
            let mut statements = block.map_or(vec![statement], Code::children);
            statements.retain(|&other| {
                other == statement || (!effects(other).is_empty() && effects(other).iter().all(belongs))
            });
            shots.push(Self { statements, removal });
        }
        shots
    }

    pub fn effects(&self) -> impl Iterator<Item = Code<'a>> {
        self.statements.iter().flat_map(|&statement| effects(statement))
    }

    /// What says which enemy is shot: one object, or the indices that `varies` holds for.
    pub fn keys(&self, out: &Proposals<'_, 'a>, varies: impl Fn(Code<'a>) -> bool) -> Vec<Code<'a>> {
        let is_varying = |code: &Code<'a>| code.names().any(&varies);
        let mut keys: Vec<Code<'a>> = match self.removal {
            Removal::Item { item, .. } => return vec![item],
            Removal::Index { index, .. } => return vec![index],
            Removal::Mark { place, .. } if varies(base(place)) => return vec![base(place)],
            Removal::Mark { .. } => Vec::new(),
        };
        for effect in self.effects().filter(|&effect| Removal::of(out, effect).is_some()) {
            let index_in = |code: Code<'a>| {
                let fetched =
                    || code.call().filter(|call| call.name.text() == "get")?.arguments.first().copied();
                code.subscript().map(|(_, index)| index).or_else(fetched)
            };
            let mut indices: Vec<_> = effect.descendants().filter_map(index_in).filter(is_varying).collect();
            indices.sort_by_key(|index| index.start());
            for index in indices {
                keys.extend(
                    (!keys.iter().any(|key| key.holds(index) || key.text() == index.text())).then_some(index),
                );
            }
        }
        keys
    }

    /// The shot and `counts`, done only if the enemy is still there, with some expressions `renamed`.
    pub fn once(
        &self,
        out: &Proposals<'_, 'a>,
        renamed: &[(&str, String)],
        counts: &[String],
    ) -> Option<String> {
        let spell = out.spell();
        let mut effects: Vec<_> = self.effects().collect();
        let is_there = match self.removal {
            Removal::Mark { place, value } => match (rewritten(place, renamed), value.kind()) {
                (place, "false") => place,
                (place, "true") => spell.not(place),
                (place, _) => spell.binary(place, "!=", value),
            },
            Removal::Item { list, item } if out.is(Grammar::Python) => {
                format!("{} in {}", rewritten(item, renamed), rewritten(list, renamed))
            }
            Removal::Item { list, .. } if out.is(Grammar::Java) => {
                rewritten(effects.remove(effects.iter().position(|effect| effect.holds(list))?), renamed)
            }
            _ => return None,
        };
        let own = effects.into_iter().map(|effect| spell.statement(rewritten(effect, renamed)));
        let statements: Vec<_> = own.chain(counts.iter().cloned()).collect();
        Some(if statements.is_empty() {
            spell.statement(is_there)
        } else {
            spell.when(&is_there, &statements)
        })
    }
}

/// Whether the variable `name` is declared within `parts`.
pub fn is_local<'a>(out: &Proposals<'_, 'a>, name: Code<'a>, parts: &[Code<'a>]) -> bool {
    out.scope().variable(name).is_some_and(|variable| {
        let is_global_here =
            variable.declared.parent().is_some_and(|parent| parent.kind() == "global_statement");
        is_within(parts, variable.declared) && !is_global_here
    })
}
