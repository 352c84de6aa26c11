//! Errors from the standard library: a global that takes one of its names, and a type that it
//! cannot compare.

use super::advice::{Advice, Step};
use crate::locate::Diagnostic;
use crate::source::code::Code;
use crate::source::syntax::Splice;
use crate::source::{Lint, Source, pattern};

/// The names in the C, POSIX and C++ libraries that solutions give to their globals.
const LIBRARY_NAMES: &str = "access advance alarm array begin byte clock close copy count data deque distance div dup empty end equal exit exp fill find floor free gamma get hash index j0 j1 jn kill left less link list log map max merge min move next pair partition pause pipe plus pow prev queue raise rand random rank read reduce ref remove rename replace reverse right rotate round sample search select set signal size sleep sort stack step swap sync tie time times unique visit wait write y0 y1 yn";

pub fn steps(source: &Source, root: Code<'_>, errors: &[&Diagnostic<'_>]) -> Vec<Step> {
    let clash = pattern("different kind of|is ambiguous|conflicting (types|declaration)|ambiguating new");
    let uncomparable =
        pattern(r"no match for .operator[<>].|invalid operands to binary expression \(.const ");
    let mut steps: Vec<Step> = Vec::new();
    for error in errors {
        if uncomparable.is_match(error.message) && error.is_in_library() {
            steps.push(Step {
                advice: Advice::for_error(error, Lint::MissingComparison),
                splices: Vec::new(),
            });
        }
        let words = || error.message.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let quoted = error.message.split(['\'', '‘', '’']).nth(1).unwrap_or_default();
        let is_suspect =
            |word: &&str| quoted.contains(word) && LIBRARY_NAMES.split(' ').any(|name| name == *word);
        for name in words().filter(|_| clash.is_match(error.message)).filter(is_suspect) {
            let globals = root
                .children()
                .into_iter()
                .flat_map(|outer| outer.fields("declarator"))
                .filter_map(Code::declared_name);
            // Two globals of one name clash with each other.
            let [global] = globals.filter(|&global| global.text() == name).collect::<Vec<_>>()[..] else {
                continue;
            };
            if !steps.iter().any(|step| step.advice.name == name) {
                steps.push(Step {
                    advice: Advice::at(global, Lint::NameClash).about(name),
                    splices: rename(source, root, name),
                });
            }
        }
    }
    steps
}

/// Nothing, if a bare `name` might also mean a member, or be used in another file.
fn rename(source: &Source, root: Code<'_>, name: &str) -> Vec<Splice> {
    let new_name = format!("my_{name}");
    let word = pattern(&format!(r"\b{name}\b"));
    let is_member = root.of_kinds(&["field_identifier"]).any(|field| {
        field.text() == name && field.parent().is_some_and(|parent| parent.kind() != "field_expression")
    });
    if is_member
        || root.file.contains(&new_name)
        || source.files().any(|file| file.name != root.file_name && word.is_match(&file.text))
    {
        return Vec::new();
    }
    let is_in_std = |at: usize| root.file[..at].ends_with("std::");
    let uses = root.occurrences(name).filter(|node| node.kind() == "identifier" && !is_in_std(node.start()));
    let in_macros = root
        .of_kinds(&["preproc_arg"])
        .map(|body| Splice::replace(body.range(), word.replace_all(body.text(), &*new_name)));
    uses.map(|node| Splice::replace(node.range(), &new_name)).chain(in_macros).collect()
}
