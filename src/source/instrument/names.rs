//! What a program's names stand for, wherever they are used.

use std::collections::HashSet;

use crate::source::code::Code;
use crate::source::syntax::Grammar;
use crate::source::{types, variables};

#[derive(Default)]
pub struct Names<'a> {
    /// Not those that are only ever C arrays. Python needs none, since any name can be logged.
    pub variables: HashSet<&'a str>,
    pub functions: HashSet<&'a str>,
    pub void_functions: HashSet<&'a str>,
    pub macros: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn of(root: Code<'a>) -> Self {
        let mut names = Self::default();
        if root.grammar != Grammar::Python {
            let variables = variables::find(root).into_iter();
            let values =
                variables.filter(|variable| !(root.grammar.is_c() && types::is_array(&variable.kind)));
            names.variables.extend(values.map(|variable| variable.name));
        }
        for code in root.descendants() {
            let Some((name, _)) = code.function() else { continue };
            names.functions.insert(name.text());
            // A constructor has no type, and `auto` may turn out to be `void`.
            if matches!(code.field_text("type"), "" | "void" | "auto") {
                names.void_functions.insert(name.text());
            }
        }
        let macros = root.of_kinds(&["preproc_def", "preproc_function_def"]);
        names.macros.extend(macros.map(|definition| definition.field_text("name")));
        names
    }
}

/// The different identifiers in `parts`.
pub fn mentioned<'a>(parts: impl IntoIterator<Item = Code<'a>>) -> Vec<String> {
    let identifiers = parts.into_iter().flat_map(|part| part.of_kinds(&["identifier", "field_identifier"]));
    let mut names: Vec<String> = identifiers.map(|name| name.text().to_owned()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// The variables that `statement` may change.
pub fn changed(statement: Code<'_>) -> Vec<String> {
    let targets = statement.descendants().filter_map(|code| match code.kind() {
        "delete_statement" => code.first_child(),
        "variable_declarator" | "init_declarator" => code.declared_name().or(code.first_child()),
        "declaration" => code.declared_name(),
        _ => code.written().or_else(|| code.call().filter(|call| call.verb().is_some())?.collection()),
    });
    mentioned(targets.map(outermost_variable))
}

/// `a` in `a[i].b`.
fn outermost_variable(target: Code<'_>) -> Code<'_> {
    let has_inner = |code: &Code<'_>| {
        ["array", "object", "value", "argument", "function"].iter().any(|field| code.field(field).is_some())
    };
    std::iter::successors(Some(target), |code| code.first_child().filter(|_| has_inner(code)))
        .last()
        .unwrap_or(target)
}
