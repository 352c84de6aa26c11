//! Syntax trees, from tree-sitter.

mod rewrite;

pub use rewrite::{Rewriter, Splice, apply};
use tree_sitter::{Node, Parser, Tree};

/// A solution is a few kilobytes. The limit bounds the parser's time and memory.
pub(super) const MOST_PARSED_BYTES: usize = 256 << 10;

/// The languages whose programs are looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    C,
    Cpp,
    Java,
    Python,
}

impl Grammar {
    pub fn tree_sitter(self) -> tree_sitter::Language {
        match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
        }
        .into()
    }

    /// The tree of `text`, with error nodes where it cannot be read; `None` if it is too long.
    pub fn parse(self, text: &str) -> Option<Tree> {
        let mut parser = Parser::new();
        parser.set_language(&self.tree_sitter()).ok()?;
        (text.len() <= MOST_PARSED_BYTES).then(|| parser.parse(text, None))?
    }
}

/// `root` and every node under it, in the order of the text. It does not recurse, so no nesting
/// can overflow the stack.
pub fn descendants(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = Some(root.walk());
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
        Some(node)
    })
}

/// It does not recurse, so it can guard the code that does.
pub fn is_deeper_than(root: Node<'_>, levels: u32) -> bool {
    let mut cursor = root.walk();
    (0..root.descendant_count()).any(|index| {
        cursor.goto_descendant(index);
        cursor.depth() > levels
    })
}

/// The nodes that hold `node`, from its parent to the root.
pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The children of `node`, less punctuation, keywords and comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub fn text_of<'a>(node: Node<'_>, text: &'a str) -> &'a str {
    text.get(node.byte_range()).unwrap_or_default()
}

/// The first and last lines of `node`, counted from 1.
pub fn lines_of(node: Node<'_>) -> (usize, usize) {
    let (first, end) = (node.start_position().row + 1, node.end_position());
    // A directive such as `#include` takes its line break with it.
    (first, first.max(end.row + usize::from(end.column > 0)))
}

/// The body of a loop statement, in any grammar. In C, C++ and Java it may lack braces.
pub fn loop_body(node: Node<'_>) -> Option<Node<'_>> {
    let is_loop = matches!(
        node.kind(),
        "for_statement" | "while_statement" | "do_statement" | "for_range_loop" | "enhanced_for_statement"
    );
    node.child_by_field_name("body").filter(|_| is_loop)
}

/// A function, method or constructor that has a body.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub name: Node<'a>,
    pub body: Node<'a>,
}

impl<'a> Function<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        if !matches!(node.kind(), "function_definition" | "method_declaration" | "constructor_declaration") {
            return None;
        }
        Some(Self { name: declared_name(node)?, body: node.child_by_field_name("body")? })
    }

    /// The innermost one that holds `node`.
    pub fn around(node: Node<'a>) -> Option<Self> {
        ancestors(node).find_map(Self::of)
    }
}

/// The name that a definition or a declarator declares: `a` in `*a[3] = {}`, and `f` in `Game::f()`.
pub fn declared_name(node: Node<'_>) -> Option<Node<'_>> {
    std::iter::successors(Some(node), |&outer| match outer.kind() {
        "reference_declarator" | "parenthesized_declarator" => outer.named_child(0),
        _ => outer.child_by_field_name("declarator").or_else(|| outer.child_by_field_name("name")),
    })
    .last()
    .filter(|&name| name != node || name.kind().ends_with("identifier"))
}

/// A call, or Java's `new`. In `queue.add(cell)` the receiver is `queue`, and the name is `add`.
pub struct Call<'a> {
    pub node: Node<'a>,
    pub receiver: Option<Node<'a>>,
    pub name: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

impl<'a> Call<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        let field = |name| node.child_by_field_name(name);
        let (receiver, name) = match node.kind() {
            "method_invocation" => (field("object"), field("name")?),
            "object_creation_expression" => (None, field("type")?),
            "call" | "call_expression" => {
                let callee = field("function")?;
                let part = |name| callee.child_by_field_name(name);
                match callee.kind() {
                    "attribute" => (part("object"), part("attribute")?),
                    "field_expression" => (part("argument"), part("field")?),
                    _ => (None, part("name").unwrap_or(callee)),
                }
            }
            _ => return None,
        };
        let list = field("arguments")?;
        // Python's `sum(x for x in row)` has no list.
        let arguments = if list.kind() == "argument_list" { children(list) } else { vec![list] };
        Some(Self { node, receiver, name, arguments })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_loops_and_calls_are_found_in_every_grammar() {
        for (grammar, text) in [
            (Grammar::C, "int *f(int n) {\n while (n)\n q.add(1, /* 2 */ 3); }"),
            (Grammar::Cpp, "int &Game::f() {\n for (int n : all)\n q->add(1, 3); }"),
            (Grammar::Java, "class A { void f() {\n do\n q.add(1, 3); while (true); } }"),
            (Grammar::Python, "def f():\n for n in all:\n  q.add(1, 3)\n"),
        ] {
            let tree = grammar.parse(text).unwrap();
            let body = descendants(tree.root_node()).find_map(loop_body).unwrap();
            let call = descendants(body).find_map(Call::of).unwrap();
            let names = [Function::around(body).unwrap().name, call.receiver.unwrap(), call.name];
            assert_eq!(names.map(|name| text_of(name, text)), ["f", "q", "add"]);
            assert_eq!((lines_of(body), call.arguments.len()), ((3, 3), 2));
        }
    }
}
