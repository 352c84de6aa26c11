//! Where a program reads, and where it takes its input from something other than standard input.

use tree_sitter::Node;

use crate::locate::parsed_file::{ParsedFile, is_string, is_under_directive, statement_of};
use crate::source::pattern;
use crate::source::syntax::{Call, Grammar, Splice, ancestors, children, declared_name, descendants};

/// The calls that read input, and C++'s outermost `cin >> ...`, in the order of the text.
pub fn reads<'a>(code: &'a ParsedFile<'_>) -> impl Iterator<Item = Node<'a>> {
    let reader = pattern("(?i)^(input|read_?(line|lines|int)?|next_?(int|line|long)?|f?scanf(_s)?)$");
    let extraction = pattern(r"^(std::)?\w*in\s*>>");
    code.nodes().filter(move |&node| match Call::of(node) {
        Some(call) => reader.is_match(code.text_of(call.name)),
        None => {
            node.kind() == "binary_expression"
                && extraction.is_match(code.text_of(node))
                && node.parent().is_some_and(|outer| code.field(outer, "operator") != ">>")
        }
    })
}

/// A file or a string that a program reads in place of standard input.
pub struct Redirect<'a> {
    pub node: Node<'a>,
    pub is_file: bool,
    /// It takes effect only under a condition, such as being run at home.
    pub is_guarded: bool,
    pub has_absolute_path: bool,
    /// What makes the program read standard input, with its lines in place.
    pub undoing: Vec<Splice>,
}

pub fn redirects<'a>(code: &'a ParsedFile<'_>) -> Vec<Redirect<'a>> {
    let absolute = pattern(r#"^\w*["']+([A-Za-z]:[\\/]|/(Users|home)/)"#);
    let mut redirects: Vec<Redirect<'a>> = Vec::new();
    for node in code.nodes() {
        let Some((is_file, stand_in)) = origin(code, node) else { continue };
        // In `new FileReader(new File(path))`, the outer call is enough.
        if redirects.last().is_some_and(|outer| outer.node.end_byte() >= node.end_byte()) {
            continue;
        }
        let statement = statement_of(node);
        let is_whole =
            pattern(r"^((sys\.)?stdin\s*=|System\.setIn|(std::)?freopen)").is_match(code.text_of(statement));
        let mut undoing =
            if is_whole { code.remove(&[statement]) } else { vec![code.replace(node, &stand_in)] };
        if node.kind() == "declaration" {
            undoing.extend(code.remove(&closings(code, node)));
        }
        let is_conditional = |outer: Node<'_>| {
            matches!(outer.kind(), "if_statement" | "conditional_expression" | "ternary_expression")
                && !code.field(outer, "condition").contains("__name__")
                || code.grammar == Grammar::Python && outer.kind() == "try_statement"
        };
        let is_guarded = is_under_directive(node) || ancestors(node).any(is_conditional);
        let has_absolute_path = is_file
            && values_in(code, node).any(|value| {
                descendants(value).any(|part| is_string(part) && absolute.is_match(code.text_of(part)))
            });
        redirects.push(Redirect { node, is_file, is_guarded, has_absolute_path, undoing });
    }
    redirects
}

/// If `node` opens a file or a pasted board for reading: whether it is a file, and what to write in
/// its place.
fn origin(code: &ParsedFile<'_>, node: Node<'_>) -> Option<(bool, String)> {
    let is_pasted = || values_in(code, node).any(|value| holds_board(code.text_of(value)));
    if node.kind() == "declaration" {
        let stream = code.field(node, "type").trim_start_matches("std::");
        let name = code.text_of(declared_name(node).filter(|_| stream.ends_with("stream"))?);
        let is_input = stream == "ifstream" || stream.ends_with("stringstream") && is_pasted();
        return is_input.then(|| (stream == "ifstream", format!("std::istream& {name} = std::cin;")));
    }
    let call = Call::of(node)?;
    let first = code.text_of(*call.arguments.first()?);
    let writes = call
        .arguments
        .iter()
        .skip(1)
        .any(|&mode| pattern(r#"^(mode=)?["'][wa]"#).is_match(code.text_of(mode)));
    if writes || first == "0" || first.contains("stdin") {
        return None;
    }
    let reader = "new java.io.InputStreamReader(System.in)";
    let is_scanned = || {
        node.parent()
            .and_then(|list| Call::of(list.parent()?))
            .is_some_and(|outer| code.text_of(outer.name).ends_with("Scanner"))
    };
    let (is_file, stand_in) = match (code.text_of(call.name).rsplit('.').next()?, code.grammar) {
        ("open", Grammar::Python) => (true, "open(0)"),
        ("fopen" | "freopen", _) => (true, "stdin"),
        ("FileInputStream", _) => (true, "System.in"),
        ("FileReader", _) => (true, reader),
        ("File", Grammar::Java) if is_scanned() => (true, "System.in"),
        ("StringIO", _) if is_pasted() => (false, "open(0)"),
        ("ByteArrayInputStream", _) if is_pasted() => (false, "System.in"),
        ("StringReader", _) if is_pasted() => (false, reader),
        ("Scanner", _) if is_pasted() && Call::of(call.arguments[0]).is_none() => {
            (false, "new java.util.Scanner(System.in)")
        }
        _ => return None,
    };
    Some((is_file, stand_in.to_owned()))
}

/// The statements that open or close the stream which `declaration` declares.
fn closings<'a>(code: &'a ParsedFile<'_>, declaration: Node<'_>) -> Vec<Node<'a>> {
    let name = declared_name(declaration).map(|name| code.text_of(name));
    let is_of_stream = |call: &Call<'_>| {
        matches!(code.text_of(call.name), "open" | "close")
            && call.receiver.map(|stream| code.text_of(stream)) == name
    };
    code.calls().filter(is_of_stream).map(|call| statement_of(call.node)).collect()
}

/// `node`, and whatever is assigned to the variables that it names.
fn values_in<'a>(code: &'a ParsedFile<'_>, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let names = descendants(node).filter(|part| part.kind() == "identifier").map(|name| code.text_of(name));
    let assigned = |mention: Node<'a>| {
        let assignment = mention.parent().filter(|parent| {
            parent.kind().starts_with("assignment") || parent.kind().ends_with("_declarator")
        })?;
        children(assignment).pop().filter(|&value| value != mention)
    };
    [node].into_iter().chain(names.flat_map(move |name| code.mentions(name).filter_map(assigned)))
}

/// Whether `text` has the rows of a board in it, however they are quoted.
fn holds_board(text: &str) -> bool {
    pattern(r"[01] [01] [01]").find_iter(text).count() >= 3
}
