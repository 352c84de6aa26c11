//! What a program's names stand for, as far as its syntax tells. Scopes are ignored.

use std::collections::HashSet;

use tree_sitter::Node;

use crate::source::syntax::{Call, Function, children, declared_name, descendants, text_of};

/// Methods of the standard libraries that change their receiver, or else their first argument.
const CHANGERS: &[&str] = &[
    "add",
    "addAll",
    "addFirst",
    "addLast",
    "append",
    "appendleft",
    "clear",
    "discard",
    "emplace",
    "emplace_back",
    "erase",
    "extend",
    "fill",
    "heappush",
    "memcpy",
    "memset",
    "pop",
    "pop_back",
    "insert",
    "offer",
    "offerLast",
    "push",
    "push_back",
    "push_front",
    "put",
    "remove",
    "removeAll",
    "removeIf",
    "set",
    "sort",
    "update",
];

#[derive(Default)]
pub struct Names<'a> {
    /// Not those that are only ever C arrays.
    pub variables: HashSet<&'a str>,
    pub functions: HashSet<&'a str>,
    pub void_functions: HashSet<&'a str>,
    pub macros: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn of(root: Node<'_>, text: &'a str) -> Self {
        let mut names = Self::default();
        for node in descendants(root) {
            let field = |name| node.child_by_field_name(name).map(|child| text_of(child, text));
            if let Some(function) = Function::of(node) {
                let name = text_of(function.name, text);
                names.functions.insert(name);
                // A constructor has no type, and `auto` may turn out to be `void`.
                if field("type").is_none_or(|result| result == "void" || result == "auto") {
                    names.void_functions.insert(name);
                }
            }
            match node.kind() {
                "preproc_def" | "preproc_function_def" => names.macros.extend(field("name")),
                "variable_declarator" | "formal_parameter" | "enhanced_for_statement" => {
                    names.variables.extend(field("name"));
                }
                "array_declarator" | "function_declarator" => {}
                "reference_declarator" | "structured_binding_declarator" => {
                    names.variables.extend(children(node).into_iter().map(|child| text_of(child, text)));
                }
                _ => {
                    let mut cursor = node.walk();
                    let declarators = node.children_by_field_name("declarator", &mut cursor);
                    names.variables.extend(declarators.map(|child| text_of(child, text)));
                }
            }
        }
        names
    }
}

/// The different identifiers in `nodes`.
pub fn mentioned<'a>(nodes: impl IntoIterator<Item = Node<'a>>, text: &str) -> Vec<String> {
    let all = nodes.into_iter().flat_map(descendants);
    let identifiers = all.filter(|node| matches!(node.kind(), "identifier" | "field_identifier"));
    let mut names: Vec<String> = identifiers.map(|node| text_of(node, text).to_owned()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// The variables that `statement` may change.
pub fn changed(statement: Node<'_>, text: &str) -> Vec<String> {
    let targets = descendants(statement).filter_map(|node| match node.kind() {
        "assignment" | "augmented_assignment" | "assignment_expression" => node.child_by_field_name("left"),
        "update_expression" | "delete_statement" => node.named_child(0),
        "variable_declarator" | "init_declarator" => declared_name(node).or(node.named_child(0)),
        "declaration" => declared_name(node),
        _ => {
            let call = Call::of(node).filter(|call| CHANGERS.contains(&text_of(call.name, text)))?;
            let is_library =
                |receiver: &Node<'_>| matches!(text_of(*receiver, text), "Collections" | "Arrays" | "heapq");
            call.receiver.filter(|receiver| !is_library(receiver)).or(call.arguments.first().copied())
        }
    });
    mentioned(targets.map(outermost_variable), text)
}

/// `a` in `a[i].b`.
fn outermost_variable(target: Node<'_>) -> Node<'_> {
    let inner = |node: &Node<'_>| {
        ["array", "object", "value", "argument", "function"]
            .iter()
            .any(|field| node.child_by_field_name(field).is_some())
    };
    std::iter::successors(Some(target), |node| node.named_child(0).filter(|_| inner(node)))
        .last()
        .unwrap_or(target)
}
