//! Syntax trees, from tree-sitter.

use tree_sitter::{Node, Parser, Tree};

/// A solution is a few kilobytes. The limit bounds the parser's time and memory.
const MOST_PARSED_BYTES: usize = 256 << 10;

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
