//! The checked copy of a C or C++ program. The compiler numbers its lines as the user's.

use crate::locate::suspect::{Cause, SuspectLine};
use crate::source::code::Code;
use crate::source::imports::after_includes;
use crate::source::syntax::Rewriter;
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
    pub fn new(source: &Source, root: Code<'_>) -> Self {
        let (mut rewriter, mut unset) = (Rewriter::default(), Vec::new());
        after_includes(&mut rewriter, root.file, DECLARATIONS);
        // A macro that hides a loop reads as an error, and a statement put after it would become its body.
        for (_, body) in root.functions().filter(|(_, body)| !body.has_error()) {
            rewriter.insert(body.start() + 1, " CASTLE_CALLED ");
            for node in body.descendants() {
                if let Some(separator) = separator_before(node) {
                    rewriter.insert(node.start(), format!(" castle_line = {}{separator} ", node.lines().0));
                }
                for name in unset_variables(node) {
                    rewriter.insert(
                        node.end(),
                        format!(" castle_fill({}, &{name}, sizeof {name});", unset.len()),
                    );
                    unset.push(SuspectLine::at(node, Cause::Uninitialised));
                }
            }
        }
        let mut source = source.with_main_text(rewriter.apply(root.file));
        let runtime = include_str!("checks.c").replace("CASTLE_FILL_FILE", FILL_FILE);
        source.siblings.push(SourceFile::new("castle_checks.c", runtime.as_bytes()));
        Self { source, unset }
    }
}

/// The line is noted before a statement, or within one where no other statement may go.
fn separator_before(node: Code<'_>) -> Option<char> {
    let parent = node.parent()?;
    let is_expression = node.kind().ends_with("_expression");
    let is_in_heading = parent.kind() == "condition_clause"
        || parent.kind() == "for_statement" && parent.loop_body() != Some(node)
        || parent.kind() == "parenthesized_expression" && parent.parent()?.kind().ends_with("_statement");
    let is_statement = node.kind().ends_with("_statement") && node.kind() != "case_statement"
        || matches!(node.kind(), "declaration" | "for_range_loop");
    if is_statement && parent.is_list_of_statements() {
        Some(';')
    } else {
        (is_expression && (is_in_heading || parent.kind() == "expression_statement")).then_some(',')
    }
}

/// The numbers, and arrays of numbers, that the declaration `node` leaves without a value.
fn unset_variables(node: Code<'_>) -> Vec<Code<'_>> {
    let is_plain = node.kind() == "declaration"
        && node.parent().is_some_and(Code::is_list_of_statements)
        && node
            .first_child()
            .is_some_and(|first| matches!(first.kind(), "primitive_type" | "sized_type_specifier"))
        && !node.has_modifier("static");
    let is_bare =
        |declarator: &Code<'_>| is_plain && matches!(declarator.kind(), "identifier" | "array_declarator");
    node.fields("declarator").into_iter().filter(is_bare).filter_map(Code::declared_name).collect()
}
