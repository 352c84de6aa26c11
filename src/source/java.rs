//! What a Java file declares.

use super::code::Code;

pub const TYPE_DECLARATIONS: &[&str] = &[
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
    "annotation_type_declaration",
];

pub struct Outline<'a> {
    pub package_line: Option<Code<'a>>,
    /// Empty for the default package.
    pub package: String,
    /// The types that are not nested.
    pub types: Vec<&'a str>,
    pub public_type: Option<&'a str>,
    /// The class to run, after the classes that hold it. `Main` is preferred to others.
    pub main_class: Vec<&'a str>,
    pub main: Option<Code<'a>>,
}

impl<'a> Outline<'a> {
    pub fn of(root: Code<'a>) -> Self {
        let is_type = |node: &Code<'_>| TYPE_DECLARATIONS.contains(&node.kind());
        let name = |node: Code<'a>| node.field_text("name");
        let package_line = root.of_kinds(&["package_declaration"]).next();
        let package = package_line.and_then(|line| line.children().pop());
        let mains = root.of_kinds(&["method_declaration"]).filter(|&method| name(method) == "main");
        let holders = |method: Code<'a>| method.ancestors().filter(is_type).map(name).collect::<Vec<_>>();
        let main = mains.min_by_key(|&main| (holders(main) != ["Main"], !is_classic_main(main)));
        let mut main_class = main.map(holders).unwrap_or_default();
        main_class.reverse();
        Self {
            package_line,
            package: package.map_or("", |name| name.text()).split_whitespace().collect(),
            types: root.children().into_iter().filter(is_type).map(name).collect(),
            public_type: public_type(root),
            main_class,
            main,
        }
    }
}

/// Whether any version of Java can start at `method`.
pub fn is_classic_main(method: Code<'_>) -> bool {
    let is_in_interface = method.parent().is_some_and(|body| body.kind() == "interface_body");
    method.has_modifier("static")
        && (method.has_modifier("public") || is_in_interface)
        && method.field_text("parameters").contains(['[', '.'])
}

/// It goes by the tokens, which survive a syntax error that breaks up the tree.
fn public_type(root: Code<'_>) -> Option<&str> {
    let mut depth = 0;
    let outside = root.tokens().filter(|token| {
        depth += i32::from(token.kind() == "{") - i32::from(token.kind() == "}");
        depth == 0
    });
    outside
        .map(|token| token.text())
        .skip_while(|&word| word != "public")
        .skip_while(|word| !["class", "interface", "enum", "record"].contains(word))
        .nth(1)
        .filter(|name| name.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first)))
}
