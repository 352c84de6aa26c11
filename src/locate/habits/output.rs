//! The statements that print, and which of them prints the answer.

use super::input::reads;
use super::unused::is_unreachable;
use crate::source::code::{Code, Invocation};
use crate::source::pattern;
use crate::source::syntax::Grammar;
use crate::source::variables::{self, Variable};

pub struct Print<'a> {
    pub statement: Code<'a>,
    /// The expressions that it prints, apart from fixed text.
    pub values: Vec<Code<'a>>,
    /// It prints several values, or text with more than spaces.
    pub is_decorated: bool,
    /// It depends on a switch such as `DEBUG`, so it may never run.
    pub is_switched: bool,
    /// The Java writer that holds its text until it is flushed.
    pub buffer: Option<&'a str>,
    /// What goes before and after a value, to print that alone in the same way.
    pub frame: (String, &'static str),
}

impl Print<'_> {
    /// An expression that writes `text` to the same stream, in a copy that has the counters.
    pub fn writing(&self, text: &str) -> String {
        let (stream, _) = self.frame.0.split_once('(').unwrap_or((&self.frame.0, ""));
        match stream {
            _ if self.statement.grammar == Grammar::Python => format!("castle_write('{text}')"),
            "System.out.println" => format!("System.out.print(\"{text}\")"),
            _ => format!("{stream}(\"{text}\")"),
        }
    }
}

/// The statements that may print to standard output, from the likeliest to print the answer: that
/// one has a value, is outside the loops that compute, and comes last in `main`.
pub fn prints<'a>(root: Code<'a>) -> Vec<Print<'a>> {
    let reads: Vec<_> = reads(root).collect();
    // A loop that reads is the loop over the cases.
    let computes = |outer: &Code<'_>| !reads.iter().any(|read| outer.range().contains(&read.start()));
    let variables = if root.grammar == Grammar::Java { variables::find(root) } else { Vec::new() };
    let statements = root.of_kinds(&["expression_statement"]);
    let mut prints: Vec<_> = statements
        .filter_map(|statement| print_of(root, &variables, statement))
        .filter(|print| !is_unreachable(print.statement))
        .collect();
    prints.sort_by_cached_key(|print| {
        let loops = print.statement.loops().filter(computes).count();
        let is_conditional = print.statement.ancestors().any(|outer| {
            outer.kind() == "if_statement" && !outer.field_text("condition").contains("__name__")
        });
        let place = (loops, is_conditional, !print.statement.is_in_main());
        (print.values.is_empty(), print.is_switched, place, std::cmp::Reverse(print.statement.start()))
    });
    prints
}

fn print_of<'a>(root: Code<'a>, variables: &[Variable<'a>], statement: Code<'a>) -> Option<Print<'a>> {
    let expression = statement.first_child()?;
    let (items, frame, buffer) = match (root.grammar, expression.call()) {
        (Grammar::Java, Some(call)) => in_java(variables, call)?,
        (Grammar::Python, Some(call)) => {
            let is_print = pattern(r"^(print|(pprint\.)?pprint|(sys\.)?stdout\.write)$")
                .is_match(expression.field_text("function"));
            let is_elsewhere = call.arguments.iter().any(|&argument| argument.field_text("name") == "file");
            let items = call.arguments.into_iter().filter(|argument| argument.kind() != "keyword_argument");
            // `print` may have been made to mean `write`, which takes only a string.
            let frame = if root.file.contains("stdout.write") {
                ("print(str(".to_owned(), "))")
            } else {
                ("print(".to_owned(), ")")
            };
            (is_print && !is_elsewhere).then(|| (items.collect(), frame, None))?
        }
        (_, Some(call)) => {
            let is_print = matches!(call.name.text(), "printf" | "printf_s" | "puts" | "putchar");
            is_print.then(|| (call.arguments, (r#"printf("%d\n", "#.to_owned(), ");"), None))?
        }
        (_, None) => {
            let left = |node: &Code<'a>| node.field("left").filter(|_| node.field_text("operator") == "<<");
            let mut chain: Vec<_> = std::iter::successors(Some(expression), left).collect();
            let stream = chain.pop()?.text();
            let items = chain.iter().rev().filter_map(|link| link.field("right"));
            stream
                .ends_with("cout")
                .then(|| (items.collect(), (format!("{stream} << "), r" << '\n';"), None))?
        }
    };
    let (mut values, mut has_text) = (Vec::new(), false);
    split_items(items, &mut values, &mut has_text);
    let is_switch = |outer: Code<'_>| {
        outer.kind() == "if_statement"
            && pattern(r"^\(?\s*\w+\s*\)?$").is_match(outer.field_text("condition"))
    };
    let is_switched = statement.is_under_directive() || statement.ancestors().any(is_switch);
    Some(Print { statement, is_decorated: has_text || values.len() > 1, values, is_switched, buffer, frame })
}

type Printed<'a> = (Vec<Code<'a>>, (String, &'static str), Option<&'a str>);

/// A chain such as `out.append(a).append(b)` counts as one print. So does one on a `StringBuilder`
/// that is printed later, in place of the statement that prints it.
fn in_java<'a>(variables: &[Variable<'a>], call: Invocation<'a>) -> Option<Printed<'a>> {
    let chain: Vec<_> = std::iter::successors(Some(call), |call| call.receiver?.call()).collect();
    let target = chain.last()?.receiver?.text();
    let writes = |call: &&Invocation<'_>| {
        matches!(call.name.text(), "print" | "println" | "printf" | "format" | "write" | "append")
    };
    let items: Vec<_> = chain.iter().rev().filter(writes).flat_map(|call| call.arguments.clone()).collect();
    let named = |name: &str| {
        let namesakes = variables.iter().filter(|variable| variable.name == name);
        namesakes.min_by_key(|variable| {
            (!variable.visible.contains(&chain[0].whole.start()), variable.visible.len())
        })
    };
    let type_of =
        |name: &str| named(name).and_then(|variable| variable.kind.rsplit('.').next()).unwrap_or_default();
    let is_builder = |name: &str| matches!(type_of(name), "StringBuilder" | "StringBuffer");
    let is_of_builder = |&item: &Code<'_>| item.text().split('.').next().is_some_and(is_builder);
    if !chain.iter().any(|call| writes(&call)) || items.iter().any(is_of_builder) {
        return None;
    }
    let is_printed = || {
        let print = pattern(&format!(r"(print(ln)?|write|append)\(\s*{}\b", regex_lite::escape(target)));
        named(target).is_some_and(|builder| print.is_match(&builder.declared.file[builder.visible.clone()]))
    };
    match type_of(target) {
        _ if target == "System.out" => Some((items, ("System.out.println(".to_owned(), ");"), None)),
        "BufferedWriter" | "PrintWriter" => {
            Some((items, (format!("{target}.write(("), r#") + "\n");"#), Some(target)))
        }
        _ if is_builder(target) && is_printed() => Some((items, (format!("{target}.append("), ");"), None)),
        _ => None,
    }
}

/// Takes formats and concatenations apart, into their values and whether they have other text.
fn split_items<'a>(mut items: Vec<Code<'a>>, values: &mut Vec<Code<'a>>, has_text: &mut bool) {
    let blank = pattern(r#"^\w?["']+(\s|\\[nrt]|%[a-z]+|\{[^{}]*\})*["']+$"#);
    items.reverse();
    while let Some(item) = items.pop() {
        let formats = item.call().filter(|call| matches!(call.name.text(), "format" | "str" | "valueOf"));
        let joins =
            matches!(item.field_text("operator"), "+" | "%") && item.descendants().any(Code::is_string);
        let parts = if let Some(call) = formats {
            call.receiver.into_iter().filter(|&receiver| receiver.is_string()).chain(call.arguments).collect()
        } else if item.is_string() || item.kind().starts_with("char") {
            *has_text |= !blank.is_match(item.text());
            item.children().iter().filter_map(|part| part.field("expression")).collect()
        } else if joins || item.kind() == "tuple" {
            item.children()
        } else {
            values.extend((!item.text().ends_with("endl")).then_some(item));
            Vec::new()
        };
        items.extend(parts.into_iter().rev());
    }
}
