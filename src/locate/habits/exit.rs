//! The line that ends a program with a code other than 0.

use tree_sitter::Node;

use super::only_line;
use crate::locate::parsed_file::ParsedFile;
use crate::locate::suspect::{Cause, SuspectLine};
use crate::source::syntax::{Function, ancestors};
use crate::source::{Source, pattern};

/// The one line that can have given `exit_code`, or any code but 0 if that is not known.
pub fn exit_line(source: &Source, exit_code: Option<i32>) -> Option<SuspectLine> {
    if let Some(code) = ParsedFile::main(source) {
        return failing_exit(&code, exit_code).map(|exit| code.suspect(exit, Cause::ExitCode));
    }
    let number = exit_code.map_or(r"-?[1-9]\d*".to_owned(), |number| number.to_string());
    let exit = pattern(&format!(r"\b([eE]xit|exitProcess)\({number}\)"));
    let line = only_line(source, |line| exit.is_match(line))?;
    Some(SuspectLine::new(&source.main.name, (line, line), Cause::ExitCode))
}

/// The one expression that names the code, or else the one that works out a code.
pub fn failing_exit<'a>(code: &'a ParsedFile<'_>, exit_code: Option<i32>) -> Option<Node<'a>> {
    let literal = |exit: &Node<'_>| code.text_of(*exit).parse::<i32>().ok();
    // Unix keeps only the low byte.
    let fits = |named: i32| exit_code.map_or(named != 0, |seen| named as u8 == seen as u8);
    let (mut naming, working_out): (Vec<_>, Vec<_>) =
        exits(code).into_iter().partition(|exit| literal(exit).is_some());
    naming.retain(|exit| literal(exit).is_some_and(fits));
    match (&naming[..], &working_out[..]) {
        (&[only], _) | ([], &[only]) => Some(only),
        _ => None,
    }
}

/// The expressions whose value may become the exit code.
fn exits<'a>(code: &'a ParsedFile<'_>) -> Vec<Node<'a>> {
    let calls = code
        .calls()
        .filter(|call| matches!(code.text_of(call.name), "exit" | "_exit" | "quit" | "SystemExit"));
    let mut exits: Vec<_> = calls.filter_map(|call| call.arguments.first().copied()).collect();
    if code.is_c() {
        let is_of_main = |node: &Node<'_>| {
            code.is_in_main(*node) && !ancestors(*node).any(|outer| outer.kind() == "lambda_expression")
        };
        exits.extend(
            code.nodes_of(&["return_statement"])
                .filter(is_of_main)
                .filter_map(|statement| statement.named_child(0)),
        );
        // Such a `main` leaves whatever happens to be in a register.
        let void_main = |node| {
            Function::of(node).filter(|function| {
                code.text_of(function.name) == "main" && code.field(node, "type") == "void"
            })
        };
        exits.extend(code.nodes().filter_map(void_main).map(|function| function.name));
    }
    exits
}
