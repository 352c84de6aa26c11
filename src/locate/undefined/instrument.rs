//! The checked copy of a C or C++ program. The compiler numbers its lines as the user's.

use tree_sitter::Node;

use crate::locate::parsed_file::{ParsedFile, is_block};
use crate::locate::suspect::{Cause, SuspectLine};
use crate::source::syntax::{Splice, apply, declared_name, descendants, lines_of, loop_body};
use crate::source::{Source, SourceFile};

/// It tells a run how many variables to fill, and with which byte.
pub const FILL_FILE: &str = "castle.fill";

/// The rest is in a file of its own, so that its headers cannot clash with the user's names.
const DECLARATIONS: &str = r#"#ifdef __cplusplus
extern "C" {
#endif
extern volatile int castle_line;
void castle_return(int *line);
void castle_fill(int variable, void *start, __SIZE_TYPE__ bytes);
#ifdef __cplusplus
}
#endif
#define CASTLE_CALLED int castle_caller __attribute__((cleanup(castle_return))) = castle_line;
"#;

pub struct CheckedCopy {
    pub source: Source,
    /// The declaration of each variable that is filled, in the order of their numbers.
    pub unset: Vec<SuspectLine>,
}

impl CheckedCopy {
    pub fn new(source: &Source, code: &ParsedFile<'_>) -> Self {
        let place = code.after_includes();
        let line = code.text[..place].matches('\n').count() + 1;
        let mut splices = vec![Splice::insert(place, format!("{DECLARATIONS}#line {line}\n"))];
        let mut unset = Vec::new();
        // A macro that hides a loop reads as an error, and a statement put after it would become its body.
        for function in code.functions().filter(|function| !function.body.has_error()) {
            splices.push(Splice::insert(function.body.start_byte() + 1, " CASTLE_CALLED "));
            for node in descendants(function.body) {
                splices.extend(track_line(node));
                for name in unset_variables(code, node) {
                    let name = code.text_of(name);
                    let fill = format!(" castle_fill({}, &{name}, sizeof {name});", unset.len());
                    splices.push(Splice::insert(node.end_byte(), fill));
                    unset.push(code.suspect(node, Cause::Uninitialised));
                }
            }
        }
        let mut source = source.with_main_text(apply(code.text, splices));
        let runtime = include_str!("checks.c").replace("CASTLE_FILL_FILE", FILL_FILE);
        source.siblings.push(SourceFile::new("castle_checks.c", runtime.as_bytes()));
        Self { source, unset }
    }
}

/// Notes the line before a statement, or within one where no other statement may go.
fn track_line(node: Node<'_>) -> Option<Splice> {
    let parent = node.parent()?;
    let is_expression = node.kind().ends_with("_expression");
    let is_in_heading = parent.kind() == "condition_clause"
        || parent.kind() == "for_statement" && loop_body(parent) != Some(node)
        || parent.kind() == "parenthesized_expression" && parent.parent()?.kind().ends_with("_statement");
    let is_statement = node.kind().ends_with("_statement") && node.kind() != "case_statement"
        || matches!(node.kind(), "declaration" | "for_range_loop");
    let separator = if is_statement && is_block(parent) {
        ';'
    } else if is_expression && (is_in_heading || parent.kind() == "expression_statement") {
        ','
    } else {
        return None;
    };
    Some(Splice::insert(node.start_byte(), format!(" castle_line = {}{separator} ", lines_of(node).0)))
}

/// The numbers, and arrays of numbers, that the declaration `node` leaves without a value.
fn unset_variables<'a>(code: &ParsedFile<'_>, node: Node<'a>) -> Vec<Node<'a>> {
    let is_plain = node.kind() == "declaration"
        && node.parent().is_some_and(is_block)
        && node
            .child(0)
            .is_some_and(|first| matches!(first.kind(), "primitive_type" | "sized_type_specifier"))
        && !code.text_of(node).contains("static ");
    let mut cursor = node.walk();
    let declarators = node.children_by_field_name("declarator", &mut cursor).filter(|_| is_plain);
    declarators
        .filter(|declarator| matches!(declarator.kind(), "identifier" | "array_declarator"))
        .filter_map(declared_name)
        .collect()
}
