//! A node of a syntax tree with its text: the one way in which a program is read.

mod expressions;
mod statements;

use std::fmt;
use std::ops::Range;

pub use expressions::{Binary, Invocation};
use tree_sitter::Node;

use super::syntax::Grammar;

#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub(super) node: Node<'a>,
    /// The whole file.
    pub file: &'a str,
    /// Empty for a text that is not one of a program's files.
    pub file_name: &'a str,
    pub grammar: Grammar,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Parsed;
    use crate::source::syntax::Verb;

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
