//! What a Java file declares.

use tree_sitter::Node;

use super::parsed::Parsed;
use super::syntax::{ancestors, children};

pub const TYPE_DECLARATIONS: &[&str] = &[
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
    "annotation_type_declaration",
];

pub struct Outline<'a> {
    pub package_line: Option<Node<'a>>,
    /// Empty for the default package.
    pub package: String,
    /// The types that are not nested.
    pub types: Vec<&'a str>,
    pub public_type: Option<&'a str>,
    /// The class to run, after the classes that hold it. `Main` is preferred to others.
    pub main_class: Vec<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn of(parsed: &'a Parsed<'_>) -> Self {
        let is_type = |node: &Node<'_>| TYPE_DECLARATIONS.contains(&node.kind());
        let name = |node| parsed.field(node, "name");
        let package_line = parsed.nodes_of(&["package_declaration"]).next();
        let package = package_line.and_then(|line| children(line).pop());
        let mains = parsed.nodes_of(&["method_declaration"]).filter(|&method| name(method) == "main");
        let holders = |method| ancestors(method).filter(is_type).map(name).collect::<Vec<_>>();
        let mut main_class = mains.map(holders).min_by_key(|names| *names != ["Main"]).unwrap_or_default();
        main_class.reverse();
        Self {
            package_line,
            package: package.map_or("", |name| parsed.text_of(name)).split_whitespace().collect(),
            types: children(parsed.root()).into_iter().filter(is_type).map(name).collect(),
            public_type: public_type(parsed),
            main_class,
        }
    }
}

/// It goes by the tokens, which survive a syntax error that breaks up the tree.
fn public_type<'a>(parsed: &Parsed<'a>) -> Option<&'a str> {
    let tokens = parsed.nodes().filter(|node| node.child_count() == 0 && !node.kind().ends_with("comment"));
    let mut depth = 0;
    let outside = tokens.filter(|token| {
        depth += i32::from(token.kind() == "{") - i32::from(token.kind() == "}");
        depth == 0
    });
    outside
        .map(|token| parsed.text_of(token))
        .skip_while(|&word| word != "public")
        .skip_while(|word| !["class", "interface", "enum", "record"].contains(word))
        .nth(1)
        .filter(|name| name.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first)))
}
