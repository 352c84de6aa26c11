//! What each grammar calls the shapes that they all share, and what its collections' methods do.

/// The kinds of node, as tree-sitter names them.
pub struct Facts {
    /// They hold statements that run in order.
    pub blocks: &'static [&'static str],
    /// They hold declarations, or whatever a directive guards.
    pub sections: &'static [&'static str],
    pub loops: &'static [&'static str],
    pub functions: &'static [&'static str],
    pub lambda: &'static str,
    /// Of variables.
    pub declarations: &'static [&'static str],
    pub binaries: &'static [&'static str],
    pub assignments: &'static [&'static str],
    pub subscript: &'static str,
    pub member: &'static str,
    /// Tuples, lists and braced initializers.
    pub sequences: &'static [&'static str],
    pub strings: &'static [&'static str],
    /// Each verb's names, with spaces between them.
    verbs: [(Verb, &'static str); 3],
    /// Their functions change their first argument, as `heapq.heappush` does.
    pub helpers: &'static [&'static str],
}

/// What a function of the standard library does to a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Add,
    Take,
    /// Any other change.
    Change,
}

impl Facts {
    pub fn verb(&self, name: &str) -> Option<Verb> {
        self.verbs
            .iter()
            .find(|(_, names)| names.split(' ').any(|known| known == name))
            .map(|&(verb, _)| verb)
    }
}

/// C++ too: its grammar extends C's.
pub const C: Facts = Facts {
    blocks: &["compound_statement"],
    sections: &["translation_unit", "preproc_if", "preproc_ifdef"],
    loops: &["for_statement", "while_statement", "do_statement", "for_range_loop"],
    functions: &["function_definition"],
    lambda: "lambda_expression",
    declarations: &["declaration", "field_declaration"],
    binaries: &["binary_expression"],
    assignments: &["assignment_expression"],
    subscript: "subscript_expression",
    member: "field_expression",
    sequences: &["initializer_list"],
    strings: &["string_literal", "raw_string_literal", "concatenated_string"],
    verbs: [
        (Verb::Add, "push push_back push_front emplace emplace_back emplace_front insert"),
        (Verb::Take, "pop pop_back pop_front erase"),
        (Verb::Change, "clear fill memcpy memset sort"),
    ],
    helpers: &[],
};

pub const JAVA: Facts = Facts {
    blocks: &["block"],
    sections: &["program", "class_body"],
    loops: &["for_statement", "while_statement", "do_statement", "enhanced_for_statement"],
    functions: &["method_declaration", "constructor_declaration"],
    declarations: &["local_variable_declaration", "field_declaration"],
    subscript: "array_access",
    member: "field_access",
    sequences: &["array_initializer"],
    verbs: [
        (Verb::Add, "add addAll addFirst addLast append offer offerFirst offerLast push put"),
        (Verb::Take, "poll pollFirst pollLast pop remove removeFirst removeLast"),
        (Verb::Change, "clear fill removeAll removeIf set sort"),
    ],
    helpers: &["Arrays", "Collections"],
    ..C
};

pub const PYTHON: Facts = Facts {
    blocks: &["block", "module"],
    sections: &[],
    loops: &["for_statement", "while_statement"],
    functions: &["function_definition"],
    lambda: "lambda",
    declarations: &[],
    binaries: &["binary_operator", "boolean_operator", "comparison_operator"],
    assignments: &["assignment", "augmented_assignment"],
    subscript: "subscript",
    member: "attribute",
    sequences: &["tuple", "list", "expression_list", "pattern_list", "tuple_pattern"],
    strings: &["string", "concatenated_string"],
    verbs: [
        (Verb::Add, "add append appendleft extend heappush insert put"),
        (Verb::Take, "discard heappop pop popleft remove"),
        (Verb::Change, "clear sort update"),
    ],
    helpers: &["heapq"],
};
