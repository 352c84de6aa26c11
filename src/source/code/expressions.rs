//! The kinds of expression that all four grammars share.

use super::Code;
use crate::source::syntax::{Grammar, Verb};

/// `left operator right`, as an expression or an assignment.
#[derive(Clone, Copy)]
pub struct Binary<'a> {
    pub left: Code<'a>,
    pub operator: Code<'a>,
    pub right: Code<'a>,
}

/// A call, or Java's `new`. In `queue.add(cell)` the receiver is `queue`, and the name is `add`.
pub struct Invocation<'a> {
    pub whole: Code<'a>,
    pub receiver: Option<Code<'a>>,
    pub name: Code<'a>,
    pub arguments: Vec<Code<'a>>,
}

impl<'a> Invocation<'a> {
    /// What it does to its [`Self::collection`], going by its name.
    pub fn verb(&self) -> Option<Verb> {
        // Python's `Queue` takes with `get`; a dictionary's `get` has a key.
        let takes =
            self.name.grammar == Grammar::Python && self.name.text() == "get" && self.arguments.is_empty();
        if takes { Some(Verb::Take) } else { self.name.grammar.facts().verb(self.name.text()) }
    }

    /// `queue`, in `queue.add(cell)` and in `heapq.heappush(queue, cell)`.
    pub fn collection(&self) -> Option<Code<'a>> {
        let is_helper = |receiver: &Code<'_>| receiver.grammar.facts().helpers.contains(&receiver.text());
        self.receiver.filter(|receiver| !is_helper(receiver)).or(self.arguments.first().copied())
    }
}

impl<'a> Code<'a> {
    fn operands(self) -> Option<Binary<'a>> {
        let [left, right] = self.children()[..] else { return None };
        let operator = self.pieces().get(1).copied().filter(|operator| !operator.is_named())?;
        Some(Binary { left, operator, right })
    }

    pub fn binary(self) -> Option<Binary<'a>> {
        self.grammar.facts().binaries.contains(&self.kind()).then(|| self.operands())?
    }

    /// With `=`, or with an operator such as `+=`.
    pub fn assignment(self) -> Option<Binary<'a>> {
        self.grammar.facts().assignments.contains(&self.kind()).then(|| self.operands())?
    }

    /// What an assignment, `++` or `--` writes to.
    pub fn written(self) -> Option<Self> {
        match self.kind() {
            "update_expression" => self.first_child(),
            _ => self.assignment().map(|assignment| assignment.left),
        }
    }

    /// The array and the index of `a[i]`.
    pub fn subscript(self) -> Option<(Self, Self)> {
        if self.kind() != self.grammar.facts().subscript {
            return None;
        }
        let [array, index] = self.children()[..] else { return None };
        let index = if index.kind() == "subscript_argument_list" { index.first_child()? } else { index };
        (index.kind() != "slice").then_some((array, index))
    }

    /// The array and every index of `a[i][j]`.
    pub fn cell(self) -> Option<(Self, Vec<Self>)> {
        let (inner, index) = self.subscript()?;
        let (array, mut indices) = inner.cell().unwrap_or((inner, Vec::new()));
        indices.push(index);
        Some((array, indices))
    }

    /// The object and the member of `a.b`.
    pub fn member(self) -> Option<(Self, Self)> {
        if self.kind() != self.grammar.facts().member {
            return None;
        }
        let [object, member] = self.children()[..] else { return None };
        Some((object, member))
    }

    pub fn call(self) -> Option<Invocation<'a>> {
        let (receiver, name) = match self.kind() {
            "method_invocation" => (self.field("object"), self.field("name")?),
            "object_creation_expression" => (None, self.field("type")?),
            "call" | "call_expression" => {
                let callee = self.field("function")?;
                match callee.kind() {
                    "attribute" => (callee.field("object"), callee.field("attribute")?),
                    "field_expression" => (callee.field("argument"), callee.field("field")?),
                    _ => (None, callee.field("name").unwrap_or(callee)),
                }
            }
            _ => return None,
        };
        let list = self.field("arguments")?;
        // Python's `sum(x for x in row)` has no list.
        let arguments = if list.kind() == "argument_list" { list.children() } else { vec![list] };
        Some(Invocation { whole: self, receiver, name, arguments })
    }

    pub fn calls(self) -> impl Iterator<Item = Invocation<'a>> {
        self.descendants().filter_map(Self::call)
    }

    pub fn is_string(self) -> bool {
        self.grammar.facts().strings.contains(&self.kind())
    }

    /// The items of a tuple, a list or a braced initializer.
    pub fn items(self) -> Option<Vec<Self>> {
        self.grammar.facts().sequences.contains(&self.kind()).then(|| self.children())
    }

    /// The value of a whole number, with its sign.
    pub fn number(self) -> Option<i64> {
        let kinds =
            ["integer", "decimal_integer_literal", "number_literal", "unary_expression", "unary_operator"];
        kinds.contains(&self.kind()).then(|| self.text().parse().ok())?
    }

    pub fn unparenthesized(self) -> Self {
        match (self.kind(), &self.children()[..]) {
            ("parenthesized_expression" | "condition_clause", [inner]) => inner.unparenthesized(),
            _ => self,
        }
    }

    /// Whether it stays one operand beside any operator.
    pub fn is_atom(self) -> bool {
        let loose =
            ["binary", "boolean_op", "comparison", "conditional", "ternary", "not_op", "assign", "lambda"];
        !loose.iter().any(|prefix| self.kind().starts_with(prefix))
    }

    pub fn is_lambda(self) -> bool {
        self.kind() == self.grammar.facts().lambda
    }
}
