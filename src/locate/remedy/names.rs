//! Errors from the standard library: a global that takes one of its names, and a type that it
//! cannot compare.

use super::Step;
use crate::locate::compiler::Diagnostic;
use crate::locate::parsed_file::ParsedFile;
use crate::source::syntax::{Splice, children, declared_name};
use crate::source::{Lint, Source, pattern};

/// The names in the C, POSIX and C++ libraries that solutions give to their globals.
const LIBRARY_NAMES: &str = "access advance alarm array begin byte clock close copy count data deque distance div dup empty end equal exit exp fill find floor free gamma get hash index j0 j1 jn kill left less link list log map max merge min move next pair partition pause pipe plus pow prev queue raise rand random rank read reduce ref remove rename replace reverse right rotate round sample search select set signal size sleep sort stack step swap sync tie time times unique visit wait write y0 y1 yn";

pub fn steps(source: &Source, code: &ParsedFile<'_>, errors: &[&Diagnostic<'_>]) -> Vec<Step> {
    let clash = pattern("different kind of|is ambiguous|conflicting (types|declaration)|ambiguating new");
    let uncomparable =
        pattern(r"no match for .operator[<>].|invalid operands to binary expression \(.const ");
    let mut steps: Vec<Step> = Vec::new();
    for error in errors {
        if uncomparable.is_match(error.message) && error.is_in_library() {
            steps.push(Step { advice: error.advice(Lint::MissingComparison), splices: Vec::new() });
        }
        let words = || error.message.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let quoted = error.message.split(['\'', '‘', '’']).nth(1).unwrap_or_default();
        let is_suspect =
            |word: &&str| quoted.contains(word) && LIBRARY_NAMES.split(' ').any(|name| name == *word);
        for name in words().filter(|_| clash.is_match(error.message)).filter(is_suspect) {
            let globals = children(code.root()).into_iter().flat_map(|outer| {
                let declarators: Vec<_> =
                    outer.children_by_field_name("declarator", &mut outer.walk()).collect();
                declarators.into_iter().filter_map(declared_name)
            });
            // Two globals of one name clash with each other.
            let [global] = globals.filter(|&global| code.text_of(global) == name).collect::<Vec<_>>()[..]
            else {
                continue;
            };
            if !steps.iter().any(|step| step.advice.name == name) {
                steps.push(Step {
                    advice: code.advice(global, Lint::NameClash).about(name),
                    splices: rename(source, code, name),
                });
            }
        }
    }
    steps
}

/// Nothing, if a bare `name` might also mean a member, or be used in another file.
fn rename(source: &Source, code: &ParsedFile<'_>, name: &str) -> Vec<Splice> {
    let new_name = format!("my_{name}");
    let word = pattern(&format!(r"\b{name}\b"));
    let is_member = code.nodes_of(&["field_identifier"]).any(|field| {
        code.text_of(field) == name
            && field.parent().is_some_and(|parent| parent.kind() != "field_expression")
    });
    if is_member
        || code.text.contains(&new_name)
        || source.files().any(|file| file.name != code.name && word.is_match(&file.text))
    {
        return Vec::new();
    }
    let is_in_std = |at: usize| code.text[..at].ends_with("std::");
    let uses =
        code.mentions(name).filter(|node| node.kind() == "identifier" && !is_in_std(node.start_byte()));
    let in_macros = code
        .nodes_of(&["preproc_arg"])
        .map(|body| Splice::replace(body.byte_range(), word.replace_all(code.text_of(body), &*new_name)));
    uses.map(|node| Splice::replace(node.byte_range(), &new_name)).chain(in_macros).collect()
}
