//! The copy that logs which blocks it enters, and marks what each of its statements prints.

use super::printed::{closing_mark, opening_mark};
use crate::locate::counters::{call, put_before, with_counters};
use crate::locate::habits::Print;
use crate::source::code::Code;
use crate::source::syntax::Grammar;

/// Statements that all run if the first does: a basic block. Only the last may hold others.
pub type Block<'a> = Vec<Code<'a>>;

/// In the order of the text.
pub fn blocks(root: Code<'_>) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for code in root.descendants() {
        let is_constant = || code.routine().has_modifier("constexpr");
        let mut statements = match code.parent() {
            _ if code.is_block() => code.children(),
            Some(parent) if is_body(code, parent) => vec![code],
            _ => continue,
        };
        // A macro that hides a loop reads as an error, and a call put after it would become its body.
        statements
            .truncate(statements.iter().position(|statement| is_misread(*statement)).unwrap_or(usize::MAX));
        statements.retain(|statement| statement.is_statement() || statement.is_declaration());
        if !is_constant() {
            blocks.extend(statements.split_inclusive(|&statement| !is_simple(statement)).map(<[_]>::to_vec));
        }
    }
    blocks.sort_by_key(|block| block[0].start());
    blocks
}

/// Whether `code` is what a loop or a branch runs.
fn is_body(code: Code<'_>, parent: Code<'_>) -> bool {
    code.is_statement()
        && (parent.loop_body() == Some(code) || parent.is_branch() && !code.is_field("condition"))
}

fn is_misread(statement: Code<'_>) -> bool {
    statement.has_error() && !statement.children().iter().any(|part| part.is_block() && part.has_error())
}

pub fn is_simple(statement: Code<'_>) -> bool {
    statement.is_declaration() || statement.is_jump() || statement.expression().is_some()
}

pub fn covering_copy(root: Code<'_>, blocks: &[Block<'_>], prints: &[Print<'_>]) -> String {
    let mut rewriter = with_counters(root, blocks.len());
    for (number, block) in blocks.iter().enumerate() {
        put_before(&mut rewriter, block[0], &call(root.grammar, "cover", number));
    }
    for (number, print) in prints.iter().enumerate() {
        let (before, after) = (print.writing(&opening_mark(number)), print.writing(closing_mark()));
        match root.grammar {
            Grammar::Python => {
                rewriter.wrap(print.statement.range(), format!("{before}; "), format!("; {after}"))
            }
            _ => rewriter.wrap(print.statement.range(), format!("{{ {before}; "), format!(" {after}; }}")),
        }
    }
    rewriter.apply(root.file)
}
