//! The statements that print, and which of them prints the answer.

use tree_sitter::Node;

use super::input::reads;
use crate::locate::parsed_file::{ParsedFile, is_string, is_under_directive, loops_around};
use crate::source::pattern;
use crate::source::syntax::{Call, Function, Grammar, ancestors, children, descendants};

pub struct Print<'a> {
    pub statement: Node<'a>,
    /// The expressions that it prints, apart from fixed text.
    pub values: Vec<Node<'a>>,
    /// It prints several values, or text with more than spaces.
    pub is_decorated: bool,
    /// It depends on a switch such as `DEBUG`, so it may never run.
    pub is_switched: bool,
    /// The Java writer that holds its text until it is flushed.
    pub buffer: Option<&'a str>,
    /// What goes before and after a value, to print that alone in the same way.
    pub frame: (String, &'static str),
}

/// The statements that may print to standard output, from the likeliest to print the answer: that
/// one has a value, is outside the game's loops, and comes last in `main`.
pub fn prints<'a>(code: &'a ParsedFile<'_>) -> Vec<Print<'a>> {
    let reads: Vec<_> = reads(code).collect();
    // A loop that reads is the loop over the cases.
    let is_of_game =
        |outer: &Node<'_>| !reads.iter().any(|read| outer.byte_range().contains(&read.start_byte()));
    let statements = code.nodes_of(&["expression_statement"]);
    let mut prints: Vec<_> = statements
        .filter_map(|statement| print_of(code, statement))
        .filter(|print| !code.is_unreachable(print.statement))
        .collect();
    prints.sort_by_cached_key(|print| {
        let loops = loops_around(print.statement).filter(is_of_game).count();
        let is_conditional = ancestors(print.statement).any(|outer| {
            outer.kind() == "if_statement" && !code.field(outer, "condition").contains("__name__")
        });
        let place = (loops, is_conditional, !code.is_in_main(print.statement));
        (print.values.is_empty(), print.is_switched, place, std::cmp::Reverse(print.statement.start_byte()))
    });
    prints
}

fn print_of<'a>(code: &'a ParsedFile<'_>, statement: Node<'a>) -> Option<Print<'a>> {
    let expression = statement.named_child(0)?;
    let (items, frame, buffer) = match (code.grammar, Call::of(expression)) {
        (Grammar::Java, Some(call)) => in_java(code, call)?,
        (Grammar::Python, Some(call)) => {
            let is_print = pattern(r"^(print|(pprint\.)?pprint|(sys\.)?stdout\.write)$")
                .is_match(code.field(expression, "function"));
            let is_elsewhere = call.arguments.iter().any(|&argument| code.field(argument, "name") == "file");
            let items = call.arguments.into_iter().filter(|argument| argument.kind() != "keyword_argument");
            // `print` may have been made to mean `write`, which takes only a string.
            let frame = if code.text.contains("stdout.write") {
                ("print(str(".to_owned(), "))")
            } else {
                ("print(".to_owned(), ")")
            };
            (is_print && !is_elsewhere).then(|| (items.collect(), frame, None))?
        }
        (_, Some(call)) => {
            let is_print = matches!(code.text_of(call.name), "printf" | "printf_s" | "puts" | "putchar");
            is_print.then(|| (call.arguments, (r#"printf("%d\n", "#.to_owned(), ");"), None))?
        }
        (_, None) => {
            let left = |node: &Node<'a>| {
                node.child_by_field_name("left").filter(|_| code.field(*node, "operator") == "<<")
            };
            let mut chain: Vec<_> = std::iter::successors(Some(expression), left).collect();
            let stream = code.text_of(chain.pop()?);
            let items = chain.iter().rev().filter_map(|link| link.child_by_field_name("right"));
            stream
                .ends_with("cout")
                .then(|| (items.collect(), (format!("{stream} << "), r" << '\n';"), None))?
        }
    };
    let (mut values, mut has_text) = (Vec::new(), false);
    split_items(code, items, &mut values, &mut has_text);
    let is_switch = |outer: Node<'_>| {
        outer.kind() == "if_statement"
            && pattern(r"^\(?\s*\w+\s*\)?$").is_match(code.field(outer, "condition"))
    };
    let is_switched = is_under_directive(statement) || ancestors(statement).any(is_switch);
    Some(Print { statement, is_decorated: has_text || values.len() > 1, values, is_switched, buffer, frame })
}

type Printed<'a> = (Vec<Node<'a>>, (String, &'static str), Option<&'a str>);

/// A chain such as `out.append(a).append(b)` counts as one print. So does one on a `StringBuilder`
/// that is printed later, in place of the statement that prints it.
fn in_java<'a>(code: &'a ParsedFile<'_>, call: Call<'a>) -> Option<Printed<'a>> {
    let chain: Vec<_> = std::iter::successors(Some(call), |call| Call::of(call.receiver?)).collect();
    let target = code.text_of(chain.last()?.receiver?);
    let writes = |call: &&Call<'_>| {
        matches!(code.text_of(call.name), "print" | "println" | "printf" | "format" | "write" | "append")
    };
    let items: Vec<_> = chain.iter().rev().filter(writes).flat_map(|call| call.arguments.clone()).collect();
    let is_builder = |name: &str| matches!(type_of(code, name), "StringBuilder" | "StringBuffer");
    let is_of_builder = |&item: &Node<'_>| code.text_of(item).split('.').next().is_some_and(is_builder);
    if !chain.iter().any(|call| writes(&call)) || items.iter().any(is_of_builder) {
        return None;
    }
    let is_printed = || {
        let declares = |body: &Node<'_>| {
            descendants(*body)
                .any(|node| node.kind() == "variable_declarator" && code.field(node, "name") == target)
        };
        let scope = Function::around(chain[0].node)
            .map(|function| function.body)
            .filter(declares)
            .unwrap_or(code.root());
        pattern(&format!(r"(print(ln)?|write|append)\(\s*{}\b", regex_lite::escape(target)))
            .is_match(code.text_of(scope))
    };
    match type_of(code, target) {
        _ if target == "System.out" => Some((items, ("System.out.println(".to_owned(), ");"), None)),
        "BufferedWriter" | "PrintWriter" => {
            Some((items, (format!("{target}.write(("), r#") + "\n");"#), Some(target)))
        }
        _ if is_builder(target) && is_printed() => Some((items, (format!("{target}.append("), ");"), None)),
        _ => None,
    }
}

fn type_of<'a>(code: &'a ParsedFile<'_>, variable: &str) -> &'a str {
    let declarator = code
        .nodes_of(&["variable_declarator", "resource"])
        .find(|&node| code.field(node, "name") == variable);
    let declaration =
        declarator.and_then(|node| if node.kind() == "resource" { Some(node) } else { node.parent() });
    declaration.map_or("", |declaration| code.field(declaration, "type"))
}

/// Takes formats and concatenations apart, into their values and whether they have other text.
fn split_items<'a>(
    code: &ParsedFile<'_>,
    mut items: Vec<Node<'a>>,
    values: &mut Vec<Node<'a>>,
    has_text: &mut bool,
) {
    let blank = pattern(r#"^\w?["']+(\s|\\[nrt]|%[a-z]+|\{[^{}]*\})*["']+$"#);
    items.reverse();
    while let Some(item) = items.pop() {
        let formats =
            Call::of(item).filter(|call| matches!(code.text_of(call.name), "format" | "str" | "valueOf"));
        let joins = matches!(code.field(item, "operator"), "+" | "%") && descendants(item).any(is_string);
        let parts = if let Some(call) = formats {
            call.receiver.into_iter().filter(|&receiver| is_string(receiver)).chain(call.arguments).collect()
        } else if is_string(item) || item.kind().starts_with("char") {
            *has_text |= !blank.is_match(code.text_of(item));
            children(item).iter().filter_map(|part| part.child_by_field_name("expression")).collect()
        } else if joins || item.kind() == "tuple" {
            children(item)
        } else {
            values.extend((!code.text_of(item).ends_with("endl")).then_some(item));
            Vec::new()
        };
        items.extend(parts.into_iter().rev());
    }
}
