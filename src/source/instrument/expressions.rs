//! Chooses the expressions to wrap. Types are unknown, so only kinds of syntax that are safe to
//! wrap are listed, and the walk enters no other kind.

use super::walk::Walk;
use super::{Place, Wrapper};
use crate::source::code::{Code, Invocation};
use crate::source::syntax::Grammar;

/// Functions of C++'s library that give a value worth logging. Others may be `void`.
const CPP_GETTERS: &[&str] = &["accumulate", "at", "back", "count", "front", "max", "min", "size", "top"];

/// What becomes of an expression's value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Read,
    /// It is a term of a sum or a product, which is logged as a whole.
    Term,
    /// It is assigned to, or its address is taken.
    Write,
    /// It may be `void`.
    Discard,
}

impl<'a> Walk<'a> {
    pub fn expression(&mut self, node: Code<'a>, usage: Use) {
        let field = |name| node.field(name);
        let is_read = matches!(usage, Use::Read | Use::Term);
        let operator = field("operator").map_or("", |operator| operator.kind());
        match node.kind() {
            "identifier" if is_read && self.is_variable(node) => self.wrap(node, Wrapper::Object),
            "subscript" | "array_access" | "subscript_expression" => self.subscript(node, is_read),
            "attribute" | "field_access" | "field_expression" => self.member(node, is_read),
            "call" | "call_expression" | "method_invocation" | "object_creation_expression" => {
                node.call()
                    .filter(|_| usage != Use::Write)
                    .into_iter()
                    .for_each(|call| self.call(&call, usage));
            }
            "binary_operator" | "binary_expression"
                if matches!(operator, "+" | "-" | "*" | "/" | "//" | "%") =>
            {
                let has_variable =
                    node.descendants().any(|part| part.kind() == "identifier" && self.is_variable(part));
                // The parser can take `x < n && y > -1` for a template, less one.
                let is_misread = node.descendants().any(|part| part.kind() == "template_argument_list");
                if usage == Use::Read && has_variable && !is_misread {
                    self.wrap(node, Wrapper::Value);
                }
                self.all(node.children(), Use::Term);
            }
            "assignment" | "augmented_assignment" | "assignment_expression" => {
                self.all(field("left"), Use::Write);
                self.all(field("right"), Use::Read);
            }
            "pointer_expression" if operator == "*" => {
                if is_read {
                    self.wrap(node, Wrapper::Object);
                }
                self.all(field("argument"), Use::Discard);
            }
            "update_expression" | "pointer_expression" => self.all(node.children(), Use::Write),
            "init_declarator"
            | "variable_declarator"
            | "keyword_argument"
            | "named_expression"
            | "cast_expression"
            | "array_creation_expression"
            | "compound_literal_expression"
            | "initializer_pair" => {
                self.all(field("value"), Use::Read);
            }
            "new_expression" => self.all(field("arguments"), Use::Read),
            "lambda_expression" => {
                let body = field("body").filter(|body| body.is_block());
                body.into_iter().for_each(|body| self.lambda(node, body));
            }
            "parenthesized_expression"
            | "condition_clause"
            | "comma_expression"
            | "conditional_expression"
            | "ternary_expression"
            | "tuple"
            | "list"
            | "expression_list"
            | "pattern_list" => self.all(node.children(), usage),
            "binary_operator"
            | "binary_expression"
            | "boolean_operator"
            | "comparison_operator"
            | "not_operator"
            | "unary_operator"
            | "unary_expression"
            | "argument_list"
            | "subscript_argument_list"
            | "initializer_list"
            | "array_initializer"
            | "set"
            | "dictionary"
            | "pair"
            | "list_splat"
            | "yield"
            | "if_clause"
            | "list_comprehension"
            | "set_comprehension"
            | "dictionary_comprehension"
            | "generator_expression" => {
                self.all(node.children(), Use::Read);
            }
            _ => {}
        }
    }

    fn all(&mut self, nodes: impl IntoIterator<Item = Code<'a>>, usage: Use) {
        nodes.into_iter().for_each(|node| self.expression(node, usage));
    }

    fn wrap(&mut self, node: Code<'a>, wrapper: Wrapper) {
        self.add_site(Place::Around(node.range(), wrapper));
    }

    fn is_variable(&self, identifier: Code<'a>) -> bool {
        let name = identifier.text();
        self.grammar == Grammar::Python
            || self.names.variables.contains(name) && !self.names.macros.contains(name)
    }

    fn subscript(&mut self, node: Code<'a>, is_read: bool) {
        let parts = node.children();
        let Some((&base, indices)) = parts.split_first() else { return };
        if is_read {
            self.wrap(node, Wrapper::Object);
        }
        // With a constant index, as in `item[2] = 0`, the base is a record and not a row of a grid.
        let is_constant = |index: &Code<'a>| index.text().trim_matches(['[', ']']).parse::<u8>().is_ok();
        let is_record = !is_read && indices.iter().all(is_constant);
        self.expression(base, if is_record { Use::Read } else { Use::Discard });
        self.all(indices.iter().copied(), Use::Read);
    }

    fn member(&mut self, node: Code<'a>, is_read: bool) {
        let Some(base) = node.first_child() else { return };
        let is_of_class = base.kind() == "identifier" && !self.is_variable(base);
        if self.grammar == Grammar::Java && (is_of_class || node.text().starts_with("java.")) {
            return;
        }
        if is_read {
            self.wrap(node, if base.kind() == "call_expression" { Wrapper::Value } else { Wrapper::Object });
        }
        self.owner(node, base);
    }

    /// The object whose field or method `access` names.
    fn owner(&mut self, access: Code<'a>, base: Code<'a>) {
        if access.field("operator").is_some_and(|operator| operator.kind() == "->") {
            self.wrap(base, Wrapper::Pointer);
            self.expression(base, Use::Discard);
        } else {
            self.expression(base, Use::Read);
        }
    }

    fn call(&mut self, call: &Invocation<'a>, usage: Use) {
        let name = call.name.text();
        if self.names.macros.contains(name) && !matches!(name, "max" | "min" | "MAX" | "MIN" | "abs" | "ABS")
        {
            return;
        }
        if name != "abs" && self.gives_a_value(call, name, usage) {
            self.wrap(call.whole, Wrapper::Value);
        }
        match call.receiver {
            Some(receiver) if self.names.functions.contains(name) => {
                self.owner(receiver.parent().unwrap_or(receiver), receiver);
            }
            receiver => self.all(receiver, Use::Discard),
        }
        self.all(call.arguments.iter().copied(), if name == "abs" { Use::Term } else { Use::Read });
    }

    fn gives_a_value(&self, call: &Invocation<'a>, name: &str, usage: Use) -> bool {
        let is_own = self.names.functions.contains(name);
        match self.grammar {
            // `enemies.pop(i)` and `enemies.remove(i)` give the victim, though nobody takes it.
            Grammar::Python => usage != Use::Discard || name == "pop",
            Grammar::Java if usage == Use::Discard => {
                name == "remove" && !is_own && call.arguments.len() == 1
            }
            // A generic method of the library may need to see where its result goes.
            Grammar::Java => {
                let is_function =
                    |argument: &Code<'a>| matches!(argument.kind(), "lambda_expression" | "method_reference");
                let is_class =
                    |receiver: Code<'a>| receiver.kind() == "identifier" && !self.is_variable(receiver);
                call.whole.kind() == "method_invocation"
                    && !call.arguments.iter().any(is_function)
                    && (is_own || !call.receiver.is_some_and(is_class))
            }
            Grammar::C | Grammar::Cpp => {
                usage != Use::Discard
                    && !self.names.void_functions.contains(name)
                    && (is_own || CPP_GETTERS.contains(&name))
            }
        }
    }
}
