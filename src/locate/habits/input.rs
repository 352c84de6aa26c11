//! Where a program reads, and where it takes its input from something other than standard input.

use super::unused::is_unreachable;
use crate::source::code::{Code, Invocation};
use crate::source::in_place::{remove, replace};
use crate::source::pattern;
use crate::source::syntax::{Grammar, Splice};

/// The calls that read input, and C++'s outermost `cin >> ...`, in the order of the text.
pub fn reads<'a>(root: Code<'a>) -> impl Iterator<Item = Code<'a>> {
    let reader = pattern("(?i)^(input|read_?(line|lines|int)?|next_?(int|line|long)?|f?scanf(_s)?)$");
    let extraction = pattern(r"^(std::)?\w*in\s*>>");
    root.descendants().filter(move |&node| match node.call() {
        Some(call) => reader.is_match(call.name.text()),
        None => {
            node.kind() == "binary_expression"
                && extraction.is_match(node.text())
                && node.parent().is_some_and(|outer| outer.field_text("operator") != ">>")
        }
    })
}

/// The prompts of Python's `input("N: ")`, which go to standard output.
pub fn prompts(root: Code<'_>) -> Vec<Code<'_>> {
    let calls = root.calls().filter(|call| {
        root.grammar == Grammar::Python && call.receiver.is_none() && call.name.text() == "input"
    });
    let prompts = calls.filter_map(|call| call.arguments.first().copied());
    prompts.filter(|&prompt| !matches!(prompt.text(), "''" | "\"\"") && !is_unreachable(prompt)).collect()
}

/// A file or a string that a program reads in place of standard input.
pub struct Redirect<'a> {
    pub node: Code<'a>,
    pub is_file: bool,
    /// It takes effect only under a condition, such as being run at home.
    pub is_guarded: bool,
    pub has_absolute_path: bool,
    /// What makes the program read standard input, with its lines in place.
    pub undoing: Vec<Splice>,
}

pub fn redirects<'a>(root: Code<'a>) -> Vec<Redirect<'a>> {
    let absolute = pattern(r#"^\w*["']+([A-Za-z]:[\\/]|/(Users|home)/)"#);
    let mut redirects: Vec<Redirect<'a>> = Vec::new();
    for node in root.descendants() {
        let Some((is_file, stand_in)) = origin(root, node) else { continue };
        // In `new FileReader(new File(path))`, the outer call is enough.
        if redirects.last().is_some_and(|outer| outer.node.end() >= node.end()) {
            continue;
        }
        let statement = node.statement().unwrap_or(node);
        let is_whole =
            pattern(r"^((sys\.)?stdin\s*=|System\.setIn|(std::)?freopen)").is_match(statement.text());
        let mut undoing = if is_whole { remove(&[statement]) } else { vec![replace(node, &stand_in)] };
        if node.kind() == "declaration" {
            undoing.extend(remove(&closings(root, node)));
        }
        let is_conditional = |outer: Code<'_>| {
            matches!(outer.kind(), "if_statement" | "conditional_expression" | "ternary_expression")
                && !outer.field_text("condition").contains("__name__")
                || root.grammar == Grammar::Python && outer.kind() == "try_statement"
        };
        let is_guarded = node.is_under_directive() || node.ancestors().any(is_conditional);
        let has_absolute_path = is_file
            && values_in(root, node).any(|value| {
                value.descendants().any(|part| part.is_string() && absolute.is_match(part.text()))
            });
        redirects.push(Redirect { node, is_file, is_guarded, has_absolute_path, undoing });
    }
    redirects
}

/// If `node` opens a file or a pasted input for reading: whether it is a file, and what to write in
/// its place.
fn origin(root: Code<'_>, node: Code<'_>) -> Option<(bool, String)> {
    let is_pasted = || values_in(root, node).any(|value| holds_input(value.text()));
    if node.kind() == "declaration" {
        let stream = node.field_text("type").trim_start_matches("std::");
        let name = node.declared_name().filter(|_| stream.ends_with("stream"))?.text();
        let is_input = stream == "ifstream" || stream.ends_with("stringstream") && is_pasted();
        return is_input.then(|| (stream == "ifstream", format!("std::istream& {name} = std::cin;")));
    }
    let call = node.call()?;
    let first = call.arguments.first()?.text();
    let writes =
        call.arguments.iter().skip(1).any(|&mode| pattern(r#"^(mode=)?["'][wa]"#).is_match(mode.text()));
    if writes || first == "0" || first.contains("stdin") {
        return None;
    }
    let reader = "new java.io.InputStreamReader(System.in)";
    let is_scanned = || {
        node.parent()
            .and_then(|list| list.parent()?.call())
            .is_some_and(|outer| outer.name.text().ends_with("Scanner"))
    };
    let (is_file, stand_in) = match (call.name.text().rsplit('.').next()?, root.grammar) {
        ("open", Grammar::Python) => (true, "open(0)"),
        ("fopen" | "freopen", _) => (true, "stdin"),
        ("FileInputStream", _) => (true, "System.in"),
        ("FileReader", _) => (true, reader),
        ("File", Grammar::Java) if is_scanned() => (true, "System.in"),
        ("StringIO", _) if is_pasted() => (false, "open(0)"),
        ("ByteArrayInputStream", _) if is_pasted() => (false, "System.in"),
        ("StringReader", _) if is_pasted() => (false, reader),
        ("Scanner", _) if is_pasted() && call.arguments[0].call().is_none() => {
            (false, "new java.util.Scanner(System.in)")
        }
        _ => return None,
    };
    Some((is_file, stand_in.to_owned()))
}

/// The statements that open or close the stream which `declaration` declares.
fn closings<'a>(root: Code<'a>, declaration: Code<'_>) -> Vec<Code<'a>> {
    let name = declaration.declared_name().map(|name| name.text());
    let is_of_stream = |call: &Invocation<'_>| {
        matches!(call.name.text(), "open" | "close") && call.receiver.map(|stream| stream.text()) == name
    };
    root.calls().filter(is_of_stream).filter_map(|call| call.whole.statement()).collect()
}

/// `node`, and whatever is assigned to the variables that it names.
fn values_in<'a>(root: Code<'a>, node: Code<'a>) -> impl Iterator<Item = Code<'a>> {
    let names = node.descendants().filter(|part| part.kind() == "identifier").map(|name| name.text());
    let assigned = |mention: Code<'a>| {
        let assignment = mention.parent().filter(|parent| {
            parent.kind().starts_with("assignment") || parent.kind().ends_with("_declarator")
        })?;
        assignment.children().pop().filter(|&value| value != mention)
    };
    [node].into_iter().chain(names.flat_map(move |name| root.occurrences(name).filter_map(assigned)))
}

/// Whether `text` has a row of numbers or several, however they are quoted.
pub(super) fn holds_input(text: &str) -> bool {
    pattern(r"\d(\s|\\[rn])+-?\d").find_iter(text).count() >= 3
}
