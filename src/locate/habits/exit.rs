//! The line that ends a program with a code other than 0.

use super::only_line;
use crate::locate::suspect::{Cause, SuspectLine};
use crate::source::code::Code;
use crate::source::{Source, pattern};

/// The one line that can have given `exit_code`, or any code but 0 if that is not known.
pub fn exit_line(source: &Source, exit_code: Option<i32>) -> Option<SuspectLine> {
    if let Some(parsed) = source.parse_main() {
        return failing_exit(parsed.root(), exit_code).map(|exit| SuspectLine::at(exit, Cause::ExitCode));
    }
    let number = exit_code.map_or(r"-?[1-9]\d*".to_owned(), |number| number.to_string());
    let exit = pattern(&format!(r"\b([eE]xit|exitProcess)\({number}\)"));
    let line = only_line(source, |line| exit.is_match(line))?;
    Some(SuspectLine::new(&source.main.name, (line, line), Cause::ExitCode))
}

/// The one expression that names the code, or else the one that works out a code.
pub fn failing_exit<'a>(root: Code<'a>, exit_code: Option<i32>) -> Option<Code<'a>> {
    let literal = |exit: &Code<'_>| exit.text().parse::<i32>().ok();
    // Unix keeps only the low byte.
    let fits = |named: i32| exit_code.map_or(named != 0, |seen| named as u8 == seen as u8);
    let (mut naming, working_out): (Vec<_>, Vec<_>) =
        exits(root).into_iter().partition(|exit| literal(exit).is_some());
    naming.retain(|exit| literal(exit).is_some_and(fits));
    match (&naming[..], &working_out[..]) {
        (&[only], _) | ([], &[only]) => Some(only),
        _ => None,
    }
}

/// The expressions whose value may become the exit code.
fn exits<'a>(root: Code<'a>) -> Vec<Code<'a>> {
    let calls =
        root.calls().filter(|call| matches!(call.name.text(), "exit" | "_exit" | "quit" | "SystemExit"));
    let mut exits: Vec<_> = calls.filter_map(|call| call.arguments.first().copied()).collect();
    if root.grammar.is_c() {
        let is_of_main = |node: &Code<'_>| node.is_in_main() && !node.routine().is_lambda();
        exits.extend(
            root.of_kinds(&["return_statement"])
                .filter(is_of_main)
                .filter_map(|statement| statement.first_child()),
        );
        // Such a `main` leaves whatever happens to be in a register.
        let void_functions =
            root.descendants().filter(|code| code.field_text("type") == "void").filter_map(Code::function);
        exits.extend(void_functions.map(|(name, _)| name).filter(|name| name.text() == "main"));
    }
    exits
}
