//! What names mean at each place in a program, and the types of its expressions.

use super::code::Code;
use super::types::{self, BOOL, INT};
use super::variables::{self, Role, Variable};
use crate::source::syntax::Grammar;

pub struct Scope<'a> {
    pub variables: Vec<Variable<'a>>,
    /// Their definitions.
    pub functions: Vec<Code<'a>>,
}

impl<'a> Scope<'a> {
    pub fn new(root: Code<'a>) -> Self {
        let functions = root.descendants().filter(|code| code.function().is_some()).collect();

        let mut scope = Self { variables: variables::find(root), functions };
        for at in 0..scope.variables.len() {
            if let Some(kind) = scope.inferred_type(&scope.variables[at]) {
                scope.variables[at].kind = kind;
            }
        }
        scope
    }

    /// The type that `auto` or `var` stands for.
    fn inferred_type(&self, variable: &Variable<'a>) -> Option<String> {
        if !matches!(variable.kind.as_str(), "auto" | "var") {
            return None;
        }
        let sequence = || variable.declared.loops().next()?.field("right");
        let element = || sequence().map(|sequence| types::element(&self.type_of(sequence)));
        Some(variable.initial.map(|value| self.type_of(value)).or_else(element).unwrap_or_default())
    }

    pub fn named(&self, name: &str, offset: usize) -> Option<&Variable<'a>> {
        let visible = |variable: &&Variable<'a>| variable.name == name && is_visible(variable, offset);
        self.variables.iter().filter(visible).min_by_key(|variable| variable.visible.len())
    }

    /// The variable that `code` is a use of.
    pub fn variable(&self, code: Code<'a>) -> Option<&Variable<'a>> {
        let is_label = || {
            ["field", "attribute", "name", "declarator", "function"].iter().any(|name| code.is_field(name))
        };
        (code.kind() == "identifier" && !is_label()).then(|| self.named(code.text(), code.start()))?
    }

    /// The variables that new code at `offset`, beside `near`, can use: the innermost first.
    pub fn usable(&self, near: Code<'a>, offset: usize) -> Vec<&Variable<'a>> {
        let routine = near.routine();
        let is_static = near.grammar == Grammar::Java
            && near.ancestors().any(|outer| outer.function().is_some() && outer.has_modifier("static"));
        let can_use = |variable: &&Variable<'a>| match variable.role {
            _ if routine.holds(variable.declared) => {
                near.grammar != Grammar::Python
                    || variable.declared.start() < offset
                    || variable.role != Role::Global
            }
            Role::Global | Role::Constant => true,
            Role::Member => !is_static,
            _ => routine.mentions(variable.name),
        };
        let is_unhidden = |variable: &&Variable<'a>| {
            self.named(variable.name, offset).is_some_and(|found| found.declared == variable.declared)
        };
        let visible = self.variables.iter().filter(|variable| is_visible(variable, offset));
        let mut usable: Vec<_> = visible.filter(is_unhidden).filter(can_use).collect();
        usable.sort_by_key(|variable| (variable.visible.len(), std::cmp::Reverse(variable.declared.start())));
        usable
    }

    /// Whether `code` would mean the same kind of thing at `offset`.
    pub fn fits_at(&self, code: Code<'a>, offset: usize) -> bool {
        code.names().all(|name| {
            let there = self.named(name.text(), offset);
            match self.named(name.text(), name.start()).filter(|here| !code.holds(here.declared)) {
                Some(here) => {
                    there.is_some_and(|there| there.kind == here.kind || code.holds(there.declared))
                }
                // Java does not let one local hide another.
                None => {
                    code.grammar != Grammar::Java
                        || there.is_none_or(|there| there.role == Role::Global)
                        || !name.is_field("name")
                }
            }
        })
    }

    pub fn function(&self, name: &str) -> Option<Code<'a>> {
        self.functions
            .iter()
            .copied()
            .find(|function| function.function().is_some_and(|(own, _)| own.text() == name))
    }

    pub fn parameters(&self, function: Code<'a>) -> impl Iterator<Item = &Variable<'a>> {
        let body = function.field("body").map(Code::range);
        self.variables.iter().filter(move |variable| {
            variable.role == Role::Parameter && Some(&variable.visible) == body.as_ref()
        })
    }

    /// The other members of the same type in the class that has `object.member`.
    pub fn members_like(&self, object: Code<'a>, member: &str) -> Vec<&'a str> {
        if let Some(own) = self.member(object, member) {
            let is_like = |other: &&Variable<'a>| {
                other.role == Role::Member
                    && other.visible == own.visible
                    && other.kind == own.kind
                    && other.name != member
            };
            return self.variables.iter().filter(is_like).map(|other| other.name).collect();
        }
        let is_even = || types::parameters(&self.type_of(object)).windows(2).all(|pair| pair[0] == pair[1]);
        let twins = [("x", "y"), ("y", "x"), ("first", "second"), ("second", "first")];
        twins.iter().filter(|(own, _)| *own == member && is_even()).map(|(_, twin)| *twin).collect()
    }

    /// The members of the class or struct called `kind`.
    pub fn members_of(&self, kind: &str) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(move |member| {
            let mut owners =
                member.declared.ancestors().skip_while(|owner| owner.field("body").is_none()).take(2);
            let is_named = |owner: Code<'_>| {
                owner.field("name").or(owner.field("declarator")).is_some_and(|name| name.text() == kind)
            };
            member.role == Role::Member && owners.any(is_named)
        })
    }

    fn member(&self, object: Code<'a>, name: &str) -> Option<&Variable<'a>> {
        let is_it = |member: &&Variable<'a>| member.role == Role::Member && member.name == name;
        let kind = self.type_of(object);
        let own = self.members_of(&kind).find(is_it);
        own.or_else(|| self.variables.iter().find(is_it).filter(|_| kind.is_empty()))
    }

    pub fn type_of(&self, code: Code<'a>) -> String {
        self.try_type_of(code.unparenthesized()).unwrap_or_default()
    }

    fn try_type_of(&self, code: Code<'a>) -> Option<String> {
        if let Some(binary) = code.binary() {
            let is_arithmetic = matches!(binary.operator.text(), "+" | "-" | "*" | "/" | "//" | "%");
            let sides = [binary.left, binary.right].map(|side| self.type_of(side));
            return match binary.operator.text() {
                "<<" | ">>" | "&" | "|" | "^" => None,
                _ if is_arithmetic => sides.iter().all(|side| side == INT).then(|| INT.to_owned()),
                _ => Some(BOOL.to_owned()),
            };
        }
        if let Some((array, _)) = code.subscript() {
            let element = types::element(&self.type_of(array));
            return Some(if element.is_empty() && code.grammar == Grammar::Python {
                INT.to_owned()
            } else {
                element
            });
        }
        if let Some((object, member)) = code.member() {
            return self.type_of_member(object, member.text());
        }
        let kind = match code.kind() {
            _ if code.number().is_some() => INT,
            _ if code.call().is_some() => return self.type_of_call(code),
            "true" | "false" | "not_operator" | "comparison_operator" => BOOL,
            "unary_expression" if code.text().starts_with('!') => BOOL,
            "unary_expression" | "unary_operator" | "update_expression" => {
                return self.try_type_of(code.first_child()?);
            }
            "cast_expression" => return Some(types::normalized(code.field("type")?.text())),
            "identifier" if code.text().starts_with("INT_M") => INT,
            "identifier" => &self.named(code.text(), code.start())?.kind,
            _ => return None,
        };
        Some(kind.to_owned())
    }

    fn type_of_member(&self, object: Code<'a>, member: &str) -> Option<String> {
        match (self.member(object, member), member) {
            (Some(member), _) => Some(member.kind.clone()),
            (None, "first" | "second") => {
                types::parameters(&self.type_of(object)).into_iter().nth(usize::from(member == "second"))
            }
            (None, "x" | "y" | "length" | "MAX_VALUE" | "MIN_VALUE") => Some(INT.to_owned()),
            _ => None,
        }
    }

    fn type_of_call(&self, code: Code<'a>) -> Option<String> {
        let call = code.call()?;
        let own = self.function(call.name.text()).and_then(|function| function.field("type"));
        let kind = match call.name.text() {
            _ if own.is_some() => return Some(types::normalized(own?.text())),
            "max" | "min" if call.arguments.len() == 2 => return self.try_type_of(call.arguments[0]),
            "size" | "len" | "abs" | "sum" | "parseInt" | "nextInt" | "compare" => INT,
            "empty" | "isEmpty" | "contains" | "equals" => BOOL,
            "get" | "poll" | "peek" | "front" | "back" | "top" | "at" => {
                return Some(types::element(&self.type_of(call.receiver?)));
            }
            _ => return None,
        };
        Some(kind.to_owned())
    }
}

fn is_visible(variable: &Variable<'_>, offset: usize) -> bool {
    (variable.visible.start..=variable.visible.end).contains(&offset)
}

/// Whether `code` takes something from the input.
pub fn reads_input(code: Code<'_>) -> bool {
    let words = [
        "input",
        "readline",
        "readLine",
        "read",
        "nextInt",
        "nextToken",
        "parseInt",
        "readInt",
        "scanf",
        "scanf_s",
        "cin",
    ];
    words.iter().any(|word| code.mentions(word))
}
