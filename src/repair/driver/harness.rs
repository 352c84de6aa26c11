//! What is added to a program so that a driver can run it again and again: a count of steps in every
//! loop and call, a record of each branch, and in Java a way to set its static fields afresh.

use super::coverage::Branch;
use crate::source::code::Code;
use crate::source::imports::OpeningIncludes;
use crate::source::syntax::{Grammar, Rewriter};

#[derive(Default)]
pub struct Harness {
    pub rewriter: Rewriter,
}

impl Harness {
    /// This harness, which also records the way that each of `branches` goes.
    pub fn recording(&self, grammar: Grammar, branches: &[Branch]) -> Self {
        let mut rewriter = self.rewriter.clone();
        for (number, branch) in branches.iter().enumerate() {
            let call = match grammar {
                Grammar::Python => format!(" _castle_branch({number},("),
                Grammar::Java => format!("CastleDriver.branch({number},("),
                Grammar::C | Grammar::Cpp => format!("castle_branch({number},!!("),
            };
            rewriter.wrap(branch.condition.clone(), call, "))");
        }
        Self { rewriter }
    }

    /// Puts text just inside the braces of `block`.
    pub fn line(&mut self, block: Code<'_>, first: &str, last: &str) {
        if block.text().starts_with('{') && block.text().ends_with('}') {
            self.rewriter.replace(block.start()..block.start() + 1, format!("{{{first}"));
            self.rewriter.replace(block.end() - 1..block.end(), format!("{last}}}"));
        }
    }

    /// Makes `code` take a `step` in each round, if it is a loop that could be endless.
    pub fn count_rounds(&mut self, code: Code<'_>, step: &str) {
        match code.condition() {
            Some(condition) if code.is_loop() => {
                self.rewriter.wrap(condition.range(), format!("{step}&&("), ")")
            }
            None if code.kind() == "for_statement" => {
                if let Some(semicolon) = code.pieces().into_iter().rfind(|piece| piece.kind() == ";") {
                    self.rewriter.insert(semicolon.start(), step);
                }
            }
            _ => {}
        }
    }

    pub fn add_python(&mut self, root: Code<'_>) {
        for code in root.descendants().filter(|code| code.is_loop()) {
            match (code.field("condition"), code.field("right")) {
                (Some(condition), _) => {
                    self.rewriter.wrap(condition.range(), " _castle_next(_castle_fuel,0) and (", ")")
                }
                (_, Some(sequence)) => {
                    self.rewriter.wrap(sequence.range(), " _castle_while_fuel((", "),_castle_fuel)")
                }
                _ => {}
            }
        }
        for function in root.descendants().filter(|code| code.function().is_some()) {
            self.count_python_calls(function);
        }
        // The driver compiles each function apart from what is around it.
        let is_cut = |pair: &&[Code<'_>]| pair.iter().any(|code| code.function().is_some());
        for pair in root.children().windows(2).filter(is_cut) {
            self.rewriter.insert(pair[1].start(), "\x1d");
        }
    }

    /// A recursion may be endless without any loop. Once the fuel is gone, the call raises an exception.
    fn count_python_calls(&mut self, function: Code<'_>) -> Option<()> {
        let colon = function.pieces().into_iter().rfind(|piece| piece.kind() == ":")?;
        let lead = &function.file[colon.end()..function.field("body")?.first_child()?.start()];
        let step = match lead.rsplit_once('\n') {
            Some((_, indent)) => format!("\n{indent}_castle_next(_castle_fuel)"),
            None => "_castle_next(_castle_fuel);".to_owned(),
        };
        self.rewriter.insert(colon.end(), step);
        Some(())
    }

    pub fn add_c(&mut self, root: Code<'_>) {
        self.rewriter.insert(OpeningIncludes::of(root.file).end, concat!("\n", include_str!("driver.c")));
        for code in root.descendants() {
            self.count_rounds(code, "castle_step()");
            if let Some((_, body)) = code.function().filter(|_| !code.has_modifier("constexpr")) {
                self.line(body, "castle_step();", "");
            }
        }
    }
}
