//! One parsed file of a program, and what every part of this module asks of it.

use std::ops::Deref;

use tree_sitter::Node;

use super::suspect::{Advice, Cause, SuspectLine};
use crate::source::syntax::{
    Function, Grammar, Splice, ancestors, children, is_deeper_than, lines_of, loop_body,
};
use crate::source::{Evidence, Lint, Location, Parsed, Source, SourceFile};

/// Some questions take time that grows faster than the tree. Solutions stay far below both limits.
const MOST_NODES: usize = 30_000;
const MOST_DEPTH: u32 = 200;

pub struct ParsedFile<'a> {
    pub name: &'a str,
    parsed: Parsed<'a>,
}

impl<'a> Deref for ParsedFile<'a> {
    type Target = Parsed<'a>;

    fn deref(&self) -> &Self::Target {
        &self.parsed
    }
}

impl<'a> ParsedFile<'a> {
    pub fn new(source: &Source, file: &'a SourceFile) -> Option<Self> {
        let parsed = Parsed::new(source.language.grammar?, &file.text)?;
        let is_small =
            parsed.root().descendant_count() <= MOST_NODES && !is_deeper_than(parsed.root(), MOST_DEPTH);
        is_small.then_some(Self { name: &file.name, parsed })
    }

    pub fn main(source: &'a Source) -> Option<Self> {
        Self::new(source, &source.main)
    }

    pub fn all(source: &'a Source) -> impl Iterator<Item = Self> {
        source.files().filter_map(|file| Self::new(source, file))
    }

    pub fn is_c(&self) -> bool {
        matches!(self.grammar, Grammar::C | Grammar::Cpp)
    }

    /// The start of the line after the standard headers that open a C or C++ file. Text that is put
    /// there leaves them fit to be precompiled.
    pub fn after_includes(&self) -> usize {
        let is_standard =
            |node: &Node<'_>| node.kind() == "preproc_include" && self.field(*node, "path").starts_with('<');
        let last = children(self.root()).into_iter().take_while(is_standard).last();
        last.map_or(0, |include| include.end_byte())
    }

    pub fn suspect(&self, node: Node<'_>, cause: Cause) -> SuspectLine {
        SuspectLine::new(self.name, lines_of(node), cause)
    }

    pub fn advice(&self, node: Node<'_>, lint: Lint) -> Advice {
        let (line, end_line) = lines_of(node);
        Advice { location: Some(Location::new(self.name, line, end_line, Evidence::Io)), ..lint.into() }
    }

    /// Whether `node` is in `main`, or at a Python file's top level.
    pub fn is_in_main(&self, node: Node<'_>) -> bool {
        Function::around(node).is_none_or(|function| self.text_of(function.name) == "main")
    }

    /// Whether `node` is in a function that nothing calls, as a forgotten `printBoard` is.
    pub fn is_unreachable(&self, node: Node<'_>) -> bool {
        let Some(Function { name, body }) = Function::around(node).filter(|_| !self.is_in_main(node)) else {
            return false;
        };
        let text = self.text_of(name);
        let is_outside = |other: Node<'_>| other != name && !body.byte_range().contains(&other.start_byte());
        !text.starts_with("__")
            && !self.nodes().any(|other| {
                other.kind().ends_with("identifier") && self.text_of(other) == text && is_outside(other)
            })
    }

    /// Puts `text` in place of `node`, and keeps the lines after it where they are.
    pub fn replace(&self, node: Node<'_>, text: &str) -> Splice {
        let breaks = self.text_of(node).split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let breaks: String = breaks.map(|line| if line.ends_with("\r\n") { "\r\n" } else { "\n" }).collect();
        // Python allows a line break only in brackets, or after a statement.
        let is_expression =
            self.grammar == Grammar::Python && statement_of(node) != node && !breaks.is_empty();
        Splice::replace(
            node.byte_range(),
            if is_expression { format!("({text}{breaks})") } else { format!("{text}{breaks}") },
        )
    }

    /// Removes `statements`, and leaves an empty one wherever the grammar needs something.
    pub fn remove(&self, statements: &[Node<'_>]) -> Vec<Splice> {
        let filler = |statement: Node<'_>| {
            let Some(parent) = statement.parent().filter(|_| !statement.kind().starts_with("preproc")) else {
                return "";
            };
            if self.grammar != Grammar::Python {
                return if is_block(parent) { "" } else { "{}" };
            }
            let others = children(parent);
            let empties_block =
                others[0] == statement && others.iter().all(|other| statements.contains(other));
            let has_semicolon = self.text[statement.end_byte()..].trim_start_matches(' ').starts_with(';');
            if empties_block || has_semicolon { "pass" } else { "" }
        };
        statements.iter().map(|&statement| self.replace(statement, filler(statement))).collect()
    }
}

/// Whether `node` holds a list of statements or declarations.
pub fn is_block(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "block" | "compound_statement" | "module" | "program" | "translation_unit" | "class_body"
    ) || node.kind().starts_with("preproc_if")
}

/// The innermost statement or declaration that is `node` or holds it.
pub fn statement_of(node: Node<'_>) -> Node<'_> {
    let is_statement =
        |node: &Node<'_>| node.kind().ends_with("statement") || node.kind().ends_with("declaration");
    [node].into_iter().chain(ancestors(node)).find(is_statement).unwrap_or(node)
}

/// The loops that hold `node`, from the innermost.
pub fn loops_around(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    ancestors(node).filter(|&outer| loop_body(outer).is_some())
}

/// Whether the preprocessor may leave `node` out, as under `#ifndef ONLINE_JUDGE`.
pub fn is_under_directive(node: Node<'_>) -> bool {
    ancestors(node).any(|outer| outer.kind().starts_with("preproc_if"))
}

pub fn is_string(node: Node<'_>) -> bool {
    matches!(node.kind(), "string" | "string_literal" | "raw_string_literal" | "concatenated_string")
}
