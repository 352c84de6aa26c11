//! A node of a syntax tree with its text, and the shapes that all four grammars share.

use std::fmt;
use std::ops::Range;

use tree_sitter::{Node, Tree};

use crate::source::syntax::{self, Call, Function, Grammar};

#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub node: Node<'a>,
    /// The whole file.
    pub file: &'a str,
    pub grammar: Grammar,
}

/// `left operator right`, as an expression or an assignment.
#[derive(Clone, Copy)]
pub struct Binary<'a> {
    pub left: Code<'a>,
    pub operator: Code<'a>,
    pub right: Code<'a>,
}

pub struct Invocation<'a> {
    pub receiver: Option<Code<'a>>,
    pub name: Code<'a>,
    pub arguments: Vec<Code<'a>>,
}

impl PartialEq for Code<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl fmt::Display for Code<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.text())
    }
}

/// Moving about the tree.
impl<'a> Code<'a> {
    pub fn root(tree: &'a Tree, file: &'a str, grammar: Grammar) -> Self {
        Self { node: tree.root_node(), file, grammar }
    }

    fn at(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn text(self) -> &'a str {
        syntax::text_of(self.node, self.file)
    }

    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn range(self) -> Range<usize> {
        self.node.byte_range()
    }

    pub fn start(self) -> usize {
        self.node.start_byte()
    }

    pub fn end(self) -> usize {
        self.node.end_byte()
    }

    pub fn lines(self) -> (usize, usize) {
        syntax::lines_of(self.node)
    }

    pub fn holds(self, inner: Self) -> bool {
        self.start() <= inner.start() && inner.end() <= self.end()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|node| self.at(node))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        self.node.children_by_field_name(name, &mut self.node.walk()).map(|node| self.at(node)).collect()
    }

    pub fn parent(self) -> Option<Self> {
        self.node.parent().map(|node| self.at(node))
    }

    pub fn is_field(self, name: &str) -> bool {
        self.parent().is_some_and(|parent| parent.fields(name).contains(&self))
    }

    pub fn children(self) -> Vec<Self> {
        syntax::children(self.node).into_iter().map(|node| self.at(node)).collect()
    }

    /// Its children, with their punctuation and keywords.
    pub fn pieces(self) -> Vec<Self> {
        self.node
            .children(&mut self.node.walk())
            .filter(|node| !node.is_extra())
            .map(|node| self.at(node))
            .collect()
    }

    pub fn first_child(self) -> Option<Self> {
        self.children().first().copied()
    }

    pub fn descendants(self) -> impl Iterator<Item = Self> {
        syntax::descendants(self.node).filter(Node::is_named).map(move |node| self.at(node))
    }

    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        syntax::ancestors(self.node).map(move |node| self.at(node))
    }

    pub fn names(self) -> impl Iterator<Item = Self> {
        self.descendants().filter(|code| code.kind() == "identifier")
    }

    pub fn mentions(self, name: &str) -> bool {
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let text = self.text();
        text.match_indices(name)
            .any(|(at, _)| !text[..at].ends_with(is_word) && !text[at + name.len()..].starts_with(is_word))
    }

    pub fn declared_name(self) -> Option<Self> {
        syntax::declared_name(self.node).map(|node| self.at(node))
    }
}

/// Expressions.
impl<'a> Code<'a> {
    fn operands(self) -> Option<Binary<'a>> {
        let [left, right] = self.children()[..] else { return None };
        let operator = left.node.next_sibling().filter(|operator| !operator.is_named())?;
        Some(Binary { left, operator: self.at(operator), right })
    }

    pub fn binary(self) -> Option<Binary<'a>> {
        let kinds = ["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
        kinds.contains(&self.kind()).then(|| self.operands())?
    }

    /// With `=`, or with an operator such as `+=`.
    pub fn assignment(self) -> Option<Binary<'a>> {
        let kinds = ["assignment_expression", "assignment", "augmented_assignment"];
        kinds.contains(&self.kind()).then(|| self.operands())?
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
        if !matches!(self.kind(), "array_access" | "subscript" | "subscript_expression") {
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
        if !matches!(self.kind(), "field_access" | "field_expression" | "attribute") {
            return None;
        }
        let [object, member] = self.children()[..] else { return None };
        Some((object, member))
    }

    pub fn call(self) -> Option<Invocation<'a>> {
        let Call { receiver, name, arguments, .. } = Call::of(self.node)?;
        Some(Invocation {
            receiver: receiver.map(|node| self.at(node)),
            name: self.at(name),
            arguments: arguments.into_iter().map(|node| self.at(node)).collect(),
        })
    }

    /// The items of a tuple, a list or a braced initializer.
    pub fn items(self) -> Option<Vec<Self>> {
        let kinds = [
            "tuple",
            "list",
            "expression_list",
            "pattern_list",
            "tuple_pattern",
            "initializer_list",
            "array_initializer",
        ];
        kinds.contains(&self.kind()).then(|| self.children())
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
        matches!(self.kind(), "lambda" | "lambda_expression")
    }
}

/// Statements.
impl<'a> Code<'a> {
    pub fn is_block(self) -> bool {
        matches!(self.kind(), "block" | "compound_statement" | "module")
    }

    pub fn is_declaration(self) -> bool {
        matches!(self.kind(), "declaration" | "local_variable_declaration" | "field_declaration")
    }

    /// Any but a block or a declaration.
    pub fn is_statement(self) -> bool {
        let kind = self.kind();
        (kind.ends_with("_statement") || kind == "for_range_loop")
            && !["compound", "import", "future", "global", "nonlocal", "case"]
                .iter()
                .any(|other| kind.starts_with(other))
    }

    pub fn is_jump(self) -> bool {
        matches!(self.kind(), "break_statement" | "continue_statement" | "return_statement")
    }

    pub fn loop_body(self) -> Option<Self> {
        syntax::loop_body(self.node).map(|node| self.at(node))
    }

    pub fn is_loop(self) -> bool {
        self.loop_body().is_some()
    }

    pub fn is_branch(self) -> bool {
        matches!(self.kind(), "if_statement" | "elif_clause" | "else_clause")
    }

    /// The condition of an `if`, a loop or `?:`, without the parentheses that its syntax needs.
    pub fn condition(self) -> Option<Self> {
        self.field("condition").filter(|_| !self.kind().starts_with("switch")).map(Self::unparenthesized)
    }

    /// The statements of a block, or this one alone.
    pub fn statements(self) -> Vec<Self> {
        if self.is_block() { self.children() } else { vec![self] }
    }

    /// The expression of a statement that is only that.
    pub fn expression(self) -> Option<Self> {
        self.first_child().filter(|_| self.kind() == "expression_statement")
    }

    /// The innermost statement or declaration that holds it.
    pub fn statement(self) -> Option<Self> {
        std::iter::once(self)
            .chain(self.ancestors())
            .find(|code| code.is_statement() || code.is_declaration())
    }

    /// The name and the body, if it defines a function.
    pub fn function(self) -> Option<(Self, Self)> {
        Function::of(self.node).map(|function| (self.at(function.name), self.at(function.body)))
    }

    /// The function or lambda that holds it, or else the whole file.
    pub fn routine(self) -> Self {
        let is_routine =
            |code: &Self| code.is_lambda() || code.function().is_some() || code.parent().is_none();
        self.ancestors().find(is_routine).unwrap_or(self)
    }

    /// The loops in its routine that hold it, from the innermost.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        self.ancestors()
            .take_while(|code| !code.is_lambda() && code.function().is_none())
            .filter(|code| code.is_loop())
    }

    pub fn has_modifier(self, word: &str) -> bool {
        let is_modifier =
            |child: &Self| matches!(child.kind(), "modifiers" | "type_qualifier" | "storage_class_specifier");
        self.children().into_iter().filter(is_modifier).any(|modifier| modifier.mentions(word))
    }
}
