//! The line that ends a program with a code other than 0.

use tree_sitter::Node;

use super::only_line;
use crate::locate::code::Code;
use crate::locate::finding::{Cause, Finding};
use crate::source::syntax::{Function, ancestors};
use crate::source::{Source, pattern};

/// The one line that can have given `exit_code`: by naming it, or else by working out a code.
pub fn exit_line(source: &Source, exit_code: i32) -> Option<Finding> {
    let cause = Cause::ExitCode(exit_code);
    let Some(code) = Code::main(source) else {
        let exit = pattern(&format!(r"\b([eE]xit|exitProcess)\({exit_code}\)"));
        return only_line(source, |line| exit.is_match(line))
            .map(|line| Finding::new(&source.main.name, (line, line), cause));
    };
    let exits = exits(&code);
    let literal = |exit: &&Node<'_>| code.text_of(**exit).parse::<i32>().ok();
    // Unix keeps only the low byte.
    let naming = Vec::from_iter(
        exits.iter().filter(|exit| literal(exit).is_some_and(|named| named as u8 == exit_code as u8)),
    );
    let working_out = Vec::from_iter(exits.iter().filter(|exit| literal(exit).is_none()));
    match (&naming[..], &working_out[..]) {
        ([only], _) | ([], [only]) => Some(code.finding(**only, cause)),
        _ => None,
    }
}

/// The expressions whose value may become the exit code.
fn exits<'a>(code: &'a Code<'_>) -> Vec<Node<'a>> {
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
