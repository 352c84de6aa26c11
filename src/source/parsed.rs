//! A text together with its syntax tree.

use tree_sitter::{Node, Tree};

use super::syntax::{Call, Function, Grammar, descendants, text_of};

pub struct Parsed<'a> {
    pub grammar: Grammar,
    pub text: &'a str,
    tree: Tree,
}

impl<'a> Parsed<'a> {
    /// `None` if the text is too long to parse.
    pub fn new(grammar: Grammar, text: &'a str) -> Option<Self> {
        Some(Self { grammar, text, tree: grammar.parse(text)? })
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        descendants(self.root())
    }

    pub fn nodes_of(&self, kinds: &'static [&str]) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| kinds.contains(&node.kind()))
    }

    pub fn calls(&self) -> impl Iterator<Item = Call<'_>> {
        self.nodes().filter_map(Call::of)
    }

    pub fn functions(&self) -> impl Iterator<Item = Function<'_>> {
        self.nodes().filter_map(Function::of)
    }

    pub fn text_of(&self, node: Node<'_>) -> &'a str {
        text_of(node, self.text)
    }

    /// The text of a field of `node`, or nothing if it lacks that field.
    pub fn field(&self, node: Node<'_>, name: &str) -> &'a str {
        node.child_by_field_name(name).map_or("", |child| self.text_of(child))
    }

    /// Each identifier that is `name`, whether it declares or uses it.
    pub fn mentions(&self, name: &str) -> impl Iterator<Item = Node<'_>> {
        self.nodes_of(&["identifier", "type_identifier"]).filter(move |&node| self.text_of(node) == name)
    }
}
