//! Tells C++ from C.

use super::code::Code;
use super::imports::includes;
use super::parsed::Parsed;
use super::syntax::Grammar;

/// Whether `text` has something that C++ allows and C does not.
pub fn looks_like_cpp(text: &str) -> bool {
    let Some(parsed) = Parsed::new(Grammar::Cpp, text) else { return false };
    let root = parsed.root();
    let has_header =
        |wanted: fn(&str) -> bool| includes(root).any(|include| !include.is_local() && wanted(include.path));
    let is_defined = |name: &str| {
        let defines =
            |node: Code<'_>| node.field_text("declarator") == name || node.field_text("name") == name;
        root.of_kinds(&["type_definition", "preproc_def"]).any(defines)
    };
    let lacks_bool = !has_header(|path| path == "stdbool.h") && !is_defined("bool");
    // C knows a struct by its bare name only through a typedef.
    let is_used_bare = |name: &str| {
        !is_defined(name)
            && root
                .occurrences(name)
                .any(|node| node.parent().is_some_and(|user| user.kind() != "struct_specifier"))
    };
    has_header(|path| !path.ends_with(".h") || path.contains("++"))
        || root.descendants().any(|node| match node.kind() {
            "using_declaration"
            | "qualified_identifier"
            | "reference_declarator"
            | "template_declaration"
            | "class_specifier"
            | "new_expression"
            | "for_range_loop" => true,
            "primitive_type" => lacks_bool && node.text() == "bool",
            "struct_specifier" => {
                let name = node.field_text("name");
                node.field("body").is_some() && !name.is_empty() && is_used_bare(name)
            }
            _ => false,
        })
}
