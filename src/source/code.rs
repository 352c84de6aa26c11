//! A node of a syntax tree with its text, and the shapes that all four grammars share.

use std::fmt;
use std::ops::Range;

use tree_sitter::Node;

use super::syntax::{Grammar, Verb};

#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub(super) node: Node<'a>,
    /// The whole file.
    pub file: &'a str,
    /// Empty for a text that is not one of a program's files.
    pub file_name: &'a str,
    pub grammar: Grammar,
}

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
    fn at(self, node: Node<'a>) -> Self {
        Self { node, ..self }
    }

    pub fn text(self) -> &'a str {
        self.file.get(self.range()).unwrap_or_default()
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

    /// What is between its brackets.
    pub fn inside(self) -> Range<usize> {
        let start = self.pieces().first().map_or(self.start(), |bracket| bracket.end());
        start..self.pieces().last().map_or(start, |bracket| bracket.start().max(start))
    }

    /// Its first and last lines, counted from 1.
    pub fn lines(self) -> (usize, usize) {
        let (first, end) = (self.node.start_position().row + 1, self.node.end_position());
        // A directive such as `#include` takes its line break with it.
        (first, first.max(end.row + usize::from(end.column > 0)))
    }

    /// Punctuation and keywords are not.
    pub fn is_named(self) -> bool {
        self.node.is_named()
    }

    pub fn has_error(self) -> bool {
        self.node.has_error()
    }

    /// Whether it has at most so many nodes and levels. It does not recurse, so it can guard code that does.
    pub fn is_within(self, nodes: usize, levels: u32) -> bool {
        let (mut cursor, count) = (self.node.walk(), self.node.descendant_count());
        count <= nodes
            && (0..count).all(|index| {
                cursor.goto_descendant(index);
                cursor.depth() <= levels
            })
    }

    /// Some questions recurse, or take time that grows faster than the tree. Solutions are far smaller.
    pub fn is_small(self) -> bool {
        self.is_within(30_000, 200)
    }

    pub fn holds(self, inner: Self) -> bool {
        self.start() <= inner.start() && inner.end() <= self.end()
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.node.child_by_field_name(name).map(|node| self.at(node))
    }

    /// Empty if it lacks that field.
    pub fn field_text(self, name: &str) -> &'a str {
        self.field(name).map_or("", Self::text)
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

    /// Without punctuation, keywords and comments.
    pub fn children(self) -> Vec<Self> {
        let mut pieces = self.pieces();
        pieces.retain(|piece| piece.is_named());
        pieces
    }

    /// Its children, with their punctuation and keywords.
    pub fn pieces(self) -> Vec<Self> {
        self.node
            .children(&mut self.node.walk())
            .filter(|node| !node.is_extra())
            .map(|node| self.at(node))
            .collect()
    }

    /// The one before it among its parent's [`Self::pieces`].
    pub fn previous_piece(self) -> Option<Self> {
        let mut earlier = std::iter::successors(self.node.prev_sibling(), Node::prev_sibling);
        earlier.find(|node| !node.is_extra()).map(|node| self.at(node))
    }

    /// The smallest node in it that holds `range`.
    pub fn covering(self, range: Range<usize>) -> Option<Self> {
        self.node.descendant_for_byte_range(range.start, range.end).map(|node| self.at(node))
    }

    pub fn first_child(self) -> Option<Self> {
        self.children().first().copied()
    }

    /// It and every node under it, in the order of the text. No nesting can overflow the stack.
    fn walk(self) -> impl Iterator<Item = Self> {
        let mut cursor = Some(self.node.walk());
        std::iter::from_fn(move || {
            let at = cursor.as_mut()?;
            let node = at.node();
            if !at.goto_first_child() {
                while !at.goto_next_sibling() {
                    if !at.goto_parent() {
                        cursor = None;
                        break;
                    }
                }
            }
            Some(self.at(node))
        })
    }

    /// It and every named node under it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        self.walk().filter(|code| code.is_named())
    }

    /// Its words and punctuation, without comments.
    pub fn tokens(self) -> impl Iterator<Item = Self> {
        self.walk().filter(|code| code.node.child_count() == 0 && !code.is_comment())
    }

    pub fn is_comment(self) -> bool {
        self.kind().ends_with("comment")
    }

    pub fn of_kinds(self, kinds: &[&str]) -> impl Iterator<Item = Self> {
        self.descendants().filter(|code| kinds.contains(&code.kind()))
    }

    /// The nodes that hold it, from its parent to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |code| code.parent())
    }

    pub fn root(self) -> Self {
        self.ancestors().last().unwrap_or(self)
    }

    /// Each identifier in it that is `name`, whether it declares or uses it.
    pub fn occurrences(self, name: &str) -> impl Iterator<Item = Self> {
        self.of_kinds(&["identifier", "type_identifier"]).filter(move |code| code.text() == name)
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

    /// What a definition or a declarator declares: `a` in `*a[3] = {}`, and `f` in `Game::f()`.
    pub fn declared_name(self) -> Option<Self> {
        let inner = |outer: &Self| match outer.kind() {
            "reference_declarator" | "parenthesized_declarator" => outer.first_child(),
            _ => outer.field("declarator").or_else(|| outer.field("name")),
        };
        std::iter::successors(Some(self), inner)
            .last()
            .filter(|&name| name != self || name.kind().ends_with("identifier"))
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

/// Statements.
impl<'a> Code<'a> {
    pub fn is_block(self) -> bool {
        self.grammar.facts().blocks.contains(&self.kind())
    }

    /// Whether a statement or a declaration can be put in it, or taken out, without braces.
    pub fn is_list_of_statements(self) -> bool {
        self.is_block() || self.grammar.facts().sections.contains(&self.kind())
    }

    /// Whether the preprocessor may leave it out, as under `#ifndef ONLINE_JUDGE`.
    pub fn is_under_directive(self) -> bool {
        self.ancestors().any(|outer| outer.kind().starts_with("preproc_if"))
    }

    pub fn is_declaration(self) -> bool {
        self.grammar.facts().declarations.contains(&self.kind())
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
        matches!(
            self.kind(),
            "break_statement" | "continue_statement" | "return_statement" | "goto_statement"
        )
    }

    /// In C, C++ and Java it may lack braces.
    pub fn loop_body(self) -> Option<Self> {
        self.grammar.facts().loops.contains(&self.kind()).then(|| self.field("body"))?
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
        self.grammar
            .facts()
            .functions
            .contains(&self.kind())
            .then(|| self.declared_name().zip(self.field("body")))?
    }

    /// The name and the body of each function in it.
    pub fn functions(self) -> impl Iterator<Item = (Self, Self)> {
        self.descendants().filter_map(Self::function)
    }

    pub fn defines_function(self, name: &str) -> bool {
        self.functions().any(|(own, _)| own.text() == name)
    }

    /// Whether it is in `main`, or in no function.
    pub fn is_in_main(self) -> bool {
        self.ancestors().find_map(Self::function).is_none_or(|(name, _)| name.text() == "main")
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Parsed;

    #[test]
    fn functions_loops_and_calls_are_found_in_every_grammar() {
        for (grammar, text) in [
            (Grammar::C, "int *f(int n) {\n while (n)\n q.push(1, /* 2 */ 3); }"),
            (Grammar::Cpp, "int &Game::f() {\n for (int n : all)\n q->emplace(1, 3); }"),
            (Grammar::Java, "class A { void f() {\n do\n q.add(1, 3); while (true); } }"),
            (Grammar::Python, "def f():\n for n in all:\n  heapq.heappush(q, 3)\n"),
        ] {
            let parsed = Parsed::new(grammar, text).unwrap();
            let body = parsed.root().descendants().find_map(Code::loop_body).unwrap();
            let call = body.calls().next().unwrap();
            let names = [body.routine().function().unwrap().0, call.collection().unwrap()];
            assert_eq!(names.map(Code::text), ["f", "q"]);
            assert_eq!((body.lines(), call.arguments.len(), call.verb()), ((3, 3), 2, Some(Verb::Add)));
        }
    }
}
